// Small changes with which the same search finds nothing.

import { html, nothing, type TemplateResult } from "lit";
import type { Repair, StressReport } from "../../../lib/shared/generated/search.js";
import { describeFix } from "../../../lib/shared/sentences/fixes.js";
import { phrase } from "../../element/views/scene.js";
import { icon } from "../../ui/icons.js";
import { button } from "../../window/views/fields.js";
import { diffView } from "../../workbench/views/diff.js";
import type { Applied } from "../work.js";
import type { ModelView } from "./view.js";

export function repairs({ repairs, status, complete, plan }: StressReport, view: ModelView): unknown {
  const { say } = view;
  if (status !== "broken" || (!complete && repairs.length === 0)) return nothing;
  return html`<section class="repairs">
    <h2>${say.repairs.heading}</h2>
    ${repairs.length ? repairs.map((one, index) => repair(one, index + 1, plan.model, view)) : html`<p class="muted">${say.search.noRepair}</p>`}
    ${repairs.length ? html`<p class="muted">${say.search.needsRefresh}</p>` : nothing}
  </section>`;
}

function repair(repair: Repair, number: number, model: string, { session, say, format }: ModelView): TemplateResult {
  const restated = session.restated(repair);
  const vars = Object.entries(repair.vars).map(([name, value]) => `${name}: ${value}`);
  const why = () =>
    vars.length ? say.repairs.setVars(format.list(vars)) : say.repairs.byHand(format.list(Object.keys(repair.files)));
  return html`<div class="repair">
    <div>
      <p class="what">${phrase(...describeFix(repair, model, say.fixes))}</p>
      <p class="muted small">${say.search.repaired(repair)} ${say.search.cost(repair)}</p>
    </div>
    ${diffView(restated?.diff ?? repair.diff, say.repairs.diff(number))}
    ${restated ? button(say.repairs.apply, () => session.apply(restated)) : nothing}
    ${restated === null ? html`<p class="by-hand small">${why()}</p>` : nothing}
  </div>`;
}

/** What the last repair has edited, and the way back. */
export function applied({ session, say, format }: ModelView): TemplateResult {
  const last = session.applied;
  const confirmation = ({ after, diff }: Applied) => {
    const needs = Object.keys(after.needs).map((id) => say.repairs.supplied(id.slice(id.indexOf(":") + 1)));
    return html`<p class="row">
        <span>${icon("right")} ${say.repairs.applied(format.list([...Object.keys(after.files), ...needs]))}</span>
        ${button(say.repairs.undo, () => session.undoRepair())}
      </p>
      <details>
        <summary>${say.repairs.carryOver}</summary>
        ${diffView(diff, say.repairs.made)}
      </details>`;
  };
  return html`<div class="repaired" role="status">${last ? confirmation(last) : nothing}</div>`;
}
