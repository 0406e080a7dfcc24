// Loss and cost against the window, with the window that is judged as a line to drag.

import { html, nothing, svg, type TemplateResult } from "lit";
import { HOUR } from "../../../lib/shared/durations.js";
import type { Point, Report } from "../../../lib/shared/generated/window.js";
import type { Messages } from "../messages/en.js";
import type { AdvisorView } from "../views/fields.js";
import { type Area, countAxis, figuresTable, labelsBelow, linearScale, logScale } from "./frame.js";

const HEIGHT = 290;

/** In hours, from the most useful. */
const LABELLED = [0, 24, 168, 720, 8760, 72, 6, 336, 2160, 48, 12, 1440, 4320, 120, 240, 504, 43_800];

const KEY_STEPS: Record<string, number> = {
  ...{ ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 },
  ...{ PageDown: -5, PageUp: 5, Home: -Infinity, End: Infinity },
};

/** Even for the first hours, and logarithmic beyond, so that hours and months both have room. */
const stretch = (seconds: number) => Math.log1p(seconds / (12 * HOUR));

export function curve(report: Report, point: Point, { session, say, width }: AdvisorView): TemplateResult {
  const { windows } = report;
  const { figures } = say.answer;
  const area: Area = { left: 40, right: width - 44, top: 34, bottom: HEIGHT - 26 };
  const widest = windows.at(-1)?.window_seconds ?? 0;
  const x = (seconds: number) => area.left + (stretch(seconds) / stretch(widest)) * (area.right - area.left);
  const loss = logScale(Math.max(...windows.map((it) => it.missed_rows)), area);
  const cost = linearScale(Math.max(...windows.map((it) => it.rows_read)), area);
  const line = (y: (it: Point) => number) => windows.map((it) => `${x(it.window_seconds)},${y(it)}`).join(" ");
  const lossLine = line((it) => loss.y(it.missed_rows));
  const labels = LABELLED.map((hours) => hours * HOUR).filter((seconds) => seconds <= widest);
  const lossless = x(report.advice[0]?.point.window_seconds ?? widest);
  const [cursor, name] = [x(point.window_seconds), figures.duration(point.window_seconds)];
  const half = name.length * 3.8 + 20;
  const handle = Math.min(Math.max(cursor, half), width - half);

  const drag = (event: PointerEvent) => {
    const plot = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const distance = (it: Point) => Math.abs(x(it.window_seconds) - (event.clientX - left));
    const { left } = plot.getBoundingClientRect();
    session.slide(windows.reduce((best, it) => (distance(it) < distance(best) ? it : best)).window_seconds);
  };
  const step = (event: KeyboardEvent) => {
    const steps = KEY_STEPS[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    const at = windows.findIndex((it) => it.window_seconds === point.window_seconds) + steps;
    session.tryWindow(windows[Math.min(Math.max(at, 0), windows.length - 1)]?.window_seconds ?? 0);
  };

  return html`<figure class="curve">
    <figcaption><h3>${say.charts.curve}</h3><span class="muted">${say.charts.drag}</span></figcaption>
    <p class="legend">
      <span class="loss">${say.charts.missed} <b>${figures.number(point.missed_rows)}</b> <small>${say.charts.logScale}</small></span>
      <span class="cost">${say.charts.read} <b>${report.setup.is_summary ? "≈ " : ""}${figures.number(point.rows_read)}</b></span>
    </p>
    <div class="plot" role="slider" tabindex="0" aria-label=${say.charts.window} aria-valuemin="0" aria-valuemax=${widest}
      aria-valuenow=${point.window_seconds} aria-valuetext=${name}
      @pointerdown=${drag} @pointermove=${drag} @lostpointercapture=${() => session.ask()} @keydown=${step}>
      <svg width=${width} height=${HEIGHT} viewBox="0 0 ${width} ${HEIGHT}" aria-hidden="true">
        <rect class="safe" x=${lossless} y=${area.top} width=${area.right - lossless} height=${area.bottom - area.top} />
        ${countAxis(loss, area, "left", say)} ${countAxis(cost, area, "right", say)}
        ${labelsBelow(
          labels.map((seconds) => [x(seconds), seconds ? figures.duration(seconds, "short") : "0"]),
          area,
          width,
        )}
        ${area.right - lossless > 100 && !report.doubts.includes("frozen_watermark") ? svg`<text x=${lossless + 8} y=${area.top + 16}>${say.charts.lossless}</text>` : nothing}
        <polygon class="lost" points="${area.left},${area.bottom} ${lossLine} ${area.right},${area.bottom}" />
        <polyline class="cost" points=${line((it) => cost.y(it.rows_read))} />
        <polyline class="loss" points=${lossLine} />
        <line class="cursor" x1=${cursor} x2=${cursor} y1="20" y2=${area.bottom} />
        <circle class="cost" cx=${cursor} cy=${cost.y(point.rows_read)} r="4.5" />
        <circle class="loss" cx=${cursor} cy=${loss.y(point.missed_rows)} r="5.5" />
        <rect class="handle" x=${handle - half} y="0" width=${2 * half} height="24" rx="12" />
        <text class="middle handle" x=${handle} y="16.5">‹ ${name} ›</text>
      </svg>
    </div>
    ${figuresTable(say.charts.curve, say, [report], () => columns(report, say))}
  </figure>`;
}

function columns(report: Report, { charts, answer: { figures } }: Messages): [string, string[]][] {
  const amount = (value: string | undefined) => (value === undefined ? "" : figures.amount(value, report));
  const cells: [string, (point: Point) => string][] = [
    [charts.window, (it) => figures.duration(it.window_seconds)],
    [charts.missed, (it) => figures.number(it.missed_rows)],
    [charts.missedAmount, (it) => amount(it.missed_amount)],
    [charts.netError, (it) => amount(it.net_error)],
    [charts.wrongRuns, (it) => (it.wrong_runs === undefined ? "" : figures.number(it.wrong_runs))],
    [charts.read, (it) => figures.number(it.rows_read)],
  ];
  return cells
    .filter(([, cell]) => report.windows.some(cell))
    .map(([header, cell]) => [header, report.windows.map(cell)]);
}
