import { html, type TemplateResult } from "lit";
import { describeFailure } from "../element/views/failure.js";
import { verbatim } from "../element/views/notice.js";
import type { Wording } from "./page.js";

/** Something that is being downloaded. It draws its own wait, and its own failure with a way to try again. */
export class Pending<Value> {
  value?: Value;
  #failure?: unknown;
  readonly #load: () => Promise<Value>;
  readonly #redraw: () => void;

  constructor(load: () => Promise<Value>, redraw: () => void) {
    this.#load = load;
    this.#redraw = redraw;
    void this.#try();
  }

  render({ say }: Wording, draw: (value: Value) => unknown): unknown {
    if (this.value !== undefined) return draw(this.value);
    if (this.#failure === undefined) return html`<p class="loading">${say.loading}</p>`;
    return html`<div class="notice" role="alert">
      <p>${say.notLoaded}</p>
      ${details(this.#failure)}
      <button class="button" @click=${() => this.#try()}>${say.retry}</button>
    </div>`;
  }

  async #try(): Promise<void> {
    if (this.#failure !== undefined) this.#redraw();
    this.#failure = undefined;
    try {
      this.value = await this.#load();
    } catch (failure) {
      this.#failure = failure;
    }
    this.#redraw();
  }
}

export function details(failure: unknown): TemplateResult {
  return verbatim(describeFailure(failure).message);
}
