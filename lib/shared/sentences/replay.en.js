// What a model did over a user's own export.

import { exactDuration } from "../durations.js";
import { count, format, number } from "./numbers.en.js";

/** @import { FirstFault, ReplayPlan, ReplayPoint, ReplayVerdict, TooLarge } from "../generated/replay.js" */

const duration = (/** @type {number} */ seconds) => exactDuration(seconds, format);
/** @type {(seconds: number, plan: ReplayPlan) => string} */
const window = (seconds, { month_seconds: month }) => (month ? count(seconds / month, "month") : duration(seconds));
const amount = (/** @type {string} */ text) => format.number(text, { maximumFractionDigits: 20 });

export const replay = {
  verdict: withCaveats,
  duration,
  /** A window, in months for a model that counts in them. */
  window,
  /** An exact decimal, with all its digits. */
  amount,
  /** @param {ReplayPlan} plan */
  schedule: ({ runs, every_seconds: every, first_run: first, last_run: last }) =>
    runs === 1
      ? `There is one run, on ${format.time(first)}\u00a0UTC.`
      : `There are ${count(runs, "run")}, ${duration(every)} apart, from ${format.time(first, last)} to ${format.time(last)}\u00a0UTC.`,

  /**
   * The table after the last run. The window is for the caller to name.
   * @param {ReplayPoint} point
   */
  wrongRows({ missing, stale, extra }) {
    const parts = [
      missing > 0 && `lacks ${count(missing, "row")}`,
      stale > 0 && `has ${count(stale, "row")} with wrong values`,
      extra > 0 && `has ${count(extra, "row")} too many`,
    ].filter((part) => part !== false);
    return `After the last run, the table ${parts.length > 0 ? format.list(parts) : "equals a full refresh"}.`;
  },
  /** @type {(column: string, error: string) => string} */
  amountError: (column, error) =>
    Number(error) === 0
      ? `The sum of ${column} is right.`
      : `The sum of ${column} is too ${error.startsWith("-") ? "low" : "high"} by ${amount(error.replace("-", ""))}.`,
  /** @param {ReplayPoint} point */
  rowsRead: ({ rows_read: rows }) => `The runs after the first read ${count(rows, "source row")}.`,
  /** @param {ReplayPoint} point */
  failedRuns: ({ failed_runs: runs }) => `${count(runs, "run")} failed.`,
  /** @type {(fault: FirstFault, plan: ReplayPlan) => string} */
  firstFault({ window_seconds: seconds, run, at, failure }, plan) {
    const widest = plan.own_window_seconds === null ? "The" : "With a window that rereads all rows, the";
    const start = seconds === null ? widest : `With a window of ${window(seconds, plan)}, the`;
    const event = failure === null ? "table is first wrong after" : "model fails at";
    return `${start} ${event} run ${number(run)} of ${number(plan.runs)}, on ${format.time(at)}\u00a0UTC.`;
  },

  /** @type {(size: TooLarge, runs: number) => string} */
  tooLarge: ({ rows, most_rows: most }, runs) =>
    `This is too large to replay: it has ${count(rows, "row")}, and the most over ${count(runs, "run")} is ${number(most)}.`,
  /** @param {TooLarge} size */
  sampleFits: ({ sample_percent: percent }) =>
    percent > 0
      ? `A sample of ${number(percent)}% would fit.`
      : "No sample would fit: a table with no arrival column is kept whole. Export less of it.",
  /** @param {number} percent */
  ofSample: (percent) =>
    `All these figures are of a sample of about ${number(percent)}%, and are not scaled up. It may lack the rows that came latest.`,

  /** @type {(runs: number, plan: ReplayPlan) => string} */
  cutShort: (runs, { runs: all }) =>
    `Only the first ${number(runs)} of ${number(all)} runs are in the player. What mends these may not mend the rest: the curve says that.`,
  fixes: "Replayed with any one of the changes below, the table equals a full refresh after every run.",
  /** When there is no fix, by the report's `tried`. */
  noFix: {
    all: "None of the changes that Lookback knows keeps this table right after every run.",
    some: "No fix was found, but not every change was tried: the search reached its limit, or could not take the model apart.",
    nothing: "No fix was tried.",
  },
  /** When there are fixes, and `tried` is `some`. */
  otherFixes: "Not every change was tried, so there may be a cheaper one.",
};

/**
 * The answer, and what must be said with it.
 * @param {ReplayVerdict} verdict
 * @param {ReplayPlan} plan
 * @returns {{ answer: string, detail: string }}
 */
function describeVerdict(verdict, plan) {
  const { model, own_window_seconds: own } = plan;
  const wrong = own === null ? `${model} ends wrong` : `${model} ends wrong with its window of ${window(own, plan)}`;
  switch (verdict.kind) {
    case "right":
      return {
        answer: `${model} ends right on this data.`,
        detail: "Only the table after the last run was judged, and rows may come later in future.",
      };
    case "window":
      return {
        answer: `${wrong}. It ends right with ${window(verdict.window_seconds, plan)}.`,
        detail: verdict.rereads_all
          ? "But that window reads as much as a full refresh on every run, so it saves nothing."
          : "Of the windows that were played, that is the narrowest from which all end right. Rows may come later in future.",
      };
    case "wider":
      return {
        answer: `${wrong}. No window up to ${window(verdict.window_seconds, plan)} is enough.`,
        detail: `It ends right with ${window(verdict.enough_seconds, plan)}, which covers the latest row. A narrower one may do.`,
      };
    case "no-window":
      return own === null
        ? { answer: `${wrong}.`, detail: "Lookback found no window in it to vary, so it was played once, as it is." }
        : {
            answer: `${wrong}, and widening it is no cure.`,
            detail: verdict.rereads_all_mends
              ? "It ends wrong even with a window that covers the latest row. It ends right if every run rereads all rows, which saves nothing."
              : "It ends wrong even with a window that rereads all rows on every run.",
          };
    case "refresh-wrong":
      return {
        answer: `Even a full refresh of ${model} is at fault.`,
        detail: "There is nothing sound to compare the table with, so mend that first.",
      };
    case "no-rows":
      return {
        answer: `Inconclusive: ${model} gives no row from this data.`,
        detail: "Check that the exports hold rows that pass its filters and joins.",
      };
    case "one-run":
      return {
        answer: `Inconclusive: ${model} was built once, and never ran incrementally.`,
        detail: "All rows are there by the first run. Check the arrival column, and how often the job runs.",
      };
  }
}

/** @type {typeof describeVerdict} */
function withCaveats(verdict, plan) {
  const { answer, detail } = describeVerdict(verdict, plan);
  const late =
    "But the cutoff follows the clock and is not rounded, so a run that starts late would cut through a period that the model takes whole.";
  const onTime =
    "No row here arrives after the time that the model filters on, so lateness was not put to the test: check the arrival column.";
  const caveats = [
    plan.cuts_if_late && ["right", "window", "wider"].includes(verdict.kind) && late,
    plan.lateness_seconds === 0 && verdict.kind === "right" && onTime,
  ];
  return { answer, detail: [detail, ...caveats.filter(Boolean)].join(" ") };
}
