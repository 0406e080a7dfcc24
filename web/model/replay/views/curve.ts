// Loss against cost: a point for each window, and the same figures as a table.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { DAY, HOUR, UNITS } from "../../../../lib/shared/durations.js";
import type { ReplayPlan, ReplayPoint, ReplayReport } from "../../../../lib/shared/generated/replay.js";
import { button, segments } from "../../../window/views/fields.js";
import type { ModelView } from "../../views/view.js";
import { plot } from "./plot.js";

const MOST_DECIMALS = 6;

export function curve(report: ReplayReport, plan: ReplayPlan, view: ModelView): unknown {
  const { session, say, format } = view;
  const { replay } = session;
  const points = pointsOf(report);
  if (points.length === 0) return nothing;
  const measure = plan.amount === null ? "rows" : replay.measure;
  const measures = { rows: say.curve.wrongRows, amount: say.curve.error(plan.amount ?? "") };
  const whole = [
    report.expected_rows !== null && say.curve.expectedRows(report.expected_rows),
    plan.amount !== null &&
      report.expected_amount !== null &&
      say.curve.expectedAmount(plan.amount, say.replay.amount(report.expected_amount)),
  ];
  const mark = (point: ReplayPoint) => ({
    cost: point.rows_read,
    loss: measure === "rows" ? point.missing + point.stale + point.extra : Math.abs(Number(point.amount_error)),
    label: shortWindow(point.window_seconds ?? 0, plan, format),
    isOwn: point.window_seconds === plan.own_window_seconds,
    isOpen: point.window_seconds === replay.opened?.window,
    open: () => replay.open(point.window_seconds),
  });
  const picture = () => html`
    ${plan.amount === null ? nothing : segments(say.curve.measure, measures, measure, (chosen) => replay.draw(chosen))}
    ${plot(
      points.map(mark),
      report.fixes.map(({ rows_read }) => rows_read),
      measure === "rows" ? measures.rows : say.curve.errorSize(plan.amount ?? ""),
      view,
    )}`;
  const hasLoss = points.some(({ missing, stale, extra }) => missing + stale + extra > 0);
  const hasWindow = plan.own_window_seconds !== null;
  return html`<section class="curve">
    <h2>${hasWindow ? say.curve.heading : say.curve.alone}</h2>
    <p class="muted">${whole.filter(Boolean).join(" ")} ${hasWindow ? say.curve.lead : ""}</p>
    ${hasWindow && hasLoss ? picture() : nothing} ${table(points, plan, view)}
    ${hasWindow && report.verdict ? another(plan, view) : nothing}
  </section>`;
}

/** The model's own window is played first, and may not be among the others. */
function pointsOf({ own, windows }: ReplayReport): ReplayPoint[] {
  const others = windows.filter((point) => point.window_seconds !== own?.window_seconds);
  return [...(own ? [own] : []), ...others].sort((a, b) => (a.window_seconds ?? 0) - (b.window_seconds ?? 0));
}

function shortWindow(seconds: number, { month_seconds: month }: ReplayPlan, format: ModelView["format"]): string {
  if (month && seconds > 0) return format.number(seconds / month, { style: "unit", unit: "month" });
  const [size, unit] = UNITS.find(([size]) => seconds % size === 0) ?? [1, "second"];
  return seconds === 0 ? "0" : format.duration(seconds / size, unit, "narrow");
}

function table(
  points: ReplayPoint[],
  plan: ReplayPlan,
  { session: { replay }, say, format }: ModelView,
): TemplateResult {
  const columns: [header: string, cell: (point: ReplayPoint) => string | number][] = [
    [say.curve.missing, (it) => it.missing],
    [say.curve.stale, (it) => it.stale],
    [say.curve.extra, (it) => it.extra],
  ];
  if (plan.amount !== null) columns.push([say.curve.error(plan.amount), (it) => it.amount_error ?? ""]);
  if (points.some((it) => it.failed_runs > 0)) columns.push([say.curve.failed, (it) => it.failed_runs]);
  columns.push([say.curve.read, (it) => it.rows_read]);
  // The figures of one column have as many decimals, and line up.
  const figure = (cell: (typeof columns)[number][1], point: ReplayPoint) => {
    const decimals = Math.max(...points.map((it) => `${cell(it)}`.split(".")[1]?.length ?? 0));
    return format.number(cell(point), { minimumFractionDigits: Math.min(MOST_DECIMALS, decimals) });
  };
  const row = (point: ReplayPoint) => {
    const seconds = point.window_seconds;
    const name = seconds === null ? say.result.asWritten : say.replay.window(seconds, plan);
    const isOwn = seconds !== null && seconds === plan.own_window_seconds;
    return html`<tr class=${isOwn ? "own" : ""}>
      <th scope="row"><button class="shortcut" aria-label=${say.curve.open(name)} aria-pressed=${replay.opened?.window === seconds}
        @click=${() => replay.open(seconds)}>${name}</button>${isOwn ? html` <span class="muted">${say.curve.own}</span>` : nothing}</th>
      ${columns.map(([, cell]) => html`<td class="numeric ${Number(cell(point)) === 0 ? "muted" : ""}">${figure(cell, point)}</td>`)}
    </tr>`;
  };
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${say.curve.table}><table class="points">
    <thead><tr><th scope="col">${say.curve.window}</th>${columns.map(([header]) => html`<th scope="col" class="numeric">${header}</th>`)}</tr></thead>
    <tbody>${repeat(points, (point) => point.window_seconds, row)}</tbody>
  </table></div>`;
}

/** Adds a window to those that were played. */
function another(plan: ReplayPlan, { session: { exports }, say }: ModelView): TemplateResult {
  const { hours, days, months } = say.curve.units;
  const units: [string, string][] = plan.month_seconds
    ? [[`${plan.month_seconds}`, months]]
    : [
        [`${DAY}`, days],
        [`${HOUR}`, hours],
      ];
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const seconds = Number(fields.get("count")) * Number(fields.get("unit"));
    exports.set({ windows: [...new Set([...plan.windows, seconds])].sort((a, b) => a - b) });
  };
  return html`<div class="row another">
    <form class="row" @submit=${add}>
      <label for="count">${say.curve.another}</label>
      <input id="count" name="count" type="number" min="0" max="3650" required />
      <select name="unit" aria-label=${say.curve.unit}>${units.map(([seconds, name]) => html`<option value=${seconds}>${name}</option>`)}</select>
      <button class="button">${say.curve.play}</button>
    </form>
    ${exports.settings?.windows ? button(say.curve.usual, () => exports.set({ windows: undefined })) : nothing}
  </div>`;
}
