import { html, type TemplateResult } from "lit";

/** Long enough for a slider to come to rest, and for its own value to be spoken. */
const delayMs = 600;
const spokenParts = ".figure dt, .figure dd, .finding p, .idle-note, .load .verdict, .explanation p";

/** Tells a screen reader the result on screen, once it has stopped changing. */
export class Announcer {
  #timer?: ReturnType<typeof setTimeout>;

  region(): TemplateResult {
    return html`<div class="unseen" role="status"></div>`;
  }

  announce(root: ParentNode): void {
    this.cancel();
    this.#timer = setTimeout(() => {
      const parts = [...root.querySelectorAll(spokenParts)].map((part) => part.textContent?.trim());
      root.querySelector("[role=status]")?.replaceChildren(parts.filter(Boolean).join("\n"));
    }, delayMs);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
