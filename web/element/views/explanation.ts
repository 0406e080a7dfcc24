import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import type { Cause, Control, DriftedRow, Focus, LeftOut, View, Window } from "../../engine/report.js";
import { parseTime } from "../../i18n/format.js";
import type { Phrase } from "../messages/en.js";
import { accepts, windowControl } from "../options.js";
import { failedCommands } from "./commands.js";
import { focusControl, optionName } from "./controls.js";
import { notice } from "./notice.js";
import { code, faults, hasFailed, hasUncomparedFaults, rowState, type Scene, wrongRows } from "./scene.js";

/** How many wrong rows are named after the one that is explained. */
const mostOthers = 2;

/** What happened in this step, in words. */
export function explanation(scene: Scene): TemplateResult {
  const { focus } = scene.step;
  const say = scene.say.explanation;
  const aside = focus ? caveats(focus, scene) : [];
  const words = focus ? account(focus, scene) : hasFailed(scene.step) ? [] : [say.noModel];
  return html`<div class="explanation">
    ${failedCommands(scene)}
    ${failedFigures(scene)}
    ${focus?.drift.unavailable && !hasFailed(scene.step) ? notice(say.unavailable, focus.drift.unavailable) : nothing}
    ${words.length > 0 ? html`<p class="account">${sentences(words)}</p>` : nothing}
    ${aside.length > 0 ? html`<p class="aside">${sentences(aside)}</p>` : nothing}
  </div>`;
}

function sentences(phrases: Phrase[]): unknown {
  return join(phrases.filter(Boolean), " ");
}

/** Only those that no step can compute: before its table is built, a figure rightly has no value. */
function failedFigures({ view, step, say, text }: Scene): TemplateResult[] {
  return step.figures.flatMap(({ label, error }, index) =>
    error && !hasFailed(step) && view.steps.every((other) => other.figures[index]?.error)
      ? [notice(say.explanation.figureFailed(text(label)), error)]
      : [],
  );
}

function account(focus: Focus, scene: Scene): Phrase[] {
  const say = scene.say.explanation;
  const { drift } = focus;
  const keys = [
    ...expiredHistory(focus, scene),
    drift.duplicate_keys > 0 ? say.duplicates(drift.duplicate_keys) : "",
    drift.duplicate_keys_after_refresh > 0 ? say.duplicatesAfterRefresh(drift.duplicate_keys_after_refresh) : "",
    drift.kept > 0 ? say.kept(drift.kept) : "",
    ...drift.aged_columns.map((column) => say.aged(code(column))),
    ...drift.causes.map((cause) => (cause.code === "column-dropped" ? say.columnDropped(code(cause.column)) : "")),
  ];
  const row = focus.matches ? undefined : faults(focus)[0];
  if (row) {
    const rest = [remedies(row, focus, scene), others(focus, scene), ...keys];
    return [cause(row, scene), html`<span class="remedies">${sentences(rest)}</span>`];
  }
  if (focus.matches === false && drift.expired) return [...keys, remedies(row, focus, scene)];
  if (focus.matches === false) return [drift.unavailable ? "" : say.modelWrong, remedies(row, focus, scene), ...keys];
  return [run(focus, scene), focus.matches && !hasUncomparedFaults(drift) ? say.matches : "", ...keys];
}

function expiredHistory({ drift: { expired } }: Focus, { say, format, step }: Scene): Phrase[] {
  if (!expired) return [];
  const [table, since] = [code(expired.table), expired.kept_from ? format.time(expired.kept_from, step.at) : ""];
  return [
    expired.lost > 0 ? say.explanation.lost(expired.lost, table, since) : "",
    expired.at_risk > 0 ? say.explanation.atRisk(expired.at_risk, table, since) : "",
  ];
}

function run(focus: Focus, scene: Scene): string {
  const say = scene.say.explanation;
  if (!focus.ran) return say.notRun;
  if (focus.rebuilt) return say.rebuilt;
  return focus.batch ? say.batch(focus.batch.total) : "";
}

function cause(row: DriftedRow, scene: Scene): Phrase {
  const subject = html`<strong>${rowState(row, scene)}</strong>`;
  if (row.cause.code === "unknown" && hasFailed(scene.step)) return html`${subject}.`;
  return because(subject, row.cause, scene.step.at, scene);
}

