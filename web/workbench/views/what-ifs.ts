import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../../../lib/shared/wasm/player.js";
import { whatIfsIn, without } from "../../element/options.js";
import type { Edits } from "../../element/source.js";
import { type Remote, withRemote } from "../../engine/remote.js";
import { focusOn, type ViewContext } from "./context.js";

/** Says that the figure plays more than these files hold, and offers to write that into them. */
export class WhatIfsNotice {
  #isWriting = false;
  #failure?: unknown;

  render(context: ViewContext): TemplateResult | typeof nothing {
    const { length } = whatIfsIn(context.viewpoint().settings);
    if (length === 0) return nothing;
    const say = context.say.whatIfs;
    return html`<div class="bar what-ifs">
      <p>${say.on(length)}</p>
      <button class="button" aria-busy=${this.#isWriting} @click=${() => this.#write(context)}>${say.write(length)}</button>
      ${this.#failure ? context.failure(this.#failure) : nothing}
    </div>`;
  }

  async #write(context: ViewContext): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    this.#failure = undefined;
    context.redraw();
    try {
      await context.settled();
      const { edits, settings } = context.viewpoint();
      const written = (lab: Remote<Lab>) => lab.call("written", settings);
      const { files } = await withRemote("full", "Lab", [context.files()], undefined, written);
      // What was typed meanwhile is not in those files.
      if (context.draft.edits === edits) {
        context.apply({ ...edits, ...files } as Edits, without(whatIfsIn(settings)));
        void focusOn(context, '[role="tab"][aria-selected="true"]');
      }
    } catch (failure) {
      this.#failure = failure;
    }
    this.#isWriting = false;
    context.redraw();
  }
}
