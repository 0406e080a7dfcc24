// The few kinds of control that the section is made of.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { Directive, directive, type PropertyPart } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import type { Dialect } from "../../../lib/shared/generated/window.js";
import { icon } from "../../ui/icons.js";
import type { KeepFilesChoice } from "../../ui/store/keep-files.js";
import type { Messages } from "../messages/en.js";
import type { AdvisorSession } from "../session.js";

/** What every view is given. */
export interface AdvisorView {
  session: AdvisorSession;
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

/** A field's value, which is left as the reader types it for as long as the field has the focus. */
export const unlessTyping = directive(
  class extends Directive {
    render(value: string): unknown {
      return live(value);
    }

    override update({ element }: PropertyPart, [value]: [string]): unknown {
      return element.matches(":focus") ? noChange : this.render(value);
    }
  },
);

/** `type` is called at each key, with nothing for an empty field; `done` on leaving. A `list` names a datalist. */
export function textField(
  label: string,
  value: string | undefined,
  type: (text: string | undefined) => void,
  { placeholder = "", list = "", done }: { placeholder?: string; list?: string; done?: () => void } = {},
): TemplateResult {
  const hand = (event: Event) => type(typedIn(event).trim() ? typedIn(event) : undefined);
  return html`<label class="field"><span>${label}</span>
    <input .value=${unlessTyping(value ?? "")} placeholder=${placeholder} list=${list || nothing} autocapitalize="off"
      spellcheck="false" @input=${hand} @change=${done} />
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
  done: () => void,
): TemplateResult {
  const hand = ({ target }: { target: HTMLInputElement }) => target.checkValidity() && type(target.value || undefined);
  const leave = ({ target }: { target: HTMLInputElement }) => target.reportValidity() && done();
  return html`<label class="field"><span>${label}</span>
    <input type="number" step="any" min=${min} max=${max} .value=${unlessTyping(value ?? "")}
      @input=${hand} @change=${leave} />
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

/** A button that opens the file picker. */
export function picker(
  text: string,
  take: (files: FileList) => void,
  { accept = "", folder = false, several = false } = {},
): TemplateResult {
  const pick = ({ target }: { target: HTMLInputElement }) => {
    if (target.files?.length) take(target.files);
    // Otherwise the same file could not be chosen again once it is mended.
    target.value = "";
  };
  return html`<label class="button picker"><input class="unseen" type="file" accept=${accept} ?webkitdirectory=${folder} ?multiple=${several}
      @change=${pick} />${text}</label>`;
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

export function dialectField({ session, say }: AdvisorView): TemplateResult {
  const untested = (name: string) => `${name} (${say.warehouse.untested})`;
  const dialects: Record<Dialect, string> = {
    duckdb: "DuckDB",
    postgres: "PostgreSQL",
    snowflake: untested("Snowflake"),
    bigquery: untested("BigQuery"),
    spark: untested("Spark SQL"),
  };
  return select(say.warehouse.dialect, entries(dialects), session.work.dialect, (dialect) =>
    session.setDialect(dialect),
  );
}

/** Whether every field holds a value that the answer can use. If not, the browser points at the first. */
export function isFilledIn(control: HTMLElement): boolean {
  return control.closest(".page")?.querySelector<HTMLInputElement>("input:invalid")?.reportValidity() ?? true;
}

/** The session's SQL, with a button that copies it once it answers all that has been typed. */
export function copyable(
  label: string,
  which: "block" | "query",
  { session, say: { takeaways: say } }: AdvisorView,
): TemplateResult {
  const code = () => {
    const written = session[which];
    return written && "sql" in written ? written.sql : undefined;
  };
  const latest = async () => {
    await session.settle();
    const sql = code();
    if (sql === undefined) throw new Error("There is no longer any SQL to copy.");
    return new Blob([sql], { type: "text/plain" });
  };
  const copy = async ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const [status, pre] = [currentTarget.nextElementSibling, currentTarget.closest(".copyable")?.querySelector("pre")];
    if (!status || !pre || !isFilledIn(currentTarget)) return;
    try {
      // A browser lets a page write to the clipboard only during the click, so it is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": latest() })]);
      status.textContent = say.copied;
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      await session.settle();
      getSelection()?.selectAllChildren(pre);
      status.textContent = say.copyByHand;
    }
    setTimeout(() => status.replaceChildren(), 4000);
  };
  return html`<div class="copyable">
    <pre tabindex="0" role="region" aria-label=${label}>${code()}</pre>
    <p class="row">
      <button class="button" @click=${copy}>${icon("code")}${say.copy}</button>
      <span class="muted" role="status"></span>
    </p>
  </div>`;
}

/** The tick box by which the reader has data files kept in the browser. */
export function keepBox(
  keepChoice: KeepFilesChoice,
  say: { label: string; failed: string },
  keep: (isWanted: boolean) => void,
): TemplateResult {
  return html`<label class="row tick keep" aria-busy=${keepChoice.isBusy}>
      <input type="checkbox" .checked=${live(keepChoice.isOn)}
        @change=${({ target }: { target: HTMLInputElement }) => keep(target.checked)} />${say.label}
    </label>
    ${keepChoice.trouble ? html`<p class="notice" role="alert">${say.failed}</p>` : nothing}`;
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
