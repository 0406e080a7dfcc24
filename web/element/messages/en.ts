import { html, type TemplateResult } from "lit";
import { advice } from "./advice.en.js";
import { causes } from "./causes.en.js";
import { count, number } from "./numbers.en.js";

/** Words, or words in markup such as a column's name in `<code>`. */
export type Phrase = string | TemplateResult;

export { count, number };

export const en = {
  loading: "Loading the engine…",
  noSteps: "This scenario has no step to show.",
  documented: (warehouse: string) => `Plays as ${warehouse} is documented to behave; not recorded on the real thing.`,

  failure: {
    attribute: "This demo is not set up correctly.",
    scenario: "This scenario cannot be played.",
    download: "The demo could not be downloaded.",
    csp: "This page’s Content Security Policy stops the demo.",
    panic: "The engine crashed, which is a bug in Lookback. It has been restarted.",
    unsupported: "This scenario uses something that Lookback does not support.",
    directive: (directive: Phrase) => html`The policy needs ${directive}.`,
    retry: "Try again",
  },

  figures: {
    none: "no value",
    under: (amount: string) => `${amount} missing`,
    over: (amount: string) => `${amount} too much`,
    overCount: (amount: string) => `${amount} too many`,
    rowsWrong: (rows: number) => `${count(rows, "row", "rows")} wrong`,
    kinds: {
      missing: (rows: number) => count(rows, "row missing", "rows missing"),
      stale: (rows: number) => count(rows, "row out of date", "rows out of date"),
      extra: (rows: number) => count(rows, "row too many", "rows too many"),
    },
    incomplete: "No verdict",
    unsupportedAt: (step: number) => `Lookback cannot run all of step ${step}.`,
    wrong: "Wrong",
    failed: "The run failed",
    equal: "No gap",
    partly: "Right only in the columns compared",
    rightSoFar: "Right at this step",
    ungraded: "Right so far",
    seeGrade: "Check your answer to get its grade.",
    correct: "Correct",
    repaired: "Repaired",
    everyRow: "Every row matches, at every step.",
    wrongAt: (step: number) => `But step ${step} goes wrong.`,
    failedAt: (step: number) => `But a command fails at step ${step}.`,
    hidden: "The totals agree all the same.",
    neverRead: (row: string) => `${row} never entered the batch.`,
  },

  steps: {
    label: "Step",
    unnamed: (step: number) => `Step ${step}`,
    right: "the table is right",
    wrong: "the table is wrong",
    failed: "a command failed",
  },

  commands: {
    succeeded: "succeeded",
    documented: "documented, not recorded",
    failed: "failed",
    commandFailed: (command: Phrase) => html`${command} failed.`,
    commandUnsupported: (command: Phrase) =>
      html`${command} stopped at something that Lookback does not support. Real dbt may well run it.`,
    failingRows: (rows: number) => count(rows, "failing row", "failing rows"),
  },

  timeline: {
    label: (column: string) => `Source rows by ${column}`,
    cutoff: "cutoff",
    handle: "Cutoff",
    drag: "Drag to change the window",
    anchor: { watermark: "watermark", clock: "time of the run", literal: "fixed date", other: "reference time" },
    unfiltered: "no filter: this run reads every row",
    window: "window",
    nullCutoff: "the cutoff is null",
  },

  explanation: {
    row: (key: string) => `Row ${key}`,
    state: {
      missing: (row: string) => `${row} is missing`,
      stale: (row: string) => `${row} is out of date`,
      extra: (row: string) => `${row} should not be there`,
      repeated: (row: string) => `${row} is there more than once`,
    },
    others: (rows: string) => `Also: ${rows}.`,
    more: (rows: number) => count(rows, "more row is wrong", "more rows are wrong"),
    duplicates: (keys: number) => `${count(keys, "key appears", "keys appear")} more than once in the table.`,
    duplicatesAfterRefresh: (keys: number) => `A full refresh would repeat ${count(keys, "key", "keys")}.`,
    kept: (rows: number) => `The table keeps ${count(rows, "row", "rows")} that the source has dropped, on purpose.`,
    modelWrong: "The table is wrong, and a full refresh gives the same rows: rebuilding it would not help.",
    unavailable: "The table could not be compared with a full refresh.",
    figureFailed: (label: string) => `“${label}” could not be computed.`,
    noModel: "There is no incremental table to audit at this step.",
    notRun: "The model does not run in this step.",
    rebuilt: "This run builds the table from nothing, so no filter applies.",
    batch: (rows: number) => `This run selects ${count(rows, "row", "rows")}.`,
    matches: "Every row of the table is right.",
  },

  causes,
  advice,

  rows: {
    heading: "Row by row",
    source: "Source",
    batch: "Batch",
    table: "Table",
    sourceHint: "what the model can read",
    batchHint: "what it selects in this run",
    tableHint: "what it holds afterwards",
    fate: "Fate",
    empty: "No rows.",
    absent: "Not built yet.",
    some: (shown: number, total: number) => `${number(shown)} of ${number(total)} rows`,
  },

  fates: {
    read: "read",
    skipped: "not read",
    "left-out": "left out",
    added: "added",
    replaced: "replaced",
    kept: "unchanged",
    stale: "out of date",
    extra: "extra",
    missing: "missing",
  },

  model: { heading: "Model and compiled SQL", compiled: "Compiled, as it last ran" },

  checks: {
    heading: (checks: number) => count(checks, "check", "checks"),
    allHold: "all hold",
    someFail: (checks: number) => count(checks, "does not hold", "do not hold"),
    holds: "Holds:",
    fails: "Does not hold:",
    moved: "The checks describe the project as written, so moving a control can rightly break one.",
    expected: "expected",
    found: "found",
    nothing: "nothing",
    download: "Download the report (JSON)",
  },
};

export type Messages = typeof en;
