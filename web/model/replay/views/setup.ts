// The screen on which each input is given its export, and the job its schedule.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { durationOption, exactDuration } from "../../../../lib/shared/durations.js";
import type { Adoption, Input } from "../../../../lib/shared/generated/adopt.js";
import { describeFailure } from "../../../element/views/failure.js";
import { verbatim } from "../../../element/views/notice.js";
import { button, picker, select, typedIn } from "../../../window/views/fields.js";
import { EVERY_MINUTES } from "../../../window/views/setup.js";
import { ADDRESSES } from "../../route.js";
import { fileName } from "../../session.js";
import { blocked, departures, supplies } from "../../views/needs.js";
import { bringing, keeping } from "../../views/start.js";
import type { ModelView } from "../../views/view.js";
import type { Export, ReplaySettings } from "../settings.js";
import { obstacle, sampled } from "./obstacle.js";

/** `isModelOpen` says whether the screen opens with the model's editor on show. */
export function setup(isModelOpen: boolean, view: ModelView): TemplateResult {
  const { session, say } = view;
  const { adoption, exports } = session;
  const inputs = adoption?.inputs ?? [];
  const spare = exports.spare(adoption);
  return html`<header>
      <h1 tabindex="-1">${say.exports.title}</h1>
      <p class="muted">${say.exports.lead}</p>
    </header>
    <details class="the-model" ?open=${isModelOpen}>
      <summary>${say.exports.model} ${adoption ? html`<code class="muted">${adoption.model}</code>` : nothing}</summary>
      <div class="page">${bringing(view)}</div>
    </details>
    ${adoption ? [supplies(adoption, view), blocking(adoption, view), departures(adoption, view)] : nothing}
    ${
      inputs.length + spare.length > 0
        ? html`<section class="exports">
            <h2>${say.exports.heading}</h2>
            ${repeat(
              inputs,
              ({ table }) => table,
              (input) => card(input, view),
            )}
            ${spare.map((entry) => waiting(entry, view))} ${refusal(view)} ${keeping(view)}
          </section>`
        : refusal(view)
    }
    ${exports.settings && inputs.length > 0 ? schedule(exports.settings, view) : nothing}
    ${sampled(view)} ${obstacle(view)} ${inputs.length > 0 ? launcher(view) : nothing}`;
}

/** The exports bring their own types, so once they are there an error on made-up rows may no longer hold. */
function blocking({ obstacle }: Adoption, view: ModelView): unknown {
  const { session, say } = view;
  if (!obstacle || (session.canReplay && (session.reading || session.replay.plan))) return nothing;
  return blocked(obstacle, say.exports.fails, view);
}

function card(input: Input, view: ModelView): TemplateResult {
  const { session, say } = view;
  const { exports } = session;
  const entry = exports.of(input);
  const choose = (label: string) => picker(label, ([file]) => file && exports.add(file, input.table));
  const content = () => {
    if (!exports.wanted(session.adoption).includes(input)) {
      return html`<p class="muted">${say.exports.seed(fileName(input.sample ?? ""))}</p>`;
    }
    if (!entry) {
      return html`<p class="row">${choose(say.exports.choose)}
        ${exports.spare(session.adoption).map((other) => button(say.exports.use(other.name), () => exports.use(other, input)))}
        <span class="muted small">${say.exports.formats}</span></p>`;
    }
    const isHere = session.workspace.exportFile(entry) !== undefined || session.isRecalling;
    const rows = session.replay.plan?.sources.find(({ table }) => table === input.table)?.rows;
    return html`<p class="row opened"><code>${entry.name}</code>
        ${rows === undefined ? nothing : html`<span class="muted small">${say.exports.rows(rows)}</span>`}
        <span class="row end">${isHere ? choose(say.exports.replace) : nothing} ${remover(entry, view)}</span></p>
      ${isHere ? nothing : html`<div class="notice awaited"><p>${say.exports.notKept}</p>${choose(say.inputs.giveAgain(entry.name))}</div>`}
      ${columns(entry, view)}`;
  };
  return html`<div class="input export" role="group" aria-label=${input.table}>
    <h3><code>${input.written}</code></h3>
    ${content()}
  </div>`;
}

