// Today's window, and the three ways to bring data.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { DAY, UNITS } from "../../../lib/shared/durations.js";
import { picked } from "../../ui/drop.js";
import { type AdvisorWork, type Data, type DataOrigin, MAX_WINDOW_UNITS } from "../work.js";
import { type AdvisorView, button, keepBox, options, picker, typedIn, unlessTyping } from "./fields.js";
import { mendButton, pasteBox } from "./paste.js";
import { warehouse } from "./warehouse.js";

const ROUTES: DataOrigin[] = ["warehouse", "file", "sample"];

export function start(view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const choice = (route: DataOrigin) => html`<label class="route">
    <input class="unseen" type="radio" name="route" .checked=${live(route === session.work.route)}
      @change=${() => session.go(route)} />
    <strong>${say.routes[route][0]}</strong>
    <span class="muted">${say.routes[route][1]}</span>
  </label>`;
  const { data, route } = session.work;
  const routes = () => html`${data && !session.isOpen ? awaited(data, view) : nothing}
    <div class="routes" role="radiogroup" aria-label=${say.routes.label}>${ROUTES.map(choice)}</div>
    ${{ warehouse, file, sample }[route](view)}`;
  const isShown = data && data.kind !== "sample" && (session.isOpen || session.isRecalling || data.box !== undefined);
  return html`<header>
      <h1>${say.title}</h1>
      <p class="muted">${say.lead} ${say.privacy}</p>
    </header>
    <lookback-offer .draft=${session.workspace.draft} .open=${(work: AdvisorWork) => session.resume(work)}
      .describe=${({ data, place }: AdvisorWork) => (data ? nameOf(data, view) : place.table)}></lookback-offer>
    ${today(view)} ${isShown ? opened(data, view) : routes()}`;
}

function nameOf({ kind, name }: Data, { say }: AdvisorView): string {
  return { file: name, pasted: say.file.pasted, sample: say.routes.sample[0] ?? name }[kind];
}

function opened(data: Data, view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const { workspace } = session;
  const { earlier } = workspace;
  // Text is saved anyway for as long as it is in its box.
  const isKeepable = session.isOpen && (data.box === undefined || workspace.keepChoice.isOn);
  const parts = session.preview?.files.length ?? 0;
  const keep = {
    label: say.saved.keep[data.kind === "pasted" ? "pasted" : parts > 1 ? "parts" : "file"],
    failed: say.saved.notKept,
  };
  return html`<div class="row opened">
      <code>${nameOf(data, view)}</code>
      ${parts > 1 ? html`<span class="muted parts">${say.file.parts(say.answer.figures.number(parts))}</span>` : nothing}
      ${data.kind === "pasted" && data.box === undefined ? mendButton(say.file.edit, 1, view) : nothing}
      ${button(say.file.close, () => session.close())}
      ${isKeepable ? keepBox(workspace.keepChoice, keep, (isWanted) => workspace.keep(isWanted)) : nothing}
    </div>
    ${data.box === undefined ? nothing : pasteBox(say.file.mend, view)}
    ${
      earlier && session.preview && !data.isChanged
        ? html`<p class="row muted earlier">${say.saved.alsoFit(nameOf(earlier, view))}
            ${button(say.saved.useThem, () => session.takeEarlier())}</p>`
        : nothing
    }`;
}

/** Data whose settings were saved, and whose rows were not. */
function awaited({ kind, name }: Data, { say }: AdvisorView): TemplateResult {
  return html`<p class="awaited" role="status">
    <strong>${kind === "pasted" ? say.saved.pasteAgain : say.saved.giveAgain(name)}</strong>
    <span class="muted">${say.saved.why}</span>
  </p>`;
}

function today({ session, say }: AdvisorView): TemplateResult {
  const count = session.work.current / session.work.unit;
  const set = (count: number, unit: number) => session.setCurrent(Math.round(count * unit), unit);
  const type = ({ target }: { target: HTMLInputElement }) =>
    target.checkValidity() && set(target.valueAsNumber, session.work.unit);
  const leave = ({ target }: { target: HTMLInputElement }) => target.reportValidity();
  const units = UNITS.map(([seconds, unit]): [string, string] => [`${seconds}`, say.units[unit]]);
  return html`<p class="row today">
    <label for="today">${say.today}</label>
    <span class="row">
      <input id="today" type="number" min="0" max=${MAX_WINDOW_UNITS} step="any" required .value=${unlessTyping(`${count}`)}
        @input=${type} @change=${leave} />
      <select aria-label=${say.unit} @change=${(event: Event) => set(count, Number(typedIn(event)))}>
        ${options(units, `${session.work.unit}`)}
      </select>
    </span>
  </p>`;
}

function file(view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const open = (files: FileList) => session.open(picked(files));
  return html`<div class="drop">
      <strong>${say.file.drop}</strong>
      <p class="row">${picker(say.file.pick, open, { several: true })} ${picker(say.file.folder, open, { folder: true })}</p>
      <span class="muted">${say.file.formats}</span>
    </div>
    ${pasteBox(say.file.paste, view)}`;
}

function sample({ session, say }: AdvisorView): TemplateResult {
  const { figures } = say.answer;
  const slider = (label: string, name: "usual_minutes" | "late_percent" | "late_days", max: number, shown: string) => {
    const value = session.work.shape[name];
    return html`<label class="field"><span>${label} <b>${shown}</b></span>
      <input type="range" min="0" max=${max} .value=${`${value}`} aria-valuetext=${shown}
        .style=${`--filled: ${(100 * value) / max}%`}
        @input=${(event: Event) => session.reshape({ [name]: Number(typedIn(event)) })} />
    </label>`;
  };
  const { usual_minutes, late_percent, late_days, worsens } = session.work.shape;
  return html`<div class="fields">
    ${slider(say.sample.usual, "usual_minutes", 720, figures.duration(usual_minutes * 60, "short"))}
    ${slider(say.sample.late, "late_percent", 30, figures.percent(late_percent))}
    ${slider(say.sample.latest, "late_days", 60, figures.duration(late_days * DAY))}
    <label class="row tick">
      <input type="checkbox" .checked=${worsens} @change=${() => session.reshape({ worsens: !worsens })} />
      ${say.sample.worsens}
    </label>
  </div>`;
}
