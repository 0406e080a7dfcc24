import { css } from "lit";

export const timelineStyles = css`
  .timeline { position: relative; }
  .plot { display: block; width: 100%; overflow: visible; font-size: 11.5px; user-select: none; -webkit-user-select: none; }
  .plot text { fill: var(--muted); text-anchor: middle; font-variant-numeric: tabular-nums; }

  .axis path { stroke: var(--faint); }
  .beyond { fill: var(--ink); opacity: 0.04; }
  .window { fill: var(--ink); opacity: 0.07; }
  .flag path { stroke: var(--faint); stroke-dasharray: 3 3; }
  .flag.cutoff path { stroke: var(--ink); stroke-width: 1.5; stroke-dasharray: none; }
  .plot .flag .leader { fill: none; stroke: var(--faint); stroke-width: 1; stroke-dasharray: none; }
  .plot .flag .when { fill: var(--ink); }
  .flag.cutoff .when { font-weight: 600; }

  .marker { --edge: var(--ink); --face: var(--ink); --letters: var(--paper); }
  .marker.skipped { --edge: var(--faint); --face: var(--paper); --letters: var(--muted); }
  .marker.left-out { --edge: var(--accent); --face: var(--accent); --letters: var(--paper); }
  .marker .shape { fill: var(--face); stroke: var(--edge); }
  .marker .stem { stroke: var(--edge); }
  .marker .foot { fill: var(--edge); }
  .plot .marker .key { fill: var(--letters); font-weight: 600; }
  .plot .marker .note {
    fill: var(--accent); stroke: var(--paper); stroke-width: 4; stroke-linejoin: round; paint-order: stroke;
    font-size: 12px; font-weight: 600; text-anchor: start;
  }
  .plot .marker .before { text-anchor: end; }

  .delay { --edge: var(--faint); stroke: var(--edge); }
  .delay.left-out { --edge: var(--accent); }
  .delay path { fill: none; }
  .delay .head { fill: var(--edge); stroke: none; }

  .plot.editable { cursor: copy; }
  .grip { fill: transparent; stroke: transparent; stroke-width: 1.5; outline: none; cursor: default; }
  .grip[role] { cursor: grab; }
  .grip.active, .ghost circle { stroke: var(--ink); }
  .ghost, .readout { pointer-events: none; }
  .ghost circle { fill: var(--paper); stroke-dasharray: 3 2; }
  .ghost path { stroke: var(--ink); }
  .readout rect { fill: var(--ink); }
  .plot .readout text { fill: var(--paper); font-weight: 600; }

  .handle { cursor: ew-resize; outline: none; }
  /* Browsers read touch-action on the outer svg only. A vertical swipe still scrolls the page. */
  .plot.editable, .plot:has(.handle) { touch-action: pan-y pinch-zoom; }
  .reach { fill: transparent; }
  .knob { fill: var(--paper); stroke: var(--ink); stroke-width: 1.5; }
  .arrows { fill: none; stroke: var(--ink); stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
  .handle:is(:hover, :focus-visible) .knob { fill: var(--ink); }
  .handle:is(:hover, :focus-visible) .arrows { stroke: var(--paper); }
  .handle:focus-visible .knob { outline: 2px solid var(--ink); outline-offset: 2px; }

  .legend { display: flex; flex-wrap: wrap; gap: 0 1.2em; margin-top: 0.3em; color: var(--muted); font-size: 0.8em; }
  .legend span { display: inline-flex; align-items: center; gap: 0.45em; }
  .legend .column { flex: auto; color: var(--ink); }
  .legend svg { width: 0.85em; height: 0.85em; }
  .legend .delay { width: 1.35em; overflow: visible; }
  .under { position: relative; }
  .under .hint { position: absolute; inset: 0; background: var(--paper); font-size: 0.8em; }
  .under .hint:empty { clip-path: inset(50%); }
  .swatch { width: 1.3em; height: 0.85em; border-left: 1.5px solid var(--ink); background: var(--line); }

  @container (max-width: 36em) {
    .legend { column-gap: 0.8em; }
    .legend .column { flex-basis: 100%; }
    .legend:has(.delay) .column { flex-basis: calc(100% - 7em); }
  }
`;
