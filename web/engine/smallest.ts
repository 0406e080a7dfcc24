// Uses the smaller build of the engine for as long as it will do. It says itself when it will not.

import { cancelled, EngineError } from "../../lib/shared/errors.js";
import { Remote } from "./remote.js";

/** A `Remote` that starts in the `core` build, and moves to the `full` one when `core` asks for it. */
export class Smallest<T> {
  readonly #className: string;
  readonly #args: unknown[];
  #core?: Remote<T>;
  #full?: Remote<T>;
  readonly #calls = new AbortController();

  private constructor(className: string, args: unknown[]) {
    this.#className = className;
    this.#args = args;
  }

  static async create<T>(className: string, args: unknown[], signal?: AbortSignal): Promise<Smallest<T>> {
    const object = new Smallest<T>(className, args);
    try {
      object.#core = await Remote.create<T>("core", className, args, signal);
    } catch (refusal) {
      rethrowUnlessTooSmall(refusal);
      await object.enlarge(signal);
    }
    return object;
  }

  readonly call: Remote<T>["call"] = async (method, ...args) => {
    const { signal } = this.#calls;
    if (this.#core && !this.#full) {
      try {
        return await this.#core.call(method, ...args);
      } catch (refusal) {
        rethrowUnlessTooSmall(refusal);
        await this.enlarge();
      }
    }
    if (!this.#full || signal.aborted) throw cancelled();
    return this.#full.call(method, ...args);
  };

  get isFull(): boolean {
    return Boolean(this.#full);
  }

  close(): void {
    this.#calls.abort();
    for (const remote of [this.#core, this.#full]) remote?.close();
  }

  /** Moves to the `full` build now. Until it is there, `core` answers what it can. */
  async enlarge(signal = this.#calls.signal): Promise<void> {
    if (this.#full) return;
    const full = await Remote.create<T>("full", this.#className, this.#args, signal);
    // Two calls may have been refused at once.
    if (this.#full || signal.aborted) full.close();
    else this.#full = full;
  }
}

function rethrowUnlessTooSmall(refusal: unknown): void {
  if (!(refusal instanceof EngineError && refusal.problem?.needs_full_build)) throw refusal;
}
