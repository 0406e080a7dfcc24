// Small changes with which the same search finds nothing.

import { html, nothing, type TemplateResult } from "lit";
import type { Files } from "../../../lib/api.js";
import { diffView } from "../../fixes/diff.js";
import { whatChanges } from "../../fixes/sentences.js";
import { button } from "../../window/views/fields.js";
import type { Repair, StressReport } from "../search/report.js";
import type { Session } from "../session.js";
import type { View } from "./view.js";

export function repairs({ repairs, status, complete, plan }: StressReport, view: View): unknown {
  const { say } = view;
  if (status !== "broken" || (!complete && repairs.length === 0)) return nothing;
  return html`<section class="repairs">
    <h2>${say.repairs.heading}</h2>
    ${repairs.length ? repairs.map((one, index) => repair(one, index + 1, plan.model, view)) : html`<p class="muted">${say.repairs.none}</p>`}
  </section>`;
}

function repair(
  repair: Repair,
  number: number,
  model: string,
  { session, say, format, language }: View,
): TemplateResult {
  const files = applied(repair, session);
  return html`<div class="repair">
    <div>
      <p class="what">${whatChanges(repair, model, language)}</p>
      <p class="muted small">${say.repairs.survives(say.verdict.histories(repair.histories, format.number(repair.histories)))}
        ${say.repairs.cost(format.number(repair.rows_read), format.number(repair.rows_read_before))}</p>
    </div>
    ${diffView(repair.diff, say.repairs.diff(number))}
    ${files ? button(say.repairs.apply, () => session.repair(files)) : html`<p class="muted small">${say.repairs.byHand}</p>`}
  </div>`;
}

/** The repaired files, if the scenario ran the very text that the user wrote. */
function applied({ files, vars }: Repair, session: Session): Files | undefined {
  if (Object.keys(vars).length > 0) return undefined;
  return Object.keys(files).every((path) => session.scenario?.[path] === session.textOf(path))
    ? (files as Files)
    : undefined;
}
