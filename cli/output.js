// Results go to stdout, and all else to stderr.

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "./command.js";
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

/**
 * Writes a whole file or nothing, and creates its folder.
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function writeWhole(path, content) {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new InputError(`${path} is a folder. Give the name of a file.`);
  // A device or a pipe, such as /dev/stdout, must not be replaced.
  if (existing && !existing.isFile()) return writeFileSync(path, content);
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.part`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw Object.assign(/** @type {Error} */ (error), { path });
  }
}

/** @param {string} out */
export function requireEmptyFolder(out) {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new InputError(`${out} is a file. --out takes a folder.`);
  if (readdirSync(out).length) throw new InputError(`${out} is not empty. Nothing was written: choose a new folder.`);
}

/**
 * Writes every file, or leaves `out` as it was: missing or empty.
 * @param {string} out
 * @param {import("../lib/api.js").Files} files
 */
export function writeAll(out, files) {
  const created = mkdirSync(out, { recursive: true });
  try {
    for (const [path, content] of Object.entries(files)) writeWhole(join(out, path), content);
  } catch (error) {
    const written = created ? [created] : Object.keys(files).map((path) => join(out, path.replace(/\/.*/, "")));
    for (const path of written) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
