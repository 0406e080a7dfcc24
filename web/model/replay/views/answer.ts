// The answer in words, and until there is one, how far the replay has come.

import { html, nothing, type TemplateResult } from "lit";
import type { DriftedRow } from "../../../../lib/shared/generated/player.js";
import type { FirstFault, ReplayPlan, ReplayPoint, ReplayVerdict } from "../../../../lib/shared/generated/replay.js";
import { stateOf } from "../../../../lib/shared/sentences/causes.js";
import { because, tableFaults } from "../../../element/views/causes.js";
import { verbatim } from "../../../element/views/notice.js";
import { type Icon, icon } from "../../../ui/icons.js";
import type { ModelView } from "../../views/view.js";
import { sampled } from "./obstacle.js";

const SIGNS: Record<ReplayVerdict["kind"], Icon> = {
  right: "right",
  window: "wrong",
  wider: "wrong",
  "no-window": "wrong",
  "refresh-wrong": "wrong",
  "no-rows": "question",
  "one-run": "question",
};

/** How many different causes are told. The player has the rest. */
const MOST_CAUSES = 2;

export function answer(view: ModelView): unknown {
  const { session, say } = view;
  const { plan, report, failure, state } = session.replay;
  if (plan?.too_large || ((failure || session.failure) && !report)) return nothing;
  const verdict = report?.verdict;
  const words = plan && verdict && say.replay.verdict(verdict, plan);
  const pending = state === "stopped" || failure ? say.result.stopped : say.result.pending;
  return html`<section class="verdict answer">
    <h2>${verdict ? icon(SIGNS[verdict.kind]) : nothing}<span role="status">${words?.answer ?? pending}</span></h2>
    ${plan && report?.own ? ownPoint(report.own, plan, view) : nothing}
    ${words ? html`<p class="muted">${words.detail}</p>` : nothing}
    ${plan && report?.why_own ? why(report.why_own, plan, view) : nothing}
    ${plan && report?.why ? why(report.why, plan, view) : nothing}
    ${sampled(view)}
  </section>`;
}

function ownPoint(own: ReplayPoint, plan: ReplayPlan, { say }: ModelView): TemplateResult {
  const { amount, own_window_seconds: window } = plan;
  const rows = say.replay.wrongRows(own);
  const sentences = [
    window === null ? rows : say.result.ownWindow(rows),
    amount !== null && own.amount_error !== null && say.replay.amountError(amount, own.amount_error),
    own.failed_runs > 0 && say.replay.failedRuns(own),
  ];
  return html`<p class="detail">${sentences.filter(Boolean).join(" ")}</p>
    ${own.failure ? html`<div class="notice">${verbatim(own.failure)}</div>` : nothing}`;
}

function why(fault: FirstFault, plan: ReplayPlan, { session, say, labSay, format }: ModelView): TemplateResult {
  const { drift, at, failure } = fault;
  const wording = { say: labSay, format };
  const isFirstOfCause = (row: DriftedRow) => drift.rows.find(({ cause }) => cause.code === row.cause.code) === row;
  const told = (row: DriftedRow) => {
    const subject = html`<b>${labSay.outcome.row(row.key)} ${labSay.outcome.state[stateOf(row)]}</b>`;
    return because(subject, row.cause, at, wording);
  };
  const causes = [
    ...drift.rows.filter(isFirstOfCause).slice(0, MOST_CAUSES).map(told),
    ...tableFaults(drift, at, wording),
  ];
  return html`<div class="why">
    <p>${say.replay.firstFault(fault, plan)}</p>
    ${causes.map((cause) => html`<p>${cause}</p>`)}
    ${failure && failure !== session.replay.report?.own?.failure ? html`<div class="notice">${verbatim(failure)}</div>` : nothing}
  </div>`;
}

/** One button stops and goes on, so that it keeps the focus. */
export function progress({ session, say }: ModelView): unknown {
  const { replay } = session;
  const { plan, report, state } = replay;
  if (report?.phase === "done" || plan?.too_large || replay.failure || session.failure) return nothing;
  const press = ({ detail: clicks }: MouseEvent) => {
    // The second half of a double click would undo the first.
    if (clicks > 1) return;
    if (state !== "stopped") replay.stop();
    else if (plan) void replay.run();
    else session.read();
  };
  const doing = () => {
    if (!plan) return say.exports.reading;
    if (report?.phase === "causes" || report?.phase === "fixes") return say.result.phases[report.phase];
    return say.result.phases.windows(report?.windows.length ?? 0, plan.windows.length);
  };
  return html`<div class="row working">
    <label for="replayed" class="muted small">${state === "stopped" ? say.result.unfinished : doing()}</label>
    <progress id="replayed" value=${report?.progress ?? replay.sampling ?? (state === "stopped" ? 0 : nothing)}></progress>
    <button class="button" @click=${press}>${state === "stopped" ? say.result.goOn : say.search.stop}</button>
  </div>`;
}
