// What would put a wrong table right, in words. All of it has been proved by a replay.

import { describeChange } from "../../shared/changes.js";
import { indent, wrap } from "./layout.js";
import { bold, dim, green, red } from "./style.js";
import { length } from "./window-length.js";

/** @import { Drift, DriftedRow, Fix, StepOutcome } from "../../shared/generated/player.js" */

const NONE_FOUND = {
  all: "None of the changes that Lookback knows mends it.",
  some: "The changes that were tried do not mend it. There were too many to try them all.",
  nothing: "Nothing was tried: the scenario is too large to replay again. Play a sample of its rows.",
};

/**
 * Sentences to print under one wrong row.
 * @param {DriftedRow} row
 * @param {Drift} drift
 * @returns {string[]}
 */
export function adviceOnRow({ cause, mended_by: fixes }, { refresh_mends: canRefresh }) {
  const [then, now] = "smallest_window" in cause ? [cause.smallest_window, cause.smallest_window_afterwards] : [];
  return [
    then && `A window of ${length(then)} would have caught it in the latest run.`,
    now &&
      now.amount !== then?.amount &&
      `The next run needs ${length(now)}${canRefresh ? ", or a full refresh" : ""}.`,
    fixes.length > 0 && `It is mended by change ${fixes.map((index) => index + 1).join(" or ")}, below.`,
  ].filter((sentence) => typeof sentence === "string");
}

/**
 * The fixes of one model, if it goes wrong at some step.
 * @param {string} model
 * @param {StepOutcome[]} steps
 */
export function describeFixes(model, steps) {
  const drift = steps.map((step) => step.drift?.[model]).findLast((one) => one?.standing === "wrong");
  if (!drift || drift.snapshot) return [];
  const fixes = [...drift.fixes, ...drift.partial_fixes];
  const edits = fixes.some(({ kinds }) => !kinds.includes("full-refresh"));
  const lead = [
    drift.fixes.length > 0 && "Each was replayed from the first step, and left the table right at every step.",
    drift.partial_fixes.length > 0 && "No change puts it all right. Each of these mends some rows, and spoils none.",
    fixes.length === 0 && NONE_FOUND[drift.tried],
    fixes.length === 0 && drift.refresh_mends && "A full refresh puts the table right as it stands.",
    edits && drift.refresh_mends && "A table that is already built needs a full refresh after the edit.",
    edits && "`lookback stress` tries a model on other histories.",
  ].filter((sentence) => sentence !== false);
  const numbered = fixes.flatMap((fix, index) => {
    const [first, ...rest] = [...wrap(sayChanges(fix, model), 5), dim(sayCost(fix)), ...colourDiff(fix.diff)];
    return ["", `${index + 1}. ${first}`, ...indent(rest, 3)];
  });
  const heading = fixes.length > 0 ? `Fixes for ${model}` : `No fix for ${model}`;
  return [bold(heading), ...indent([...wrap(lead.join(" "), 2), ...numbered])];
}

/**
 * @param {Pick<Fix, "model" | "changes" | "vars">} fix
 * @param {string} table the model that it mends, which may be a child of the one that it changes
 */
export function sayChanges({ model, changes, vars }, table) {
  const plain = (/** @type {import("../../shared/changes.js").Words} */ parts) =>
    parts.map((part) => (typeof part === "string" ? part : part.code)).join("");
  return [
    ...(model === table ? [] : [`In ${model}:`]),
    ...changes.map((change) => plain(describeChange(change, length))),
    ...Object.entries(vars).map(([name, value]) => `In --vars, ${name} becomes ${value}.`),
  ].join(" ");
}

/** @param {Pick<Fix, "rows_read" | "rows_read_before">} fix */
export function sayCost({ rows_read: now, rows_read_before: before }, when = "in all") {
  return `Source rows read ${when}: ${now.toLocaleString("en")}, against ${before.toLocaleString("en")} without it.`;
}

/** @param {string | undefined} diff */
export function colourDiff(diff) {
  const colour = (/** @type {string} */ line) =>
    /^(--- a\/|\+\+\+ b\/|@@)/.test(line) ? dim : { "+": green, "-": red }[line[0] ?? ""];
  return diff
    ? diff
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)
        .map((line) => colour(line)?.(line) ?? line)
    : [];
}
