// The part of the package's API that replays a model over exports of its sources.

import type { Files } from "../api.js";
import type { ReplayOptions as EngineOptions, ExportOptions, ReplayPlan, ReplayReport } from "../generated/replay.js";
import type { DataFiles } from "../window/api.js";

export type { FirstFault, ReplayFix, ReplayPlan, ReplayPoint, ReplayVerdict } from "../generated/replay.js";

/** The rows of one table that the model reads. */
export interface ReplaySource extends Omit<ExportOptions, "file"> {
  file: DataFiles;
}

export interface ReplayOptions extends Pick<EngineOptions, "every" | "at" | "windows" | "amount" | "fixes"> {
  sources: ReplaySource[];
  /** The incremental model, if the project has several. */
  model?: string;
  /** `duckdb`, `snowflake` or `bigquery`. By default it is guessed from the SQL. */
  adapter?: string;
  /** Overrides the project's vars. A string is YAML, as dbt's `--vars` takes it. */
  vars?: Record<string, unknown> | string;
  /** What the model's files lack, by the `id` that the error or `plan.stand_ins` gives. */
  supply?: Record<string, string>;
  /** Plays only about this percentage of each source that has an `arrival`, and keeps its keys whole. */
  sample?: number;
  /** Gives up. In a browser this stops a call that is running; in Node, only one that has not begun. */
  signal?: AbortSignal;
  /** Is told how far the work is, from 0 to 1, and what has been found so far. */
  onProgress?: (done: number, report: ReplayReport) => void;
}

export interface ReplayResult extends Omit<ReplayReport, "phase" | "progress"> {
  plan: ReplayPlan;
  /** Set if the figures are those of a sample. */
  sample_percent: number | null;
}

/**
 * Plays the exports through a model, run by run, once for each window. A model that ends wrong is part of the result.
 * @param project the files of a dbt project, or only `models/NAME.sql`; in Node, also the path of a project or a model
 */
export function replay(project: Files | string | URL, options: ReplayOptions): Promise<ReplayResult>;
