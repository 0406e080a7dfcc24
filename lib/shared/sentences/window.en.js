// The advisor's answer in English, for the command line and the page.

import { Figures } from "../window/figures.js";
import { count } from "./numbers.en.js";

/** @import { Anchor, Doubt, Grain, WarningCode } from "../generated/window.js" */

/** @typedef {(...texts: string[]) => string} Sentence */

/**
 * @typedef {object} WindowSentences
 * @property {Figures} figures
 * @property {(count: number) => string} rows
 * @property {(count: number) => string} keys
 * @property {(count: number) => string} runs
 * @property {Record<keyof typeof sentences, Sentence>} sentences
 * @property {Record<Anchor, string>} anchors
 * @property {Record<Grain, (columns: string) => string>} grains
 * @property {Record<Doubt, string>} doubts
 * @property {Record<WarningCode, (rows: string, names: string[]) => string>} warnings
 */

const figures = new Figures("en");

/** @satisfies {Record<string, Sentence>} */
const sentences = {
  misses_rows: (window) => `No: a window of ${window} is not enough.`,
  no_loss_seen: (window) => `A window of ${window} was enough for this period.`,
  cannot_tell: (window) => `Cannot tell whether a window of ${window} is enough.`,
  cannotAdvise: () => "Cannot tell how wide the window must be.",
  missed: (rows, share, worth) => `It misses ${rows} (${share})${worth && `, worth ${worth}`}.`,
  missedNothing: () => "It misses no row of this data.",
  wrongRuns: (runs) => `The table ends right, but ${runs} left it wrong on the way.`,
  unlessGrouped: () => "None of this holds for a model that groups rows.",
  unlessCut: () => "This holds only if each run rebuilds whole groups, as the filter given here does.",
  assumed: (...parts) => `Assumed: ${parts.join("; ")}.`,
  schedule: (every, at) => `runs ${every} apart, at ${at}\u00a0UTC`,
  comparison: (filter, operator, anchor) => `${filter} ${operator} ${anchor}, less the window`,
  arrival: (column, zone) => `rows arrive at ${column}${zone && `, in ${zone}`}`,
  zone: (zone) => `times with no zone are in ${zone}`,
  zoneOfArrivalsToo: (zone) => `times with no zone, arrivals included, are in ${zone}`,
  zoneOfQuery: () => "times with no zone are in that of the query",
  block: (window, grain) => `The filter for a window of ${window}, in a model with ${grain}`,
  noBlockWhileFrozen: () => "No filter is given while the watermark is frozen: it would lose rows, however wide.",
  noBlockForMoves: () =>
    "No filter is given, since none is right when rows change group. Group by what never changes, or rebuild the table on every run.",
  onThisData: (goal) => `${goal}, on this data only`,
  netError: (amount) => `The total is off by ${amount}.`,
  observed: (rows, first, last, runs) =>
    `This describes ${rows} that arrived from ${first} to ${last}, over ${runs}. Rows may be later in future.`,
  summary: () =>
    "It comes from a summary: loss is exact at each usual window, rows read are estimates, and percentiles are upper bounds.",
  no_loss: () => "To lose nothing",
  noLossButNulls: () => "To lose only what no window catches",
  share: (percent) => `To catch ${percent} of rows`,
  amount: (amount) => `To miss at most ${amount}`,
  unreachable: () => "no window is enough",
  exactly: (duration) => `The least is ${duration}.`,
  cost: (rows, share) => `It reads ${rows}, or ${share} of what a full refresh on every run reads.`,
  about: (rows) => `about ${rows}`,
  fullRefresh: (rows) => `A full refresh on every run misses nothing, and reads ${rows}.`,
  refresh: (window, every, repaired, worst, read) =>
    `With a window of ${window}, a full refresh every ${every} repairs ${repaired}, for another ${read} read. At worst the table is off by ${worst} in between.`,
  refreshUnknown: () =>
    "A periodic full refresh repairs every row missed before it. How many are wrong in between was not worked out.",
  onArrival: (column, rows) =>
    `Filtering on ${column} instead needs no window: it misses nothing and reads ${rows}, provided that a row is visible as soon as it is stamped.`,
  groupsOnArrival: (column, rows) =>
    `Rebuilding each group that has a new ${column} needs no window: it misses nothing and reads ${rows}, provided that a row is visible as soon as it is stamped.`,
  filterColumn: () => "the filter column",
  arrivalColumn: () => "the arrival column",
  line: (line, values) => `line ${line}${values && `: ${values}`}`,
};

