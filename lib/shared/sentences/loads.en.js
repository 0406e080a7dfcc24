// What a loader did with a batch.

import { count, number } from "./numbers.en.js";

export const loads = {
  typed: "typed model",
  approved: "approved by a person",
  skipped: "The load succeeds, and writes nothing: the table is new.",
  /** @type {(loaded: number, sent: number) => string} */
  loaded: (loaded, sent) => `${number(loaded)} of ${count(sent, "row")} loaded.`,
  lost: (/** @type {number} */ values) => `${count(values, "value is", "values are")} lost (dropped or made null).`,
  flagged: (/** @type {number} */ rows) => `${count(rows, "row")} flagged as deleted.`,
};
