// What became of a row, a table or a command, and why.

import { isOnCutoff } from "./causes.js";
import { count } from "./numbers.en.js";
import { quoted, sentence } from "./sentence.js";

/** @import { Cause, ExpiredHistory, Expiry, LeftOut } from "../generated/player.js" */
/** @import { Show } from "./causes.js" */
/** @import { Sentence } from "./sentence.js" */

const JOINED = { arrived: "arrived later", changed: "changed", deleted: "was deleted" };
const GIVEN_TWICE = [": the source gave that key more than once in one run"];

export const outcome = {
  row: (/** @type {string} */ key) => (key ? `Row ${key}` : "A row"),
  state: {
    missing: "is missing",
    stale: "is out of date",
    extra: "should not be there",
    repeated: "is there more than once",
  },
  kinds: {
    missing: (/** @type {number} */ rows) => `${count(rows, "row")} missing`,
    stale: (/** @type {number} */ rows) => `${count(rows, "row")} out of date`,
    extra: (/** @type {number} */ rows) => `${count(rows, "row")} too many`,
  },
  columnsMissing: (/** @type {number} */ columns) => `${count(columns, "column")} missing`,
  unavailable: (table = "The table") => `${table} could not be compared with a full refresh.`,
  noModel: (/** @type {number} */ step) => `There is no incremental table to audit at step ${step}.`,
  failingRows: (/** @type {number} */ rows) => count(rows, "failing row"),
  documented: "documented, not recorded",
  playsAs: (/** @type {string} */ tool) => `Plays as ${tool} is documented to behave; not recorded on the real thing.`,
};

export const causes = {
  describe: describeCause,
  /** @type {(subject: Sentence, cause: Sentence) => Sentence} */
  because: (subject, cause) => sentence`${subject}: ${cause}`,
  /** @param {string} error */
  cutShort: (error) => sentence`The search for a cause was cut short by an error: ${error}`,
  /** @type {(expired: ExpiredHistory, show: Show) => Sentence} */
  atRisk: (expired, show) =>
    sentence`A full refresh would lose ${[count(expired.at_risk, "row")]} that the table has right: ${describeExpiry(expired, show)}.`,
  /** @type {(expired: ExpiredHistory, show: Show) => Sentence} */
  lost: (expired, show) =>
    sentence`A full refresh has lost ${[count(expired.lost, "row")]} that the table had right: ${describeExpiry(expired, show)}.`,
  /** @param {number} keys */
  duplicates: (keys) => `${count(keys, "key appears", "keys appear")} more than once in the table.`,
  /** @param {number} keys */
  duplicatesAfterRefresh: (keys) => `A full refresh would repeat ${count(keys, "key")}.`,
  /** @param {number} rows */
  kept: (rows) => `The table keeps ${count(rows, "row")} that the source has dropped, on purpose.`,
};

/**
 * The cause of a row starts in lower case, since it goes on from how the row is wrong: see `because`.
 * @param {Cause} cause
 * @param {Show} show
 * @returns {Sentence[]}
 */
