import { html, nothing, type TemplateResult } from "lit";
import type { Figure, Focus } from "../../engine/report.js";
import { type Icon, icon } from "../../ui/icons.js";
import {
  faultCounts,
  faults,
  hasFailed,
  hasUncomparedFaults,
  inUnitOf,
  isUnsupported,
  rowName,
  rowState,
  type Scene,
  wrongRows,
} from "./scene.js";

interface Finding {
  sign: Icon;
  headline: string;
  detail?: string;
}

/** The headline figures, and beside them what they come to. */
export function figures(scene: Scene): TemplateResult | typeof nothing {
  const found = finding(scene);
  if (scene.step.figures.length === 0 && !found) return nothing;
  const fit = `--count: ${scene.step.figures.length}; --widest: ${widestValue(scene)}`;
  return html`<div class="figures" .style=${fit}>
    ${scene.step.figures.map((figure) => amount(figure, scene))}
    ${
      found &&
      html`<div class="finding ${found.sign}">
        <p class="headline">${icon(found.sign)} ${found.headline}</p>
        <p class="detail">${found.detail}</p>
      </div>`
    }
  </div>`;
}

/** The figures and their verdict in a line, for a reader whose work is far below them. */
export function figuresInBrief(scene: Scene): TemplateResult {
  const found = finding(scene);
  const brief = (figure: Figure) => html`<span>${scene.text(figure.label)} <b>${value(figure, scene)}</b></span>`;
  return html`${scene.step.figures.map(brief)}${found && html`<b>${icon(found.sign)} ${found.headline}</b>`}`;
}

function amount(figure: Figure, scene: Scene): TemplateResult {
  return html`<dl class="figure ${isOff(figure) ? "off" : ""}">
    <dt>${scene.text(figure.label)}</dt>
    <dd class="value">${value(figure, scene)}</dd>
  </dl>`;
}

function value(figure: Figure, scene: Scene): TemplateResult | string {
  if (figure.value === null) {
    return html`<span class="none" title=${figure.error ?? nothing}>${scene.say.figures.none}</span>`;
  }
  if (figure.currency) return scene.format.money(figure.value, figure.currency);
  return html`${scene.format.number(figure.value)} <span class="unit">${scene.text(figure.unit)}</span>`;
}

/** About the width of the longest value, in its own ems. It is taken over every step, so that the type holds still. */
function widestValue({ view, format, text }: Scene): number {
  const widths = view.steps
    .flatMap((step) => step.figures)
    .map(({ value, currency, unit }) => {
      const written = currency ? format.money(value ?? "", currency) : format.number(value ?? "");
      const narrow = written.match(/[\s.,]/g)?.length ?? 0;
      const suffix = currency ? "" : text(unit);
      // For DejaVu Sans, the widest of the usual fallback fonts.
      return (written.length - narrow) * 0.67 + narrow * 0.35 + (suffix ? 0.3 + suffix.length * 0.37 : 0);
    });
  return Math.max(1, ...widths);
}

function isOff(figure: Figure): boolean {
  return Number(figure.gap) !== 0;
}

/** The worst that can be said of this step. Equal totals alone never earn "repaired". */
function finding(scene: Scene): Finding | undefined {
  const { step, view } = scene;
  const say = scene.say.figures;
  // From there on, the tables may differ from real dbt's through no fault of the model.
  const limit = view.steps.findIndex(({ commands }) => commands.some(isUnsupported));
  if (limit >= 0 && limit <= scene.stepIndex) {
    return { sign: "warning", headline: say.incomplete, detail: say.unsupportedAt(limit + 1) };
  }
  const compared = step.figures.some((figure) => figure.gap !== null);
  const off = step.figures.find(isOff);
  if (off?.gap) {
    const size = inUnitOf(off, off.gap.replace("-", ""), scene);
    const headline = Number(off.gap) < 0 ? say.under(size) : (off.currency ? say.over : say.overCount)(size);
    return { sign: "wrong", headline, detail: culprit(step.focus, scene) };
  }
  if (step.focus?.matches === false) {
    const rows = wrongRows(step.focus.drift);
    const headline = rows > 0 ? say.rowsWrong(rows) : say.wrong;
    return { sign: "wrong", headline, detail: compared ? say.hidden : culprit(step.focus, scene) };
  }
  if (hasFailed(step)) return { sign: "warning", headline: say.failed };
  if (!step.focus?.matches) return compared ? { sign: "right", headline: say.equal } : undefined;
  if (hasUncomparedFaults(step.focus.drift)) return { sign: "warning", headline: say.partly };
  const wrong = view.steps.findIndex((other) => other.focus?.matches === false);
  if (wrong >= 0) return { sign: "right", headline: say.rightSoFar, detail: say.wrongAt(wrong + 1) };
  if (view.verdict === "unknown" || limit >= 0) {
    const failed = view.steps.findIndex(hasFailed);
    return { sign: "right", headline: say.rightSoFar, detail: failed < 0 ? undefined : say.failedAt(failed + 1) };
  }
  if (scene.ungraded) return { sign: "right", headline: say.ungraded, detail: say.seeGrade };
  return { sign: "right", headline: view.verdict === "correct" ? say.correct : say.repaired, detail: say.everyRow };
}

function culprit(focus: Focus | null, scene: Scene): string | undefined {
  const row = focus && faults(focus)[0];
  if (!focus || !row) return undefined;
  const { drift } = focus;
  if (wrongRows(drift) > 1) {
    const counts = faultCounts(drift);
    const kinds = (["missing", "stale", "extra"] as const).filter((kind) => counts[kind] > 0);
    return `${kinds.map((kind) => scene.say.figures.kinds[kind](counts[kind])).join(", ")}.`;
  }
  const filteredOut = row.kind === "missing" && row.cause.code === "before-cutoff";
  return filteredOut ? scene.say.figures.neverRead(rowName(row, scene)) : `${rowState(row, scene)}.`;
}
