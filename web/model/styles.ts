import { css } from "lit";
import { form } from "../ui/form.js";
import { media } from "../ui/media.js";
import { base } from "../ui/tokens.js";
import { diffStyles } from "../workbench/views/diff.js";
import { replayStyles } from "./replay/styles.js";

export const styles = css`
  ${base}
  ${form}
  ${diffStyles}
  section:not(.bring) { margin-top: 0.8em; }
  .small { font-size: 0.9em; }
  code { overflow-wrap: anywhere; }
  input[type="checkbox"] { width: 1.1em; height: 1.1em; margin: 0; accent-color: var(--ink); }
  .picker { position: relative; }
  .button.plain { padding: 0.4em; }
  .button.primary, .button[aria-pressed="true"] { border-color: var(--ink); background: var(--ink); color: var(--paper); }
  .button[aria-disabled="true"] { cursor: progress; }
  summary { flex-wrap: wrap; row-gap: 0; }
  summary .small { font-weight: 400; }

  .model { --editor-min-height: 11em; --editor-max-height: 26em; }
  .dropping .bring { border-radius: 0.6em; outline: 2px dashed var(--ink); outline-offset: 0.6em; }
  .reading { margin-left: auto; }
  .adapter .field { flex: 0 1 11em; }
  .adapter p { flex: 1 1 20em; max-width: 44em; }

  .needs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr)); gap: 0.7em; list-style: none; }
  .needs li { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.45em; padding: 0.8em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .needs li:has(lookback-editor) { grid-column: 1 / -1; }
  .needs li.missing { border-color: var(--accent); }
  .needs input { flex: 1; min-width: 6em; font-family: var(--mono); }
  .needs lookback-editor { flex: 1 1 100%; }
  .state { float: right; margin-left: 1em; color: var(--muted); }
  .missing .state { color: var(--accent); }

  .input { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em; padding: 1em 1.1em 0; border: 1px solid var(--line); border-radius: 0.7em; }
  .input details[open] { padding-bottom: 1em; }
  .input tbody th { color: var(--ink); }
  .input tbody th code { overflow-wrap: normal; }
  .input td { padding-block: 0.25em; }
  .input td select { min-height: 2em; max-width: none; padding-block: 0.1em; border-color: var(--line); }
  .input thead th { z-index: 1; }
  .tools { justify-content: space-between; margin-top: 0.9em; font-size: 0.93em; }
  .removed { margin-top: 0.7em; font-size: 0.93em; }
  .removed .button, .awaited { overflow-wrap: anywhere; }
  .tools input[name] { width: 11em; }

  .faults { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(16em, 100%), 1fr)); gap: 0.8em 1.5em; margin-bottom: 0.5em; }
  .fault { display: grid; grid-template-columns: auto minmax(0, 1fr); align-content: start; align-items: center; gap: 0 0.6em; cursor: pointer; }
  .fault strong { font-weight: 550; }
  .fault span { grid-column: 2; }
  .fault.unfit { color: var(--muted); cursor: default; }

  .launcher { gap: 0.6em 1em; min-height: 3em; scroll-margin-top: 1em; font-variant-numeric: tabular-nums; }
  .launcher .button { padding: 0.65em 1.3em; font-size: 1em; font-weight: 550; }
  .repaired { padding: 0.8em 1em 0; border-radius: 0.7em; border: 1px solid var(--line); overflow-wrap: anywhere; scroll-margin: 1em; }
  .repaired:not(:has(*)) { position: absolute; padding: 0; border: 0; }
  .repaired .row { justify-content: space-between; font-weight: 550; }
  .repaired details { border: 0; }
  .repaired details[open] { padding-bottom: 1em; }
  .repaired summary { flex-wrap: nowrap; padding-top: 0.4em; color: var(--muted); font-size: 0.9em; font-weight: 400; }
  .launcher progress { flex: 0 1 14em; accent-color: var(--ink); }

  .verdict { padding-top: 1.4em; border-top: 1px solid var(--line); }
  .verdict h2 { display: flex; align-items: baseline; gap: 0.4em; outline: none; font-size: clamp(1.25em, 3.4vw, 1.7em); line-height: 1.2; }
  .verdict h2 span { min-width: 0; }
  .verdicts { font-size: 0.95em; }
  .verdicts :is(th, td) { padding-left: 0; white-space: normal; }
  .verdicts thead th { position: static; }
  .verdicts tbody th { width: 28%; color: var(--ink); font-weight: 550; }
  .others .muted { margin-bottom: 0.5em; }
  .outcome { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 1em; min-height: 2.2em; }
  .outcome p { display: flex; flex: 1 1 12em; align-items: baseline; gap: 0.5em; }
  :is(.not-applicable, .masked) .outcome { color: var(--muted); }

  .runs { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; list-style: none; }
  .runs h3 { display: flex; flex-wrap: wrap; gap: 0 0.7em; }
  .runs h3 span { font-weight: 400; }
  .runs .cell:first-child { padding-left: 0; }

  .shared-model { padding: 0.9em 1em; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.85em; line-height: 1.6; }

  .repair { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; padding: 0.9em 1em; border: 1px solid var(--line); border-radius: 0.7em; }
  .repair .what { font-weight: 550; }
  .repair .button { justify-self: start; }

  @media (max-width: 30rem) {
    .repair { padding: 0.7em; }
    .launcher .button { padding-inline: 0.8em; }
    .field, .adapter .field { flex: 1 1 11em; max-width: none; }
    /* Any column may be the one that explains a miss, so a row reads downwards and none is off screen. */
    .runs :is(table, tbody, tr) { display: block; }
    .runs thead { display: none; }
    .runs .scroll { max-height: none; }
    .runs tr { padding: 0.4em 0; border-bottom: 1px solid var(--line); }
    .runs td { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 0.8em; padding: 0.15em 0; border: 0; white-space: normal; overflow-wrap: anywhere; }
    .runs td::before { content: attr(data-column); color: var(--muted); }
    .runs td:first-child { font-weight: 600; }
    .input { padding-inline: 0.7em; }
    /* The name, the type and the key stay on screen; the evidence for the type gives way. */
    .input .basis { display: none; }
    .input :is(th, td) { padding-inline: 0.3em; }
    .input thead th { white-space: normal; }
    .input tbody th code { white-space: normal; overflow-wrap: anywhere; }
  }
  @media print {
    .model { --editor-max-height: none; }
    .launcher, .tools, .bring > p.row { display: none; }
  }
  ${replayStyles}
  ${media}
`;