function describeCause(cause, show) {
  switch (cause.code) {
    case "before-cutoff":
      return [
        isOnCutoff(cause)
          ? sentence`${cause.column} (${show(cause.value)}) is exactly on the cutoff, which ${quoted(">")} leaves out.`
          : sentence`${cause.column} (${show(cause.value)}) is before the cutoff (${show(cause.cutoff)}).`,
        ...describeCircumstance(cause, show),
      ];
    case "partial-group":
      return [
        sentence`a run saw only part of its group.`,
        sentence`Another row’s ${cause.column} (${show(cause.value)}) does not pass the cutoff (${show(cause.cutoff)}).`,
      ];
    case "partial-partition":
      return [
        cause.partition
          ? sentence`${cause.config} replaces each ${cause.partition} whole, and the cutoff (${show(cause.cutoff)}) fell inside this one.`
          : sentence`${cause.config} replaces the whole table with the rows that pass the filter.`,
      ];
    case "overwritten":
      return [
        sentence`the table had the right version, and a run that did not reread it wrote another over it.`,
        sentence`The model chooses only among the versions in its batch.`,
      ];
    case "rejected-by-condition":
      return [
        sentence`${cause.condition ? sentence`the condition ${quoted(cause.condition)}` : ["an incremental run"]} left it out${cause.held ? [", because the table already holds a version of it"] : []}.`,
      ];
    case "read-back":
      return [
        cause.holds && cause.matched_with
          ? sentence`a run read ${cause.column} back from the table itself and joined it to ${cause.matched_with}, but it holds ${cause.holds}.`
          : sentence`a run computed ${cause.into} from the ${cause.column} that it read back from the table itself.`,
      ];
    case "branches-differ":
      return [
        cause.condition
          ? sentence`a run computed it from only the rows that meet ${quoted(cause.condition)}.`
          : sentence`on the same sources, the incremental branch and the full query disagree about it.`,
      ];
    case "future-watermark":
      return [
        sentence`the watermark on ${cause.column} is in the future (${show(cause.watermark)}), so no ordinary row passes the filter.`,
      ];
    case "joined-row-changed":
      return [
        sentence`its row in ${cause.table} ${[JOINED[cause.change]]}, and the filter does not look at that table.`,
      ];
    case "null-key":
      return [sentence`part of its key is null (${cause.column}), which matches nothing, so each run adds it again.`];
    case "written-twice":
      return [sentence`a run wrote it again without removing its earlier version.`, ...describeRepeat(cause, show)];
    case "hidden-by-predicate":
      return [
        sentence`${"incremental_predicates"} (${quoted(cause.predicate)}) hid it from the write, which added its key again.`,
      ];
    case "kept-out-by-config":
      return [sentence`the write left it wrong because of ${cause.config} (${quoted(cause.value)}).`];
    case "old-type":
      return [
        sentence`the model gives ${cause.column} as ${[cause.selected]}, and the write cast it to the table’s ${[cause.stored]}.`,
      ];
    case "hook":
      return [
        cause.added
          ? sentence`the ${cause.config} ${quoted(cause.sql)} added it.`
          : sentence`the ${cause.config} ${quoted(cause.sql)} deleted or changed it, and no run has written it back.`,
      ];
    case "changed-outside":
      return [sentence`a statement outside the model’s runs changed the table.`];
    case "model-edited":
      return [sentence`no run has revisited it since the edit of ${cause.files.join(", ")}.`];
    case "var-changed":
      return [
        sentence`no run has revisited it since the var ${cause.name} ${cause.was ? sentence`stopped being ${cause.was}` : ["was set"]}.`,
      ];
    case "surplus-copy":
      return [sentence`one batch had its key more than once, and no run has removed the copy.`];
    case "aged":
      return [
        sentence`${cause.columns.length > 0 ? sentence`the clock has changed its ${cause.columns.join(", ")}` : ["the rows that the model gives depend on the clock"]}, and no run has revisited it.`,
      ];
    case "moved":
      return [
        sentence`in ${cause.table}, a row’s ${cause.column} moved from ${show(cause.from)} to ${show(cause.to)}, and no run has rewritten what the table holds for the old value.`,
      ];
    case "left-parent":
      return [
        sentence`its row in ${cause.table} is gone, and its row in ${cause.parent} is not.`,
        sentence`A write replaces only the keys (${cause.key}) that its batch has.`,
      ];
    case "duplicate-key":
      return [sentence`several rows share its key (${cause.key}), and a write replaced it with another.`];
    case "deleted-at-source":
      return [sentence`${cause.table} no longer has it, and an incremental run does not follow deletes.`];
    case "emptied-group":
      return [sentence`no row is left in its group, so no batch has its key, and nothing replaces it.`];
    case "expired-at-source":
      return [sentence`${describeExpiry(cause, show)}.`];
    case "no-longer-selected":
      return [sentence`${cause.table} still has it, but the model no longer selects it, so nothing replaces it.`];
    case "not-backfilled":
      return [sentence`it was written before ${cause.column} was added, and dbt does not backfill.`];
    case "period-not-run":
      return [sentence`no successful run has covered the period of its ${cause.column} (${show(cause.value)}).`];
    case "null-watermark":
      return [
        sentence`the cutoff on ${cause.column} is null, as a maximum over an empty table is, so no row passes the filter.`,
      ];
    case "null-filter-value":
      return [sentence`its ${cause.column} is null, so it never passes the filter.`];
    case "inherited":
      return [sentence`the fault comes from ${cause.parent}, which this model reads.`];
    case "awaiting-run":
      return [sentence`no run has taken it in yet. The next one will.`];
    case "missed-by-next-run":
      return [sentence`it changed after the last run, and the next one leaves it wrong.`];
    case "run-failed":
      return [
        cause.upcoming
          ? sentence`no run has taken it in yet, and the next run of ${cause.model} fails.`
          : sentence`a run of ${cause.model} failed.`,
      ];
    case "unknown":
      return [sentence`Lookback cannot tell why from this run.`];
    case "column-dropped":
      return [sentence`The table lacks the column ${cause.column}, which the model gives.`];
    case "repeated-by-refresh":
      return [sentence`${cause.table} holds ${cause.key} more than once, and a full refresh would repeat it.`];
    case "lost-between-batches":
      return [
        sentence`Even a full refresh loses ${[count(cause.rows, "row")]}: each batch selects by ${cause.selected_by ?? "event_time"} in UTC, and replaces its period by ${cause.column}${cause.zone ? [` in ${cause.zone}`] : []}.`,
      ];
    case "several-current":
      return [
        sentence`${cause.key} has ${[count(cause.versions, "current version")]}${cause.repeated ? GIVEN_TWICE : []}.`,
      ];
    case "overlapping-versions":
      return [
        sentence`${cause.key} has two versions in force from ${show(cause.from)} to ${show(cause.until)}${cause.repeated ? GIVEN_TWICE : []}.`,
      ];
  }
}

