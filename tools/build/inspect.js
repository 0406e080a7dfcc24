// What a release build must satisfy before it replaces the last one.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../lib/node/paths.js";
import { Failure } from "../support/run.js";

/** All that is downloaded before the first answer is on screen, gzipped. */
export const FIRST_SCREEN_LIMIT_BYTES = 1_110_000;

/** @param {string} path */
export function gzippedSize(path) {
  return gzipSync(readFileSync(path), { level: 9 }).length;
}

/** @param {string[]} paths the files that the first screen downloads */
export function enforceFirstScreenLimit(paths) {
  const sizes = paths.map((path) => ({ name: basename(path), bytes: gzippedSize(path) }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const kB = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1).padStart(8)} kB`;
  console.error("The first screen downloads, gzipped:");
  for (const { name, bytes } of sizes) console.error(`${kB(bytes)}  ${name}`);
  console.error(`${kB(total)}  in all, of at most ${kB(FIRST_SCREEN_LIMIT_BYTES).trim()}`);
  if (total > FIRST_SCREEN_LIMIT_BYTES) {
    throw new Failure(`The first screen is ${kB(total - FIRST_SCREEN_LIMIT_BYTES).trim()} over its limit.`);
  }
}

/** @param {string} runtime */
export function refuseMachinePaths(runtime) {
  const folders = [ROOT, homedir(), process.env.CARGO_HOME ?? ""].filter((folder) => folder.length > 1);
  for (const name of readdirSync(runtime, { recursive: true, encoding: "utf8" })) {
    if (statSync(join(runtime, name)).isDirectory()) continue;
    const content = readFileSync(join(runtime, name));
    const leak = folders.find((folder) => content.includes(join(folder, sep)));
    if (leak) throw new Failure(`${name} holds a path of this machine, under ${leak}.`);
  }
}
