// The replay's screen: the answer, the curve, the fixes, and what the figures rest on.

import { html, nothing, type TemplateResult } from "lit";
import type { ReplayPlan, ReplayReport } from "../../../../lib/shared/generated/replay.js";
import { describeFix } from "../../../../lib/shared/sentences/fixes.js";
import { phrase } from "../../../element/views/scene.js";
import { button, entries } from "../../../window/views/fields.js";
import { diffView } from "../../../workbench/views/diff.js";
import { ADDRESSES } from "../../route.js";
import { applied } from "../../views/repairs.js";
import type { ModelView } from "../../views/view.js";
import { isSecret } from "../../work.js";
import { MADE_UP } from "../example.js";
import { answer, progress } from "./answer.js";
import { curve } from "./curve.js";
import { obstacle } from "./obstacle.js";
import { player } from "./player.js";
import { downloader } from "./takeaway.js";

export function result(view: ModelView): TemplateResult {
  const { session, say, format } = view;
  const { plan, report } = session.replay;
  const used = session.adoption?.inputs.flatMap((input) => session.exports.of(input)?.name ?? []) ?? [];
  return html`<div class="row spread masthead">
      <h1 class="subject" tabindex="-1">${session.adoption ? say.result.title(session.adoption.model, format.list(used)) : say.exports.title}</h1>
      ${progress(view)}
    </div>
    ${applied(view)} ${obstacle(view)} ${answer(view)}
    ${plan && report && !plan.too_large ? [curve(report, plan, view), player(plan, view), fixes(report, plan, view)] : nothing}
    ${plan && !plan.too_large && report ? premises(plan, view) : nothing}`;
}

function fixes({ fixes, phase, tried, verdict }: ReplayReport, plan: ReplayPlan, view: ModelView): unknown {
  const { session, say, format } = view;
  const isMendable = verdict !== null && ["window", "wider", "no-window"].includes(verdict.kind);
  if (fixes.length === 0 && (phase !== "done" || !isMendable)) return nothing;
  const before = session.replay.report?.own?.rows_read ?? 0;
  const card = (fix: ReplayReport["fixes"][number], index: number) => html`<div class="repair">
    <div>
      <p class="what">${phrase(...describeFix({ ...fix, model: plan.model }, plan.model, say.fixes))}</p>
      <p class="muted small">${say.result.cost(format.number(fix.rows_read), format.number(before))}</p>
    </div>
    ${diffView(fix.diff, say.result.diff(index + 1))}
    ${Object.keys({ ...fix.files, ...fix.needs }).length > 0 ? button(say.result.apply, () => session.apply(fix)) : nothing}
  </div>`;
  const after = [say.result.needsRefresh, phase === "done" && tried === "some" && say.replay.otherFixes];
  return html`<section class="repairs">
    <h2>${say.result.fixes}</h2>
    <p class="muted">${fixes.length > 0 ? say.replay.fixes : say.replay.noFix[tried]}</p>
    ${fixes.map(card)}
    ${fixes.length > 0 ? html`<p class="muted">${after.filter(Boolean).join(" ")}</p>` : nothing}
  </section>`;
}

function premises(plan: ReplayPlan, view: ModelView): TemplateResult {
  const { session, say } = view;
  const source = ({ table, rows, arrival, key, without_arrival: dropped }: ReplayPlan["sources"][number]) =>
    html`<li>${phrase(say.result.source(table, rows, arrival), ...(key.length > 0 ? [say.result.versions(key.join(", "))] : []))}
      ${dropped > 0 ? html`<strong>${say.result.withoutArrival(dropped)}</strong>` : nothing}</li>`;
  const standIn = ({ kind, name, state, value, id }: ReplayPlan["stand_ins"][number]) =>
    html`<li>${say.needs.kinds[kind]} <code>${name}</code>
      <span class="muted">(${say.needs.states[state].toLowerCase()})</span>
      ${kind === "macro" || isSecret(id) || !value ? nothing : html`→ <code>${value}</code>`}</li>`;
  const note = ([code, text]: [string, string]) => {
    const subjects = plan.notes.filter((it) => it.code === code).map(({ subject }) => subject);
    return subjects.length > 0 ? html`<li>${text} <code>${subjects.join(", ")}</code></li>` : nothing;
  };
  const isMadeUp = session.exports.all.every(({ id }) => id === MADE_UP);
  return html`<section class="premises">
    <h2>${say.result.premises}</h2>
    <ul class="sentences">
      ${plan.sources.map(source)}
      ${session.exports.all.map(({ guess, arrival }) => (guess === "doubtful" ? html`<li><b>${say.exports.doubtful(arrival)}</b></li>` : nothing))}
      ${session.exports.all.some((it) => it.hadReadingOptions) ? html`<li><b>${say.exports.readingOptions}</b></li>` : nothing}
      <li>${say.replay.schedule(plan)} <a href=${ADDRESSES.exports}>${say.result.change}</a></li>
      ${plan.adapter === "duckdb" ? nothing : html`<li>${say.start.imitated}</li>`}
    </ul>
    ${
      plan.stand_ins.length + plan.notes.length > 0
        ? html`<h3>${say.result.standIns}</h3>
          <ul class="sentences stand-ins">${plan.stand_ins.map(standIn)}${entries(say.needs.notes).map(note)}</ul>`
        : nothing
    }
    <h3>${say.result.cannotSay}</h3>
    <ul class="sentences limits">
      ${isMadeUp ? html`<li>${say.result.madeUp}</li>` : nothing}
      ${say.result.limits.map((text) => html`<li>${text}</li>`)}
    </ul>
    ${downloader(plan, view)}
  </section>`;
}
