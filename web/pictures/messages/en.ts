import { html } from "lit";
import { loads } from "../../../lib/shared/sentences/loads.en.js";
import { count, number } from "../../../lib/shared/sentences/numbers.en.js";
import type { Phrase } from "../../element/messages/en.js";

const rows = (rows: number) => count(rows, "row", "rows");

export const en = {
  nothing: "Nothing to show at this step.",
  failed: "This picture could not be drawn.",

  bars: {
    right: "right",
    wrong: "wrong",
    expected: "should be",
    by: (unit: string, axis: string) => `${unit}, by ${axis}`,
    spoken: (name: string, amount: string, remark: string) => `${name}: ${amount}${remark && ` (${remark})`}`,
  },

  validity: {
    mark: "marked date",
    picked: "valid then",
    wrong: "wrong",
    from: (time: string) => `from ${time}`,
    until: (time: string) => `until ${time}`,
    current: "still current",
  },

  findings: {
    right: "Right",
    failed: "The run fails",
    unknown: "No verdict",
    absent: "Not built yet",
    "not-run": "Not run",
    empty: "No rows",
    "column-missing": (column: Phrase) => html`Lacks ${column}`,
    "not-backfilled": (column: Phrase) => html`Old rows have no ${column}`,
    "column-left-over": (column: Phrase) => html`Keeps ${column}`,
    "old-type": (column: Phrase) => html`${column} is cast to its old type`,
    "column-removed": (column: Phrase) => html`Drops ${column}`,
  },

  sides: {
    work: { read: "Rows read", searched: "Searched by key", written: "Written", deleted: "Deleted" },
    notRun: "It did not write in this step.",
    wrongRow: (model: Phrase) => html`${model}. A row is wrong`,
    failed: (model: Phrase) => html`${model}. The run fails.`,
  },

  grid: { name: "Outcomes", hint: "Each cell is a replay. Choose one to set the controls." },

  runs: {
    none: "No dbt command runs in this step.",
    run: (run: number) => `Run ${run}`,
    reads: (selected: number) => `selects ${rows(selected)}`,
    inserts: (inserted: number) => `inserts ${rows(inserted)}`,
    updates: (updated: number) => `updates ${rows(updated)}`,
    deletes: (deleted: number) => `deletes ${rows(deleted)}`,
    builds: "builds the table",
    writesNothing: "writes nothing",
    repeats: (repeated: number) => `${number(repeated)} already there`,
    waits: "waits for the lock",
    refused: "is refused",
    fails: "fails",
    elsewhere: "does not build this model",
    holds: rows,
    across: "Time runs from left to right.",
    down: "Time runs downwards.",
    model: "This is one possible order of events; it was not recorded on a real warehouse.",
  },

  loads: {
    ...loads,
    none: "Nothing is loaded in this step.",
    copied: "Copied as it came, with no contract.",
    moved: (values: number) => `${count(values, "value goes", "values go")} to another column.`,
    statuses: {
      rejected: "The whole batch is rejected:",
      paused: "The connection is paused:",
    },
    reasons: {
      "new-table": (_column: Phrase): Phrase => "the table is new.",
      "new-column": (column: Phrase): Phrase => html`the column ${column} is new.`,
      "removed-column": (column: Phrase): Phrase => html`the column ${column} has gone.`,
      "changed-type": (column: Phrase): Phrase => html`${column} has a value of another type.`,
      "invalid-value": (column: Phrase): Phrase => html`a value of ${column} does not fit the typed model.`,
      "missing-value": (column: Phrase): Phrase => html`a row has no ${column}, which is required.`,
      "removed-key": (column: Phrase): Phrase => html`${column}, its key or its cursor, has gone.`,
      "cast-failed": (column: Phrase): Phrase => html`a stored value of ${column} cannot take the new type.`,
      "still-paused": (_column: Phrase): Phrase => "nobody has approved the earlier change.",
      "mode-refused": (_column: Phrase): Phrase =>
        html`a typed model cannot go with <code>data_type: discard_value</code>.`,
    },
    columns: { added: "new", retyped: "new type", "left-out": "not in the table", absent: "not sent" },
    rows: {
      inserted: "added",
      replaced: "replaced",
      duplicate: "duplicate",
      discarded: "discarded",
      "not-loaded": "not loaded",
    },
    values: {
      converted: (stored: string) => `stored as ${stored}`,
      variant: (column: Phrase) => html`goes to ${column}`,
      dropped: "dropped",
      nulled: "becomes null",
      refused: "refused",
    },
  },
};

export type PictureMessages = typeof en;
