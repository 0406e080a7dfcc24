import { html, type TemplateResult } from "lit";
import type { MarkedFile, TextPart, WhatIfs } from "../../../lib/shared/generated/what-if.js";
import type { Settings } from "../../element/options.js";
import { code } from "../../element/views/scene.js";
import type { WhatIfScene } from "./scene.js";

/** Asks at once for what the panel would otherwise learn when the controls rest. */
type AskNow = () => Promise<WhatIfs> | undefined;

/** The model as it now reads, with what has changed marked, and a way to copy it. */
export class ModelListing {
  readonly #redraw: () => void;
  #copied?: { path: string; settings: Settings; status: "copied" | "byHand" };

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(scene: WhatIfScene, askNow: AskNow): TemplateResult[] {
    const say = scene.words.model;
    return scene.offered.files.map(({ path, parts }) => {
      const status = this.#copied?.path === path && this.#copied.settings === scene.settings && this.#copied.status;
      const copy = ({ currentTarget }: Event) => this.#copy(path, currentTarget as Element, scene, askNow);
      return html`<figure class="reads">
        <figcaption class="caption">
          <span>${say.reads(code(path))}</span>
          <button class="link" aria-label=${say.copyFile(path)} @click=${copy}>${say.copy}</button>
          <span aria-live="polite">${status ? say[status] : ""}</span>
        </figcaption>
        <pre tabindex="0">${parts.map(marked)}</pre>
      </figure>`;
    });
  }

  async #copy(path: string, button: Element, scene: WhatIfScene, askNow: AskNow): Promise<void> {
    const { settings } = scene;
    try {
      const offered = scene.isCurrent ? scene.offered : await askNow();
      const file = offered?.files.find((candidate) => candidate.path === path);
      if (!file) return;
      await navigator.clipboard.writeText(textOf(file));
      this.#copied = { path, settings, status: "copied" };
    } catch {
      // There is no clipboard over plain HTTP, nor in most frames. What was removed cannot be selected.
      const listing = button.closest("figure")?.querySelector("pre");
      if (listing) getSelection()?.selectAllChildren(listing);
      this.#copied = { path, settings, status: "byHand" };
    }
    this.#redraw();
  }
}

function marked({ text, state }: TextPart): TemplateResult | string {
  if (state === "same") return text;
  return state === "added" ? html`<ins>${text}</ins>` : html`<del>${text}</del>`;
}

function textOf({ parts }: MarkedFile): string {
  return parts.map(({ text, state }) => (state === "removed" ? "" : text)).join("");
}
