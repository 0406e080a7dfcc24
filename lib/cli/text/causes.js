// Why a row or a table is wrong, in words.

import { count } from "./layout.js";
import { length } from "./window-length.js";

/** @import { Cause, Circumstance, Expiry, LeftOut } from "../../shared/generated/player.js" */

const ANCHORS = { watermark: "the watermark", clock: "the clock", literal: "a fixed value", other: "its anchor" };
const UNVISITED = "No run has rewritten it since, and there has been no full refresh.";
const JOINED = { arrived: "arrived later", changed: "changed", deleted: "was deleted" };

/**
 * @param {Cause} cause
 * @returns {string[]}
 */
export function describeCause(cause) {
  switch (cause.code) {
    case "before-cutoff":
      return describeCutoff(cause);
    case "partial-group":
      return ["A run saw only the rows of its group that passed the filter.", ...describeCutoff(cause)];
    case "partial-partition":
      return [
        cause.partition
          ? `${cause.config} replaces all the rows of a ${cause.partition} at once, and the cutoff fell inside this one.`
          : `${cause.config} replaces the whole table with the rows that pass the filter.`,
        ...describeCutoff(cause),
      ];
    case "overwritten":
      return [
        "The table had the right version, and a run that did not reread it wrote another over it.",
        "The model chooses only among the versions in its batch, and the write replaces the row whatever it holds.",
      ];
    case "rejected-by-condition":
      return [
        cause.condition
          ? `An incremental run left it out by the condition \`${cause.condition}\`.`
          : "An incremental run left it out.",
        ...(cause.held ? ["It does so because the table already holds a version of the row."] : []),
      ];
    case "read-back":
      return cause.holds
        ? [
            `A run read ${cause.column} back from {{ this }} and joined it to ${cause.matched_with}, but it holds ${cause.holds}.`,
          ]
        : [`A run computed ${cause.into} from the ${cause.column} that it read back from {{ this }}.`];
    case "branches-differ":
      return [
        cause.condition
          ? `A run computed it from only the rows that meet \`${cause.condition}\`. With all rows, the model does not give it.`
          : "On the same sources, the model's incremental branch and its full query disagree about it.",
      ];
    case "future-watermark":
      return [`The watermark on ${cause.column} is in the future (${cause.watermark}), so no ordinary row passes.`];
    case "joined-row-changed":
      return [`Its row in ${cause.table} ${JOINED[cause.change]}, and the filter does not look at that table.`];
    case "null-key":
      return [`Part of its key is null (${cause.column}), which matches nothing, so each run adds the row again.`];
    case "written-twice":
      return ["A run wrote the row again without removing its earlier version.", ...describeRepeat(cause)];
    case "hidden-by-predicate":
      return [`incremental_predicates (\`${cause.predicate}\`) hid it from the write, which added its key again.`];
    case "kept-out-by-config":
      return [`The write left it wrong because of ${cause.config} (\`${cause.value}\`).`];
    case "old-type":
      return [
        `The model gives ${cause.column} as ${cause.selected}, and the write cast it to the table's ${cause.stored}.`,
      ];
    case "hook":
      return [
        `The ${cause.config} \`${cause.sql}\` ${cause.added ? "added it" : "deleted or changed it, and no run has written it back"}.`,
      ];
    case "changed-outside":
      return ["A statement outside the model's runs changed the table, and no run has put the row right since."];
    case "model-edited":
      return [`The edit of ${cause.files.join(", ")} changed what the model gives for it.`, UNVISITED];
    case "var-changed":
      return [
        `The var ${cause.name} went from ${cause.was ?? "unset"} to ${cause.now ?? "unset"}, which changed what the model gives for it.`,
        UNVISITED,
      ];
    case "surplus-copy":
      return ["One batch had its key more than once. The sources no longer do, and no run has removed the copy."];
    case "aged":
      return [
        cause.columns.length > 0
          ? `The clock has changed its ${cause.columns.join(", ")} since it was written, and no run has rewritten it.`
          : "Which rows the model gives depends on the clock. Time has passed, and no run has revisited this one.",
      ];
    case "moved":
      return [
        `In ${cause.table}, a row's ${cause.column} moved from ${cause.from} to ${cause.to}.`,
        "No run has rewritten what the table holds for the old value.",
      ];
    case "left-parent":
      return [
        `Its row in ${cause.table} is gone, and its row in ${cause.parent} is not.`,
        `A write replaces only the keys (${cause.key}) that its batch has, so nothing deletes it.`,
      ];
    case "duplicate-key":
      return [
        `Several rows share its key (${cause.key}). A write replaced it with another of them, and a full refresh keeps them all.`,
      ];
    case "deleted-at-source":
      return [`${cause.table} no longer has it, and an incremental run does not follow deletes.`];
    case "emptied-group":
      return ["No row is left in its group, so no batch has its key, and nothing replaces it."];
    case "expired-at-source":
      return [`${describeExpiry(cause)}. The table is right: it is the full refresh that loses.`];
    case "no-longer-selected":
      return [`${cause.table} still has it, but the model no longer selects it, so nothing replaces it.`];
    case "not-backfilled":
      return [`It was written before ${cause.column} was added, and dbt does not backfill.`];
    case "column-dropped":
      return [`The table lacks the column ${cause.column}, which the model gives.`];
    case "period-not-run":
      return [`No successful run has covered the period of its ${cause.column} (${cause.value}).`];
    case "null-watermark":
      return [`The cutoff on ${cause.column} was null, as max() of an empty table is, so no row passed the filter.`];
    case "null-filter-value":
      return [`Its ${cause.column} is null, which never passes the filter.`];
    case "inherited":
      return [`The fault is upstream, in ${cause.parent}.`];
    case "awaiting-run":
      return ["No run has taken it in yet. The next run will read it."];
    case "missed-by-next-run":
      return ["It changed after the model's last run, and the next run, replayed, leaves it wrong."];
    case "run-failed":
      return [
        cause.upcoming
          ? `No run has taken it in yet, and the next run of ${cause.model} fails: ${cause.message}`
          : `A run of ${cause.model} failed: ${cause.message}`,
      ];
    case "repeated-by-refresh":
      return [
        `${cause.table} holds ${cause.key} more than once, and a full refresh would repeat it.`,
        `Such repeats (${count(cause.rows, "row")}) are not counted as missing.`,
      ];
    case "lost-between-batches":
      return [
        `Each batch selects its rows by ${cause.selected_by ?? "its parents' event_time"} in UTC, and replaces its period by ${cause.column}${cause.zone ? ` in ${cause.zone}` : ""}.`,
        `A row that the two place in different periods is dropped, even by a full refresh: ${count(cause.rows, "row")} here, such as that of ${cause.value}.`,
      ];
    case "several-current":
      return [
        `${cause.key} has ${cause.versions} current versions.`,
        ...(cause.null_key ? ["A null key matches no earlier version, so each run adds one."] : describeGiven(cause)),
      ];
    case "overlapping-versions":
      return [`${cause.key} has two versions in force from ${cause.from} to ${cause.until}.`, ...describeGiven(cause)];
    case "unknown":
      return ["Lookback cannot tell."];
  }
}

