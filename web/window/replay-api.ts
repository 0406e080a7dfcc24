// The API of lib/shared/replay/api.d.ts, for browsers.

import { scenarioError } from "../../lib/shared/errors.js";
import type * as Api from "../../lib/shared/replay/api.js";
import {
  type Export,
  refuseIfTooHeavy,
  replayArguments,
  replayResult,
  sampled,
  sampleOf,
} from "../../lib/shared/replay/call.js";
import type { Replay } from "../../lib/shared/wasm/replay.js";
import type { WindowAdvisor } from "../../lib/shared/wasm/window.js";
import { type Remote, withRemote } from "../engine/remote.js";
import { named } from "./api.js";

const REMEDY = "Replay a part of the rows, with the option `sample`.";

export const replay: typeof Api.replay = async (project, options) => {
  if (typeof project === "string" || project instanceof URL) {
    throw scenarioError("In a browser, give the project as an object that maps each path to its text.");
  }
  const exports: Export[] = [];
  let bytes = 0;
  for (const source of options.sources) {
    const read = await oneFile(source, options, bytes);
    bytes += read.bytes.length;
    refuseIfTooHeavy(bytes, REMEDY);
    exports.push(read);
  }
  const args = replayArguments(project, exports, options);
  return withRemote("full", "Replay", args, options.signal, async (engine: Remote<Replay>) => {
    for (;;) {
      const report = await engine.call("advance");
      options.onProgress?.(report.progress, report);
      if (report.phase === "done") return replayResult(await engine.call("plan"), report, options.sample);
    }
  });
};

/** A single file goes as it is. The advisor makes one CSV of a sample, and of a table in parts. */
async function oneFile(source: Api.ReplaySource, options: Api.ReplayOptions, bytesSoFar: number): Promise<Export> {
  const percent = sampleOf(source, options.sample);
  const [name, parts] = named(source.file);
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  refuseIfTooHeavy(bytesSoFar + (size * (percent ?? 100)) / 100, REMEDY);
  const [first] = parts;
  if (first && parts.length === 1 && percent === undefined) {
    return { name, bytes: new Uint8Array(await first.arrayBuffer()) };
  }
  const bytes = await withRemote("full", "WindowAdvisor", [name, parts], options.signal, (it: Remote<WindowAdvisor>) =>
    it.call("share", { key: source.key }, percent ?? 100, () => {}),
  );
  return sampled(name, bytes, percent);
}
