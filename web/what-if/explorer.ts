import type { View } from "../../lib/shared/generated/player.js";
import type { WhatIfs } from "../../lib/shared/generated/what-if.js";
import type { Settings } from "../element/options.js";
import type { Player } from "../element/player.js";
import type { OpenScenario } from "../engine/client.js";

/** How long the controls must rest before anything else is played. The advice under the timeline comes first. */
const REST_MS = 200;

/** Enough for several strips of windows. */
const KEPT_ANSWERS = 150;

interface Replies {
  whatIfs: WhatIfs;
  sketch: View;
}

export interface Answer<Value> {
  value?: Value;
  failure?: unknown;
}

type Question = [method: keyof Replies, settings: Settings];

/**
 * Plays other settings than those on screen, while the controls rest. It asks one question at a time, so that a move
 * of the reader's waits for one at most.
 */
export class Explorer {
  readonly #player: () => Player | undefined;
  readonly #changed: () => void;
  #session?: OpenScenario;
  /** The least recently used come first. */
  #answers = new Map<string, Answer<unknown>>();
  /** What the latest drawing lacked, in the order in which it asked. */
  #wanted: Question[] = [];
  #restingAt?: Settings;
  #timer?: ReturnType<typeof setTimeout>;
  #isAsking = false;

  constructor(player: () => Player | undefined, changed: () => void) {
    this.#player = player;
    this.#changed = changed;
  }

  /** Begins a drawing. What earlier ones lacked is no longer wanted, and answers about other files no longer hold. */
  begin(): void {
    const session = this.#player()?.session;
    if (session !== this.#session) this.#answers = new Map();
    this.#session = session;
    this.#wanted = [];
  }

  /** The answer if it is known. Otherwise it is worked out, and `changed` is called. */
  ask<Method extends keyof Replies>(method: Method, settings: Settings): Answer<Replies[Method]> {
    const key = keyOf([method, settings]);
    const answer = this.#answers.get(key);
    if (answer) {
      this.#answers.delete(key);
      this.#answers.set(key, answer);
    } else this.#wanted.push([method, settings]);
    return (answer ?? {}) as Answer<Replies[Method]>;
  }

  /** Ends a drawing. */
  end(): void {
    const settings = this.#player()?.settings;
    if (settings !== this.#restingAt) {
      this.#restingAt = settings;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#timer = undefined;
        void this.#askNext();
      }, REST_MS);
    }
    void this.#askNext();
  }

  forgetFailures(): void {
    for (const [key, { failure }] of this.#answers) if (failure) this.#answers.delete(key);
    this.#changed();
  }

  async #askNext(): Promise<void> {
    const [session, answers, [question]] = [this.#session, this.#answers, this.#wanted];
    if (!session || !question || this.#timer || this.#isAsking || this.#player()?.busy !== false) return;
    this.#isAsking = true;
    const [method, settings] = question;
    const answer: Answer<unknown> = await session[method](settings).then(
      (value) => ({ value }),
      (failure) => ({ failure }),
    );
    answers.set(keyOf(question), answer);
    for (const key of [...answers.keys()].slice(0, -KEPT_ANSWERS)) answers.delete(key);
    this.#isAsking = false;
    this.#changed();
  }
}

function keyOf([method, settings]: Question): string {
  return JSON.stringify([method, Object.entries(settings).sort()]);
}
