// The length of a window, in words.

import { count } from "./layout.js";

/** @import { Window } from "../../shared/generated/player.js" */

/** @param {Window} window */
export function length({ amount, unit }) {
  return unit === "number" ? amount.toLocaleString("en") : count(amount, unit);
}
