import { css } from "lit";
import { form } from "../ui/form.js";
import { media } from "../ui/media.js";
import { base } from "../ui/tokens.js";

export const styles = css`
  ${base}
  ${form}
  .premises, .paste, .copyable { display: grid; grid-template-columns: minmax(0, 1fr); }
  section:not(.verdict) { margin-top: 0.8em; }

  /* A question that awaits its answer must look like one. */
  .segments:not(:has(:checked)) { gap: 0.4em; padding: 0; background: none; }
  .segments:not(:has(:checked)) label { border: 1px solid var(--faint); color: var(--ink); }
  .segments { min-height: 2.4em; }
  .segments label { display: grid; align-content: center; }
  .today { font-size: 1.1em; font-weight: 550; }
  .today input { width: 5em; }

  .routes, .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(13em, 1fr)); gap: 0.7em; }
  .route { position: relative; display: grid; align-content: start; gap: 0.15em; padding: 0.8em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .route:hover { border-color: var(--faint); }
  .route:has(:checked) { border-color: var(--ink); box-shadow: inset 0 0 0 1px var(--ink); }
  .route span, .premises > p, figcaption span, .cards p, .verdict .muted, .examples, .drop span { font-size: 0.9em; }
  .drop { display: grid; justify-items: center; gap: 0.8em; padding: 2.6em 1em; border: 1.5px dashed var(--faint); border-radius: 0.7em; text-align: center; }
  .drop .row { justify-content: center; }
  .drop .button { position: relative; }
  .drop > span { max-width: 40em; }
  .dropping :is(.drop, .opened) { border-color: var(--ink); background: var(--wash); }
  .premises, .paste, .copyable { gap: 0.6em; }
  .awaited { display: grid; gap: 0.15em; padding: 0.8em 1em; border-left: 3px solid var(--ink); background: var(--wash); overflow-wrap: anywhere; }
  .opened .notice { flex-basis: 100%; }
  .earlier .button { color: var(--ink); }
  .failure { scroll-margin-bottom: 1em; }
  .notice > code { overflow-wrap: anywhere; }
  .earlier, .parts, .awaited span { font-size: 0.93em; }
  .paste .button { justify-self: start; }
  textarea { font: 0.87em / 1.5 var(--mono); resize: vertical; }
  .copyable pre { max-height: 17em; padding: 0.9em 1em; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.85em; }

  .verdict { gap: 0.5em; padding-top: 0.8em; border-top: 1px solid var(--line); }
  .verdict h2 { display: flex; align-items: baseline; gap: 0.4em; font-size: clamp(1.25em, 3.4vw, 1.7em); line-height: 1.2; }
  /* Room for the longest sentence, so that the curve stays under the pointer that changes it. */
  .verdict [role="status"] { display: grid; align-content: start; gap: 0.4em; min-height: 5.5em; }
  /* As tall with its button as without. */
  .about { min-height: 2.6em; color: var(--muted); font-size: 0.9em; }
  .grain { flex: 1 1 18em; }
  /* A closed list must show the whole of its longest choice. */
  .grain .field:first-child, .schedule .field:last-child, .roomy .field { flex: 1 0 14em; max-width: 19em; }
  .premises > p { margin-top: 0.6em; }
  .verdict p.muted { max-width: 53em; }
  .shortcut { padding: 0; border: 0; background: none; color: var(--ink); font: inherit; text-align: start; text-decoration: underline; text-underline-offset: 0.2em; cursor: pointer; }
  .choice { display: grid; gap: 0; text-align: start; overflow-wrap: anywhere; }
  .choice span { font-size: 0.9em; font-weight: 400; }
  .doubts .button { margin-block: 0.5em 0.3em; }
  .doubts ul:has(li:only-child) { padding: 0; list-style: none; }
  .cards strong::first-letter { text-transform: uppercase; }
  .detail { max-width: 46em; font-size: 1.05em; }
  .examples { white-space: pre-line; font-variant-numeric: tabular-nums; }
  .minor { display: flex; align-items: baseline; gap: 0.5em; }
  .minor > :is(div, p) { min-width: 0; }
  .cards { list-style: none; }
  .cards li { display: flex; flex-direction: column; align-items: start; gap: 0.3em; padding: 1em 1.1em; border-radius: 0.7em; background: var(--wash); }
  .cards .judged { box-shadow: inset 0 0 0 1px var(--ink); }
  .cards strong { font-size: 1.7em; font-weight: 650; letter-spacing: -0.02em; line-height: 1.15; }
  .cards p { flex: 1; margin-bottom: 0.4em; }
  .advice h3 { margin-top: 0.6em; }
  th.cell { vertical-align: bottom; }
  .role { display: block; font-size: 0.87em; }

  figure { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; }
  figcaption { display: grid; align-content: start; gap: 0.1em; }
  figure details { border: 0; }
  figure summary { padding: 0.3em 0.15em; color: var(--muted); font-size: 0.9em; font-weight: 400; }
  .pair { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); grid-template-rows: auto auto auto; gap: 0.5em 40px; }
  .pair:not(.stacked) figure { grid-row: span 3; grid-template-rows: subgrid; }
  .pair.stacked { grid-auto-flow: row; grid-template-rows: none; row-gap: 1.5em; }
  .legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1em; font-size: 0.9em; font-variant-numeric: tabular-nums; }
  .legend span::before { content: ""; display: inline-block; width: 1.4em; margin-right: 0.5em; border-top: 2px dashed; vertical-align: middle; }
  .legend .loss, .legend .loss b { color: var(--accent); }
  .legend .loss::before { border-top: 3px solid; }
  .legend small { color: var(--muted); }
  .plot { border-radius: 0.4em; cursor: ew-resize; touch-action: pan-y; user-select: none; }
  svg:not(.icon) { display: block; max-width: 100%; overflow: visible; }
  text { fill: var(--muted); font-size: 12px; }
  .middle { text-anchor: middle; }
  text:is(.left, .right) { dominant-baseline: middle; }
  text.left { text-anchor: end; }
  .curve text.left, circle.loss, .bar.loss { fill: var(--accent); }
  .grid { stroke: var(--line); }
  .safe { fill: var(--wash); }
  .lost { fill: var(--accent); opacity: 0.09; }
  .bar { fill: var(--faint); }
  polyline { fill: none; stroke-linejoin: round; }
  polyline.loss { stroke: var(--accent); stroke-width: 2.5; }
  polyline.cost { stroke: var(--ink); stroke-width: 1.6; stroke-dasharray: 5 4; }
  circle { stroke: var(--paper); stroke-width: 2; }
  circle.cost, rect.handle { fill: var(--ink); }
  text.handle { fill: var(--paper); font-size: 13px; font-weight: 600; }
  .cursor { stroke: var(--ink); stroke-width: 1.5; }
  .mark { stroke: var(--ink); stroke-dasharray: 2 3; }

  /* Most answers come before it would appear. */
  .work {
    position: fixed; inset: auto 1em 1.2em; z-index: 1; max-width: 26em; margin: auto; padding: 0.6em 0.7em 0.6em 1em;
    border: 1px solid var(--faint); border-radius: 0.8em; background: var(--paper); box-shadow: 0 0.5em 2em #0003;
    animation: appear 0.4s steps(1);
  }
  .work progress { flex: 1; width: 4em; accent-color: var(--ink); }
  @keyframes appear { from { visibility: hidden; } }

  @media (max-width: 36rem) {
    .verdict [role="status"] { min-height: 11em; }
    .legend { flex-direction: column; }
    .setup td.cell { min-width: 8em; white-space: normal; overflow-wrap: anywhere; }
    .fields .field, .grain .field:first-child, .schedule .field:last-child { max-width: none; }
  }
  ${media}
`;
