// The runtime is made of other people's libraries, whose licences ask that their notices travel with it.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../lib/node/paths.js";
import { Failure, outputOf } from "../support/run.js";
import { rustEnvironment, WASM_TARGET } from "../support/toolchain.js";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

const RULE = "=".repeat(80);

/**
 * The text of licenses.txt. Libraries that share a notice are listed together above it.
 * @param {Library[]} libraries
 */
export function licenseNotices(libraries) {
  /** @type {Map<string, string[]>} */
  const notices = new Map();
  for (const library of libraries) {
    const notice = noticeOf(library);
    notices.set(notice, [...(notices.get(notice) ?? []), `${library.name} ${library.version} (${library.license})`]);
  }
  const sections = [...notices].map(([notice, names]) => `${RULE}\n${names.join("\n")}\n\n${notice}\n`);
  return [`Lookback\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8")}`, ...sections].join("\n");
}

/**
 * The crates that are linked into the wasm.
 * @returns {Library[]}
 */
export function crates() {
  const env = rustEnvironment();
  const cargo = (/** @type {string} */ line) => outputOf("cargo", line.split(" "), env);
  const linked = cargo(
    `tree -p lookback-wasm --all-features --target ${WASM_TARGET} -e normal,no-proc-macro --prefix none`,
  );
  const metadata = cargo(`metadata --format-version 1 --all-features --filter-platform ${WASM_TARGET}`);
  if (!linked || !metadata) throw new Failure("Cargo could not list the engine's libraries.");
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Library & { source: string | null, manifest_path: string })[]} */
  const packages = JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * The packages that are bundled into the scripts.
 * @param {import("esbuild").Metafile} metafile
 * @returns {Library[]}
 */
export function npmPackages({ inputs }) {
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => ({
    ...JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")),
    folder: join(ROOT, folder),
  }));
}

/**
 * Where a library offers MIT as a choice, we take that one.
 * @param {Library} library
 */
function noticeOf({ folder, license }) {
  const files = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name) && statSync(join(folder, name)).isFile())
    .sort();
  const mit = /\bAND\b/.test(license) ? undefined : files.find((name) => /mit/i.test(name));
  const texts = (mit ? [mit] : files).map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n").replaceAll("\r\n", "\n") || "These ship no notice of their own.";
}
