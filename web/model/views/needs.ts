// What the model lacks, to be supplied in place, and why it does not run.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Adoption, Need, Obstacle } from "../../../lib/shared/generated/adopt.js";
import { verbatim } from "../../element/views/notice.js";
import { icon } from "../../ui/icons.js";
import { button, entries, typedIn } from "../../window/views/fields.js";
import type { ModelView } from "./view.js";

const SIGNS = { missing: "warning", guessed: "dash", supplied: "right" } as const;

export function needs(adoption: Adoption, view: ModelView): TemplateResult {
  const { obstacle, rows } = adoption;
  return html`${supplies(adoption, view)}
    ${obstacle ? blocked(obstacle, view.say.needs.obstacles.fails, view) : nothing}
    ${!obstacle && rows === 0 ? html`<p class="notice">${view.say.needs.noRows}</p>` : nothing}
    ${departures(adoption, view)}`;
}

export function supplies({ needs }: Adoption, view: ModelView): unknown {
  if (needs.length === 0) return nothing;
  // The engine lists them as it meets them, which changes as they are supplied: a field must not move under the cursor.
  const sorted = needs.toSorted((a, b) => a.name.localeCompare(b.name));
  return html`<section>
    <h2>${view.say.needs.heading}</h2>
    <ul class="needs">${repeat(
      sorted,
      ({ id }) => id,
      (one) => need(one, view),
    )}</ul>
  </section>`;
}

export function departures(adoption: Adoption, view: ModelView): unknown {
  if (adoption.parents.length + adoption.notes.length === 0) return nothing;
  return html`<div>${parents(adoption, view)}${notes(adoption, view)}</div>`;
}

function need({ id, kind, name, state, value: proposed }: Need, { session, say }: ModelView): TemplateResult {
  const value = session.answers.needs[id] ?? proposed;
  const label = `${say.needs.kinds[kind]} ${name}`;
  const field =
    kind === "macro"
      ? html`<lookback-editor label=${label} .value=${value}
          @lookback-input=${({ detail }: CustomEvent<string>) => session.supply(id, detail)}></lookback-editor>`
      : html`<input aria-label=${label} .value=${value} autocapitalize="off" spellcheck="false"
          @input=${(event: Event) => session.supply(id, typedIn(event))} />`;
  return html`<li class=${state}>
    <p><span class="muted">${say.needs.kinds[kind]}</span> <code>${name}</code>
      <span class="state small">${icon(SIGNS[state])} ${say.needs.states[state]}</span></p>
    <div class="row">
      ${field}
      ${state === "missing" ? button(value ? say.needs.accept : say.needs.none, () => session.supply(id, value)) : nothing}
    </div>
    <p class="muted small">${name === "unique_key" ? say.needs.key : say.needs.hints[kind]}</p>
  </li>`;
}

/** `fails` is what this screen advises when the model does not run. */
export function blocked(
  { code, problem, parent }: Obstacle,
  fails: string,
  { session, say }: ModelView,
): TemplateResult {
  const summary = code !== "fails" ? say.needs.obstacles[code] : problem?.unsupported ? say.needs.unsupported : fails;
  // While something is missing, an error may be no more than the work of its blank.
  const isShown = problem && code === "fails";
  return html`<div class="notice obstacle" role="status">
    <p>${summary}</p>
    ${isShown ? verbatim(problem.message) : nothing}
    ${parent ? button(say.needs.cut(parent), () => session.cutAt(parent, true)) : nothing}
    ${code === "not-incremental" ? html`<p><code>{{ config(materialized='incremental') }}</code></p>` : nothing}
  </div>`;
}

function parents({ parents }: Adoption, { session, say }: ModelView): unknown {
  if (parents.length === 0) return nothing;
  return html`<details>
    <summary>${say.needs.parents(parents.length)}</summary>
    <p class="muted small">${say.needs.parentsHint}</p>
    ${repeat(
      parents,
      ({ name }) => name,
      ({ name, as_input }) => html`<label class="row tick">
        <input type="checkbox" .checked=${!as_input} @change=${() => session.cutAt(name, !as_input)} /><code>${name}</code>
      </label>`,
    )}
  </details>`;
}

function notes({ notes }: Adoption, { say }: ModelView): unknown {
  if (notes.length === 0) return nothing;
  const line = ([code, text]: [string, string]) => {
    const subjects = notes.filter((note) => note.code === code).map(({ subject }) => subject);
    return subjects.length ? html`<li>${text} <code>${subjects.join(", ")}</code></li>` : nothing;
  };
  return html`<details>
    <summary>${say.needs.departures(notes.length)}</summary>
    <ul class="sentences">${entries(say.needs.notes).map(line)}</ul>
  </details>`;
}
