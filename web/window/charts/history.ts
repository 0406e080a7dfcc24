// The two pictures of the data itself: how late rows are, and when the missed ones came.

import { html, nothing, svg, type TemplateResult } from "lit";
import { DAY } from "../../../lib/shared/durations.js";
import type { Percentile, Point, Report } from "../../../lib/shared/generated/window.js";
import type { AdvisorView } from "../views/fields.js";
import { type Area, bars, countAxis, figuresTable, labelsBelow, linearScale, logScale } from "./frame.js";

const HEIGHT = 210;

/** Matches `.pair` in the styles. */
const PAIR = { gap: 40, leastWidth: 720 };

function halfWidth(width: number): [number, Area] {
  const half = width < PAIR.leastWidth ? width : (width - PAIR.gap) / 2;
  return [half, { left: 40, right: half - 14, top: 36, bottom: HEIGHT - 26 }];
}

export function history(report: Report, point: Point, view: AdvisorView): TemplateResult {
  return html`<div class="pair ${view.width < PAIR.leastWidth ? "stacked" : ""}">
    ${report.delays.bins.length > 0 ? delays(report, view) : nothing} ${timeline(report, point, view)}
  </div>`;
}

function delays(report: Report, { say, width: full }: AdvisorView): TemplateResult {
  const { bins, percentiles } = report.delays;
  const { figures } = say.answer;
  const [width, area] = halfWidth(full);
  const counts = bins.map(({ rows }) => rows);
  const scale = logScale(Math.max(...counts), area);
  const edge = (at: number) => area.left + (at / bins.length) * (area.right - area.left);
  const share = ({ percent }: Percentile) => (percent === 100 ? say.charts.all : figures.percent(percent));
  const summary = percentiles
    .map((it) => say.charts.within(share(it), figures.duration(it.seconds, "short")))
    .join(", ");
  const x = (seconds: number) => {
    const at = bins.findIndex((bin) => seconds <= bin.up_to_seconds);
    const [low, high] = [bins[at - 1]?.up_to_seconds, bins[at]?.up_to_seconds];
    return edge(at + (low && high ? Math.log(seconds / low) / Math.log(high / low) : 0.5));
  };
  // The names take two rows, and one that would still touch another is left to the sentence above.
  const ends = [-Infinity, -Infinity];
  const mark = (it: Percentile) => {
    const at = x(it.seconds);
    const row = at - Math.max(...ends) < 22 ? -1 : ends.findIndex((end) => at - end > 46);
    if (row < 0) return nothing;
    ends[row] = at;
    return svg`<line class="mark" x1=${at} x2=${at} y1=${30 - row * 14} y2=${area.bottom} />
      <text class="middle" x=${Math.min(at, width - 22)} y=${26 - row * 14}>${share(it)}</text>`;
  };
  const labels = bins.map((bin, at): [number, string] => [edge(at + 1), figures.duration(bin.up_to_seconds, "narrow")]);
  return html`<figure>
    <figcaption><h3>${say.charts.delays}</h3><span class="muted">${summary} (${say.charts.logScale}).</span></figcaption>
    <svg width=${width} height=${HEIGHT} viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label=${say.charts.delays}>
      ${countAxis(scale, area, "left", say)} ${bars(counts, scale, area, "bar")} ${percentiles.map(mark)}
      ${labelsBelow(labels.reverse(), area, width + 4)}
    </svg>
    ${figuresTable(say.charts.delays, say, [report], () => [
      [say.charts.delay, bins.map((bin) => figures.duration(bin.up_to_seconds))],
      [say.charts.rows, counts.map((count) => figures.number(count))],
    ])}
  </figure>`;
}

function timeline(report: Report, point: Point, { say, width: full }: AdvisorView): TemplateResult {
  const { periods } = report.timeline;
  const { figures } = say.answer;
  const [width, area] = halfWidth(full);
  const missed =
    report.timeline.missed[report.windows.findIndex((it) => it.window_seconds === point.window_seconds)] ?? [];
  const scale = linearScale(Math.max(...missed), area);
  const step = (area.right - area.left) / periods.length;
  const labels = periods.map(({ start }, at): [number, string] => [area.left + (at + 0.5) * step, figures.date(start)]);
  const empty = svg`<text class="middle" x=${(area.left + area.right) / 2} y=${(area.top + area.bottom) / 2}>${say.charts.nothingMissed}</text>`;
  const start = (time: string) => `${figures.date(time)} ${report.setup.every_seconds < DAY ? time.slice(11, 16) : ""}`;
  return html`<figure>
    <figcaption>
      <h3>${say.charts.timeline}</h3>
      <span class="muted">${say.charts.timelineNote(figures.duration(point.window_seconds))}</span>
    </figcaption>
    <svg width=${width} height=${HEIGHT} viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label=${say.charts.timeline}>
      ${countAxis(scale, area, "left", say)} ${bars(missed, scale, area, "bar loss")}
      ${labelsBelow(labels, area, width)} ${point.missed_rows === 0 ? empty : nothing}
    </svg>
    ${figuresTable(say.charts.timeline, say, [missed], () => [
      [say.charts.from, periods.map((period) => start(period.start))],
      [say.charts.arrived, periods.map((period) => figures.number(period.rows))],
      [say.charts.missed, missed.map((count) => figures.number(count))],
    ])}
  </figure>`;
}
