import { formatter } from "../format.js";

export const format = formatter("fr");
export const number = (/** @type {number} */ value) => format.number(value);

/**
 * "0 ligne", "1 200 lignes".
 * @param {number} value
 * @param {string} one
 */
export function count(value, one, many = `${one}s`) {
  return `${number(value)} ${value < 2 ? one : many}`;
}
