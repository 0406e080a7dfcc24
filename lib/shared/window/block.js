// Which `is_incremental()` block goes with a report.

import { durationOption } from "../durations.js";

/** @import { Doubt, Options, Report, Setup } from "../generated/window.js" */

/**
 * The doubts under which no block is right, whatever its window.
 * @type {Doubt[]}
 */
const OBSTACLES = ["frozen_watermark", "moved_rows"];

/** @param {Report} report */
export function obstacleTo({ doubts }) {
  return doubts.find((doubt) => OBSTACLES.includes(doubt));
}

/** @param {Setup} setup */
export function isAggregate({ grain }) {
  return (grain ?? "row") !== "row";
}

/**
 * Whether the block must name what the model reads, to find there the groups that changed.
 * @param {Setup} setup
 */
export function readsSource({ grain, columns }) {
  return grain === "group" || Boolean(columns.period_of);
}

/**
 * The options of the block that does what the report says of a window; none if there is no such block.
 * @param {Report} report
 * @param {number} seconds
 * @returns {Options | undefined}
 */
export function blockOptions(report, seconds) {
  const { columns, grain, operator, anchor, zone, is_summary } = report.setup;
  if (!columns.filter || obstacleTo(report)) return undefined;
  return {
    filter: columns.filter,
    grain: grain ?? undefined,
    group_by: columns.group_by,
    period_of: columns.period_of ?? undefined,
    // A summary judges single rows, and `>` would pass over the whole of the period that holds the cutoff.
    operator: is_summary && isAggregate(report.setup) ? ">=" : operator,
    anchor,
    zone: zone ?? undefined,
    current: durationOption(seconds),
  };
}
