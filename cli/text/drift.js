// The audit, in words.

import { isDeepStrictEqual } from "node:util";
import { english } from "../../lib/options.js";
import { adviceOnRow, adviceOnTable } from "./advice.js";
import { count, indent, wrap } from "./layout.js";
import { BAD, bold, DOUBTFUL, dim, GOOD } from "./style.js";
import { length } from "./window-length.js";

/** @import { Cause, Drift, DriftedRow, Expiry, LeftOut } from "../../web/engine/report.js" */

const ROWS_EXPLAINED = 5;
const ANCHORS = { watermark: "the watermark", clock: "the clock", literal: "a fixed value", other: "its anchor" };

/**
 * What a full refresh would lose, or has lost, of history that the source has expired.
 * @param {Drift} drift
 */
export function historyAtStake({ expired }) {
  if (expired?.at_risk) return `holds history that a full refresh would lose: ${count(expired.at_risk, "row")}`;
  return expired && `has lost history to a full refresh: ${count(expired.lost, "row")}`;
}

/** @param {Drift} drift */
function differingRows({ missing, stale, extra }) {
  return missing + stale + extra;
}

/**
 * "1 missing row, 2 stale rows".
 * @param {Drift} drift
 */
export function driftCounts({ missing, stale, extra, causes, aged_columns: aged }) {
  const dropped = causes.filter(({ code }) => code === "column-dropped").length;
  return Object.entries({
    "missing row": missing,
    "stale row": stale,
    "extra row": extra,
    "missing column": dropped,
    "stale column": aged.length,
  })
    .filter(([, number]) => number > 0)
    .map(([what, number]) => count(number, what))
    .join(", ");
}

/**
 * @param {string} model
 * @param {Drift} drift
 * @param {Drift | undefined} before at the previous step, where it has already been explained
 */
export function describeDrift(model, drift, before) {
  if (drift.unavailable) {
    return [`${DOUBTFUL} ${model} could not be compared with a full refresh:`, ...indent([drift.unavailable])];
  }
  const rows = drift.rows.slice(0, ROWS_EXPLAINED);
  const others = differingRows(drift) - rows.length;
  const explained = before?.rows.slice(0, ROWS_EXPLAINED) ?? [];
  const stories = rows.flatMap((row, index) => {
    const isKnown = [...explained, ...rows.slice(0, index)].some((other) => isDeepStrictEqual(other, row));
    return isKnown ? [`${headline(row)} ${dim("(as above)")}`] : [headline(row), ...indent(explain(row))];
  });
  const rest = others ? [`… and ${count(others, "more row")}`] : [];
  return [verdict(model, drift), ...indent([...stories, ...rest, ...remarks(drift).map(dim), ...adviceOnTable(drift)])];
}

/**
 * @param {string} model
 * @param {Drift} drift
 */
function verdict(model, drift) {
  if (drift.standing === "wrong") return `${BAD} ${bold(model)} differs from a full refresh: ${driftCounts(drift)}`;
  if (drift.standing === "behind") return `${DOUBTFUL} ${model} is behind its source: ${driftCounts(drift)}`;
  if (drift.standing === "history-at-stake") return `${DOUBTFUL} ${model} ${historyAtStake(drift)}`;
  return `${GOOD} ${model} equals a full refresh`;
}

/** @param {Drift} drift */
function remarks(drift) {
  const { duplicate_keys: twice, duplicate_keys_after_refresh: afterRefresh, kept, clock_columns: clock } = drift;
  return [
    ...drift.causes.filter(({ code }) => code === "column-dropped").flatMap(describeCause),
    twice + afterRefresh > 0 && `Keys held more than once: ${twice} in the table, ${afterRefresh} in a full refresh.`,
    drift.aged_columns.length > 0 &&
      `A full refresh would change ${drift.aged_columns.join(", ")}: rows keep the values of the day they were written.`,
    drift.expired !== undefined &&
      drift.expired.lost > 0 &&
      `${describeExpiry(drift.expired)}, so a full refresh did not bring back ${count(drift.expired.lost, "row")}.`,
    kept > 0 && `It keeps ${count(kept, "row")} of history on purpose.`,
    clock.length > 0 && `Set by the clock, and so not compared: ${clock.join(", ")}.`,
  ].filter((remark) => remark !== false);
}

/** @param {DriftedRow} row */
function headline({ label, key, kind, cause }) {
  const state = cause.code === "expired-at-source" ? "would not survive a full refresh" : `is ${kind}`;
  return `${english(label) || `The row ${key}`} ${state}`;
}

/** @param {DriftedRow} row */
function explain(row) {
  const { columns, found, expected, cause } = row;
  const other = cause.code === "expired-at-source" ? "would become" : "should be";
  const changes = columns.flatMap((column, index) =>
    found && expected && found[index] !== expected[index]
      ? [`${column} is ${found[index]}, and ${other} ${expected[index]}.`]
      : [],
  );
  return Object.entries({ what: changes, why: describeCause(cause), fix: adviceOnRow(row) }).flatMap(
    ([label, sentences]) =>
      sentences
        .flatMap((sentence) => wrap(sentence, 12))
        .map((line, index) => dim((index ? "" : label).padEnd(6)) + line),
  );
}

/**
 * @param {Cause} cause
 * @returns {string[]}
 */
export function describeCause(cause) {
  switch (cause.code) {
    case "before-cutoff":
      return describeCutoff(cause);
    case "partial-group":
      return ["It was computed from only the rows of its group that passed the filter.", ...describeCutoff(cause)];
    case "future-watermark":
      return [`The watermark on ${cause.column} is in the future (${cause.watermark}), so no ordinary row passes.`];
    case "joined-row-changed":
      return [`Its row in ${cause.table} changed, and the filter does not look at that table.`];
    case "null-key":
      return ["Part of its key is null, which matches nothing, so each run adds the row again."];
    case "written-twice":
      return ["A run wrote the row again without removing its earlier version."];
    case "duplicate-key":
      return ["Several rows share its key, and a write replaced it with another of them."];
    case "deleted-at-source":
      return [`${cause.table} no longer has it, and an incremental run does not follow deletes.`];
    case "emptied-group":
      return ["No row is left in its group, so no batch has its key, and nothing replaces it."];
    case "expired-at-source":
      return [`${describeExpiry(cause)}. The table is right: it is the full refresh that loses.`];
    case "overwritten":
      return ["The table had the right version, and a run that did not reread it wrote another over it."];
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
      return ["The source changed after the model's last successful run. The next run will read it."];
    case "unknown":
      return ["Lookback cannot tell."];
  }
}

/** @param {Expiry} expiry */
function describeExpiry({ table, column, kept_from: from }) {
  return `${table} has expired its rows${from ? ` with ${column} before ${from}` : ""}`;
}

/** @param {LeftOut} cause */
function describeCutoff({ column, value, operator, cutoff, anchor, anchor_value, window }) {
  const place = operator === ">" && value === cutoff ? "is not after" : "is before";
  const distance = window?.amount ? `${length(window)} before ` : "";
  return [
    `${column} (${value}) ${place} the cutoff (${cutoff}).`,
    ...(window && anchor_value ? [`The cutoff is ${distance}${ANCHORS[anchor]} (${anchor_value}).`] : []),
  ];
}