/** @type {WindowSentences} */
export const english = {
  figures,
  rows: (amount) => count(amount, "row"),
  keys: (amount) => count(amount, "key"),
  runs: (amount) => count(amount, "run"),
  sentences,
  anchors: {
    max: "the table’s newest value",
    clock: "the time of the run",
    past: "the table’s newest value that is not in the future",
  },
  grains: {
    row: () => "one row for each source row",
    hour: (time) => `rows grouped by the hour of ${time}`,
    day: (time) => `rows grouped by the day of ${time}`,
    week: (time) => `rows grouped by the week of ${time}`,
    month: (time) => `rows grouped by the month of ${time}`,
    quarter: (time) => `rows grouped by the quarter of ${time}`,
    year: (time) => `rows grouped by the year of ${time}`,
    group: (columns) => `one row for each ${columns}`,
  },
  doubts: {
    frozen_watermark:
      "The watermark is frozen: the newest filter value is in the future, or the first run found none. The rows to come are lost behind it.",
    moved_rows: "Some rows change group when they are updated, and may stay counted in the group that they left.",
    unread_sheets: "Another sheet was not read, and may hold more of the table.",
    unjudged_groups:
      "A summary cannot replay groups. Its figures are those of a model with one row for each source row: one that rebuilds whole groups reads more.",
    unknown_row_kind: "Nothing says whether these rows are versions or current state, which hides late changes.",
    swapped_columns: "Most rows arrive before their event: the two columns look swapped, or in different time zones.",
    resync: "Most rows came in one first load or re-sync, which hides how late they were.",
    unjudged_rows: "Some rows have no arrival time or could not be read, and any of them may have been late.",
    short_history: "There is too little history: it takes a week of arrivals, and five runs after the first.",
    few_rows: "Fewer than 30 rows arrived after the first run, and only those can be missed.",
    long_tail:
      "Some rows are late by over half the period observed, so later ones could hardly have been seen. Take these windows as minimums.",
    no_delay: "No row is late at all: the arrival column looks like a copy of the filter column.",
    current_state: "Current state has lost the versions that were overwritten. Take these windows as minimums.",
  },
  warnings: {
    resync: (rows, days) =>
      `The history starts with ${rows} arriving at once${days.length ? `, on ${figures.list(days)}` : ""}: a first load, or a re-sync that reset arrival times. It hides any loss before then.`,
    backfill: (rows, days) =>
      `On ${figures.list(days)}, ${rows} arrived over two days late: a backfill or a partial re-sync. It shows far more loss than usual days do.`,
    current_state: () =>
      "These rows are current state, one per key. Overwritten versions and deleted rows are gone, so loss and cost are both understated.",
    unknown_row_kind: () =>
      "If this is the current state of a table whose rows change, its overwritten versions and deleted rows are gone, so loss and cost are both understated.",
    future_dates: (rows) =>
      `Dated in the future, well after arrival: ${rows}. One such date freezes a watermark until the calendar catches up.`,
    arrival_before_event: (rows) =>
      `Arrived before the event: ${rows}. Are the two columns swapped, or in different time zones?`,
    null_filter: (rows) => `No filter value: ${rows}. After the first run, no window catches a null.`,
    null_arrival: (rows) => `No arrival time, so in no figure: ${rows}.`,
    null_amount: (rows) => `No amount, so counted as zero: ${rows}.`,
    null_key: (rows) => `No key, or part of one: ${rows}. Rows with the same gaps are taken as versions of one key.`,
    null_group: (rows) => `In no group, for want of a value: ${rows}. After the first run, no filter reads them.`,
    moved_rows: (rows) => `In another group than the version before: ${rows}.`,
    continued_sheets: (_, sheets) =>
      `The table seems to go on in ${figures.list(sheets)}. Put all its rows in one sheet, or export it as CSV.`,
    duplicate_keys: (rows) => `Duplicate keys: ${rows}. Of two that arrive together, the last in the file wins.`,
    mixed_zones: (_, columns) =>
      `Times in ${figures.list(columns)} have no zone, unlike the others, and were read as UTC.`,
    serial_dates: (_, columns) => `Numbers in ${figures.list(columns)} were read as spreadsheet dates, from 1900.`,
    bad_rows: (rows) => `Unreadable, and left out as you asked: ${rows}.`,
    bad_amounts: (rows) => `Unreadable amount, counted as zero as you asked: ${rows}.`,
    left_out: (rows) => `Left out as a backfill or a re-sync: ${rows}.`,
    skipped_lines: (rows) => `Passed over as titles, comments or totals: ${rows}.`,
    other_sheets: (_, [read, ...others]) => `Only the sheet ${read} was read, not ${figures.list(others)}.`,
  },
};
