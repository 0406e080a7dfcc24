// A benchmark's figures, as rows of a Markdown table.

import { isDeepStrictEqual } from "node:util";
import { Failure } from "../support/run.js";

/**
 * @typedef {object} Row
 * @property {string} work
 * @property {"ms" | "MB"} unit
 * @property {number[]} own one figure for each round
 * @property {number[]} against the peer's figures, unless `work` says what else
 * @property {number} [aim] the most that the ratio of the medians should be
 */

/** @typedef {(rounds: number) => AsyncGenerator<Row>} Part */

/** @param {number[]} figures */
export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? Number.NaN;
}

/** @param {Row} row */
export function printRow({ work, unit, own, against, aim }) {
  const ratio = median(own) / median(against);
  const goal = aim === undefined ? ["", ""] : [`≤ ${rounded(aim)}`, ratio <= aim ? "met" : "missed"];
  console.log(`| ${[work, summary(own, unit), summary(against, unit), rounded(ratio), ...goal].join(" | ")} |`);
}

/**
 * A time means nothing unless both sides did the same work.
 * @param {string} what
 * @param {unknown} own
 * @param {unknown} peer
 */
export function requireAgreement(what, own, peer) {
  if (own !== undefined && isDeepStrictEqual(own, peer)) return;
  throw new Failure(`The answers differ on ${what}: ${JSON.stringify(own)}, and the peer's ${JSON.stringify(peer)}.`);
}

/**
 * @param {number[]} figures
 * @param {string} unit
 */
function summary(figures, unit) {
  const spread = figures.length > 1 ? ` (${rounded(Math.min(...figures))}–${rounded(Math.max(...figures))})` : "";
  return `${rounded(median(figures))} ${unit}${spread}`;
}

/** @param {number} figure */
function rounded(figure) {
  return figure.toLocaleString("en", { maximumSignificantDigits: 3 });
}
