import { css } from "lit";

/** How "Your data" and "Your model" meet a finger and a printer. It comes last in their styles. */
export const media = css`
  @media (pointer: coarse), (max-width: 30rem) {
    .page :is(.button, select, input:not([type="checkbox"], .unseen), .segments label, .tick, summary) { min-height: 44px; }
    .page :is(.button, .segments label) { justify-content: center; min-width: 44px; }
    .page .shortcut { padding-block: 0.85em; margin-block: -0.85em; }
    .page input[type="checkbox"] { flex: none; width: 24px; height: 24px; margin: 0; }
    /* A phone zooms in on a field with smaller text. */
    .page :is(input, select, textarea) { font-size: max(1em, 16px); }
  }

  @media print {
    .page :is(.button, .shortcut, .keep, .drop, .work) { display: none; }
    .page :is(.scroll, .copyable pre) { max-height: none; overflow: visible; }
    .page pre, .page :is(th, td) { white-space: pre-wrap; overflow-wrap: anywhere; }
    /* A grid does not break cleanly across pages. */
    .page, .page section { display: block; }
    .page > *, .page section > * { margin-block: 0.8em; }
    .page :is(figure, .fields, .cards li, .fault, .repair, .notice, tr) { break-inside: avoid; }
    .page svg:not(.icon) { height: auto; }
    .page :is(h2, h3) { break-after: avoid; }
    /* Printers leave backgrounds out. */
    .page :is(.route:has(:checked), .cards .judged) { outline: 2px solid var(--ink); outline-offset: -2px; }
  }
`;