/** A sentence that goes on from `subject`, which says how a row is wrong, to say why. `now` is the step's clock. */
export function because(subject: Phrase, cause: Cause, now: string, voice: Pick<Scene, "say" | "format">): Phrase {
  const say = voice.say.explanation;
  const show = (value: string) => voice.format.time(value, now);
  switch (cause.code) {
    case "before-cutoff": {
      const cutoff = cause.cutoff ?? "null";
      return cause.value === cutoff || parseTime(cause.value) === parseTime(cutoff)
        ? say.onCutoff(subject, code(cause.column), show(cause.value))
        : say.beforeCutoff(subject, code(cause.column), show(cause.value), show(cutoff));
    }
    case "partial-group":
      return say.partialGroup(subject, code(cause.column), show(cause.value), show(cause.cutoff ?? "null"));
    case "future-watermark":
      return say.futureWatermark(subject, code(cause.column), show(cause.watermark));
    case "joined-row-changed":
      return say.joinedRowChanged(subject, code(cause.table));
    case "null-key":
      return say.nullKey(subject);
    case "written-twice":
      return say.writtenTwice(subject);
    case "duplicate-key":
      return say.duplicateKey(subject);
    case "deleted-at-source":
      return say.deletedAtSource(subject, code(cause.table));
    case "emptied-group":
      return say.emptiedGroup(subject);
    case "expired-at-source":
      return say.atRisk(1, code(cause.table), cause.kept_from ? show(cause.kept_from) : "");
    case "overwritten":
      return say.overwritten(subject);
    case "no-longer-selected":
      return say.noLongerSelected(subject, code(cause.table));
    case "not-backfilled":
      return say.notBackfilled(subject, code(cause.column));
    case "column-dropped":
      return say.columnDropped(code(cause.column));
    case "period-not-run":
      return say.periodNotRun(subject, code(cause.column), show(cause.value));
    case "null-watermark":
      return say.nullWatermark(subject, code(cause.column));
    case "null-filter-value":
      return say.nullValue(subject, code(cause.column));
    case "inherited":
      return say.inherited(subject, code(cause.parent));
    case "awaiting-run":
      return say.awaitingRun(subject);
    case "unknown":
      return say.unknown(subject);
  }
}

/** What would have helped. Each remedy that a control can apply is a button. */
function remedies(row: DriftedRow | undefined, focus: Focus, scene: Scene): Phrase {
  const say = scene.say.explanation;
  const window = row?.cause.code === "before-cutoff" ? widerWindow(row.cause, scene) : undefined;
  const settings = focus.alternatives.flatMap((setting) => {
    const control = scene.view.controls.find((candidate) => candidate.var === setting.var);
    if (!control || (window && control === windowControl(scene.view.controls))) return [];
    return [
      remedy(
        say.setting(scene.text(control.label), optionName(control, setting.value, scene)),
        control,
        setting.value,
        scene,
      ),
    ];
  });
  const choice = html`${join(settings, say.or)}`;
  if (settings.length === 0) return window ? say.windowCatches(window) : "";
  return window ? say.bothCatch(window, choice) : say.settingsRepair(choice);
}

function widerWindow({ smallest_window: smallest }: LeftOut, scene: Scene): Phrase | undefined {
  if (!smallest) return undefined;
  const words = scene.say.explanation.window(scene.format.duration(smallest.amount, smallest.unit));
  const control = windowControl(scene.view.controls);
  const value = String(smallest.amount);
  const settable = control?.input.unit === smallest.unit && accepts(control, value);
  return settable ? remedy(words, control, value, scene) : words;
}

// A span, since a real button cannot break across lines in the middle of a sentence.
function remedy(words: Phrase, control: Control, value: string, scene: Scene): TemplateResult {
  const apply = (event: Event) => {
    if (event instanceof KeyboardEvent && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    focusControl(control, value, event.currentTarget as Element, scene);
    scene.set(control.var, value);
  };
  return html`<span class="remedy" role="button" tabindex="0" @click=${apply} @keydown=${apply}>${words}</span>`;
}

function others(focus: Focus, scene: Scene): string {
  const say = scene.say.explanation;
  const named = faults(focus)
    .slice(1, 1 + mostOthers)
    .map((row) => rowState(row, scene));
  const rest = wrongRows(focus.drift) - 1 - named.length;
  const all = rest > 0 ? [...named, say.more(rest)] : named;
  return all.length > 0 ? say.others(scene.format.list(all)) : "";
}

/** What a reader could wrongly conclude from the controls. */
function caveats(focus: Focus, scene: Scene): string[] {
  const say = scene.say.explanation;
  const { view, unwidened, format } = scene;
  const afterwards = (window: Window | undefined) =>
    window ? say.afterwards(format.duration(window.amount, window.unit)) : say.refresh;
  if (view.verdict === "repaired-by-window") {
    return [say.stillEscapes, say.replay, afterwards(windowAfterwards(firstMiss(unwidened)))];
  }
  if (view.verdict === "repaired") return [say.replay, say.refresh];
  const window = focus.matches ? undefined : windowAfterwards(focus);
  if (!window) return [];
  return [view.controls.length > 0 ? say.replay : "", afterwards(window)];
}

function firstMiss(view: View | undefined): Focus | null | undefined {
  return view?.steps.find((step) => step.focus?.matches === false)?.focus;
}

/** The window with which one more run would read every wrong row, if a window can do that. */
function windowAfterwards(focus: Focus | null | undefined): Window | undefined {
  if (!focus || focus.drift.rows.length < wrongRows(focus.drift)) return undefined;
  let widest: Window | undefined;
  for (const { cause } of focus.drift.rows) {
    const window = cause.code === "before-cutoff" ? cause.smallest_window_afterwards : null;
    if (!window) return undefined;
    if (!widest || window.amount > widest.amount) widest = window;
  }
  return widest;
}
