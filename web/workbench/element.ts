import { html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Settings } from "../element/options.js";
import type { Edits } from "../element/source.js";
import type { Files } from "../engine/client.js";
import { base } from "../ui/tokens.js";
import { Draft } from "./draft.js";
import "./editor/element.js";
import { syntaxOf } from "./editor/syntax.js";

/** `<lookback-workbench>`: edits a scenario's files. */
export class LookbackWorkbench extends LitElement {
  static override styles = base;
  static override properties = { files: {}, edits: {}, settings: {}, step: {}, editable: {} };

  declare files?: Files;
  declare edits?: Edits;
  declare settings?: Settings;
  declare step?: number;
  declare editable?: string[];

  #draft = new Draft({}, {});
  #timer?: ReturnType<typeof setTimeout>;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("files") || changed.has("edits")) this.#draft = new Draft(this.files ?? {}, this.edits ?? {});
  }

  protected override render(): TemplateResult {
    const path = this.editable?.[0] ?? this.#draft.paths().find((path) => /^models\/.*\.sql$/.test(path)) ?? "";
    const type = ({ detail }: CustomEvent<string>) => {
      this.edits = this.#draft.withFile(path, detail);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(
        () => this.dispatchEvent(new CustomEvent("lookback-edits", { detail: this.edits })),
        350,
      );
    };
    return html`${keyed(
      path,
      html`<lookback-editor label=${path} syntax=${syntaxOf(path)} .value=${this.#draft.text(path)} @lookback-input=${type}></lookback-editor>`,
    )}`;
  }
}

if (!customElements.get("lookback-workbench")) customElements.define("lookback-workbench", LookbackWorkbench);

declare global {
  interface HTMLElementTagNameMap {
    "lookback-workbench": LookbackWorkbench;
  }
  interface GlobalEventHandlersEventMap {
    "lookback-edits": CustomEvent<Edits>;
    "lookback-step": CustomEvent<number>;
  }
}
