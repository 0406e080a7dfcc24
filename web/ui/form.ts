import { css } from "lit";

/** The headings, rows and fields of a section of the site that asks questions. It follows `base`. */
export const form = css`
  :host { display: block; padding-bottom: 3em; }
  :host([hidden]) { display: none; }
  .page, section { display: grid; grid-template-columns: minmax(0, 1fr); }
  .page { gap: 1.5em; overflow-wrap: break-word; }
  section { gap: 0.9em; }
  h1 { margin-bottom: 0.3em; font-size: clamp(1.5em, 4.4vw, 2.1em); font-weight: 650; letter-spacing: -0.025em; line-height: 1.15; }
  h2 { font-size: 1.2em; font-weight: 600; letter-spacing: -0.015em; }
  h3 { font-size: 1em; font-weight: 600; }
  header p, section > p:not(.row), .sentences, .minor { max-width: 48em; }
  b { color: var(--ink); font-weight: 600; }
  .sentences { display: grid; gap: 0.4em; padding-left: 1.1em; }
  .opened code { min-width: 0; padding: 0.45em 0.7em; border-radius: 0.55em; background: var(--wash); overflow-wrap: anywhere; }
  .onward { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.6em 1.5em; padding: 0.8em 1em; border-radius: 0.7em; background: var(--wash); font-size: 0.95em; }
  .onward p { flex: 1 1 22em; }
  .onward strong { font-weight: 600; }

  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.7em; }
  .fields { display: flex; flex-wrap: wrap; align-items: end; gap: 0.8em 1.2em; }
  .field { display: grid; flex: 1 1 9em; gap: 0.3em; min-width: 0; max-width: 16em; font-size: 0.93em; }
  .field.wide { flex: 0 1 auto; max-width: none; justify-items: start; }
  .field > span { color: var(--muted); }
  .field > :is(select, input) { width: 100%; min-width: 0; }
  .tick { min-height: 2em; flex-wrap: nowrap; font-size: 0.93em; accent-color: var(--ink); }
  input:not([type="range"], [type="checkbox"], .unseen), textarea, select {
    min-height: 2.4em; padding: 0.35em 0.55em; border: 1px solid var(--faint); border-radius: 0.55em; background: var(--paper);
  }
`;
