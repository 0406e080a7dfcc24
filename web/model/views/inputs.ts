// The tables that the model reads: their columns and rows, and the part that each column plays.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../../ui/icons.js";
import { button, entries, options, select, typedIn } from "../../window/views/fields.js";
import type { Adoption, ColumnType, Input, InputColumn } from "../report.js";
import type { SourcePlan } from "../search/report.js";
import { picker, type View } from "./view.js";

const TYPES: ColumnType[] = ["boolean", "integer", "decimal", "double", "text", "date", "timestamp"];
const DATA_FILES = ".csv,.tsv,.txt,.json,.jsonl,.ndjson,.parquet,.xlsx";

export function inputs({ inputs, files }: Adoption, view: View): TemplateResult {
  const { session, say } = view;
  const card = (input: Input) => {
    const plan = files ? session.search.plan?.sources.find(({ table }) => table === input.table) : undefined;
    return html`<div class="input" role="group" aria-label=${input.table}>
      <h3><code>${input.written}</code></h3>
      ${plan ? roles(plan, view) : nothing}
      <details ?open=${inputs.length === 1}>
        <summary>${say.inputs.columns(input.columns.length)}
          <span class="muted small">${input.sample ? say.inputs.from(input.sample.split("/").at(-1) ?? "") : say.inputs.madeUp}</span>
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

function roles(plan: SourcePlan, { session, say }: View): TemplateResult {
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

function columns(input: Input, plan: SourcePlan | undefined, { session, say }: View): TemplateResult {
  const types = TYPES.map((type): [string, string] => [type, type]);
  const keyBox = (name: string, { key, table }: SourcePlan) => {
    const toggled = key.includes(name) ? key.filter((other) => other !== name) : [...key, name];
    return html`<input type="checkbox" aria-label=${say.inputs.inKey(name)} .checked=${live(key.includes(name))}
      @change=${() => session.search.setRoles(table, { key: toggled })} />`;
  };
  const row = ({ name, type, basis, used }: InputColumn, at: number) => html`<tr>
    <th scope="row"><code>${name}</code></th>
    <td><select aria-label=${say.inputs.typeOf(name)}
      @change=${(event: Event) => session.setColumn(input.table, name, typedIn(event) as ColumnType)}
      >${options(types, type)}</select></td>
    ${plan ? html`<td>${keyBox(name, plan)}</td>` : nothing}
    <td class="muted">${say.inputs.bases[basis]}</td>
    <td class="muted">${input.rows
      .slice(0, 2)
      .map((cells) => cells[at] ?? "null")
      .join(" · ")}</td>
    <td>${
      used || input.columns.length === 1
        ? nothing
        : html`<button class="button plain" aria-label=${say.inputs.remove(name)} title=${say.inputs.remove(name)}
            @click=${() => session.setColumn(input.table, name, null)}>${icon("dash")}</button>`
    }</td>
  </tr>`;
  const { column, type, key, basis, values, actions } = say.inputs.header;
  const header = [column, type, ...(plan ? [key] : []), basis, values];
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${say.inputs.columnsOf(input.table)}><table>
    <thead><tr>${header.map((text) => html`<th scope="col">${text}</th>`)}<th scope="col"><span class="unseen">${actions}</span></th></tr></thead>
    <tbody>${repeat(input.columns, ({ name }) => name, row)}</tbody>
  </table></div>`;
}

function tools({ table }: Input, { session, say }: View): TemplateResult {
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = new FormData(form);
    session.setColumn(table, String(fields.get("name")).trim(), fields.get("type") as ColumnType);
    form.reset();
  };
  return html`<div class="row tools">
    <form class="row" @submit=${add}>
      <input name="name" required pattern=".*\\S.*" aria-label=${say.inputs.newColumn} placeholder=${say.inputs.newColumn}
        autocapitalize="off" spellcheck="false" />
      <select name="type" aria-label=${say.inputs.newType}>
        ${TYPES.map((type) => html`<option ?selected=${type === "timestamp"}>${type}</option>`)}
      </select>
      <button class="button">${icon("plus")}${say.inputs.add}</button>
    </form>
    ${picker(say.inputs.sample, (files) => session.setSample(table, files[0]), { accept: DATA_FILES })}
    ${session.answers.samples[table] ? button(say.inputs.dropSample, () => session.setSample(table)) : nothing}
  </div>`;
}
