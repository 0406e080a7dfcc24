// What the pictures share: a plotting area, scales, axes, and the table behind each.

import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Messages } from "../messages/en.js";
import { table } from "../views/fields.js";

/** The plotting area, in pixels. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Maps counts to heights. */
interface Scale {
  y(count: number): number;
  ticks: number[];
}

/** Roughly, at the size of an axis's text. */
const CHARACTER_WIDTH = 6.6;

/** A logarithmic scale with room for zero, so that one row in the tail still shows. */
export function logScale(most: number, { top, bottom }: Area): Scale {
  const ZERO_GAP = 0.5;
  const decades = Math.max(1, Math.ceil(Math.log10(most)));
  const ticks = Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  const share = (count: number) => (count < 1 ? 0 : (Math.log10(count) + ZERO_GAP) / (decades + ZERO_GAP));
  return { y: (count) => bottom - share(count) * (bottom - top), ticks: [0, ...ticks] };
}

export function linearScale(most: number, { top, bottom }: Area): Scale {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, most / 4)));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 4 >= most) ?? 10);
  const steps = Math.max(1, Math.ceil(most / step));
  const ticks = Array.from({ length: steps + 1 }, (_, at) => at * step);
  return { y: (count) => bottom - (count / (steps * step)) * (bottom - top), ticks };
}

export function countAxis({ y, ticks }: Scale, area: Area, side: "left" | "right", say: Messages): SVGTemplateResult[] {
  // British English writes a million as "1m", which the other axis uses for a minute.
  const label = (count: number) => say.answer.figures.number(count, { notation: "compact" }).replace(/m$/, "M");
  return ticks.map((count) =>
    side === "left"
      ? svg`<line class="grid" x1=${area.left} x2=${area.right} y1=${y(count)} y2=${y(count)} />
          <text class="left" x=${area.left - 6} y=${y(count)}>${label(count)}</text>`
      : svg`<text class="right" x=${area.right + 6} y=${y(count)}>${label(count)}</text>`,
  );
}

/** Labels under the area. One that would touch an earlier one, or leave the picture, is dropped. */
export function labelsBelow(labels: [x: number, text: string][], area: Area, width: number): SVGTemplateResult[] {
  const taken: [number, number][] = [];
  return labels.flatMap(([x, text]) => {
    const half = (text.length * CHARACTER_WIDTH) / 2;
    if (x + half > width || taken.some(([start, end]) => x + half + 10 > start && x - half - 10 < end)) return [];
    taken.push([x - half, x + half]);
    return svg`<line class="grid" x1=${x} x2=${x} y1=${area.bottom} y2=${area.bottom + 4} />
      <text class="middle" x=${x} y=${area.bottom + 18}>${text}</text>`;
  });
}

/** A bar for each count, side by side across the area. */
export function bars(counts: number[], scale: Scale, area: Area, kind: string): SVGTemplateResult[] {
  const step = (area.right - area.left) / counts.length;
  const gap = Math.min(2, step / 4);
  return counts.map((count, at) => {
    const height = count === 0 ? 0 : Math.max(1.5, area.bottom - scale.y(count));
    return svg`<rect class=${kind} x=${area.left + at * step + gap / 2} y=${area.bottom - height} width=${step - gap} height=${height} />`;
  });
}

/** The table behind a picture. Its cells are formatted again only when one of `inputs` changes. */
export function figuresTable(
  title: string,
  say: Messages,
  inputs: unknown[],
  columns: () => [header: string, cells: string[]][],
): TemplateResult {
  const content = () => {
    const all = columns();
    const rows = (all[0]?.[1] ?? []).map((_, row) => all.map(([, cells]) => cells[row] ?? ""));
    return table(
      title,
      all.map(([header]) => header),
      rows,
    );
  };
  return html`<details><summary>${say.charts.table}</summary>${guard([say, ...inputs], content)}</details>`;
}
