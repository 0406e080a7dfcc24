import { html, nothing, type TemplateResult } from "lit";
import type { Player } from "../../element/player.js";
import { rowName } from "../../element/views/scene.js";
import { icon } from "../../ui/icons.js";
import type { WhatIfScene } from "./scene.js";

/** Adds a source row at the step on screen, or deletes one there, with no need for a pointer. */
export class RowActions {
  /** The rows that the timeline had before one was added, until the new one has the focus. */
  #earlier?: (string | null)[];

  render(scene: WhatIfScene): TemplateResult | typeof nothing {
    const { words, step, stepIndex } = scene;
    const timeline = step.focus?.timeline;
    if (!timeline) return nothing;
    const { points, add_by } = timeline;
    const deletable = new Map(points.flatMap((point) => (point.delete_by ? [[point.delete_by, point]] : [])));
    const named = [...deletable]
      .map(([name, point]) => ({ name, label: rowName(point, scene) }))
      .sort((one, other) => one.label.localeCompare(other.label, scene.language, { numeric: true }));
    const latest = points.at(-1);
    const add = () => {
      if (!add_by || !latest) return;
      this.#earlier = points.map((point) => point.move_by);
      scene.change({ [add_by]: latest.at });
    };
    const remove = (event: SubmitEvent) => {
      event.preventDefault();
      const name = (event.currentTarget as HTMLFormElement).querySelector("select")?.value;
      if (name) scene.change({ [name]: String(stepIndex + 1) });
    };
    const deletion = html`<form @submit=${remove}>
      <select aria-label=${words.rows.which}>
        ${named.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}
      </select>
      <button class="button">${words.rows.delete}</button>
    </form>`;
    if (deletable.size === 0 && !(add_by && latest)) return nothing;
    return html`<div class="control" role="group" aria-labelledby="source-rows">
      <div class="caption" id="source-rows">${words.rows.at(stepIndex + 1)}</div>
      <div class="actions">
        ${add_by && latest ? html`<button class="button" @click=${add}>${icon("plus")} ${scene.say.timeline.add}</button>` : nothing}
        ${deletable.size > 0 ? deletion : nothing}
      </div>
    </div>`;
  }

  /** Hands the focus to a new row once it is drawn, so that the arrow keys move it. */
  updated(root: ParentNode, player: Player | undefined): void {
    const earlier = this.#earlier;
    if (!earlier || player?.busy) return;
    this.#earlier = undefined;
    const grips = [...root.querySelectorAll<SVGElement>(".grip[role]")];
    grips.find(({ dataset }) => !earlier.includes(dataset.row ?? null))?.focus();
  }
}
