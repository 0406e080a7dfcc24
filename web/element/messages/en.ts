import { html, type TemplateResult } from "lit";
import { formatter } from "../../i18n/format.js";

/** Words, or words in markup such as a column's name in `<code>`. */
export type Phrase = string | TemplateResult;

export const number = (value: number) => formatter("en").number(value);
export const count = (value: number, one: string, many: string) => `${number(value)} ${value === 1 ? one : many}`;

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
    beforeCutoff: (row: Phrase, column: Phrase, value: string, cutoff: string) =>
      html`${row}: ${column} (${value}) is before the cutoff (${cutoff}).`,
    onCutoff: (row: Phrase, column: Phrase, value: string) =>
      html`${row}: ${column} (${value}) is exactly on the cutoff, which <code>&gt;</code> leaves out.`,
    partialGroup: (row: Phrase, column: Phrase, value: string, cutoff: string) =>
      html`${row}: it was computed from only part of its group. Another row’s ${column} (${value}) does not pass the cutoff (${cutoff}). Select whole groups: a wider window only moves the cut.`,
    futureWatermark: (row: Phrase, column: Phrase, watermark: string) =>
      html`${row}: the watermark on ${column} is in the future (${watermark}), so no ordinary row passes the filter.`,
    joinedRowChanged: (row: Phrase, table: Phrase) =>
      html`${row}: its row in ${table} changed, and the filter does not look at that table.`,
    nullKey: (row: Phrase) => html`${row}: part of its key is null, which matches nothing, so each run adds it again.`,
    writtenTwice: (row: Phrase) => html`${row}: a run wrote it again without removing its earlier version.`,
    duplicateKey: (row: Phrase) => html`${row}: several rows share its key, and a write replaced it with another.`,
    emptiedGroup: (row: Phrase) =>
      html`${row}: no row is left in its group, so no batch has its key, and nothing replaces it.`,
    deletedAtSource: (row: Phrase, table: Phrase) =>
      html`${row}: ${table} no longer has it, and an incremental run does not follow deletes.`,
    atRisk: (rows: number, table: Phrase, since: string) =>
      html`A full refresh would lose ${count(rows, "row", "rows")} that the table has right: ${table} has expired its rows${since && ` from before ${since}`}.`,
    lost: (rows: number, table: Phrase, since: string) =>
      html`A full refresh has lost ${count(rows, "row", "rows")} that the table had right: ${table} has expired its rows${since && ` from before ${since}`}.`,
    overwritten: (row: Phrase) =>
      html`${row}: the table had the right version, and a run that did not reread it wrote another over it.`,
    noLongerSelected: (row: Phrase, table: Phrase) =>
      html`${row}: ${table} still has it, but the model no longer selects it, so nothing replaces it.`,
    notBackfilled: (row: Phrase, column: Phrase) =>
      html`${row}: it was written before ${column} was added, and dbt does not backfill.`,
    aged: (column: Phrase) =>
      html`A full refresh would change ${column}: it depends on the clock, and rows keep the value of the day they were written.`,
    columnDropped: (column: Phrase) => html`The table lacks the column ${column}, which the model gives.`,
    periodNotRun: (row: Phrase, column: Phrase, value: string) =>
      html`${row}: no successful run has covered the period of its ${column} (${value}).`,
    nullWatermark: (row: Phrase, column: Phrase) =>
      html`${row}: the cutoff on ${column} is null, as a maximum over an empty table is, so no row passes the filter.`,
    nullValue: (row: Phrase, column: Phrase) => html`${row}: its ${column} is null, so it never passes the filter.`,
    inherited: (row: Phrase, parent: Phrase) => html`${row}: the fault comes from ${parent}, which this model reads.`,
    awaitingRun: (row: Phrase) => html`${row}: the source has changed since the model last ran with success.`,
    unknown: (row: Phrase) => html`${row}. Lookback cannot tell why from this run.`,
    window: (length: string) => `A\u00a0window of ${length}`,
    setting: (control: string, value: Phrase) => html`setting “${control}” to ${value}`,
    or: " or ",
    windowCatches: (window: Phrase) => html`${window} would have caught it.`,
    bothCatch: (window: Phrase, settings: Phrase) => html`${window} would have caught it; so would ${settings}.`,
    settingsRepair: (settings: Phrase) => html`You can put this step right by ${settings}.`,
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
    stillEscapes: "The window is wide enough for these rows only: one that comes later still would escape.",
    replay: "The controls replay history from the first run.",
    afterwards: (length: string) => `After the miss, catching up takes a window of ${length}, or a full refresh.`,
    refresh: "On a table that is already wrong, follow the change with a full refresh.",
  },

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
