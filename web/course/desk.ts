// A workbench, and the live figure that shows its edits. The editor is heavy, so this module is imported on demand.

import { html, type TemplateResult } from "lit";
import type { LookbackLab } from "../element/lab.js";
import type { Edits } from "../element/source.js";
import type { Files } from "../engine/client.js";
import { sameEdits } from "../workbench/draft.js";
import { syntaxOf } from "../workbench/editor/syntax.js";
import { LookbackWorkbench } from "../workbench/element.js";
import { link } from "../workbench/link.js";
import type { Stage } from "./stage.js";

export interface Setup {
  files: Files;
  editable?: string[];
  stage: Stage;
  save(edits: Edits): void;
}

export class Desk {
  readonly bench = new LookbackWorkbench();
  readonly #lab: LookbackLab;
  readonly #save: Setup["save"];
  /** The edits that were last saved or shown. The bench may be a few keystrokes ahead. */
  #known: Edits;

  constructor({ files, editable, stage: { lab, outcome }, save }: Setup) {
    this.#lab = lab;
    this.#save = save;
    this.#known = lab.edits ?? {};
    Object.assign(this.bench, { files, editable, edits: this.#known });
    link(this.bench, lab, outcome);
    this.bench.addEventListener("lookback-edits", () => this.flush());
  }

  /** For edits that may come from elsewhere: another tab, an import, the solution. */
  show(edits: Edits): void {
    if (sameEdits(edits, this.#known)) return;
    this.#known = this.bench.edits = edits;
    this.#lab.revise(edits);
  }

  /** Saves what is in the editor now, and returns it. */
  flush(): Edits {
    const { edits } = this.bench;
    if (!sameEdits(edits, this.#known)) {
      this.#known = edits;
      this.#save(edits);
    }
    return edits;
  }

  /** Files to read, coloured as in the editor. */
  listing(files: Edits, label: string): TemplateResult[] {
    return Object.entries(files).map(
      ([path, text]) => html`<p><code>${path}</code></p>
        <lookback-editor readonly label="${label}, ${path}" syntax=${syntaxOf(path)} .value=${text ?? ""}></lookback-editor>`,
    );
  }
}
