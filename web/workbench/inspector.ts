import type { Branch, Fault, Names, Outline } from "../../lib/shared/generated/workbench.js";
import type { Files } from "../engine/client.js";
import { Channel } from "./channel.js";
import type { Viewpoint } from "./wasm.js";

/** Keeps what the engine says of a scenario in step with its edits. Only the latest question is answered. */
export class Inspector {
  /** The last that could be read, so that a slip in `scenario.yml` does not empty the page. */
  outline?: Outline;
  names?: Names;
  /** Whether `scenario.yml` can be read as it is now. */
  isReadable = true;
  /** What was last found, and the file that was then open. */
  found?: { path: string; faults: Fault[]; branches: Branch[] };
  /** Why the latest question has no answer. */
  failure?: unknown;
  busy = false;
  /** Settles once `outline` is that of the latest question, or cannot be. */
  outlined: Promise<unknown> = Promise.resolve();
  readonly channel: Channel;

  readonly #changed: () => void;
  #asked?: { question: string };
  /** The question that the engine is working on. */
  #running?: { question: string };

  constructor(files: Files, changed: () => void) {
    this.channel = new Channel(files, () => {
      this.#dropOutdated();
      changed();
    });
    this.#changed = changed;
  }

  /** `open` gives the file to inspect, which may depend on the outline. */
  async ask(viewpoint: Viewpoint, open: () => string): Promise<void> {
    const question = JSON.stringify([viewpoint, open()]);
    if (question === this.#asked?.question) return;
    const asked = { question };
    this.#asked = asked;
    const isLatest = () => this.#asked === asked;
    // The edit may be the very one that mends a query without end.
    if (this.channel.slow) this.channel.stop();
    this.busy = true;
    this.failure = undefined;
    const outlining = this.channel.run(async (engine) => {
      if (!isLatest()) return;
      this.#running = asked;
      const outline = await engine.call("outline", viewpoint);
      if (!isLatest()) return;
      this.outline = outline ?? this.outline;
      this.isReadable = Boolean(outline);
      this.#changed();
    });
    // Others only wait for it. The failure is taken up below.
    this.outlined = outlining.catch(() => {});
    try {
      await outlining;
      await this.channel.run(async (engine) => {
        if (!isLatest()) return;
        const path = open();
        this.#running = asked;
        const { faults, branches, names } = await engine.call("inspect", viewpoint, path);
        this.names = names ?? this.names;
        if (isLatest()) this.found = { path, faults, branches };
      });
      if (isLatest()) this.failure = undefined;
    } catch (failure) {
      if (isLatest()) Object.assign(this, { failure, found: undefined });
    }
    if (isLatest()) this.busy = false;
    this.#changed();
  }

  /** Has the next question answered even if it is the same as the last. */
  forget(): void {
    this.#asked = undefined;
  }

  /** A question that turns out slow must not hold up one that has replaced it, which the next redraw asks again. */
  #dropOutdated(): void {
    if (!this.channel.slow || this.#running === this.#asked) return;
    this.forget();
    this.channel.stop();
  }
}
