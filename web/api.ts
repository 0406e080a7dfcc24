// The API of lib/shared/api.d.ts, for browsers.

import type * as Api from "../lib/shared/api.js";
import { checkOptions, english, playOptions } from "../lib/shared/options.js";
import type { Lab } from "../lib/shared/wasm/player.js";
import { fetchScenario, lessonNames, lessonUrl } from "./engine/client.js";
import { type Remote, withRemote } from "./engine/remote.js";
import { withSmallest } from "./engine/with-smallest.js";

export { EngineError } from "../lib/shared/errors.js";
export { adviseWindow, missedRows, windowSql } from "./window/api.js";
export { replay } from "./window/replay-api.js";

export const play: typeof Api.play = async (scenario, options = {}) => {
  const use = (lab: Pick<Remote<Lab>, "call">) => lab.call("play", playOptions(options));
  if (options.audit === false) return withLab(scenario, options.signal, use);
  // The audit's fixes are edits of a model, which only the larger build makes.
  return withRemote("full", "Lab", [await filesOf(scenario)], options.signal, use);
};

export const check: typeof Api.check = (scenario, options = {}) =>
  withLab(scenario, options.signal, (lab) => lab.call("check", checkOptions(options)));

export const lessons: typeof Api.lessons = () =>
  Promise.all(
    lessonNames().map((name) =>
      withLab(name, undefined, async (lab) => ({ name, title: english(await lab.call("title")) })),
    ),
  );

async function withLab<T>(
  scenario: Api.Scenario,
  signal: AbortSignal | undefined,
  use: (lab: Pick<Remote<Lab>, "call">) => Promise<T>,
): Promise<T> {
  return withSmallest<Lab, T>("Lab", [await filesOf(scenario)], signal, use);
}

async function filesOf(scenario: Api.Scenario): Promise<Api.Files> {
  if (scenario instanceof URL) return fetchScenario(scenario);
  if (typeof scenario !== "string") return scenario;
  return fetchScenario(/[./]/.test(scenario) ? new URL(scenario, document.baseURI) : lessonUrl(scenario));
}
