// Results go to stdout, and all else to stderr.

import { randomUUID } from "node:crypto";
import { forTerminal } from "./text/style.js";

/** @param {string[]} lines */
export function print(lines) {
  process.stdout.write(`${forTerminal(lines.join("\n"), process.stdout)}\n`);
}

/** @param {string[]} lines */
export function note(lines) {
  process.stderr.write(`${forTerminal(lines.join("\n"), process.stderr)}\n`);
}

/** Stands for the quotes to take off a number. No text of a user's holds it. */
const UNQUOTE = randomUUID();

/** A decimal that `printJson` writes as a number with all its digits, which a float may not hold. */
export class ExactNumber {
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  /** JSON has no number for an infinity or a NaN, so those stay text. */
  toJSON() {
    return /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(this.#text) ? UNQUOTE + this.#text + UNQUOTE : this.#text;
  }
}

/**
 * Indented for a person, and compact for a program.
 * @param {unknown} value
 */
export function printJson(value) {
  const json = JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0);
  process.stdout.write(`${json.replaceAll(`"${UNQUOTE}`, "").replaceAll(`${UNQUOTE}"`, "")}\n`);
}
