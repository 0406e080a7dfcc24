// Results go to stdout, and all else to stderr.

import { forTerminal } from "./text/style.js";

/** @param {string[]} lines */
export function print(lines) {
  process.stdout.write(`${forTerminal(lines.join("\n"), process.stdout)}\n`);
}

/** @param {string[]} lines */
export function note(lines) {
  process.stderr.write(`${forTerminal(lines.join("\n"), process.stderr)}\n`);
}

/**
 * Indented for a person, and compact for a program.
 * @param {unknown} value
 */
export function printJson(value) {
  process.stdout.write(`${JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0)}\n`);
}
