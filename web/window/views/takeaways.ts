// What to take away. All of it is about one window: the one that the page judges.

import { html, nothing, type TemplateResult } from "lit";
import type { Point, Report } from "../../../lib/shared/generated/window.js";
import { Answer } from "../../../lib/shared/window/answer.js";
import { readsSource } from "../../../lib/shared/window/block.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { SIGNS } from "./answer.js";
import { failure } from "./failure.js";
import { type AdvisorView, copyable, dialectField, isFilledIn, select, shortcut, textField } from "./fields.js";

export function takeaways(report: Report, view: AdvisorView): TemplateResult | typeof nothing {
  const { session, say } = view;
  const { current: point, setup } = report;
  if (!point) return nothing;
  const saver = (text: string, save: (latest: Report) => void) => {
    const press = async ({ currentTarget }: { currentTarget: HTMLElement }) => {
      if (!isFilledIn(currentTarget)) return;
      await session.settle();
      if (session.report) save(session.report);
    };
    return html`<button class="button" @click=${press}>${icon("download")}${text}</button>`;
  };
  const saveMissed = async () => {
    const csv = await session.missedRows();
    if (csv) download("missed-rows.csv", csv, "text/csv");
  };
  const saveReport = (latest: Report) =>
    download("window-report.json", `${JSON.stringify(latest, null, 2)}\n`, "application/json");
  const source = () =>
    textField(say.takeaways.source, session.work.source, (name) => session.noteSource(name), {
      placeholder: "raw.orders",
      done: () => session.ask(),
    });
  const filter = () =>
    textField(say.setup.filter, session.options.filter, (name) => session.note({ filter: name }), {
      done: () => session.ask(),
    });
  const isUnnamed = setup.is_summary && !session.preview?.guess.filter;
  return html`<section class="takeaways">
    <h2>${say.takeaways.title}</h2>
    <div class="fields roomy">
      ${windowField(report, view)} ${dialectField(view)}
      ${isUnnamed ? filter() : nothing} ${readsSource(setup) ? source() : nothing}
    </div>
    ${block(report, point, view)}
    <p class="row">
      ${setup.is_summary || point.missed_rows === 0 ? nothing : saver(say.takeaways.missed, saveMissed)}
      ${saver(say.takeaways.report, saveReport)}
    </p>
  </section>`;
}

/** Today's window, those that are advised, and the one being tried. */
function windowField(report: Report, { session, say }: AdvisorView): TemplateResult {
  const answer = new Answer(report, say.answer);
  const advised = report.advice.flatMap((it) => answer.advise(it).seconds ?? []);
  const choices = [...new Set([session.work.current, session.window, ...advised])]
    .sort((one, other) => one - other)
    .map((seconds): [string, string] => {
      const name = say.answer.figures.duration(seconds);
      return [`${seconds}`, seconds === session.work.current ? say.takeaways.today(name) : name];
    });
  return select(say.takeaways.window, choices, `${session.window}`, (seconds) => session.tryWindow(Number(seconds)));
}

function block(report: Report, point: Point, view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const answer = new Answer(report, say.answer);
  if (!session.block) return html`<p class="notice">${answer.obstacle() ?? say.takeaways.unnamed}</p>`;
  if ("failure" in session.block) return failure(session.block.failure, view, () => session.retry());
  const title = say.answer.sentences.block(say.answer.figures.duration(point.window_seconds), answer.grain());
  const { verdict, headline, detail } = answer.judge(point);
  // A summary's figures are not those of a block that rebuilds groups.
  const figures = report.doubts.includes("unjudged_groups")
    ? say.answer.doubts.unjudged_groups
    : `${headline} ${detail}`;
  const sign = report.doubts.includes("unjudged_groups") ? "warning" : SIGNS[verdict];
  const askGrain = html`<div class="minor">
    ${icon("warning")}<p>${say.takeaways.askGrain} ${shortcut(say.takeaways.sayGrain, ".grain select")}</p>
  </div>`;
  return html`<h3>${title}</h3>
    <div class="minor">${icon(sign)}<p>${figures}</p></div>
    ${report.setup.grain ? nothing : askGrain}
    ${copyable(title, "block", view)}`;
}
