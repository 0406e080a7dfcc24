// What can happen in the sources, within which bounds, and the button that starts the search.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { DAY, exactDuration, HOUR, roundedDuration } from "../../../lib/shared/durations.js";
import type { FaultPlan, StressPlan } from "../../../lib/shared/generated/search.js";
import { button, select } from "../../window/views/fields.js";
import type { ModelView } from "./view.js";

const LATENESS = [1, 2, 6, 12].map((n) => n * HOUR).concat([1, 2, 3, 5, 7, 14, 30, 90, 365].map((n) => n * DAY));
const PERIODS = [900, HOUR, 6 * HOUR, DAY, 7 * DAY];
const EFFORTS = [200, 2000, 20_000];

export function faults(plan: StressPlan, view: ModelView): TemplateResult {
  const { say, format } = view;
  const { search } = view.session;
  const choice = ({ fault, needs }: FaultPlan) => html`<label class="fault ${needs ? "unfit" : ""}">
    <input type="checkbox" ?disabled=${needs !== null} .checked=${live(!needs && search.faults.includes(fault))}
      @change=${({ target }: { target: HTMLInputElement }) => search.tick(fault, target.checked)} />
    <strong>${say.faults.names[fault][0]}</strong>
    <span class="muted small">${needs ? say.search.needs[needs] : say.faults.names[fault][1]}</span>
  </label>`;
  const numbers = (
    label: string,
    offered: number[],
    now: number,
    text: (n: number) => string,
    set: (n: string) => void,
  ) => {
    const all = [...new Set([...offered, now])].sort((a, b) => a - b);
    return select(
      label,
      all.map((n): [string, string] => [`${n}`, text(n)]),
      `${now}`,
      set,
    );
  };
  const length = (seconds: number) => exactDuration(seconds, format);
  const columns = plan.sources.flatMap(({ table, columns }) =>
    columns.map(({ name }): [string, string] => [
      `${table}.${name}`,
      plan.sources.length > 1 ? `${table}.${name}` : name,
    ]),
  );
  return html`<section>
    <h2 id="faults">${say.faults.heading}</h2>
    <p class="muted">${say.faults.lead}</p>
    <div class="faults" role="group" aria-labelledby="faults">${plan.faults.map(choice)}</div>
    <div class="fields">
      ${numbers(say.faults.maxLate, LATENESS, plan.max_late_seconds, length, (n) => search.set({ maxLate: `${n} seconds` }))}
      ${numbers(say.faults.runEvery, PERIODS, plan.run_every_seconds, length, (n) => search.runEvery(`${n} seconds`))}
      ${numbers(
        say.faults.histories,
        EFFORTS,
        plan.histories,
        (n) => format.number(n),
        (n) => search.set({ histories: Number(n) }),
      )}
      ${
        search.faults.includes("null-value")
          ? select(say.faults.nullIn, [["", say.faults.anyColumn], ...columns], search.nullColumn, (it) =>
              search.set({ nullColumn: it }),
            )
          : nothing
      }
    </div>
    ${
      search.lateness === undefined
        ? nothing
        : html`<p class="row muted small lateness">${lateness(view)}
            ${search.isBoundByData ? nothing : button(say.lateness.take, () => search.set({ maxLate: undefined }))}</p>`
    }
  </section>`;
}

/** How late the rows of the exports came, and whether the search goes by that. */
export function lateness({ session: { search, exports }, say, format }: ModelView): string {
  const seconds = Math.max(0, search.lateness ?? 0);
  const late = roundedDuration(Math.ceil(seconds), format);
  const taken = seconds > 0 ? say.lateness.taken(late) : say.lateness.onTime;
  const sampled = exports.settings?.samplePercent ? ` ${say.lateness.sampled}` : "";
  return (search.isBoundByData ? taken : say.lateness.other(late)) + sampled;
}

/** One button starts and stops, so that it keeps the focus. */
export function launcher({ session, say }: ModelView): TemplateResult {
  const { search } = session;
  const { progress } = search;
  const press = ({ detail: clicks }: MouseEvent) => {
    // The second half of a double click would undo the first.
    if (clicks > 1) return;
    if (progress) search.stop();
    else if (session.scenario) void search.run();
  };
  const bar = progress
    ? html`<progress id="progress" max=${progress.total} value=${progress.histories}></progress>
        <label for="progress" class="muted small">${say.search.progress(progress)}${progress.broken && progress.phase === "search" ? ` ${say.search.foundOne}` : ""}</label>`
    : nothing;
  return html`<div class="row launcher">
    <button class="button ${progress ? "" : "primary"}" aria-disabled=${!session.scenario} @click=${press}
      >${progress ? say.search.stop : say.search.run}</button>
    ${bar}
  </div>`;
}
