// What would put a wrong table right, in words.

import { length } from "./window-length.js";

/** @import { Drift, DriftedRow, LeftOut } from "../../web/engine/report.js" */

/**
 * Sentences to print under one wrong row.
 * @param {DriftedRow} row
 * @returns {string[]}
 */
export function adviceOnRow({ cause }) {
  if (cause.code === "before-cutoff") return describeRemedies(cause);
  if (cause.code === "partial-group") return ["Select whole groups: a wider window only moves the cut."];
  return [];
}

/**
 * Lines to print after a table's wrong rows.
 * @param {Drift} _drift
 * @returns {string[]}
 */
export function adviceOnTable(_drift) {
  return [];
}

/** @param {LeftOut} cause */
function describeRemedies({ smallest_window: then, smallest_window_afterwards: now }) {
  return [
    ...(then ? [`A window of ${length(then)} would have caught it in the latest run.`] : []),
    ...(now && now.amount !== then?.amount ? [`The next run needs ${length(now)}, or a full refresh.`] : []),
  ];
}
