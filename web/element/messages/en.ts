import { html, type TemplateResult } from "lit";
import { advice } from "../../../lib/shared/sentences/advice.en.js";
import { causes, outcome } from "../../../lib/shared/sentences/causes.en.js";
import { count, number } from "../../../lib/shared/sentences/numbers.en.js";

/** Words, or words in markup such as a column's name in `<code>`. */
export type Phrase = string | TemplateResult;

export const en = {
  loading: "Loading the engine…",
  noSteps: "This scenario has no step to show.",

  idle: (control: string, name: Phrase) => html`“${control}” has no effect: the model does not use ${name}.`,

  failure: {
    attribute: "This demo is not set up correctly.",
    scenario: "This scenario cannot be played.",
    download: "The demo could not be downloaded.",
    enlarge: "What-ifs need a larger engine, which could not be downloaded. Your changes are kept.",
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
    incomplete: "No verdict",
    unsupportedAt: (step: number) => `Lookback cannot run all of step ${step}.`,
    wrong: "Wrong",
    failed: "The run failed",
    equal: "No gap",
    differ: "The figures differ",
    lacks: (table: Phrase, columns: Phrase) => html`${table} lacks ${columns}.`,
    tablesWrong: (tables: Phrase, size: number) => html`${tables} ${size > 1 ? "do" : "does"} not hold the right rows.`,
    empty: "No rows",
    nothingToCompare: "There is nothing to compare.",
    doubts: {
      wrong: "Right in the expected columns",
      behind: "Behind its source",
      "history-at-stake": "History at stake",
      "refresh-wrong": "A full refresh is wrong",
    },
    refreshWouldChange: (columns: Phrase) => html`A full refresh would change ${columns}.`,
    nextRun: "The next run puts it right.",
    refreshHasLost: "A full refresh has lost rows.",
    refreshWouldSpoil: "The table is right; a full refresh would spoil it.",
    whole: { here: "Right at this step", correct: "Correct", repaired: "Repaired" },
    named: {
      here: (table: Phrase) => html`${table} is right at this step`,
      correct: (table: Phrase) => html`${table} is correct`,
      repaired: (table: Phrase) => html`${table} is repaired`,
    },
    everyRow: "Every row matches, at every step.",
    everyRowOfIt: "Each of its rows matches, at every step.",
    but: {
      otherTables: (tables: number) => `${number(tables)} other tables`,
      "tables-wrong": (tables: Phrase, size: number) => html`But ${tables} ${size > 1 ? "are" : "is"} wrong.`,
      "tables-doubtful": (tables: Phrase, size: number) => html`But ${tables} ${size > 1 ? "are" : "is"} in doubt.`,
      picture: "But the picture shows a fault.",
      figure: (label: string) => `But “${label}” cannot be computed.`,
      wrong: (step: number) => `But step ${step} goes wrong.`,
      failed: (step: number) => `But a command fails at step ${step}.`,
      doubtful: (step: number) => `But step ${step} has a warning.`,
    },
    ungraded: "Right so far",
    seeGrade: "Check your answer to get its grade.",
    asAsked: "As the task asks",
    tolerated: "It allows what still differs at this step.",
    failsAsAsked: "Fails, as the task asks",
    notStopped: "Nothing fails",
    shouldFail: (command: Phrase) => html`${command} must fail at this step.`,
    hidden: "The totals agree all the same.",
    neverRead: (row: string) => `${row} never entered the batch.`,
  },

  steps: {
    label: "Step",
    unnamed: (step: number) => `Step ${step}`,
    right: "the table is right",
    partly: "right only in part",
    doubtful: "a warning",
    preview: { right: "as the task asks", wrong: "not as the task asks" },
    wrong: "the table is wrong",
    failed: "a command failed",
  },

  commands: {
    succeeded: "succeeded",
    failed: "failed",
    commandFailed: (command: Phrase) => html`${command} failed.`,
    commandUnsupported: (command: Phrase) =>
      html`${command} stopped at something that Lookback does not support. Real dbt may well run it.`,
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
    arrived: "arrived",
    late: (length: string) => `${length} late`,
    early: (length: string) => `dated ${length} ahead`,
    add: "Add a row",
    tapAgain: "Tap again to add a row",
    keys: "← → move the row · ↑ ↓ choose another · Delete removes it",
    fixed: "That row cannot be moved: a query makes it, or its file is too large to edit.",
  },

  whatIf: {
    open: "What if…",
    tag: "What-if",
    invitation: "a run were skipped, the strategy changed",
    dragInvitation: "a row were later (drag it), ",
    on: (whatIfs: number) => `${count(whatIfs, "what-if")} on`,
    undo: "Undo last",
    reset: (whatIfs: number): string => (whatIfs > 1 ? "Undo all" : "Undo it"),
    loading: "Loading the engine for what-ifs…",
  },

  explanation: {
    others: (rows: string) => `Also: ${rows}.`,
    midSentence: (state: string) => state.replace(/^(The|An?) /, (article) => article.toLowerCase()),
    more: (rows: number) => count(rows, "more row is wrong", "more rows are wrong"),
    lacksColumn: (column: Phrase) => html`The table lacks the column ${column}, which the expected rows have.`,
    valuesDiffer: (rows: number, columns: Phrase) =>
      html`${count(rows, "row differs", "rows differ")} from the expected rows in ${columns}.`,
    rowsDiffer: (counts: string) => `Against the expected rows, the table has ${counts}.`,
    refreshIsNoHelp: "A full refresh gives the same rows: rebuilding it would not help.",
    refreshDiffers: "The table holds the expected rows, and a full refresh would spoil them.",
    otherColumns: "The table holds the expected rows, but is out of date in columns that they leave out.",
    gapElsewhere: (table: Phrase) => html`${table} equals a full refresh, so rebuilding it would not close the gap.`,
    figureFailed: (label: string) => `“${label}” could not be computed.`,
    notRun: "The model does not run in this step.",
    norNext: "A run now would not have put this right either.",
    rebuilt: "This run builds the table from nothing, so no filter applies.",
    batch: (rows: number) => `This run selects ${count(rows, "row", "rows")}.`,
    matches: "Every row of the table is right.",
    namedMatches: (table: Phrase) => html`Every row of ${table} is right.`,
  },

  outcome,
  causes,
  advice: {
    ...advice,
    setting: (control: string, value: Phrase) => html`setting “${control}” to ${value}`,
    also: (value: Phrase) => html`to ${value}`,
    or: " or ",
    bothCatch: (window: Phrase, settings: Phrase) => html`${window} would have caught it; so would ${settings}.`,
    settingsRepair: (settings: Phrase) => html`You can put this step right by ${settings}.`,
    stillEscapes: "The window is wide enough for these rows only: one that comes later still would escape.",
    replay: "The controls replay history from the first run.",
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
    moved: "The checks describe the project as written, so moving a control or trying a what-if can rightly break one.",
    expected: "expected",
    found: "found",
    nothing: "nothing",
    download: "Download the report (JSON)",
  },
};

export type Messages = typeof en;
