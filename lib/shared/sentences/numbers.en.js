import { formatter } from "../format.js";

export const format = formatter("en");
export const number = (/** @type {number} */ value) => format.number(value);

/**
 * "1 row", "1,200 rows".
 * @param {number} value
 * @param {string} one
 */
export function count(value, one, many = `${one}s`) {
  return `${number(value)} ${value === 1 ? one : many}`;
}
