import { css } from "lit";

export const replayStyles = css`
  .screens { display: flex; justify-self: start; gap: 2px; padding: 2px; border-radius: 0.6em; background: var(--wash); font-size: 0.93em; }
  .screens a { display: grid; place-items: center; min-height: 2.2em; padding: 0.2em 0.9em; border-radius: 0.5em; color: var(--muted); text-align: center; text-decoration: none; }
  .screens a:hover { color: var(--ink); }
  .screens a[aria-current] { background: var(--ink); color: var(--paper); }
  h1:focus, h2:focus { outline: none; }
  .spread { justify-content: space-between; }
  .end { margin-left: auto; }

  .the-model { border-bottom: 1px solid var(--line); }
  .the-model code { font-weight: 400; }
  .input.export { padding-bottom: 1em; }
  .export > p.small { max-width: 52em; }
  .launcher .unready { color: var(--muted); cursor: not-allowed; }
  .runs-planned { min-height: 1.45em; }
  .too-large { gap: 0.9em; }
  .too-large > div, .takeaway { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.9em; }
  .too-large > div > p, .takeaway > p { flex: 1 1 20em; }
  .takeaway .notice { flex-basis: 100%; }

  h1.subject { margin: 0; color: var(--muted); font-size: 1em; font-weight: 500; letter-spacing: 0; overflow-wrap: anywhere; }
  .page > section.answer { gap: 0.6em; margin-top: -1.2em; padding: 0; border: 0; }
  .page > .repaired:has(*) + section.answer { margin-top: 0; }
  .answer h2 { text-wrap: balance; }
  .detail { font-size: 1.05em; }
  .why { display: grid; gap: 0.4em; max-width: 48em; margin-top: 0.3em; padding: 0.8em 1em; border-radius: 0.6em; background: var(--wash); }
  /* As tall with its progress as without, and the button stays under the pointer. */
  .masthead { min-height: 2.4em; margin-top: -0.4em; }
  .working { flex: 1 1 24em; flex-wrap: nowrap; justify-content: end; font-variant-numeric: tabular-nums; }
  .working progress { flex: 0 1 9em; min-width: 3em; accent-color: var(--ink); }

  .curve .field.wide > span { position: absolute; opacity: 0; }
  .curve .segments label { display: grid; align-content: center; padding-inline: 0.9em; }
  .plot { user-select: none; }
  .plot svg { display: block; max-width: 100%; overflow: visible; }
  .plot .near { cursor: pointer; }
  .plot text { fill: var(--muted); font-size: 12px; }
  .plot .axis { font-size: 13px; }
  .plot .middle { text-anchor: middle; }
  .plot :is(.left, .end) { text-anchor: end; }
  .plot .left { dominant-baseline: middle; }
  .plot .window { fill: var(--ink); stroke: var(--paper); stroke-width: 4px; paint-order: stroke; }
  .plot .window.own { font-size: 13px; font-weight: 700; }
  .plot .grid { stroke: var(--line); }
  .plot polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }
  .plot .point { --tint: var(--accent); fill: var(--paper); stroke: var(--tint); stroke-width: 2; }
  .plot .point.clear { --tint: var(--ink); }
  .plot .point.own { fill: var(--tint); stroke: var(--paper); }
  .plot .halo { fill: none; stroke: var(--ink); stroke-width: 1.5; }
  .plot path.fix { fill: var(--good); stroke: var(--paper); stroke-width: 1.5; }
  .legend { display: flex; flex-wrap: wrap; gap: 0.1em 1.4em; margin-top: 0.3em; }
  .legend span::before { content: ""; display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.5em; border: 2px solid var(--accent); border-radius: 50%; }
  .legend .own::before { background: var(--accent); }
  .legend .fix::before { border: 0; border-radius: 0; background: var(--good); rotate: 45deg; scale: 0.85; }
  .curve .scroll { max-height: none; }
  .points tbody th { color: var(--ink); }
  .points .own { background: var(--wash); font-weight: 600; }
  .points .own th .shortcut { font-weight: 600; }
  .shortcut { padding: 0; border: 0; background: none; color: var(--ink); font: inherit; text-decoration: underline; text-underline-offset: 0.2em; cursor: pointer; }
  .another { font-size: 0.93em; }
  .another input { width: 5em; }
  .opened-point { min-height: 24em; align-content: start; scroll-margin-top: 1em; }
  .premises h3, .premises .takeaway { margin-top: 0.6em; }

  @media (pointer: coarse), (max-width: 30rem) {
    .screens a { min-height: 44px; }
    .points tbody th { padding-block: 0.85em; }
  }
  @media (max-width: 30rem) {
    .screens { justify-self: stretch; }
    .screens a { flex: auto; padding-inline: 0.5em; }
    .end { margin-left: 0; }
    .points { font-size: 0.8em; }
    .points :is(th, td) { padding-inline: 0.3em; }
    .another label { flex-basis: 100%; }
    .points thead th { white-space: normal; vertical-align: bottom; font-size: 0.9em; }
    .points tbody th span { display: block; font-size: 0.85em; }
  }
  @media print {
    .screens, .working { display: none; }
  }
`;
