// What the benchmark needs and the repository does not hold. It is kept in the user's cache.

import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../lib/node/paths.js";
import { CACHE, run } from "../support/run.js";
import { historyCsv } from "./history.js";

export const PEER = "@duckdb/duckdb-wasm@1.32.0";

const FOLDER = join(CACHE, "bench");
export const PEER_MODULES = join(FOLDER, "node_modules");
export const PEER_FILES = join(PEER_MODULES, "@duckdb/duckdb-wasm/dist");

export function installPeer() {
  if (!existsSync(PEER_FILES)) run("npm", ["install", "--silent", "--prefix", FOLDER, PEER]);
}

/**
 * The folder of a scenario: a year of orders in `year.csv`, then a twentieth as many in `batch.csv`.
 * @param {number} rows
 */
export function orders(rows) {
  const folder = join(FOLDER, `orders-${rows}`);
  if (existsSync(folder)) return folder;
  run("python3", [join(ROOT, "tools/bench/big-orders.py"), `${folder}.part`, `${rows}`]);
  renameSync(`${folder}.part`, folder);
  return folder;
}

/** The folder of `history.csv`, which is quick to make and so is never out of date. */
export function history() {
  const folder = join(FOLDER, "history");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "history.csv"), historyCsv());
  return folder;
}
