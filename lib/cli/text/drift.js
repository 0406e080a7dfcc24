// The audit, in words.

import { isDeepStrictEqual } from "node:util";
import { english } from "../../shared/options.js";
import { outcome, causes as say } from "../../shared/sentences/causes.en.js";
import { isAboutTable, stateOf } from "../../shared/sentences/causes.js";
import { count } from "../../shared/sentences/numbers.en.js";
import { adviceOnRow } from "./advice.js";
import { asItIs, describeCause } from "./causes.js";
import { indent, plain, wrap } from "./layout.js";
import { BAD, bold, DOUBTFUL, dim, GOOD } from "./style.js";

/** @import { Drift, DriftedRow } from "../../shared/generated/player.js" */

const ROWS_EXPLAINED = 5;

/**
 * What a full refresh would lose, or has lost, of history that the source has expired.
 * @param {Drift} drift
 */
export function historyAtStake({ expired }) {
  if (expired?.at_risk) return `holds history that a full refresh would lose: ${count(expired.at_risk, "row")}`;
  return expired && `has lost history to a full refresh: ${count(expired.lost, "row")}`;
}

/**
 * "1 missing row, 2 stale rows", by the names that `--json` has for them.
 * @param {Drift} drift
 */
export function driftCounts({ missing, stale, extra, causes, snapshot, duplicate_keys: keys }) {
  if (snapshot) return `${count(keys, "key")} with versions in force together`;
  const dropped = causes.filter(({ code }) => code === "column-dropped").length;
  const counts = { "missing row": missing, "stale row": stale, "extra row": extra, "missing column": dropped };
  const found = Object.entries(counts).filter(([, number]) => number > 0);
  return found.map(([what, number]) => count(number, what)).join(", ");
}

/**
 * @param {string} model
 * @param {Drift} drift
 * @param {Drift | undefined} before at the previous step, where it has already been explained
 */
export function describeDrift(model, drift, before) {
  if (drift.unavailable) return [`${DOUBTFUL} ${outcome.unavailable(model)}`, ...indent([drift.unavailable])];
  const rows = drift.rows.slice(0, ROWS_EXPLAINED);
  const others = drift.missing + drift.stale + drift.extra - rows.length;
  const explained = before?.rows.slice(0, ROWS_EXPLAINED) ?? [];
  const stories = rows.flatMap((row, index) => {
    const isKnown = [...explained, ...rows.slice(0, index)].some((other) => isDeepStrictEqual(other, row));
    return isKnown ? [`${headline(row)} ${dim("(as above)")}`] : [headline(row), ...indent(explain(row, drift))];
  });
  const rest = others ? [`… and ${count(others, "more row")}`] : [];
  return [
    verdict(model, drift),
    ...indent([
      ...stories,
      ...rest,
      ...faults(drift),
      ...remarks(drift)
        .flatMap((remark) => wrap(remark, 4))
        .map(dim),
    ]),
  ];
}

/**
 * @param {string} model
 * @param {Drift} drift
 */
function verdict(model, drift) {
  if (drift.snapshot) {
    return drift.standing === "right"
      ? `${GOOD} ${model} has one version of each key at a time`
      : `${BAD} ${bold(model)} has ${driftCounts(drift)}`;
  }
  if (drift.standing === "refresh-wrong") return refreshIsWrong(model, drift);
  if (drift.standing === "wrong") return `${BAD} ${bold(model)} differs from a full refresh: ${driftCounts(drift)}`;
  if (drift.standing === "behind") return `${DOUBTFUL} ${model} is behind its source: ${driftCounts(drift)}`;
  if (drift.standing === "history-at-stake") return `${DOUBTFUL} ${model} ${historyAtStake(drift)}`;
  return `${GOOD} ${model} equals a full refresh`;
}

/**
 * @param {string} model
 * @param {Drift} drift
 */
export function refreshIsWrong(model, { causes }) {
  const lost = causes.find((cause) => cause.code === "lost-between-batches");
  if (lost) return `${BAD} ${bold(model)} loses rows between its batches, even in a full refresh`;
  if (causes.some(({ code }) => code === "repeated-by-refresh")) {
    return `${DOUBTFUL} ${model} is right, and a full refresh would repeat rows`;
  }
  return `${BAD} ${bold(model)} repeats keys, and so does a full refresh: merge only matches rows already in the table`;
}

/** @param {Drift} drift */
function faults({ causes }) {
  return causes
    .filter(isAboutTable)
    .flatMap(describeCause)
    .flatMap((sentence) => wrap(sentence, 4));
}

/** @param {Drift} drift */
function remarks(drift) {
  if (drift.snapshot) return [];
  const { duplicate_keys: twice, duplicate_keys_after_refresh: afterRefresh, kept, clock_columns: clock } = drift;
  return [
    twice > 0 && say.duplicates(twice),
    afterRefresh > 0 && say.duplicatesAfterRefresh(afterRefresh),
    drift.expired !== undefined && drift.expired.lost > 0 && plain(say.lost(drift.expired, asItIs)),
    kept > 0 && say.kept(kept),
    clock.length > 0 && `Set by the clock, and so not compared: ${clock.join(", ")}.`,
  ].filter((remark) => remark !== false);
}

/** @param {DriftedRow} row */
function headline(row) {
  const state =
    row.cause.code === "expired-at-source" ? "would not survive a full refresh" : outcome.state[stateOf(row)];
  return `${english(row.label) || outcome.row(row.key)} ${state}`;
}

/**
 * @param {DriftedRow} row
 * @param {Drift} drift
 */
function explain(row, drift) {
  const { columns, found, expected, cause } = row;
  const other = cause.code === "expired-at-source" ? "would become" : "should be";
  const changes = columns.flatMap((column, index) =>
    found && expected && found[index] !== expected[index]
      ? [`${column} is ${found[index]}, and ${other} ${expected[index]}.`]
      : [],
  );
  const why = describeCause(cause);
  if (cause.code === "unknown" && drift.cut_short) why.push(plain(say.cutShort(drift.cut_short)));
  return Object.entries({ what: changes, why, fix: adviceOnRow(row, drift) }).flatMap(([label, sentences]) =>
    sentences
      .flatMap((sentence) => wrap(sentence, 12))
      .map((line, index) => dim((index ? "" : label).padEnd(6)) + line),
  );
}
