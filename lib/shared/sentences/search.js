// Puts the search's verdicts into sentences, in the language of a catalogue. Surviving is never called being correct.

/** @import { Tone } from "../generated/player.js" */
/** @import { BrokenHistory, FaultVerdict, StressReport } from "../generated/search.js" */

/** @typedef {typeof import("./search.en.js").search} Catalogue */

/** A history with more rows or runs than these is not listed. */
const LISTED = { rows: 40, runs: 10 };

/** @param {BrokenHistory} history */
export function isTooLongToList({ rows, runs }) {
  return rows > LISTED.rows || runs > LISTED.runs;
}

/** @param {StressReport} report */
export function smallestHistory({ verdicts, smallest }) {
  return verdicts.find(({ fault }) => fault === smallest)?.history;
}

/**
 * The verdict on the whole.
 * @param {StressReport} report
 * @param {Catalogue} say
 * @returns {[Tone, string]}
 */
export function conclusion(report, say) {
  const { plan, status, doubt, histories } = report;
  switch (status) {
    case "broken":
      return ["wrong", say.broken(plan.model, /** @type {BrokenHistory} */ (smallestHistory(report)))];
    case "survived":
      return ["right", say.survived(plan.model, histories)];
    case "inconclusive":
      if (doubt === "stopped") return ["warning", say.unfinished(plan.model)];
      return ["warning", doubt === "limit" ? say.tooSmall(plan.model) : say.inconclusive(plan.model)];
  }
}

/**
 * The verdict on one fault.
 * @param {FaultVerdict} verdict
 * @param {Catalogue} say
 * @returns {[Tone, string]}
 */
export function faultOutcome({ status, history, needs, reached, histories, set_aside: aside }, say) {
  switch (status) {
    case "broken":
      return ["wrong", say.brokenBy(/** @type {BrokenHistory} */ (history))];
    case "not-applicable":
      return ["neutral", needs ? say.needs[needs] : ""];
    case "masked":
      return ["neutral", say.masked];
    case "untested":
      return ["warning", say.untested(histories, histories + aside.empty + aside.order_dependent + aside.failed)];
    case "survived":
      if (reached) return ["right", say.survivedSome(histories)];
      return ["warning", `${say.survivedSome(histories)} ${say.unreached}`];
  }
}

/**
 * What the verdict leaves out.
 * @param {StressReport} report
 * @param {Catalogue} say
 */
export function caveats({ status, clock_columns: clock, order_dependent: unordered, set_aside: aside }, say) {
  return [
    ...(clock.length > 0 ? [say.clock(clock)] : []),
    ...(unordered ? [say.unordered(unordered)] : []),
    ...(aside.failed > 0 && status !== "inconclusive" ? [say.setAside(aside.failed)] : []),
  ];
}
