// The package's API. lib/node/api.js implements it for Node, and web/api.ts for browsers.

import type { CheckReport, Outcome, Problem } from "./generated/player.js";

export type {
  Cause,
  Change,
  Check,
  CheckReport,
  CommandOutcome,
  Drift,
  DriftedRow,
  Fix,
  NodeOutcome,
  Outcome,
  Problem,
  Rows,
  StepOutcome,
} from "./generated/player.js";
export * from "./replay/api.js";
export * from "./window/api.js";

/** A scenario's files by path. Paths start at its root and use forward slashes. */
export type Files = Record<string, Uint8Array | string>;

/**
 * The name of a shipped lesson, a scenario's files, or where a scenario is: in Node the path of a folder or of a
 * packed file, and in a browser the URL of a packed file.
 */
export type Scenario = string | URL | Files;

export interface CheckOptions {
  /** Overrides the project's vars. A string is YAML, as dbt's `--vars` takes it. */
  vars?: Record<string, unknown> | string;
  /** Gives up. In a browser this stops a call that is running; in Node, only one that has not begun. */
  signal?: AbortSignal;
}

export interface PlayOptions extends CheckOptions {
  /** The tables and views whose rows are reported. All of them by default. */
  tables?: string[];
  /** Whether each incremental table is compared with a full refresh. True by default. */
  audit?: boolean;
}

export interface Lesson {
  name: string;
  /** In English. */
  title: string;
}

/** Plays every step. A dbt command that fails is part of the outcome, not an error. */
export function play(scenario: Scenario, options?: PlayOptions): Promise<Outcome>;

/** Runs a scenario's checks. A check that fails is part of the report, not an error. */
export function check(scenario: Scenario, options?: CheckOptions): Promise<CheckReport>;

/** The shipped lessons. */
export function lessons(): Promise<Lesson[]>;

/**
 * - `scenario`: the input is at fault; see `problem`.
 * - `panic`: a bug in Lookback. The engine starts afresh for the next call.
 * - `download`: a file of the engine or a packed scenario could not be loaded; see `url`.
 * - `csp`: the page's Content Security Policy refused something; see `directive`.
 * - `cancelled`: the caller gave up.
 */
export type EngineErrorCode = "scenario" | "panic" | "download" | "csp" | "cancelled";

/** Why the engine gave no answer. */
export class EngineError extends Error {
  private constructor();
  readonly code: EngineErrorCode;
  readonly problem: Problem | undefined;
  readonly url: string | undefined;
  /** What the policy must allow, such as `worker-src blob:`. */
  readonly directive: string | undefined;
}
