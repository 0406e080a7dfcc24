// The few kinds of control that the section is made of.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../../ui/icons.js";
import type { Messages } from "../messages/en.js";
import type { Dialect } from "../report.js";
import type { Session } from "../session.js";

/** What every view is given. */
export interface View {
  session: Session;
  say: Messages;
  /** The section's width in pixels, since pictures are drawn to size. */
  width: number;
}

export function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function entries<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}

export function options(choices: [string, string][], chosen: string): TemplateResult[] {
  return choices.map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
}

export function select<Value extends string>(
  label: string,
  choices: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <select @change=${(event: Event) => choose(typedIn(event) as Value)}>${options(choices, chosen)}</select>
  </label>`;
}

/** `type` is called with nothing for an empty field. A `list` names a datalist. A field that `waits` calls it on leaving. */
export function textField(
  label: string,
  value: string | undefined,
  type: (text: string | undefined) => void,
  { placeholder = "", list = "", waits = false } = {},
): TemplateResult {
  const hand = (event: Event) => type(typedIn(event).trim() ? typedIn(event) : undefined);
  return html`<label class="field"><span>${label}</span>
    <input .value=${value ?? ""} placeholder=${placeholder} list=${list || nothing} autocapitalize="off"
      spellcheck="false" @input=${waits ? nothing : hand} @change=${waits ? hand : nothing} />
  </label>`;
}

export function datalist(id: string, values: string[]): TemplateResult {
  return html`<datalist id=${id}>${values.map((value) => html`<option value=${value}></option>`)}</datalist>`;
}

/** A number that is handed on only while the browser finds it valid, and as nothing when empty. */
export function numberField(
  label: string,
  value: string | undefined,
  { min, max }: { min: number; max: number },
  type: (text: string | undefined) => void,
): TemplateResult {
  const change = ({ target }: { target: HTMLInputElement }) =>
    target.reportValidity() && type(target.value || undefined);
  return html`<label class="field"><span>${label}</span>
    <input type="number" step="any" min=${min} max=${max} .value=${value ?? ""} @change=${change} />
  </label>`;
}

export function segments<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  const choice = ([value, text]: [Value, string]) => html`<label>
    <input class="unseen" type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => choose(value)} />
    ${text}
  </label>`;
  return html`<div class="field wide" role="radiogroup" aria-label=${label}>
    <span aria-hidden="true">${label}</span>
    <div class="segments">${entries(choices).map(choice)}</div>
  </div>`;
}

export function button(text: string, press: () => void): TemplateResult {
  return html`<button class="button" @click=${press}>${text}</button>`;
}

/** A button that takes the reader to a control elsewhere in the section. */
export function shortcut(text: string, selector: string): TemplateResult {
  const go = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const control = currentTarget.closest(".page")?.querySelector<HTMLElement>(selector);
    control?.scrollIntoView({ block: "center" });
    control?.focus();
  };
  return html`<button class="shortcut" @click=${go}>${text}</button>`;
}

export function dialectField({ session, say }: View): TemplateResult {
  const untested = (name: string) => `${name} (${say.warehouse.untested})`;
  const dialects: Record<Dialect, string> = {
    duckdb: "DuckDB",
    postgres: "PostgreSQL",
    snowflake: untested("Snowflake"),
    bigquery: untested("BigQuery"),
    spark: untested("Spark SQL"),
  };
  return select(say.warehouse.dialect, entries(dialects), session.dialect, (dialect) => session.setDialect(dialect));
}

/** Code, with a button that copies it. */
export function copyable(label: string, code: string, { takeaways: say }: Messages): TemplateResult {
  const copy = async ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const [status, pre] = [currentTarget.nextElementSibling, currentTarget.closest(".copyable")?.querySelector("pre")];
    if (!status || !pre) return;
    try {
      await navigator.clipboard.writeText(code);
      status.textContent = say.copied;
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      getSelection()?.selectAllChildren(pre);
      status.textContent = say.copyByHand;
    }
    setTimeout(() => status.replaceChildren(), 4000);
  };
  return html`<div class="copyable">
    <pre tabindex="0" role="region" aria-label=${label}>${code}</pre>
    <p class="row">
      <button class="button" @click=${copy}>${icon("code")}${say.copy}</button>
      <span class="muted" role="status"></span>
    </p>
  </div>`;
}

export function table(
  label: string,
  header: (string | TemplateResult)[],
  rows: string[][],
  kind = "numeric",
): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${label}><table>
    <thead><tr>${header.map((cell) => html`<th scope="col" class=${kind}>${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td class=${kind}>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
