// A hash of what a build is made from, to tell whether the committed pkg/ is still the product of its sources.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../lib/node/paths.js";

const STAMP = "fingerprint.txt";

/** What the wasm is made from. */
export function rustFingerprint() {
  const crates = visibleEntries("crates").flatMap((crate) => [`${crate}/Cargo.toml`, `${crate}/src`]);
  return hash(["Cargo.toml", "Cargo.lock", ...crates, "tools/build/wasm.js"]);
}

/** What the whole runtime is made from. */
function fingerprint() {
  const pages = readdirSync(ROOT).filter((name) => name.endsWith(".html"));
  // The page shows the teacher's guide.
  const guides = visibleEntries("docs").filter((path) => path.startsWith("docs/teaching."));
  const sources = [
    ...pages.sort(),
    ...guides,
    "web",
    "lib/shared",
    "lib/node",
    "lessons",
    "tools/build",
    "package-lock.json",
    "tsconfig.json",
  ];
  return `${rustFingerprint()}-${hash(sources)}`;
}

/** @param {string} runtime a folder that has just been built */
export function stamp(runtime) {
  writeFileSync(join(runtime, STAMP), `${fingerprint()}\n`);
}

/** @param {string} runtime */
export function isFresh(runtime) {
  return stampOf(runtime) === fingerprint();
}

/** @param {string} runtime */
export function hasFreshWasm(runtime) {
  return stampOf(runtime).startsWith(rustFingerprint());
}

/** @param {string} runtime */
function stampOf(runtime) {
  const path = join(runtime, STAMP);
  return existsSync(path) ? readFileSync(path, "utf8").trim() : "";
}

/** @param {string[]} paths files and folders, from the root */
function hash(paths) {
  const digest = createHash("sha256");
  for (const path of paths.flatMap(filesUnder)) {
    // Git may check text out with either line ending.
    const content = readFileSync(join(ROOT, path), "latin1").replaceAll("\r\n", "\n");
    digest.update(`${path}\0${content}\0`);
  }
  return digest.digest("hex").slice(0, 16);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  return statSync(join(ROOT, path)).isDirectory() ? visibleEntries(path).flatMap(filesUnder) : [path];
}

/** @param {string} folder */
function visibleEntries(folder) {
  return readdirSync(join(ROOT, folder))
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => `${folder}/${name}`);
}
