// What one row of the model stands for, and the columns that this then calls for.

import { html, nothing, type TemplateResult } from "lit";
import type { Grain, Preview } from "../../../lib/shared/generated/window.js";
import { type AdvisorView, entries, select, textField } from "./fields.js";

export function grainFields(preview: Preview, view: AdvisorView): TemplateResult {
  const { session, say } = view;
  const { grain } = session.options;
  const choices: [Grain | "", string][] = entries(say.grain.choices);
  if (!grain) choices.unshift(["", say.grain.unanswered]);
  const choose = (chosen: Grain | "") => {
    const period_of = isPeriod(chosen) ? session.options.period_of : undefined;
    session.change({ grain: chosen || undefined, period_of, group_by: undefined });
  };
  return html`<div class="fields grain">
    ${select(say.grain.question, choices, grain ?? "", choose)}
    ${grain === "group" ? groupFields(preview, view) : nothing} ${isPeriod(grain) ? periodField(preview, view) : nothing}
  </div>`;
}

function isPeriod(grain: Grain | "" | undefined): boolean {
  return Boolean(grain) && grain !== "row" && grain !== "group";
}

/** A summary has no columns to list, so there their names are typed. */
function groupFields({ columns, is_summary }: Preview, { session, say }: AdvisorView): TemplateResult[] {
  const chosen = session.options.group_by ?? [];
  const grouped = (names: string[]) => ({ group_by: [...new Set(names)].filter(Boolean) });
  const change = (names: string[]) => session.change(grouped(names));
  if (is_summary) {
    const type = (text = "") => session.note(grouped(text.split(",").map((name) => name.trim())));
    return [textField(say.grain.groupBy, chosen.join(", "), type, { done: () => session.ask() })];
  }
  const choices = ["", ...columns].map((name): [string, string] => [name, name || say.setup.none]);
  const parts = [...chosen, ""];
  return parts.map((column, at) =>
    select(at === 0 ? say.grain.groupBy : say.setup.keyPart, choices, column, (name) => change(parts.with(at, name))),
  );
}

function periodField({ columns, is_summary }: Preview, { session, say }: AdvisorView): TemplateResult {
  const { filter = "", period_of } = session.options;
  const dated = (name?: string) => ({ period_of: name === filter ? undefined : name });
  if (is_summary) {
    const hints = { placeholder: filter, done: () => session.ask() };
    return textField(say.grain.periodOf, period_of, (name) => session.note(dated(name)), hints);
  }
  const choices = columns.map((name): [string, string] => [name, name]);
  return select(say.grain.periodOf, choices, period_of ?? filter, (name) => session.change(dated(name)));
}
