// The picture of the curve. It is for the eye and the pointer: the table below it serves a keyboard and a screen reader.

import { html, nothing, svg, type TemplateResult } from "lit";
import { type Area, labelsBelow, linearScale } from "../../../window/charts/frame.js";
import type { ModelView } from "../../views/view.js";

export interface Mark {
  cost: number;
  loss: number;
  label: string;
  isOwn: boolean;
  isOpen: boolean;
  open(): void;
}

const HEIGHT = 320;
/** How far from a point a click still opens it. */
const REACH = 44;
/** Roughly, at the size of a label. */
const [CHARACTER_WIDTH, LINE_HEIGHT] = [7, 14];

/** `fixes` are the costs of the changes that lose nothing. */
export function plot(
  marks: Mark[],
  fixes: number[],
  lossName: string,
  { say, format, width }: ModelView,
): TemplateResult {
  const area: Area = { left: 44, right: width - 24, top: 50, bottom: HEIGHT - 46 };
  const loss = linearScale(Math.max(...marks.map((it) => it.loss)), area);
  const cost = linearScale(Math.max(...marks.map((it) => it.cost), ...fixes), {
    ...area,
    bottom: area.left,
    top: area.right,
  });
  const placed = marks.map((mark) => ({ ...mark, x: cost.y(mark.cost), y: loss.y(mark.loss) }));
  // British English writes a million as "1m", which the labels use for a minute.
  const tick = (value: number) => format.number(value, { notation: "compact" }).replace(/m$/, "M");

  const nearest = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const distance = ({ x, y }: { x: number; y: number }) => Math.hypot(left + x - clientX, top + y - clientY);
    return placed.filter((it) => distance(it) < REACH).sort((a, b) => distance(a) - distance(b))[0];
  };
  const point = (event: MouseEvent) => (event.currentTarget as Element).classList.toggle("near", !!nearest(event));

  // A label goes above its point, or else beside it. One that would cover a point or an earlier label is dropped.
  const taken = placed.map(({ x, y }) => ({ x, y, half: 3 }));
  const label = ({ x, y, label, isOwn }: (typeof placed)[number]) => {
    const half = (label.length * CHARACTER_WIDTH) / 2;
    const isFree = (spot: { x: number; y: number }) =>
      spot.x + half <= width &&
      !taken.some((it) => Math.abs(it.x - spot.x) < it.half + half + 4 && Math.abs(it.y - spot.y) < LINE_HEIGHT);
    const spot = [
      { x, y: y - 18 },
      { x: x + half + 10, y: y - 8 },
      { x, y: y - 18 - LINE_HEIGHT },
    ].find(isFree);
    if (!spot) return nothing;
    taken.push({ ...spot, half });
    return svg`<text class="middle window ${isOwn ? "own" : ""}" x=${spot.x} y=${spot.y + 4}>${label}</text>`;
  };
  const ownFirst = placed.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn));

  return html`<div class="plot" aria-hidden="true">
    <svg width=${width} height=${HEIGHT} viewBox="0 0 ${width} ${HEIGHT}" @pointermove=${point}
      @click=${(event: MouseEvent) => nearest(event)?.open()}>
      <text class="axis" x="0" y="12">↑ ${lossName}</text>
      <text class="axis end" x=${width} y=${HEIGHT - 4}>${say.curve.read} →</text>
      ${loss.ticks.map(
        (value) => svg`<line class="grid" x1=${area.left} x2=${area.right} y1=${loss.y(value)} y2=${loss.y(value)} />
          <text class="left" x=${area.left - 10} y=${loss.y(value)}>${tick(value)}</text>`,
      )}
      ${labelsBelow(
        cost.ticks.map((value) => [cost.y(value), tick(value)]),
        area,
        width,
      )}
      <polyline points=${placed.map(({ x, y }) => `${x},${y}`).join(" ")} />
      ${fixes.map((rows) => svg`<path class="fix" d="M${cost.y(rows)} ${area.bottom - 7}l7 7-7 7-7-7z" />`)}
      ${ownFirst.toReversed().map(
        ({ x, y, isOwn, isOpen, loss }) => svg`${isOpen ? svg`<circle class="halo" cx=${x} cy=${y} r="12" />` : nothing}
          <circle class="point ${isOwn ? "own" : ""} ${loss === 0 ? "clear" : ""}" cx=${x} cy=${y} r=${isOwn ? 7.5 : 5} />`,
      )}
      ${ownFirst.map(label)}
    </svg>
    <p class="legend muted small">
      <span class="own">${say.curve.legend.own}</span><span>${say.curve.legend.other}</span>
      ${fixes.length > 0 ? html`<span class="fix">${say.curve.legend.fix}</span>` : nothing}
    </p>
  </div>`;
}
