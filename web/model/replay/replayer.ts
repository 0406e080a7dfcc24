// The replay, as the page drives it: what will be played, what has been found, and the history that is open.

import type { Files } from "../../../lib/shared/api.js";
import { durationOption } from "../../../lib/shared/durations.js";
import { EngineError } from "../../../lib/shared/errors.js";
import type { Answers } from "../../../lib/shared/generated/adopt.js";
import type {
  ReplayOptions,
  ReplayPlan,
  ReplayProblem,
  ReplayReport,
  ReplayScenario,
} from "../../../lib/shared/generated/replay.js";
import type { Replay } from "../../../lib/shared/wasm/replay.js";
import { Remote } from "../../engine/remote.js";
import { readExports } from "./rows.js";
import type { Export, ReplaySettings } from "./settings.js";

export interface Question {
  /** The model, or its project. */
  files: Files;
  answers: Answers;
  given: [Export, File][];
  settings: ReplaySettings;
}

/** A point of the curve in the player. */
export interface Opened {
  /** Null for a model that has no window. */
  window: number | null;
  /** Absent while it is being played. */
  history?: Omit<ReplayScenario, "files" | "exports"> & { files: Files };
  failure?: unknown;
}

export class Replayer {
  plan?: ReplayPlan;
  /** The latest plan that there has been, whose choices stay on screen while the next is made. */
  lastPlan?: ReplayPlan;
  report?: ReplayReport;
  failure?: unknown;
  state: "idle" | "running" | "stopped" = "idle";
  /** From 0 to 1 while a sample is being drawn. */
  sampling?: number;
  opened?: Opened;
  /** What the curve counts as loss. */
  measure: "rows" | "amount" = "amount";
  isDownloading = false;
  downloadFailure?: unknown;

  readonly #redraw: () => void;
  #work = new AbortController();
  #remote?: Remote<Replay>;
  #exports: Files = {};
  #isAdvancing = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Whether it could run, and has yet to be asked. */
  get isDue(): boolean {
    return this.state === "idle" && this.plan?.too_large === null && !this.report && !this.failure;
  }

  /** Drops what was found, which no longer answers the question on screen. */
  reset(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#remote?.close();
    this.#remote =
      this.plan =
      this.report =
      this.failure =
      this.opened =
      this.downloadFailure =
      this.sampling =
        undefined;
    [this.state, this.#exports, this.#isAdvancing] = ["idle", {}, false];
  }

  /** Reads the exports, and plays nothing. */
  async prepare({ files, answers, given, settings }: Question): Promise<void> {
    await this.#attempt(async (signal) => {
      const sampled = (done?: number) => {
        if (!signal.aborted) this.sampling = done;
        this.#redraw();
      };
      const { files: exports, sources } = await readExports(given, settings.samplePercent, signal, sampled).finally(
        sampled,
      );
      const { every, at, amount } = settings;
      const windows = settings.windows?.map(durationOption);
      const remote = await create({ ...files, ...exports }, { answers, sources, every, at, amount, windows }, signal);
      if (signal.aborted) return remote.close();
      [this.#remote, this.#exports] = [remote, exports];
      const plan = await remote.call("plan");
      if (!signal.aborted) this.plan = this.lastPlan = plan;
    });
  }

  /** Starts, or goes on from where it was stopped. */
  async run(): Promise<void> {
    const remote = this.#remote;
    if (!remote) return;
    this.state = "running";
    this.#redraw();
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    await this.#attempt(async (signal) => {
      while (this.state === "running" && this.report?.phase !== "done") {
        const report = await remote.call("advance");
        signal.throwIfAborted();
        // When the worker has been replaced the replay starts over, and what is on screen stays until it catches up.
        if (report.phase === "done" || report.progress >= (this.report?.progress ?? 0)) this.report = report;
        this.#redraw();
      }
      if (this.report?.phase === "done") this.state = "idle";
      this.#isAdvancing = false;
    });
  }

  /** Keeps what was found. While the exports are still being read, it stops that. */
  stop(): void {
    if (!this.plan) this.reset();
    this.state = "stopped";
    this.#redraw();
  }

  async open(window: number | null): Promise<void> {
    const [remote, opened]: [Remote<Replay> | undefined, Opened] = [this.#remote, { window }];
    if (!remote) return;
    this.opened = opened;
    this.#redraw();
    try {
      const scenario = await remote.call("open", window === this.plan?.own_window_seconds ? null : window);
      opened.history = { ...scenario, files: this.#whole(scenario) };
    } catch (failure) {
      opened.failure = failure;
    }
    this.#redraw();
  }

  close(): void {
    this.opened = undefined;
    this.#redraw();
  }

  draw(measure: Replayer["measure"]): void {
    this.measure = measure;
    this.#redraw();
  }

  /** Hands `save` the whole history as a scenario, with the model as it is written. */
  async download(save: (scenario: Files) => Promise<void>): Promise<void> {
    const [remote, { signal }] = [this.#remote, this.#work];
    if (!remote || this.isDownloading) return;
    [this.isDownloading, this.downloadFailure] = [true, undefined];
    this.#redraw();
    try {
      await save(this.#whole(await remote.call("scenario")));
    } catch (failure) {
      if (!signal.aborted) this.downloadFailure = failure;
    }
    this.isDownloading = false;
    this.#redraw();
  }

  #whole({ files, exports }: ReplayScenario): Files {
    const rows = Object.entries(exports).map(([path, given = ""]) => [path, this.#exports[given]]);
    return { ...files, ...Object.fromEntries(rows) };
  }

  async #attempt(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#work;
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      [this.failure, this.state, this.#isAdvancing] = [error, "idle", false];
    }
    this.#redraw();
  }
}

/** The amount or the windows may have been chosen for another model, and are then left to the engine. */
async function create(files: Files, options: ReplayOptions, signal: AbortSignal): Promise<Remote<Replay>> {
  try {
    return await Remote.create<Replay>("full", "Replay", [files, options], signal);
  } catch (error) {
    const option = error instanceof EngineError ? (error.problem as ReplayProblem | undefined)?.option : undefined;
    if ((option !== "amount" && option !== "windows") || options[option] === undefined) throw error;
    return create(files, { ...options, [option]: undefined }, signal);
  }
}