/**
 * How a row came to lie before the cutoff.
 * @param {LeftOut} cause
 * @param {Show} show
 * @returns {Sentence[]}
 */
export function describeCircumstance({ circumstance, column }, show) {
  if (!circumstance) return [];
  switch (circumstance.code) {
    case "unstamped":
      return [sentence`Its row in ${circumstance.table} changed, and ${column} did not.`];
    case "moved":
      return [
        sentence`At the source, that time moved back from ${show(circumstance.from)} to ${show(circumstance.to)}.`,
      ];
    case "deleted":
      return [sentence`A row that it was computed from has been deleted from ${circumstance.table}.`];
    case "dropped":
      return [
        sentence`A row that it was computed from has changed in ${circumstance.table}, and no longer counts towards it.`,
      ];
    case "neighbour":
      return [sentence`Other rows that it depends on have changed since it was computed.`];
    case "joined":
      return [sentence`That is the filter on ${circumstance.table}, one of the tables that it is joined from.`];
    case "failed-run":
      return [sentence`The run of ${show(circumstance.at)}, whose window still held it, failed.`];
  }
}

/** @type {(cause: Extract<Cause, { code: "written-twice" }>, show: Show) => Sentence[]} */
function describeRepeat({ unread_config: unread, pre_hook: hook, rounded }, show) {
  if (unread)
    return [sentence`${unread} is set only under ${"is_incremental()"}, which is false when dbt reads configs.`];
  if (hook) return [sentence`The pre-hook ${quoted(hook)} did not delete it.`];
  if (!rounded) return [];
  return [
    sentence`It passed the filter again because the watermark on ${rounded.column} (${show(rounded.watermark)}) was rounded down (${show(rounded.cutoff)}).`,
  ];
}

/** @type {(expiry: Expiry, show: Show) => Sentence} */
function describeExpiry({ table, column, kept_from: from }, show) {
  return sentence`${table} has expired its rows${from ? sentence` with ${column} before ${show(from)}` : []}`;
}
