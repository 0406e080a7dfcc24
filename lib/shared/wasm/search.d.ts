// The class `Stress` of crates/wasm, seen from JavaScript. It is in the `full` build.

import type { Progress, StressPlan, StressReport } from "../generated/search.js";

/** A search in progress. Its constructor takes a scenario's files and `StressOptions`. */
export interface Stress {
  /** What will be searched, with the roles that were guessed. No history is played for it. */
  plan(): StressPlan;
  /** Plays about so many histories. Call it until `done`; to cancel, stop calling it. */
  advance(histories: number): Progress;
  /** What has been found so far. */
  report(): StressReport;
  /** A short history as the files of a scenario, for a model that none breaks. */
  example(): Record<string, string>;
  free(): void;
}
