// What would have helped a wrong row. All of it has been proved by a replay.

import { format } from "./numbers.en.js";
import { sentence } from "./sentence.js";

/** @import { Window } from "../generated/player.js" */
/** @import { Sentence } from "./sentence.js" */

export const advice = {
  /** @param {Window} window */
  window: ({ amount, unit }) => `A\u00a0window of ${format.duration(amount, unit)}`,
  /** @type {(window: Sentence, namesRun?: boolean) => Sentence} */
  windowCatches: (window, namesRun) =>
    sentence`${window} would have caught it${namesRun ? [" in the latest run"] : []}.`,
  /** @type {(window: Window, orRefresh: boolean) => string} */
  afterwards: ({ amount, unit }, orRefresh) =>
    `After the miss, catching up takes a window of ${format.duration(amount, unit)}${orRefresh ? ", or a full refresh" : ""}.`,
  tooLarge: "No fix was tried: this scenario is too large to replay again.",
  refresh: "On a table that is already wrong, follow the change with a full refresh.",
};
