// The class `Replay` of crates/wasm, seen from JavaScript. It is in the `full` build.

import type { ReplayPlan, ReplayReport, ReplayScenario } from "../generated/replay.js";

/** A model over its exports. Its constructor takes the project's files with the exports among them, and `ReplayOptions`. */
export interface Replay {
  plan(): ReplayPlan;
  /** Works for a moment. Call it until the phase is `done`; to cancel, stop calling it. Throws if it is too large. */
  advance(): ReplayReport;
  /** The history with this window (null: the model's own), up to the first run that goes wrong, for the player. */
  open(windowSeconds: number | null): ReplayScenario;
  /** The whole history with the model as it is written. It plays nothing, so it serves one that is too large. */
  scenario(): ReplayScenario;
  free(): void;
}
