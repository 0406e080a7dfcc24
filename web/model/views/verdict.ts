// The verdict, on the whole and fault by fault. Surviving is never called being correct.

import { html, nothing, type TemplateResult } from "lit";
import type { FaultVerdict, StressReport } from "../../../lib/shared/generated/search.js";
import { verbatim } from "../../element/views/notice.js";
import { type Icon, icon } from "../../ui/icons.js";
import { lengthOf, type View } from "./view.js";

export function verdict(report: StressReport, view: View): TemplateResult {
  const { say, format } = view;
  const { progress } = view.session.search;
  const { plan, status, doubt, histories, verdicts, set_aside: aside } = report;
  const smallest = verdicts.find(({ fault }) => fault === report.smallest)?.history;
  const [sign, headline]: [Icon, string] = smallest
    ? ["wrong", say.verdict.broken(plan.model, say.verdict.size(smallest.rows, smallest.runs))]
    : status === "survived"
      ? ["right", say.verdict.survived(plan.model, say.verdict.histories(histories, format.number(histories)))]
      : ["warning", say.verdict[doubt === "stopped" ? "unfinished" : "inconclusive"](plan.model)];
  const remarks = [
    !report.complete && !progress && !doubt && say.verdict.stopped,
    status === "survived" && say.verdict.noProof,
    doubt && say.verdict.doubts[doubt],
    say.verdict.bounds(lengthOf(plan.run_every_seconds, format), lengthOf(plan.max_late_seconds, format)),
    report.clock_columns.length > 0 && say.verdict.clock(format.list(report.clock_columns)),
    report.order_dependent && say.verdict.unordered(format.list(report.order_dependent)),
    aside.failed > 0 && status !== "inconclusive" && say.verdict.setAside(format.number(aside.failed)),
  ];
  return html`<section class="verdict">
    <h2 tabindex="-1">${icon(sign)}<span role="status">${headline}</span></h2>
    <p class="muted">${remarks.filter(Boolean).join(" ")}</p>
    ${aside.message ? html`<div class="notice">${verbatim(aside.message)}</div>` : nothing}
    ${table(say.verdict.table, verdicts, view)}
    ${others(report.other_faults, view)}
  </section>`;
}

/** The faults that were not ticked. Those that would break the model are named before it is opened. */
function others(verdicts: FaultVerdict[], view: View): unknown {
  const { say, format } = view;
  const judged = verdicts.filter(({ status }) => status === "broken" || status === "survived");
  if (!judged.length) return nothing;
  const broken = judged.filter(({ history }) => history).map(({ fault }) => say.faults.names[fault][0].toLowerCase());
  return html`<details class="others">
    <summary>${say.verdict.others}
      ${broken.length ? html`<span class="small">${say.verdict.wouldBreak(format.list(broken))}</span>` : nothing}
    </summary>
    <p class="muted">${say.verdict.othersLead}</p>
    ${table(say.verdict.others, verdicts, view)}
  </details>`;
}

function table(label: string, verdicts: FaultVerdict[], view: View): TemplateResult {
  const { say } = view;
  return html`<table class="verdicts" aria-label=${label}>
    <thead><tr><th scope="col">${say.verdict.fault}</th><th scope="col">${say.verdict.outcome}</th></tr></thead>
    <tbody>${verdicts.map((one) => row(one, view))}</tbody>
  </table>`;
}

function row(verdict: FaultVerdict, view: View): TemplateResult {
  const { say, session } = view;
  const [[sign, text], [name]] = [outcome(verdict, view), say.faults.names[verdict.fault]];
  const isShown = session.search.shown === verdict.fault;
  const show = html`<button class="button" aria-pressed=${isShown} aria-label=${say.verdict.showOf(name)}
    @click=${() => session.search.show(verdict.fault)}>${say.verdict.show}</button>`;
  return html`<tr class=${verdict.status}>
    <th scope="row">${name}</th>
    <td><div class="outcome"><p>${icon(sign)}<span>${text}</span></p>${verdict.history ? show : nothing}</div></td>
  </tr>`;
}

function outcome({ status, history, needs, reached, histories }: FaultVerdict, { say, format }: View): [Icon, string] {
  if (history) return ["wrong", say.verdict.brokenBy(say.verdict.size(history.rows, history.runs), history.symptom)];
  if (needs) return ["dash", say.faults.needs[needs]];
  if (status === "masked") return ["dash", say.verdict.masked];
  if (status === "untested") return ["warning", say.verdict.untested];
  const survived = say.verdict.survivedSome(say.verdict.histories(histories, format.number(histories)));
  return reached ? ["right", survived] : ["warning", `${survived} ${say.verdict.unreached}`];
}
