// A history that breaks the model: told run by run, open in the player, and ready to take away.

import { html, nothing, type TemplateResult } from "lit";
import type { Files } from "../../../lib/shared/api.js";
import type { HistoryStep, SourceChange, StressPlan, StressReport } from "../../../lib/shared/generated/search.js";
import { isTooLongToList } from "../../../lib/shared/sentences/search.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { lab } from "./lab.js";
import type { ModelView } from "./view.js";

export function history({ verdicts, other_faults: others, plan }: StressReport, view: ModelView): unknown {
  const { session, say } = view;
  const found = [...verdicts, ...others].find(({ fault }) => fault === session.search.shown);
  if (!found?.history) return example(view);
  const { steps, files } = found.history;
  const listed = isTooLongToList(found.history) ? [] : steps;
  const save = () => saveScenario(`${plan.model}-${found.fault}`, files).catch((error) => session.search.fail(error));
  return html`<section class="history">
    <h2>${say.history.heading(say.faults.names[found.fault][0])}</h2>
    <ol class="runs">${listed.map((step, index) => run(step, index, plan, view))}</ol>
    ${lab({ files: files as Files, step: steps.length })}
    <p class="row">
      <button class="button" @click=${save}
        >${icon("download")}${say.history.download}</button>
      <span class="muted small">${plan.adapter === "duckdb" ? say.history.replay : say.history.play}</span>
    </p>
  </section>`;
}

function example({ session: { search }, say }: ModelView): unknown {
  if (!search.example) return nothing;
  return html`<section class="history">
    <h2>${say.history.example}</h2>
    <p class="muted">${say.history.exampleLead}</p>
    ${lab({ files: search.example })}
  </section>`;
}

function run(
  { at, changes }: HistoryStep,
  index: number,
  plan: StressPlan,
  { say, format }: ModelView,
): TemplateResult {
  const what = ({ action, faults }: SourceChange) => {
    const notable = faults.filter((fault) => fault !== action).map((fault) => say.faults.names[fault][0].toLowerCase());
    return notable.length ? `${say.history.actions[action]} (${notable.join(", ")})` : say.history.actions[action];
  };
  const tables = plan.sources.map((source) => {
    const own = changes.filter((change) => change.table === source.table);
    const rows = own.map((change) => [what(change), ...change.cells.map((cell) => cell ?? "null")]);
    const header = [source.table, ...source.columns.map(({ name }) => name)];
    return rows.length ? table(say.history.before(source.table, index + 1), header, rows) : nothing;
  });
  return html`<li>
    <h3>${say.history.run(index + 1)} <span class="muted">${format.time(at)}</span></h3>
    ${changes.length ? tables : html`<p class="muted small">${say.history.nothing}</p>`}
  </li>`;
}

/** Each cell carries its column's name, for a screen too narrow for the header. */
function table(label: string, header: string[], rows: string[][]): TemplateResult {
  const cell = (text: string, at: number) => html`<td class="cell" data-column=${header[at]}>${text}</td>`;
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${label}><table>
    <thead><tr>${header.map((name, at) => html`<th scope="col" class="cell">${at ? name : html`<b>${name}</b>`}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
  </table></div>`;
}

/** Downloads a scenario as a zip that holds one folder. */
export async function saveScenario(name: string, files: Partial<Files>): Promise<void> {
  const { strToU8, zipSync } = await import("fflate");
  const entries = Object.entries(files).map(([path, content = ""]) => [
    `${name}/${path}`,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  download(`${name}.zip`, zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>, "application/zip");
}
