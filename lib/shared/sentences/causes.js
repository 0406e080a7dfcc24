// What every language needs to know of a cause.

import { parseTime } from "../format.js";

/** @import { Cause, DriftedRow, LeftOut } from "../generated/player.js" */

/**
 * Writes a value of a row: as it is in a terminal, and as a short date on the page.
 * @typedef {(value: string | null) => import("./sentence.js").Sentence} Show
 */

const KINDS = /** @type {const} */ (["missing", "stale", "extra"]);
/** @type {Cause["code"][]} */
const ABOUT_TABLE = [
  "column-dropped",
  "repeated-by-refresh",
  "lost-between-batches",
  "several-current",
  "overlapping-versions",
];

/**
 * Whether a cause is said of a table, and of no row.
 * @param {Cause} cause
 */
export function isAboutTable({ code }) {
  return ABOUT_TABLE.includes(code);
}

/** A surplus copy is not called a row that should not be there: one of them should. */
export const stateOf = (/** @type {DriftedRow} */ { kind, cause }) =>
  kind === "extra" && cause.code === "written-twice" ? "repeated" : kind;

/** @type {(rows: Partial<Record<DriftedRow["kind"], number>>, say: typeof import("./causes.en.js").outcome) => string[]} */
export const countsByKind = (rows, { kinds }) => KINDS.flatMap((kind) => (rows[kind] ? kinds[kind](rows[kind]) : []));

/**
 * A date and a timestamp can be the same instant.
 * @param {LeftOut} cause
 */
export function isOnCutoff({ value, cutoff }) {
  return value === cutoff || parseTime(value) === parseTime(cutoff);
}
