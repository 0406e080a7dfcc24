// The verdict, on the whole and fault by fault.

import { html, nothing, type TemplateResult } from "lit";
import type { FaultVerdict, StressReport } from "../../../lib/shared/generated/search.js";
import { caveats, conclusion, faultOutcome } from "../../../lib/shared/sentences/search.js";
import { toneIcons } from "../../element/views/headline.js";
import { verbatim } from "../../element/views/notice.js";
import { icon } from "../../ui/icons.js";
import { lateness } from "./faults.js";
import type { ModelView } from "./view.js";

export function verdict(report: StressReport, view: ModelView): TemplateResult {
  const { say } = view;
  const { progress } = view.session.search;
  const { plan, status, doubt, verdicts, set_aside: aside } = report;
  const [tone, headline] = conclusion(report, say.search);
  const remarks = [
    !report.complete && !progress && !doubt && say.verdict.stopped,
    ...(status === "survived" ? [say.search.noProof, say.verdict.onlyTicked] : []),
    ...(doubt ? [say.search.doubts[doubt], say.verdict.remedies[doubt]] : []),
    say.search.bounds(plan),
    view.session.search.isBoundByData && lateness(view),
    ...caveats(report, say.search),
  ];
  return html`<section class="verdict">
    <h2 tabindex="-1">${icon(toneIcons[tone])}<span role="status">${headline}</span></h2>
    <p class="muted">${remarks.filter(Boolean).join(" ")}</p>
    ${aside.message ? html`<div class="notice">${verbatim(aside.message)}</div>` : nothing}
    ${table(say.verdict.table, verdicts, view)}
    ${others(report.other_faults, view)}
  </section>`;
}

/** The faults that were not ticked. Those that would break the model are named before it is opened. */
function others(verdicts: FaultVerdict[], view: ModelView): unknown {
  const { say, format } = view;
  const judged = verdicts.filter(({ status }) => status === "broken" || status === "survived");
  if (!judged.length) return nothing;
  const broken = judged
    .filter(({ status }) => status === "broken")
    .map(({ fault }) => say.faults.names[fault][0].toLowerCase());
  return html`<details class="others">
    <summary>${say.verdict.others}
      ${broken.length ? html`<span class="small">${say.verdict.wouldBreak(format.list(broken))}</span>` : nothing}
    </summary>
    <p class="muted">${say.verdict.othersLead}</p>
    ${table(say.verdict.others, verdicts, view)}
  </details>`;
}

function table(label: string, verdicts: FaultVerdict[], view: ModelView): TemplateResult {
  const { say } = view;
  return html`<table class="verdicts" aria-label=${label}>
    <thead><tr><th scope="col">${say.verdict.fault}</th><th scope="col">${say.verdict.outcome}</th></tr></thead>
    <tbody>${verdicts.map((one) => row(one, view))}</tbody>
  </table>`;
}

function row(verdict: FaultVerdict, view: ModelView): TemplateResult {
  const { say, session } = view;
  const [[tone, text], [name]] = [faultOutcome(verdict, say.search), say.faults.names[verdict.fault]];
  const isShown = session.search.shown === verdict.fault;
  const show = html`<button class="button" aria-pressed=${isShown} aria-label=${say.verdict.showOf(name)}
    @click=${() => session.search.show(verdict.fault)}>${say.verdict.show}</button>`;
  return html`<tr class=${verdict.status}>
    <th scope="row">${name}</th>
    <td><div class="outcome"><p>${icon(toneIcons[tone])}<span>${text}</span></p>${verdict.history ? show : nothing}</div></td>
  </tr>`;
}
