// The API of replay/api.d.ts, for Node.

import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { cancelled, scenarioError } from "../shared/errors.js";
import { refuseIfTooHeavy, replayArguments, replayResult, sampled, sampleOf } from "../shared/replay/call.js";
import { freeing, withEngine } from "./engine.js";
import { readProject } from "./project.js";
import { openFiles } from "./table-files.js";

/** @import { Files } from "../shared/api.js" */
/** @import { ReplayOptions } from "../shared/generated/replay.js" */
/** @import * as Api from "../shared/replay/api.js" */
/** @import { Export } from "../shared/replay/call.js" */
/** @import { Replay } from "../shared/wasm/replay.js" */
/** @import { WindowExports } from "../shared/wasm/window.js" */

/** @typedef {Awaited<ReturnType<typeof openFiles>>} Table */

/** @type {typeof Api.replay} */
export async function replay(project, options) {
  if (options.signal?.aborted) throw cancelled();
  const place = project instanceof URL ? fileURLToPath(project) : project;
  const files = typeof place === "string" ? (await readProject(place)).files : place;
  const { exports } = await readExports(options, "Replay a part of the rows, with the option `sample`.");
  return withReplay(replayArguments(files, exports, options), (engine) => finish(engine, options));
}

/**
 * Starts a replay, hands it to `use`, and frees it.
 * @template Result
 * @param {[Files, ReplayOptions]} args
 * @param {(engine: Replay) => Result} use
 */
export function withReplay([files, options], use) {
  return withEngine("full", (/** @type {{ Replay: new (files: Files, options: ReplayOptions) => Replay }} */ wasm) =>
    freeing(new wasm.Replay(files, options), use),
  );
}

/**
 * @param {Replay} engine
 * @param {Api.ReplayOptions} options
 */
export function finish(engine, { onProgress, sample }) {
  for (;;) {
    const report = engine.advance();
    onProgress?.(report.progress, report);
    if (report.phase === "done") return replayResult(engine.plan(), report, sample);
  }
}

/**
 * One file for each source, and the paths that were read. What is too heavy is refused before it is read.
 * @param {Api.ReplayOptions} options
 * @param {string} remedy how the caller asks for a sample
 */
export async function readExports({ sources, sample }, remedy) {
  /** @type {Export[]} */
  const exports = [];
  /** @type {string[]} */
  const paths = [];
  let bytes = 0;
  for (const source of sources) {
    const percent = sampleOf(source, sample);
    const table = await openFiles(source.file);
    try {
      const size = table.readers.reduce((sum, reader) => sum + reader.size, 0);
      refuseIfTooHeavy(bytes + (size * (percent ?? 100)) / 100, remedy);
      const read = await oneFile(table, percent, source.key);
      bytes += read.bytes.length;
      refuseIfTooHeavy(bytes, remedy);
      exports.push(read);
      paths.push(...table.readers.flatMap(({ path }) => path ?? []));
    } finally {
      table.close();
    }
  }
  return { exports, paths };
}

/**
 * A single file goes as it is. The advisor makes one CSV of a sample, and of a table in parts.
 * @param {Table} table
 * @param {number | undefined} percent
 * @param {string[] | undefined} key
 * @returns {Promise<Export>}
 */
async function oneFile({ name, readers }, percent, key) {
  const [first] = readers;
  if (!first) throw scenarioError(`${name} holds no file.`);
  if (percent === undefined && first.path === name) return { name: basename(name), bytes: first.read(0, first.size) };
  const bytes = await withEngine("full", (/** @type {WindowExports} */ wasm) =>
    freeing(new wasm.WindowAdvisor(name, readers), (advisor) => advisor.share({ key }, percent ?? 100, () => {})),
  );
  return sampled(basename(name), bytes, percent);
}
