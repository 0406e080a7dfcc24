import { cancelled } from "../../lib/shared/errors.js";
import { EngineError, type Files } from "../engine/client.js";
import { Remote } from "../engine/remote.js";
import type { Workbench } from "./wasm.js";

/** Work that lasts longer than this is offered a Stop button. */
const SLOW_MS = 1000;

export function isCancelled(thrown: unknown): boolean {
  return thrown instanceof EngineError && thrown.code === "cancelled";
}

/** One line of work for the engine, which can be stopped without stopping the others. It holds none of the reader's. */
export class Channel {
  /** Whether its work has been running for long. */
  slow = false;

  readonly #files: Files;
  readonly #changed: () => void;
  #remote?: Promise<Remote<Workbench>>;
  #queue: Promise<unknown> = Promise.resolve();
  #stops = 0;

  constructor(files: Files, changed: () => void) {
    this.#files = files;
    this.#changed = changed;
  }

  /** Runs `task` after those before it. */
  run<T>(task: (engine: Remote<Workbench>) => Promise<T>): Promise<T> {
    const stops = this.#stops;
    const result = this.#queue.then(async () => {
      const engine = stops === this.#stops ? await this.#open() : undefined;
      if (!engine || stops !== this.#stops) throw cancelled();
      const timer = setTimeout(() => this.#setSlow(true), SLOW_MS);
      return task(engine).finally(() => {
        clearTimeout(timer);
        this.#setSlow(false);
      });
    });
    // The caller gets the failure. The queue only waits.
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Rejects as `cancelled` all that runs or waits. */
  stop(): void {
    this.#stops++;
    this.#ifStarted((remote) => remote.cancel());
  }

  /** Stops, and frees the engine until the next task. */
  close(): void {
    this.#stops++;
    this.#ifStarted((remote) => remote.close());
    this.#remote = undefined;
  }

  /** An engine that failed to start has told the task that waited for it. */
  #ifStarted(use: (remote: Remote<Workbench>) => void): void {
    this.#remote?.then(use).catch(() => {});
  }

  #open(): Promise<Remote<Workbench>> {
    this.#remote ??= Remote.create<Workbench>("full", "Workbench", [this.#files]).catch((error) => {
      this.#remote = undefined;
      throw error;
    });
    return this.#remote;
  }

  #setSlow(slow: boolean): void {
    if (this.slow === slow) return;
    this.slow = slow;
    this.#changed();
  }
}
