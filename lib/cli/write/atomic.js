// Replaces files so that each is at every moment either the old one or the new one, whole.

import { randomBytes } from "node:crypto";
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../command.js";

/**
 * Every file is written out beside its place before the first is moved there, so a full disk changes nothing.
 * @param {[path: string, content: string | Uint8Array][]} files
 */
export function replaceAll(files) {
  /** @type {[draft: string, target: string][]} */
  const drafts = [];
  /** @type {string[]} */
  const made = [];
  try {
    for (const [path, content] of files) {
      if (isStream(path)) {
        writeFileSync(path, content, { flag: "a" });
        continue;
      }
      const folder = mkdirSync(dirname(path), { recursive: true });
      if (folder) made.push(folder);
      const target = followLinks(path);
      const draft = join(dirname(target), `.lookback-${randomBytes(6).toString("hex")}.part`);
      made.push(draft);
      writeDraft(draft, content, path);
      drafts.push([draft, target]);
    }
    // One file's folder may have taken the name of another.
    const taken = drafts.find(([, target]) => statSync(target, { throwIfNoEntry: false })?.isDirectory());
    if (taken) throw new InputError(`${taken[1]} would be both a file and a folder. Nothing was written.`);
  } catch (error) {
    for (const path of made.reverse()) if (existsSync(path)) rmSync(path, { recursive: true });
    throw error;
  }
  try {
    for (const [draft, target] of drafts) renameSync(draft, target);
  } finally {
    for (const [draft] of drafts) rmSync(draft, { force: true });
  }
}

/**
 * Whether a path is a device, a pipe or an open descriptor such as /dev/stdout. Those are written to, not replaced.
 * @param {string} path
 */
export function isStream(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  return (
    status !== undefined &&
    !status.isDirectory() &&
    (!status.isFile() || /^\/(dev\/(std\w+|fd\/\d+)|proc\/self\/fd\/\d+)$/.test(path))
  );
}

/**
 * Where a path leads, even if nothing is there yet. A loop of links has failed in `isStream` by now.
 * @param {string} path
 * @returns {string}
 */
function followLinks(path) {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/**
 * @param {string} draft
 * @param {string | Uint8Array} content
 * @param {string} path what it will replace, whose mode it takes
 */
function writeDraft(draft, content, path) {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  try {
    const descriptor = openSync(draft, "wx", mode);
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    // The mode given to `open` is narrowed by the umask.
    if (mode !== undefined) chmodSync(draft, mode);
  } catch (error) {
    throw Object.assign(/** @type {Error} */ (error), { path });
  }
}
