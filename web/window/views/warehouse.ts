// For a table that stays in its warehouse: names in, a query out, its result back in.

import { html, nothing, type TemplateResult } from "lit";
import type { Options } from "../../../lib/shared/generated/window.js";
import type { WarehouseTable } from "../work.js";
import { failure } from "./failure.js";
import { type AdvisorView, button, copyable, datalist, dialectField, textField } from "./fields.js";
import { pasteBox } from "./paste.js";
import { schedule } from "./setup.js";

const USUAL_ARRIVALS = ["_fivetran_synced", "_airbyte_extracted_at", "_sdc_batched_at", "_loaded_at"];

export function warehouse(view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const { queryOptions: options, place } = session.work;
  const change = (changed: Options) => session.writeQuery(changed);
  const column = (role: "filter" | "arrival" | "amount", list = "") =>
    textField(say.setup[role], options[role], (name) => change({ [role]: name }), { list });
  const name = (part: keyof WarehouseTable, hints: { placeholder?: string; list?: string }) =>
    textField(say.warehouse[part], place[part], (text = "") => session.writeQuery({}, { [part]: text }), hints);
  return html`<section>
      <h2>${say.warehouse.name}</h2>
      <div class="fields">
        ${dialectField(view)} ${name("table", { placeholder: "raw.orders" })} ${name("zone", { list: "zones" })}
      </div>
      <div class="fields">
        ${column("filter")} ${column("arrival", "arrivals")} ${column("amount")}
        ${options.arrival ? nothing : name("model", {})}
      </div>
      ${options.arrival ? schedule(options, change, say) : html`<p class="muted">${say.warehouse.noArrival}</p>`}
      ${datalist("arrivals", USUAL_ARRIVALS)} ${datalist("zones", Intl.supportedValuesOf("timeZone"))}
    </section>
    <section><h2>${say.warehouse.run}</h2>${query(view)}</section>
    ${options.arrival || !place.model ? pasteBox(html`<h2>${say.warehouse.paste}</h2>`, view) : nothing}`;
}

function query(view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const { arrival, leave_out: days = [] } = session.work.queryOptions;
  if (!session.query) return html`<p class="muted">${say.warehouse.incomplete}</p>`;
  if ("failure" in session.query) return failure(session.query.failure, view, () => session.writeQuery());
  const { figures } = say.answer;
  const leftOut = html`<p class="row">
    ${say.warehouse.leavesOut(figures.list(days.map((day) => figures.date(day))))}
    ${button(say.checks.putBack, () => session.writeQuery({ leave_out: [] }))}
  </p>`;
  return html`<p class="muted">${arrival ? say.warehouse.fixes : say.warehouse.drift}</p>
    ${days.length > 0 ? leftOut : nothing} ${copyable(say.warehouse.run, "query", view)}`;
}
