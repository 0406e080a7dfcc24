// The columns, shown on the first rows, and how the model runs.

import { html, nothing, type TemplateResult } from "lit";
import { durationOption } from "../../../lib/shared/durations.js";
import type { Options, Preview } from "../../../lib/shared/generated/window.js";
import type { Messages } from "../messages/en.js";
import { type AdvisorView, datalist, entries, segments, select, table, textField, typedIn } from "./fields.js";
import { grainFields } from "./grain.js";

export const EVERY_MINUTES = [5, 10, 15, 30, 60, 120, 180, 240, 360, 480, 720, 1440, 2880, 10_080, 20_160, 40_320];
const NARROW = 576;
const ROLES = ["filter", "arrival", "amount"] as const;

/** What the verdict rests on, kept beside it: what a row is, of the data and of the model, and the guessed columns. */
export function premises(preview: Preview, view: AdvisorView): TemplateResult {
  const { session, say } = view;
  return html`<div class="premises">
    <div class="fields">
      ${segments(say.checks.question, say.checks.kinds, session.options.rows, (rows) => session.change({ rows }))}
      ${grainFields(preview, view)}
    </div>
    ${preview.columns.length > 0 ? html`<p class="muted">${say.setup.guessed}</p>${columnFields(preview, view)}` : nothing}
  </div>`;
}

function columnFields(preview: Preview, { session, say }: AdvisorView): TemplateResult {
  const { options } = session;
  const change = (changed: Options) => session.change(changed);
  const columns = (suggested?: string): [string, string][] => [
    ["", say.setup.none],
    ...preview.columns.map((name): [string, string] => [
      name,
      name === suggested ? `${name} (${say.setup.suggested})` : name,
    ]),
  ];
  const role = (name: (typeof ROLES)[number]) =>
    select(say.setup[name], columns(), options[name] ?? "", (column) => {
      // A goal in money has no meaning once there is no amount.
      change({ [name]: column || undefined, ...(name === "amount" && !column && { max_amount: undefined }) });
    });
  const key = options.key ?? [];
  const keyPart = (column: string, at: number) =>
    select(at === 0 ? say.setup.key : say.setup.keyPart, columns(preview.guess.key[at]), column, (chosen) =>
      change({ key: [...new Set([...key, ""].with(at, chosen))].filter(Boolean) }),
    );
  // What the reader was once asked stays on show, to be corrected; so does an order that the file showed.
  const [order, mark] = [options.date_order ?? session.report?.setup.date_order, options.decimal_mark];
  const sheets = preview.sheets.map((name): [string, string] => [name, name]);
  return html`<div class="fields">
    ${sheets.length > 1 ? select(say.setup.sheet, sheets, preview.sheets[0] ?? "", (sheet) => change({ sheet })) : nothing}
    ${ROLES.map(role)} ${[...key, ""].map(keyPart)}
    ${order ? select(say.setup.dates, entries(say.failure.dateOrders), order, (date_order) => change({ date_order })) : nothing}
    ${mark ? select(say.setup.numbers, entries(say.failure.decimalMarks), mark, (decimal_mark) => change({ decimal_mark })) : nothing}
  </div>`;
}

export function setup(preview: Preview, { session, say, width }: AdvisorView): TemplateResult {
  const { options } = session;
  const heading = (name: string) => {
    const roles = ([...ROLES, "key"] as const).filter((role) => [options[role]].flat().includes(name));
    return html`${roles.map((role) => html`<b class="role">${say.setup[role]}</b>`)}${name}`;
  };
  const zone = (name: "zone" | "arrival_zone", placeholder: string) =>
    textField(say.setup[name], options[name], (text) => session.note({ [name]: text }), {
      placeholder,
      list: "file-zones",
      done: () => session.ask(),
    });
  // A narrow screen shows two columns at a time, which should be the two that the answer rests on.
  const first =
    width < NARROW ? [options.filter, options.arrival].map((name = "") => preview.columns.indexOf(name)) : [];
  const order = [...new Set([...first, ...preview.columns.keys()])].filter((at) => at >= 0);
  const ordered = (cells: string[]) => order.map((at) => cells[at] ?? "");
  return html`<section class="setup">
    <h2>${say.setup.title}</h2>
    ${table(say.setup.preview, ordered(preview.columns).map(heading), preview.rows.map(ordered), "cell")}
    ${schedule(options, (changed) => session.change(changed), say)}
    <div class="fields">${zone("zone", "UTC")} ${zone("arrival_zone", options.zone ?? "UTC")}</div>
    ${datalist("file-zones", Intl.supportedValuesOf("timeZone"))}
  </section>`;
}

export function schedule(options: Options, change: (options: Options) => void, say: Messages): TemplateResult {
  const intervals = durations(
    EVERY_MINUTES.map((minutes) => minutes * 60),
    say,
  );
  return html`<div class="fields schedule">
    ${select(say.setup.every, intervals, options.every ?? "1d", (every) => change({ every }))}
    <label class="field"><span>${say.setup.at}</span>
      <input type="time" .value=${options.at ?? "00:00"} @change=${(event: Event) => change({ at: typedIn(event) || undefined })} />
    </label>
    ${segments(say.setup.operator, { ">=": ">=", ">": ">" }, options.operator ?? ">=", (operator) => change({ operator }))}
    ${select(say.setup.anchor, entries(say.setup.anchors), options.anchor ?? "max", (anchor) => change({ anchor }))}
  </div>`;
}

export function durations(seconds: number[], say: Messages): [string, string][] {
  return seconds.map((length) => [durationOption(length), say.answer.figures.duration(length)]);
}
