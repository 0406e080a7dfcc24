// The answer in words: today's window, the windows to take, and what could mislead.

import { html, nothing, type TemplateResult } from "lit";
import { DAY } from "../../../lib/shared/durations.js";
import type {
  Advice,
  Doubt,
  Point,
  Report,
  Verdict,
  Warning,
  WarningCode,
} from "../../../lib/shared/generated/window.js";
import { ABOUT_ROW_KIND, Answer } from "../../../lib/shared/window/answer.js";
import { type Icon, icon } from "../../ui/icons.js";
import { type AdvisorView, button, numberField, select, shortcut } from "./fields.js";
import { durations } from "./setup.js";

export const SIGNS: Record<Verdict, Icon> = { misses_rows: "wrong", no_loss_seen: "right", cannot_tell: "warning" };
const GRAVE: WarningCode[] = [
  "resync",
  "backfill",
  "left_out",
  "future_dates",
  "bad_rows",
  "bad_amounts",
  "continued_sheets",
];
const REFRESH_DAYS = [1, 7, 14, 30, 90];

export function verdict(report: Report, point: Point, view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const answer = new Answer(report, say.answer);
  const back = button(say.tried.back(say.answer.figures.duration(session.work.current)), () =>
    session.tryWindow(session.work.current),
  );
  const { verdict, headline, detail } = answer.judge(point);
  return html`<section class="verdict">
    <p class="row about">${session.work.data?.tried === undefined ? say.tried.today : [say.tried.other, back]}</p>
    <div role="status">
      <h2>${icon(SIGNS[verdict])}<span>${headline}</span></h2>
      <p class="detail">${detail}</p>
    </div>
    <p class="muted">
      ${answer.assumed()} ${report.setup.is_summary ? nothing : shortcut(say.setup.change, ".schedule select")}
    </p>
    <p class="muted">${answer.observed()}</p>
  </section>`;
}

/** What must be read with the verdict, because it may overturn it. */
export function cautions(report: Report, view: AdvisorView): TemplateResult {
  const { say } = view;
  const item = (doubt: Doubt) => html`<li><p>${say.answer.doubts[doubt]}</p>${remedy(doubt, report, view)}</li>`;
  const doubts = html`<div class="notice doubts">
    <strong>${say.answer.sentences.cannotAdvise()}</strong>
    <ul class="sentences">${report.doubts.map(item)}</ul>
  </div>`;
  return html`${report.doubts.length > 0 ? doubts : nothing}
    ${report.warnings.filter(isGrave).map((it) => html`<div class="notice">${warning(it, report, view)}</div>`)}`;
}

/** The button that settles a doubt, where one can. */
function remedy(
  doubt: Doubt,
  { setup, warnings }: Report,
  { session, say }: AdvisorView,
): TemplateResult | typeof nothing {
  if (doubt === "frozen_watermark") {
    return button(setup.is_summary ? say.checks.unfreezeQuery : say.checks.unfreeze, () => session.unfreeze());
  }
  const sheet = session.preview?.sheets[0];
  if (doubt !== "unread_sheets" || !sheet || warnings.some(({ code }) => code === "continued_sheets")) return nothing;
  return button(say.checks.onlySheet(sheet), () => session.change({ sheet }));
}

function isGrave({ code }: Warning): boolean {
  return GRAVE.includes(code);
}

function warning(it: Warning, report: Report, { session, say }: AdvisorView): TemplateResult {
  const { text, examples } = new Answer(report, say.answer).warn(it);
  const canLeaveOut = (it.code === "backfill" || it.code === "resync") && it.names.length > 0;
  const leaveOut = report.setup.is_summary ? say.checks.rewrite : say.checks.leaveOut;
  return html`<p>${text}</p>
    ${examples.length > 0 ? html`<p class="muted examples">${examples.join("\n")}</p>` : nothing}
    ${canLeaveOut ? button(leaveOut, () => session.leaveOut(it.names)) : nothing}
    ${it.code === "left_out" ? button(say.checks.putBack, () => session.change({ leave_out: [] })) : nothing}
    ${it.code === "bad_rows" || it.code === "bad_amounts" ? button(say.checks.undo, () => session.change({ skip_bad_rows: false })) : nothing}`;
}

export function checks(report: Report, view: AdvisorView): TemplateResult {
  const { say } = view;
  const aboutKind = report.warnings.find(({ code }) => ABOUT_ROW_KIND.includes(code));
  const others = report.warnings.filter((it) => it !== aboutKind && !isGrave(it));
  return html`<section class="checks">
    <h2>${say.checks.title}</h2>
    ${aboutKind ? warning(aboutKind, report, view) : html`<p>${say.checks.versions}</p>`}
    ${others.map((it) => html`<div class="minor">${icon("warning")}<div>${warning(it, report, view)}</div></div>`)}
  </section>`;
}

export function advice(report: Report, view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const answer = new Answer(report, say.answer);
  const { target = "99.9%", max_amount, refresh_every = "7d" } = session.options;
  const card = (it: Advice) => {
    const { goal, window, detail, seconds } = answer.advise(it);
    return html`<li class=${seconds === session.window ? "judged" : ""}>
      <span>${goal}</span><strong>${window}</strong>
      <p class="muted">${detail}</p>
      ${seconds === undefined ? nothing : button(say.advice.try, () => session.tryWindow(seconds))}
    </li>`;
  };
  const ask = () => session.ask();
  const share = numberField(
    say.advice.target,
    target.slice(0, -1),
    { min: 1, max: 100 },
    (percent) => session.note({ target: percent && `${percent}%` }),
    ask,
  );
  const money = numberField(
    say.advice.maxAmount,
    max_amount,
    { min: 0, max: 9e12 },
    (amount) => session.note({ max_amount: amount }),
    ask,
  );
  const intervals = durations(
    REFRESH_DAYS.map((days) => days * DAY),
    say,
  );
  const refresh = select(say.advice.refreshEvery, intervals, refresh_every, (every) =>
    session.change({ refresh_every: every }),
  );
  return html`<section class="advice">
    <h2>${say.advice.title}</h2>
    <ul class="cards">${report.advice.map(card)}</ul>
    <div class="fields">${share} ${report.setup.has_amount ? money : nothing}</div>
    <h3>${say.advice.others}</h3>
    <ul class="sentences">${answer.alternatives().map((sentence) => html`<li>${sentence}</li>`)}</ul>
    ${report.refresh ? refresh : nothing}
  </section>`;
}