/** @param {Expiry} expiry */
export function describeExpiry({ table, column, kept_from: from }) {
  return `${table} has expired its rows${from ? ` with ${column} before ${from}` : ""}`;
}

/** @param {{ repeated: boolean }} cause */
function describeGiven({ repeated }) {
  return repeated ? ["The source gave that key more than once in one run, and a snapshot keeps each copy."] : [];
}

/** @param {Extract<Cause, { code: "written-twice" }>} cause */
function describeRepeat({ strategy, key, pre_hook: hook, unread_config: unread, rounded }) {
  if (unread) return [`${unread} is set only under is_incremental(), which is false when dbt reads configs.`];
  if (hook) return [`The pre_hook \`${hook}\` did not delete it.`];
  const cut = rounded?.whole_seconds ? "cut to whole seconds" : "rounded down";
  return [
    ...(rounded
      ? [
          `The watermark on ${rounded.column} (${rounded.watermark}) was ${cut} (${rounded.cutoff}), so the row passed the filter again.`,
        ]
      : []),
    ...(strategy === "append" ? ["The append strategy removes nothing."] : []),
    ...(!key && ["merge", "delete+insert"].includes(strategy) ? ["The model has no unique_key."] : []),
  ];
}

/** @param {LeftOut} cause */
function describeCutoff({ column, value, operator, cutoff, anchor, anchor_value, window, circumstance }) {
  const place = operator === ">" && value === cutoff ? "is not after" : "is before";
  const distance = window?.amount ? `${length(window)} before ` : "";
  return [
    `${column} (${value}) ${place} the cutoff (${cutoff}).`,
    ...(window && anchor_value ? [`The cutoff is ${distance}${ANCHORS[anchor]} (${anchor_value}).`] : []),
    ...(circumstance ? [describeCircumstance(circumstance, column)] : []),
  ];
}

/**
 * @param {Circumstance} circumstance
 * @param {string} column
 */
function describeCircumstance(circumstance, column) {
  switch (circumstance.code) {
    case "unstamped":
      return `Its row in ${circumstance.table} changed, and ${column} did not.`;
    case "moved":
      return `At the source, that time moved back from ${circumstance.from} to ${circumstance.to}.`;
    case "deleted":
      return `A row that it was computed from has been deleted from ${circumstance.table}.`;
    case "dropped":
      return `A row that it was computed from has changed in ${circumstance.table}, and no longer counts towards it.`;
    case "neighbour":
      return "Other rows that it depends on have changed since it was computed.";
    case "joined":
      return `That is the filter on ${circumstance.table}, one of the tables that it is joined from.`;
    case "failed-run":
      return `The run of ${circumstance.at}, whose window still held it, failed.`;
  }
}
