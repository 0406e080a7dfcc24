// The search's verdicts.

import { exactDuration } from "../durations.js";
import { count, format, number } from "./numbers.en.js";

/** @import { BrokenHistory, Progress, Repair, StressPlan } from "../generated/search.js" */

const SYMPTOMS = {
  differs: "the table differs from a full refresh",
  "rerun-changes": "running again changes the table",
  "run-fails": "the run fails where a full refresh succeeds",
  "loses-rows": "rows are lost between its batches, in a full refresh too",
  "versions-clash": "two versions of a key hold for the same time",
  "misses-change": "a change of the source is not recorded",
};

const histories = (/** @type {number} */ amount) => count(amount, "history", "histories");
const size = (/** @type {BrokenHistory} */ { rows, runs }) => `${count(rows, "row")} and ${count(runs, "run")}`;

export const search = {
  size,
  /** @param {Progress} progress */
  progress: ({ phase, histories: done, total }) =>
    `${phase === "repairs" ? "Trying a repair: " : ""}${number(done)} of ${histories(total)}.`,
  /** @param {StressPlan} plan */
  bounds: ({ run_every_seconds: period, max_late_seconds: late }) =>
    `Runs were ${exactDuration(period, format)} apart, and rows up to ${exactDuration(late, format)} late.`,

  /** @type {(model: string, history: BrokenHistory) => string} */
  broken: (model, history) => `${model} is broken by a history of ${size(history)}.`,
  /** @type {(model: string, amount: number) => string} */
  survived: (model, amount) => `${model} survived ${histories(amount)}.`,
  noProof: "That is evidence, not proof.",
  /** @param {string} model */
  inconclusive: (model) => `Inconclusive: too few histories put ${model} to the test.`,
  /** @param {string} model */
  tooSmall: (model) => `Inconclusive: no history was large enough to test ${model}.`,
  /** @param {string} model */
  unfinished: (model) => `Stopped, with no verdict on ${model}.`,
  doubts: {
    stopped: "Nothing had broken it yet, which says little.",
    failed: "Even a full refresh failed on the made-up rows.",
    "order-dependent": "Its result too often depended on the order of its rows: give it a tie-breaker.",
    empty: "Too few made-up rows got through its filters.",
    limit:
      "It, or a model that it reads, has a limit that no history went past. A larger batch would lose rows to it: take it out to search the rest.",
    "no-history": "No history could be made up for a fault that was chosen.",
  },
  /** @param {string[]} columns */
  clock: (columns) => `Not compared, as they only say when the model ran: ${format.list(columns)}.`,
  /** @param {string[]} columns */
  unordered: (columns) =>
    `The result can change with the order of the input rows${columns.length > 0 ? `, in ${format.list(columns)}` : ""}. That is not counted as a fault.`,
  /** @param {number} amount */
  setAside: (amount) => `Set aside, as a full refresh fails too: ${histories(amount)}.`,

  /** @param {BrokenHistory} history */
  brokenBy: (history) => `Broken by ${size(history)}: ${SYMPTOMS[history.symptom]}.`,
  /** @param {number} amount */
  survivedSome: (amount) => `Survived ${histories(amount)}.`,
  unreached: "But this fault never changed the model’s result.",
  masked: "Not judged: ordinary rows break the model already.",
  /** @type {(judged: number, played: number) => string} */
  untested: (judged, played) => `Untested: ${number(judged)} of ${histories(played)} could be judged.`,
  needs: {
    key: "Not applicable without a key.",
    time: "Not applicable without a time that can be old or shared.",
    "update-time": "Not applicable without an update time.",
    "event-time": "Not applicable without an event time.",
    "other-column": "Not applicable without a column besides the key.",
    "deleted-flag": "Not applicable without a deleted flag.",
    "arrival-or-log": "Not applicable without an arrival time or a log.",
    "nullable-column": "Not applicable without a column that may be null.",
  },

  needsRefresh: "Each repair was tried on a new table. After applying one, give the model a full refresh.",
  noRepair: "No change was found that survives the same search.",
  /** @param {Repair} repair */
  repaired: (repair) => `With this change, it survives ${histories(repair.histories)}.`,
  /** @param {Repair} repair */
  cost: ({ rows_read: now, rows_read_before: before }) =>
    `Source rows read in one history: ${number(now)} instead of ${number(before)}.`,
};
