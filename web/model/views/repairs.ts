// Small changes with which the same search finds nothing.

import { html, nothing, type TemplateResult } from "lit";
import type { Files } from "../../../lib/api.js";
import { button } from "../../window/views/fields.js";
import type { Repair, StressReport } from "../search/report.js";
import type { Session } from "../session.js";
import type { View } from "./view.js";

export function repairs({ repairs, status, complete }: StressReport, view: View): unknown {
  const { say } = view;
  if (status !== "broken" || (!complete && repairs.length === 0)) return nothing;
  return html`<section class="repairs">
    <h2>${say.repairs.heading}</h2>
    ${repairs.length ? repairs.map((one, index) => repair(one, index + 1, view)) : html`<p class="muted">${say.repairs.none}</p>`}
  </section>`;
}

function repair(repair: Repair, number: number, { session, say, format }: View): TemplateResult {
  const kinds = format.list(repair.kinds.map((kind) => say.repairs.kinds[kind]));
  const line = (text: string) => {
    if (/^(--- |\+\+\+ |@@)/.test(text)) return html`<span class="muted">${text}</span>`;
    // A remark for `patch`, on a missing last newline.
    if (text.startsWith("\\")) return nothing;
    if (text.startsWith("+")) return html`<ins>${text}</ins>`;
    return text.startsWith("-") ? html`<del>${text}</del>` : html`<span>${text}</span>`;
  };
  const files = applied(repair, session);
  return html`<div class="repair">
    <p>${say.repairs.survives(kinds, say.verdict.histories(repair.histories, format.number(repair.histories)))}</p>
    <pre class="diff" tabindex="0" role="region" aria-label=${say.repairs.diff(number)}>${repair.diff.trimEnd().split("\n").map(line)}</pre>
    ${files ? button(say.repairs.apply, () => session.change(files)) : nothing}
  </div>`;
}

/** The repaired files, if the scenario ran the very text that the user wrote. */
function applied({ files }: Repair, session: Session): Files | undefined {
  return Object.keys(files).every((path) => session.scenario?.[path] === session.textOf(path))
    ? (files as Files)
    : undefined;
}
