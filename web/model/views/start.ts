// The model's text, the ways to bring one, and whose SQL it is.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Adoption } from "../../../lib/shared/generated/adopt.js";
import { picked } from "../../ui/drop.js";
import { button, keepBox, picker, select } from "../../window/views/fields.js";
import { example } from "../example.js";
import { ADDRESSES } from "../route.js";
import { type ModelWork, nameOf } from "../work.js";
import { failed, type ModelView } from "./view.js";

const WAREHOUSES: Record<string, string> = {
  duckdb: "DuckDB",
  snowflake: "Snowflake",
  bigquery: "BigQuery",
  postgres: "PostgreSQL",
  redshift: "Redshift",
};
const ADAPTERS = ["duckdb", "snowflake", "bigquery"];

/** `keep` is the tick box for data files, where it goes with the model. */
export function bringing(view: ModelView, keep: unknown = nothing): TemplateResult {
  const { session, say } = view;
  const open = (files: FileList) => session.open(picked(files));
  const { project, adoption, refusal, workspace } = session;
  return html`<section class="bring">
      ${project === undefined ? nothing : opened(project, view)}
      ${session.path ? editor(view) : nothing}
      <p class="row">
        ${session.text.trim() || project !== undefined ? nothing : button(say.start.example, () => session.paste(example, "payments"))}
        ${picker(say.start.folder, open, { folder: true })}
        ${picker(say.start.file, open, { accept: ".zip,.sql" })}
        <span class="muted small">${say.start.drop}</span>
        <span class="muted small reading" role="status">${session.reading ? say.start.reading : ""}</span>
      </p>
      ${session.hasModel || session.exports.settings ? nothing : html`<p class="small"><a href=${ADDRESSES.example}>${say.onward.example}</a></p>`}
      ${refusal ? html`<p class="notice" role="alert">${say.start.refusals[refusal]}</p>` : nothing}
      <lookback-offer .draft=${workspace.draft} .open=${(work: ModelWork) => session.resume(work)} .describe=${nameOf}></lookback-offer>
      ${keep}
      ${adoption ? adapter(adoption, view) : nothing}
    </section>
    ${failed(session.failure, view, () => session.retry())}`;
}

/** One consent covers all the data files of this work, and names those that there are. */
export function keeping({ session: { workspace }, say }: ModelView): unknown {
  const [hasSamples, hasExports] = [Object.keys(workspace.data).length > 0, workspace.ownExports.length > 0];
  if (!hasSamples && !hasExports) return nothing;
  const label = !hasExports ? say.start.keep.label : hasSamples ? say.exports.keepAll : say.exports.keep;
  return keepBox(workspace.keepChoice, { ...say.start.keep, label }, (isWanted) => workspace.keep(isWanted));
}

function opened(project: string, { session, say }: ModelView): TemplateResult {
  const { models = [], model = "" } = session.adoption ?? {};
  const names = models.map((name): [string, string] => [name, name]);
  // A model stays in the editor when an edit makes it no longer incremental.
  if (!models.includes(model)) names.unshift([model, say.start.notIncremental(model)]);
  return html`<div class="fields">
    ${models.length > 0 ? select(say.start.model, names, model, (name) => session.answer({ model: name })) : nothing}
    <p class="row opened"><code>${project}</code>${button(say.start.close, () => session.paste(""))}</p>
  </div>
  ${session.adoption && models.length === 0 ? html`<p class="notice">${say.start.noIncremental(session.path)}</p>` : nothing}`;
}

function editor({ session, say }: ModelView): unknown {
  const problem = session.reading ? undefined : session.adoption?.obstacle?.problem;
  const marks =
    problem?.line && problem.file === session.path ? [{ line: problem.line, message: problem.message }] : [];
  // Another file starts with no history to undo.
  return keyed(
    session.path,
    html`<lookback-editor class="model" label=${say.start.editor} placeholder=${say.start.placeholder}
      .value=${session.text} .marks=${marks}
      @lookback-input=${({ detail }: CustomEvent<string>) => session.write(detail)}></lookback-editor>`,
  );
}

function adapter({ adapter }: Adoption, { session, say, format }: ModelView): TemplateResult {
  const choices = ADAPTERS.map((name): [string, string] => [name, WAREHOUSES[name] ?? name]);
  const warehouse = WAREHOUSES[adapter.warehouse] ?? adapter.warehouse;
  const remarks = [
    adapter.evidence.length ? say.start.suggests(format.list(adapter.evidence.slice(0, 3)), warehouse) : "",
    adapter.guessed && !adapter.evidence.length ? say.start.noClue : "",
    ADAPTERS.includes(adapter.warehouse) ? "" : say.start.borrowed(warehouse),
    adapter.name === "duckdb" ? "" : say.start.imitated,
  ];
  return html`<div class="fields adapter">
    ${select(say.start.adapter, choices, adapter.name, (adapter) => session.answer({ adapter }))}
    <p class="muted small">${remarks.join(" ")}</p>
  </div>`;
}
