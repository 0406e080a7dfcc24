// From the API's arguments to the engine's, and back, in Node and in a browser alike.

import { scenarioError } from "../errors.js";
import { checkOptions } from "../options.js";
import { number } from "../sentences/numbers.en.js";

/** @import { Files } from "../api.js" */
/** @import { ReplayOptions as EngineOptions, ReplayPlan, ReplayReport } from "../generated/replay.js" */
/** @import { ReplayOptions, ReplayResult, ReplaySource } from "./api.js" */

/** @typedef {{ name: string, bytes: Uint8Array }} Export */

/** The engine's limit on all files together, which it could only apply once they were in memory. */
const MOST_BYTES = 256 * 2 ** 20;
const LINE_FEED = 10;

/**
 * The percentage of a source to keep, unless it is kept whole. A table that is there from the start is a lookup, and a
 * sample of it would break joins.
 * @param {ReplaySource} source
 * @param {number | undefined} sample
 */
export function sampleOf({ arrival }, sample) {
  if (sample !== undefined && !(sample > 0 && sample <= 100)) {
    throw scenarioError(`A sample is a percentage above 0 and up to 100, not ${sample}.`);
  }
  return arrival ? sample : undefined;
}

/**
 * The CSV that the advisor made of a table, as an export.
 * @param {string} name of what it was made from
 * @param {Uint8Array} bytes
 * @param {number | undefined} percent
 * @returns {Export}
 */
export function sampled(name, bytes, percent = 100) {
  const isOnlyHeader = bytes.indexOf(LINE_FEED) === bytes.length - 1;
  if (isOnlyHeader && percent < 100) throw scenarioError(`A sample of ${percent}% of ${name} has no row. Take more.`);
  return { name: `${/^[\p{L}\p{N}_-]+/u.exec(name)?.[0] ?? "data"}.csv`, bytes };
}

/**
 * Refuses exports that the engine could not be handed.
 * @param {number} bytes
 * @param {string} remedy
 */
export function refuseIfTooHeavy(bytes, remedy) {
  if (bytes <= MOST_BYTES) return;
  const megabytes = (/** @type {number} */ size) => `${number(Math.ceil(size / 2 ** 20))} MB`;
  throw scenarioError(`These files weigh ${megabytes(bytes)}, and the most is ${megabytes(MOST_BYTES)}. ${remedy}`);
}

/**
 * The arguments of the engine's `Replay`.
 * @param {Files} project
 * @param {Export[]} exports one for each source
 * @param {ReplayOptions} options
 * @returns {[Files, EngineOptions]}
 */
export function replayArguments(project, exports, options) {
  const { model = null, adapter = null, supply = {}, every, at, windows, amount, fixes } = options;
  const files = { ...project };
  const paths = exports.map(({ name, bytes }) => {
    // Errors name the file by this path.
    let path = name;
    for (let copy = 1; Object.hasOwn(files, path); copy++) path = `exports/${copy}/${name}`;
    files[path] = bytes;
    return path;
  });
  const sources = options.sources.map(({ table, arrival, key }, at) => ({
    table,
    file: paths[at] ?? "",
    arrival,
    key,
  }));
  const answers = { model, adapter, needs: supply, as_inputs: [], columns: {}, samples: {} };
  return [files, { answers, sources, every, at, windows, amount, fixes, ...checkOptions(options) }];
}

/**
 * @param {ReplayPlan} plan
 * @param {ReplayReport} report
 * @param {number | undefined} sample
 * @returns {ReplayResult}
 */
export function replayResult(plan, { phase: _phase, progress: _progress, ...found }, sample = 100) {
  return { ...found, plan, sample_percent: sample < 100 ? sample : null };
}
