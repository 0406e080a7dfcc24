// The tables that the model reads: their columns and rows, and the part that each column plays.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Adoption, ColumnType, Input, InputColumn } from "../../../lib/shared/generated/adopt.js";
import type { SourcePlan } from "../../../lib/shared/generated/search.js";
import { verbatim } from "../../element/views/notice.js";
import { icon } from "../../ui/icons.js";
import { button, entries, options, picker, select, typedIn } from "../../window/views/fields.js";
import { fileName } from "../session.js";
import { COLUMN_TYPES, type NewColumn } from "../work.js";
import type { ModelView } from "./view.js";

const TYPES = COLUMN_TYPES.map((type): [string, string] => [type, type]);
const DATA_FILES = ".csv,.tsv,.txt,.json,.jsonl,.ndjson,.parquet,.xlsx";

export function inputs({ inputs, files }: Adoption, view: ModelView): TemplateResult {
  const { session, say } = view;
  const card = (input: Input) => {
    const plan = files ? session.search.plan?.sources.find(({ table }) => table === input.table) : undefined;
    return html`<div class="input" role="group" aria-label=${input.table}>
      <h3><code>${input.written}</code></h3>
      ${awaited(input, view)} ${plan ? roles(plan, view) : nothing} ${refusal(input, view)}
      <details ?open=${inputs.length === 1}>
        <summary>${say.inputs.columns(input.columns.length)}
          <span class="muted small">${input.sample ? say.inputs.from(fileName(input.sample)) : say.inputs.madeUp}</span>
        </summary>
        ${columns(input, plan, view)}
        ${tools(input, view)}
      </details>
    </div>`;
  };
  return html`<section>
    <h2>${say.inputs.heading}</h2>
    <p class="muted">${say.inputs.lead}</p>
    ${repeat(inputs, ({ table }) => table, card)}
  </section>`;
}

function roles(plan: SourcePlan, { session, say }: ModelView): TemplateResult {
  const names = plan.columns.map(({ name }): [string, string] => [name, name]);
  const label = (role: keyof typeof say.inputs.roles) =>
    plan.guessed.includes(role) ? say.inputs.guessed(say.inputs.roles[role]) : say.inputs.roles[role];
  const set = session.search.setRoles.bind(session.search, plan.table);
  const one = (role: "updated" | "arrival" | "deleted") =>
    select(label(role), [["", say.inputs.none], ...names], plan[role] ?? "", (name) => set({ [role]: name }));
  const key = plan.key.join(", ");
  const composite: [string, string][] = plan.key.length > 1 ? [[key, key]] : [];
  const keys = select(label("key"), [["", say.inputs.none], ...composite, ...names], key, (name) =>
    set({ key: name === key ? plan.key : [name] }),
  );
  return html`<div class="fields">
    ${select(label("shape"), entries(say.inputs.shapes), plan.shape, (shape) => set({ shape }))}
    ${plan.shape === "fixed" ? nothing : [keys, one("updated"), one("arrival"), one("deleted")]}
  </div>
  ${plan.unique.map((columns) => html`<p class="muted small">${say.inputs.unique(columns.join(", "))}</p>`)}`;
}

function columns(input: Input, plan: SourcePlan | undefined, { session, say }: ModelView): TemplateResult {
  const keyBox = (name: string, { key, table }: SourcePlan) => {
    const toggled = key.includes(name) ? key.filter((other) => other !== name) : [...key, name];
    return html`<input type="checkbox" aria-label=${say.inputs.inKey(name)} .checked=${live(key.includes(name))}
      @change=${() => session.search.setRoles(table, { key: toggled })} />`;
  };
  const row = ({ name, type, basis, used }: InputColumn, at: number) => html`<tr>
    <th scope="row"><code>${name}</code></th>
    <td><select aria-label=${say.inputs.typeOf(name)}
      @change=${(event: Event) => session.setColumn(input.table, name, typedIn(event) as ColumnType)}
      >${options(TYPES, type)}</select></td>
    ${plan ? html`<td>${keyBox(name, plan)}</td>` : nothing}
    <td class="muted basis">${say.inputs.bases[basis]}</td>
    <td class="muted basis">${input.rows
      .slice(0, 2)
      .map((cells) => cells[at] ?? "null")
      .join(" · ")}</td>
    <td>${
      used || input.columns.length === 1
        ? nothing
        : html`<button class="button plain" aria-label=${say.inputs.remove(name)} title=${say.inputs.remove(name)}
            @click=${() => session.leaveOut(input.table, name)}>${icon("dash")}</button>`
    }</td>
  </tr>`;
  const { column, type, key, basis, values, actions } = say.inputs.header;
  const header = [column, type, ...(plan ? [key] : [])];
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${say.inputs.columnsOf(input.table)}><table>
    <thead><tr>${header.map((text) => html`<th scope="col">${text}</th>`)}
      <th scope="col" class="basis">${basis}</th><th scope="col" class="basis">${values}</th>
      <th scope="col"><span class="unseen">${actions}</span></th></tr></thead>
    <tbody>${repeat(input.columns, ({ name }) => name, row)}</tbody>
  </table></div>`;
}

function tools({ table }: Input, { session, say }: ModelView): TemplateResult {
  const column = session.work.newColumns[table] ?? { name: "", type: "timestamp" };
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    session.addColumn(table);
  };
  const type = (field: keyof NewColumn) => (event: Event) =>
    session.typeColumn(table, { ...column, [field]: typedIn(event) });
  const sample = session.removedSamples.get(table);
  const removed = [
    ...session.work.leftOut
      .filter((it) => it.table === table)
      .map((it) => button(say.inputs.putBack(it.name), () => session.putBack(it))),
    ...(sample ? [button(say.inputs.putBack(sample.name), () => session.setSample(table, sample))] : []),
  ];
  return html`<div class="row tools">
    <form class="row" @submit=${add}>
      <input name="name" required pattern=".*\\S.*" aria-label=${say.inputs.newColumn} placeholder=${say.inputs.newColumn}
        autocapitalize="off" spellcheck="false" .value=${live(column.name)} @input=${type("name")} />
      <select aria-label=${say.inputs.newType} @change=${type("type")}>${options(TYPES, column.type)}</select>
      <button class="button">${icon("plus")}${say.inputs.add}</button>
    </form>
    <span class="row">
      ${picker(say.inputs.sample, (files) => session.setSample(table, files[0]), { accept: DATA_FILES })}
      ${session.answers.samples[table] ? button(say.inputs.dropSample, () => session.setSample(table)) : nothing}
    </span>
  </div>
  ${removed.length > 0 ? html`<p class="row removed">${removed}</p>` : nothing}`;
}

/** Asks for the file that an input had before a reload. */
function awaited(input: Input, { session, say }: ModelView): unknown {
  const name = session.awaitedBy(input);
  if (!name) return nothing;
  return html`<div class="notice awaited">
    <p>${say.inputs.notKept(name)}</p>
    ${picker(say.inputs.giveAgain(name), (files) => session.setSample(input.table, files[0]), { accept: DATA_FILES })}
  </div>`;
}

function refusal({ table }: Input, { session, say }: ModelView): unknown {
  const { refusal } = session.search;
  if (refusal?.table !== table) return nothing;
  return html`<div class="notice" role="alert"><p>${say.inputs.refused}</p>${verbatim(refusal.message)}</div>`;
}
