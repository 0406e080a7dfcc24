// The wasm in Node, on the calling thread.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { EngineError, errorFromWasm } from "../shared/errors.js";
import { RUNTIME } from "./paths.js";

/** @import { Files, Problem } from "../shared/api.js" */
/** @import { Exporter, Lab, Texts } from "../shared/wasm/player.js" */

/**
 * @typedef {object} Instance
 * @property {{ blameForTrap(): Problem | undefined }} wasm what crates/wasm exports
 * @property {string} [panicMessage]
 * @property {boolean} [broken]
 */

/** @type {Map<string, Promise<Instance>>} */
const instances = new Map();
let started = 0;

/**
 * Calls into a build of the engine. What `use` throws becomes an `EngineError`, so it should do nothing else.
 * @template Exports, Result
 * @param {"core" | "full"} build
 * @param {(wasm: Exports) => Result} use
 * @returns {Promise<Result>}
 */
export async function withEngine(build, use) {
  const starting = instances.get(build) ?? start(build);
  instances.set(build, starting);
  const instance = await starting;
  if (instance.broken) return withEngine(build, use);
  try {
    return use(/** @type {Exports} */ (instance.wasm));
  } catch (thrown) {
    const error = errorFromWasm(thrown, instance.panicMessage, instance.wasm.blameForTrap);
    instance.broken = error.trapped;
    if (instance.broken) instances.delete(build);
    throw error;
  }
}

/**
 * Reads a scenario, hands it to `use`, and frees it.
 * @template Result
 * @param {Files} files
 * @param {(lab: Lab) => Result} use
 * @param {"core" | "full"} [build]
 * @returns {Promise<Result>}
 */
export function withLab(files, use, build = "full") {
  return withEngine(build, (/** @type {{ Lab: new (files: Files) => Lab }} */ wasm) =>
    freeing(new wasm.Lab(files), use),
  );
}

/**
 * The same files, with a string for each that is text. Only the engine decodes a user's file.
 * @param {Files} files
 * @returns {Promise<Files>}
 */
export function withTexts(files) {
  return withEngine("full", (/** @type {{ Texts: new () => Texts }} */ wasm) =>
    freeing(new wasm.Texts(), (texts) => ({ ...files, ...texts.of(files) })),
  );
}

/**
 * A project that replays a scenario on real dbt.
 * @param {Files} files with each text as a string, which is then written in UTF-8 as dbt needs it
 * @param {string} [vars] a YAML map that overrides the project's vars
 */
export function exportProject(files, vars = "") {
  return withEngine("full", (/** @type {{ Exporter: new (files: Files) => Exporter }} */ wasm) =>
    freeing(new wasm.Exporter(files), (exporter) => exporter.withVars(vars)),
  );
}

/**
 * Hands an object of the wasm to `use`, and frees it.
 * @template {{ free(): void }} Held
 * @template Result
 * @param {Held} object
 * @param {(object: Held) => Result} use
 */
export function freeing(object, use) {
  try {
    return use(object);
  } finally {
    try {
      object.free();
    } catch {
      // After a trap the object is still borrowed. The first error is the one to report.
    }
  }
}

/**
 * The path of a file of the built runtime.
 * @param {string} name
 */
export function runtimeFile(name) {
  const path = join(RUNTIME, name);
  if (existsSync(path)) return path;
  const message = `${path} is missing. Install Lookback again or, in a clone, run \`npm run pkg\`.`;
  throw new EngineError("download", message, { url: pathToFileURL(path).href });
}

/**
 * @param {string} build
 * @returns {Promise<Instance>}
 */
async function start(build) {
  // The glue holds one instance for good. Under a new URL it is a new module.
  const wasm = await import(`${pathToFileURL(runtimeFile(`${build}.js`))}?${started++}`);
  wasm.initSync({ module: readFileSync(runtimeFile(`${build}.wasm`)) });
  /** @type {Instance} */
  const instance = { wasm };
  wasm.onPanic((/** @type {string} */ message) => {
    instance.panicMessage = message;
  });
  return instance;
}
