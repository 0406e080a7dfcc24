// The way into the workbench from any lab of the site. It is on the first screen, so all else waits until it opens.

import { html, LitElement, nothing, type TemplateResult } from "lit";
import type { LabOutcome } from "../element/events.js";
import type { LookbackLab } from "../element/lab.js";
import { ownFiles } from "../element/source.js";
import { PageLanguage } from "../i18n/language.js";
import { link } from "./link.js";

const words = {
  en: ["Edit the models and the rows", "Loading…", "The editor could not be downloaded."],
  fr: ["Modifier les modèles et les lignes", "Chargement…", "L’éditeur n’a pas pu être téléchargé."],
};

const panels = new WeakMap<LookbackLab, WorkbenchPanel>();

/** What goes under a lab, and is hidden with it. It must be asked for before the lab's first answer. */
export function panelFor(lab: LookbackLab): HTMLElement {
  const panel = panels.get(lab) ?? new WorkbenchPanel(lab);
  panels.set(lab, panel);
  panel.hidden = lab.hidden;
  return panel;
}

/** A closed disclosure, which holds a workbench for a lab. It takes the page's styles. */
class WorkbenchPanel extends LitElement {
  readonly #language = new PageLanguage(this);
  readonly #lab: LookbackLab;
  #outcome?: LabOutcome;
  #bench?: HTMLElement | "loading" | "failed";

  constructor(lab: LookbackLab) {
    super();
    this.#lab = lab;
    lab.addEventListener("lookback-outcome", ({ detail }) => {
      this.#outcome = detail;
      this.requestUpdate();
    });
    lab.addEventListener("lookback-error", () => this.requestUpdate());
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const [title, loading, failed] = words[this.#language.value];
    const bench = this.#bench ?? nothing;
    return html`<details @toggle=${() => this.#load()}>
      <summary>${title}</summary>
      ${bench instanceof HTMLElement ? html`<p class="brief">${this.#lab.brief()}</p>` : nothing}
      ${typeof bench === "string" ? html`<p role="status" class="muted">${bench === "failed" ? failed : loading}</p>` : bench}
    </details>`;
  }

  async #load(): Promise<void> {
    if (this.#bench && this.#bench !== "failed") return;
    this.#bench = "loading";
    this.requestUpdate();
    try {
      const [{ LookbackWorkbench }, files] = await Promise.all([import("./element.js"), ownFiles(this.#lab)]);
      const bench = Object.assign(new LookbackWorkbench(), { files, edits: this.#lab.edits });
      link(bench, this.#lab, this.#outcome);
      this.#bench = bench;
    } catch {
      this.#bench = "failed";
    }
    this.requestUpdate();
  }
}

customElements.define("lookback-workbench-panel", WorkbenchPanel);
