import { css } from "lit";
import { tokens } from "../ui/tokens.js";

export const styles = css`
  :host { ${tokens} display: block; min-width: 0; container-type: inline-size; color: var(--ink); }
  :host([hidden]) { display: none; }
  .bench, .panel, .stack, .card, .faults, .branch, .branches, .split, .exchange { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; }
  .panel { gap: 0.9em; padding-top: 0.9em; }
  .stack, .faults, .card { gap: 0.6em; }
  .stack > .quiet { justify-self: start; }
  .hint { color: var(--muted); font-size: 0.87em; }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.9em; }
  .bar > .new { margin-left: auto; }

  .toolbar { display: flex; flex-wrap: wrap-reverse; align-items: center; justify-content: space-between; gap: 0 0.5em; border-bottom: 1px solid var(--line); }
  [role="tablist"], .tools { display: flex; }
  [role="tablist"] { flex-wrap: wrap; gap: 0 1.4em; }
  .tools { margin-left: auto; }
  [role="tab"] { margin-bottom: -1px; padding: 0.6em 0; border: 0; border-bottom: 2px solid transparent; background: none; color: var(--muted); font-weight: 550; white-space: nowrap; cursor: pointer; }
  [role="tab"]:hover, [role="tab"][aria-selected="true"] { color: var(--ink); }
  [role="tab"][aria-selected="true"] { border-color: var(--ink); }

  .quiet { display: inline-flex; align-items: center; gap: 0.4em; min-height: 2.2em; padding: 0 0.6em; border: 0; border-radius: 0.5em; background: none; font-size: 0.87em; font-weight: 500; cursor: pointer; }
  .quiet:hover { background: var(--line); }
  .quiet[aria-disabled="true"] { background: none; color: var(--faint); cursor: default; }
  .button.primary { border-color: var(--ink); background: var(--ink); color: var(--paper); }
  .place { padding: 0; border: 0; background: none; font-weight: 550; text-align: left; text-decoration: underline; text-underline-offset: 0.2em; overflow-wrap: anywhere; cursor: pointer; }
  .chooser { display: flex; align-items: center; gap: 0.6em; min-width: 0; max-width: 100%; font-size: 0.93em; }
  .chooser > :is(select, input) { min-width: 0; text-overflow: ellipsis; }
  .path { font-family: var(--mono); font-size: 0.93em; }
  .card { padding: 0.9em 1em; border-radius: 0.6em; background: var(--wash); }
  .card input:not([type="checkbox"]) { padding: 0.35em 0.5em; border: 1px solid var(--faint); border-radius: 0.45em; background: var(--paper); }
  .card input.path { width: 20em; }
  .card input[type="checkbox"] { width: 1.1em; height: 1.1em; margin: 0; vertical-align: -0.2em; accent-color: var(--ink); }
  ::placeholder { color: var(--muted); opacity: 1; }

  .what-ifs { margin-top: 0.9em; padding: 0.6em 1em; border-radius: 0.6em; background: var(--wash); font-size: 0.93em; }
  .what-ifs > p { flex: 1 1 20em; }
  .what-ifs > .notice { flex-basis: 100%; }

  .fixes { max-width: 50em; gap: 1em; outline: 0; }
  .fixed-table { gap: 0.8em; }
  .fixed-table + .fixed-table { margin-top: 0.8em; }
  .table-name { font-size: 1.1em; font-weight: 700; }
  .fix { padding: 0.9em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .fix .what { font-weight: 550; }
  .fix .button { justify-self: start; }
  .applied:empty { position: absolute; }
  .fixes code { overflow-wrap: anywhere; }

  .split, .branches { gap: 0.9em 1.2em; }
  .branches:not(:has(*)) { display: none; }
  .source { --editor-min-height: 12em; }
  .branch { gap: 0.35em; --editor-max-height: 24em; }
  .branch > figcaption { font-size: 0.87em; }
  strong { font-weight: 600; }
  .faults { min-height: 1.3em; }
  .faults .notice { gap: 0.25em; font-size: 0.9em; }
  .message { font-family: var(--mono); font-size: 0.93em; white-space: pre-wrap; overflow-wrap: anywhere; }

  .sheet table { width: auto; min-width: min(100%, 28em); }
  .sheet td { font-family: var(--mono); font-size: 0.93em; }
  .sheet td.actions, .sheet td.news { width: 0; padding: 0.1em 0.2em; font-family: inherit; font-size: 1.07em; }
  .sheet td.news { color: var(--good); font-size: 0.87em; font-weight: 600; }
  .actions .quiet { vertical-align: middle; }
  .later { border: 1px solid var(--line); }
  .cell { position: relative; }
  .cell > span { display: block; max-width: 24em; overflow: hidden; visibility: hidden; }
  .cell > input { position: absolute; inset: 0; width: 100%; height: 100%; padding: 0 0.7em; border: 0; border-radius: 0.3em; outline-offset: -2px; background: none; text-align: inherit; text-overflow: ellipsis; }
  .cell > input:hover, tr[data-delaying] { background: var(--wash); }
  .cell > input[aria-invalid="true"] { background: var(--accent-wash); text-decoration: underline wavy var(--accent); }
  .cell > input::placeholder { font-style: italic; }
  .sheet thead th { z-index: 1; }
  .sheet :is(input, button) { scroll-margin-top: 2.5em; }
  .question { font-weight: 550; }
  .question input { width: 4.5em; margin: 0 0.2em; }
  .sheet > p > strong { margin-right: 0.4em; }

  .terminal { border: 1px solid var(--line); border-radius: 0.6em; background: var(--wash); }
  .log { position: relative; max-height: 26em; padding: 0.8em 1em; border-radius: 0.6em; overflow: auto; }
  .exchange { gap: 0.4em; margin-top: 1em; }
  .exchange pre { font-size: 0.8em; line-height: 1.5; white-space: pre-wrap; overflow-wrap: anywhere; }
  .exchange table { justify-self: start; width: auto; font-family: var(--mono); font-size: 0.8em; }
  .exchange th { position: static; background: none; }
  .change { margin-top: 1em; padding-top: 0.7em; border-top: 1px dashed var(--faint); }
  .typed { display: flex; justify-content: space-between; gap: 1em; }
  .typed code { font-size: 0.87em; font-weight: 700; white-space: pre-wrap; overflow-wrap: anywhere; }
  .typed code::before { content: "› " / ""; color: var(--muted); }
  .failed { flex: none; color: var(--accent); font-size: 0.87em; }
  .bad { color: var(--accent); }
  .good { color: var(--good); }
  .terminal form { display: flex; align-items: baseline; gap: 0.5em; padding: 0.45em 0.5em 0.45em 1em; border-top: 1px solid var(--line); border-radius: 0 0 0.6em 0.6em; background: var(--paper); }
  .terminal form:has(textarea:focus) { outline: 2px solid var(--ink); outline-offset: -1px; }
  .terminal textarea { flex: 1; align-self: center; min-width: 0; max-height: 12em; padding: 0.3em 0; border: 0; outline: 0; background: none; font: 0.87em / 1.5 var(--mono); resize: none; field-sizing: content; }
  .example { padding: 0.35em 0.7em; border: 1px solid var(--line); border-radius: 0.6em; background: none; font: 0.8em var(--mono); text-align: left; cursor: pointer; }
  .example:hover { border-color: var(--faint); }

  .waiting:has(*) { position: sticky; bottom: 0.5em; display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5em 1em; margin-top: 0.9em; padding: 0.5em 0.5em 0.5em 1em; border: 1px solid var(--faint); border-radius: 0.6em; background: var(--paper); }
  .bench > .failure { margin-top: 0.9em; }

  @container (min-width: 36em) and (max-width: 54em) {
    .branches:has(> :nth-of-type(2)) { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  }
  @container (width > 54em) {
    .split.compiles { grid-template-columns: minmax(0, 4fr) minmax(0, 3fr); }
    .split ::slotted([slot="result"]) { order: 1; grid-column: 1 / -1; }
  }
  @container (max-width: 38em) {
    [role="tablist"] { gap: 0 0.9em; font-size: 0.93em; }
    .tools .quiet, [role="tab"] { min-height: 44px; }
    .fix { padding: 0.7em; }
  }
  @container (max-width: 23em) { [role="tablist"] { column-gap: 0.7em; font-size: 0.85em; } }
  /* A phone zooms in on any smaller field. */
  @media (pointer: coarse) { .terminal textarea, .sheet td.cell, .card input { font-size: max(0.9em, 16px); } }
  @media (forced-colors: active) { [role="tab"][aria-selected="false"] { border-bottom: 0; } }
`;