function columns(entry: Export, { session: { exports }, say }: ModelView): TemplateResult {
  const names = entry.columns.map((name): [string, string] => [name, name]);
  const label = entry.guess ? say.inputs.guessed(say.inputs.roles.arrival) : say.inputs.roles.arrival;
  const keyPart = (column: string, at: number) =>
    select(at === 0 ? say.exports.key : say.exports.keyPart, [["", say.inputs.none], ...names], column, (chosen) =>
      exports.describe(entry, { key: [...new Set([...entry.key, ""].with(at, chosen))].filter(Boolean) }),
    );
  return html`<div class="fields">
      ${select(label, [["", say.exports.fromStart], ...names], entry.arrival, (arrival) => exports.describe(entry, { arrival }))}
      ${entry.arrival ? [...entry.key, ""].map(keyPart) : nothing}
    </div>
    <p class="muted small">${entry.arrival ? say.exports.arrivalHint : say.exports.fromStartHint}</p>
    ${entry.guess === "doubtful" ? html`<p class="notice">${say.exports.doubtful(entry.arrival)}</p>` : nothing}
    ${entry.hadReadingOptions ? html`<p class="notice">${say.exports.readingOptions}</p>` : nothing}`;
}

/** An export that fills no input of this model. */
function waiting(entry: Export, view: ModelView): TemplateResult {
  const { session, say } = view;
  return html`<p class="row opened spare"><code>${entry.name}</code>
    <span class="muted small">${session.adoption ? say.exports.unused : say.exports.awaitsModel}</span>
    ${remover(entry, view)}</p>`;
}

function remover(entry: Export, { session, say }: ModelView): TemplateResult {
  return html`<button class="button" aria-label=${say.exports.removeOf(entry.name)}
    @click=${() => session.exports.remove(entry)}>${say.exports.remove}</button>`;
}

function refusal({ session, say }: ModelView): unknown {
  const { name, failure } = session.exports.refusal ?? {};
  if (name === undefined) return nothing;
  return html`<div class="notice refusal" role="alert">
    <p>${failure ? say.exports.unreadable(name) : say.exports.noRows(name)}</p>
    ${failure ? verbatim(describeFailure(failure).message) : nothing}
  </div>`;
}

function schedule({ every, at }: ReplaySettings, view: ModelView): TemplateResult {
  const { session, say, format } = view;
  const { plan } = session.replay;
  const intervals = EVERY_MINUTES.map((minutes): [string, string] => [
    durationOption(60 * minutes),
    exactDuration(60 * minutes, format),
  ]);
  return html`<section>
    <h2>${say.exports.schedule}</h2>
    <div class="fields">
      ${select(say.faults.runEvery, intervals, every, (every) => session.exports.set({ every }))}
      <label class="field"><span>${say.exports.at}</span>
        <input type="time" .value=${at} @change=${(event: Event) => session.exports.set({ at: typedIn(event) || "00:00" })} />
      </label>
      ${amountField(view)}
    </div>
    <p class="muted small runs-planned">${plan ? say.replay.schedule(plan) : nothing}</p>
  </section>`;
}

/** The choices stay while the next plan is being made, so that the field keeps the focus. */
function amountField({ session, say }: ModelView): unknown {
  const { amounts = [], amount } = session.replay.plan ?? session.replay.lastPlan ?? {};
  if (amounts.length === 0) return nothing;
  const chosen = session.replay.plan ? amount : (session.exports.settings?.amount ?? amount);
  const names = amounts.map((name): [string, string] => [name, name]);
  return select(say.exports.amount, [["", say.inputs.none], ...names], chosen ?? "", (amount) =>
    session.exports.set({ amount }),
  );
}

function launcher({ session, say }: ModelView): TemplateResult {
  const isReading = session.reading || session.exports.opening > 0;
  const isReady = session.canReplay && !session.replay.failure && !session.replay.plan?.too_large;
  const go = () => {
    if (isReady) location.hash = ADDRESSES.replay;
  };
  return html`<div class="row launcher">
    <button class="button ${isReady ? "primary" : "unready"}" aria-disabled=${!isReady} @click=${go}>${say.exports.run}</button>
    ${session.replay.sampling === undefined ? nothing : html`<progress aria-label=${say.exports.reading} value=${session.replay.sampling}></progress>`}
    <span class="muted small" role="status">${isReading ? say.exports.reading : session.canReplay ? "" : say.exports.lacking}</span>
  </div>`;
}
