import { html, nothing, type TemplateResult } from "lit";
import type { LabOutcome } from "../element/events.js";
import type { LookbackLab } from "../element/lab.js";
import { isOffline } from "../engine/client.js";
import type { Language } from "../i18n/language.js";
import { encodeLink, type LinkState } from "../share/link.js";
import { elementSnippet, iframeSnippet } from "../share/snippet.js";
import { icon } from "../ui/icons.js";
import type { Messages } from "./messages.js";

/** The lab that the reader is looking at. */
export interface OnScreen {
  lab: LookbackLab;
  outcome: LabOutcome;
  language: Language;
  /** Its address in a section, when it is not one of the page's own labs. */
  fragment?: string;
}

type Hint = "shareHint" | "shareFile" | "shareLocal" | "localOnly";

interface Field {
  label: "link" | "element" | "iframe";
  text: string;
  status?: "copied" | "copyByHand";
}

/** The "Share" and "Embed" buttons, and the dialog that they open. */
export class Sharing {
  readonly #redraw: () => void;
  #dialog?: { heading: "shareHeading" | "embedHeading"; fields: Field[]; hint?: Hint };

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(onScreen: OnScreen | null, say: Messages): TemplateResult {
    const button = (sign: "link" | "code", label: string, act: (onScreen: OnScreen) => Promise<void>) =>
      html`<button class="button" ?disabled=${!onScreen} @click=${() => onScreen && act(onScreen)}>
        ${icon(sign)} <span class="label">${label}</span>
      </button>`;
    const { heading, fields = [], hint } = this.#dialog ?? {};
    return html`<div class="actions">
        ${button("link", say.share, (shown) => this.#share(shown))}
        ${isOffline ? nothing : button("code", say.embed, (shown) => this.#embed(shown))}
      </div>
      <dialog aria-labelledby="dialog-heading" closedby="any">
        <form method="dialog">
          <h2 id="dialog-heading">${heading && say[heading]}</h2>
          ${fields.map((field) => this.#field(field, say))}
          ${hint ? html`<p class="muted">${say[hint]}</p>` : nothing}
          <button class="button">${say.close}</button>
        </form>
      </dialog>`;
  }

  #field(field: Field, say: Messages): TemplateResult {
    return html`<div class="field">
      <label for=${field.label}>${say[field.label]}</label>
      <span class="muted" role="status">${field.status && say[field.status]}</span>
      <button class="button" type="button" @click=${() => this.#copy(field)}>${say.copy}</button>
      <textarea id=${field.label} readonly rows="4" spellcheck="false" .value=${field.text}></textarea>
    </div>`;
  }

  async #share(onScreen: OnScreen): Promise<void> {
    const address = new URL(onScreen.fragment ?? `#${await encodeLink(stateOf(onScreen))}`, location.href);
    history.replaceState(history.state, "", address);
    const field: Field = { label: "link", text: address.href };
    const hint = location.protocol === "file:" ? "shareFile" : isLoopback() ? "shareLocal" : "shareHint";
    this.#dialog = { heading: "shareHeading", fields: [field], hint };
    this.#open();
    await this.#copy(field);
  }

  async #embed(onScreen: OnScreen): Promise<void> {
    const state = stateOf(onScreen);
    const { src } = onScreen.lab;
    const fields: Field[] = [];
    // Edits fit in a link but in no attribute, and the iframe page knows only the shipped lessons.
    if (!state.edits || !state.lesson) {
      const script = new URL("lookback-lab.js", import.meta.url);
      const scenario = src ? new URL(src, document.baseURI).href : undefined;
      fields.push({ label: "element", text: elementSnippet(script, state, scenario) });
    }
    if (state.lesson) {
      const frame = new URL(`embed.html#${await encodeLink(state)}`, import.meta.url);
      fields.push({ label: "iframe", text: iframeSnippet(frame, onScreen.outcome.title) });
    }
    this.#dialog = { heading: "embedHeading", fields, hint: isLoopback() ? "localOnly" : undefined };
    this.#open();
  }

  #open(): void {
    this.#redraw();
    document.querySelector<HTMLDialogElement>("header dialog")?.showModal();
  }

  async #copy(field: Field): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.text);
      field.status = "copied";
    } catch {
      // There is no clipboard over plain HTTP, as on a classroom's network.
      const area = document.querySelector<HTMLTextAreaElement>(`textarea#${field.label}`);
      area?.focus();
      area?.select();
      field.status = "copyByHand";
    }
    this.#redraw();
  }
}

function isLoopback(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}

function stateOf({ lab, outcome, language }: OnScreen): LinkState {
  const edits = Object.keys(lab.edits ?? {}).length > 0 ? lab.edits : undefined;
  return { lesson: lab.lesson ?? undefined, vars: outcome.vars, step: outcome.step, lang: language, edits };
}
