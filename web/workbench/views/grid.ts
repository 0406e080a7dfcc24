import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Sheet, SheetRow } from "../../../lib/shared/generated/workbench.js";
import type { Messages } from "../messages/index.js";
import { sign } from "./toolbar.js";

/** Rows are given by their position in the file. */
interface RowActions {
  /** What is being typed in a cell, which its row does not have yet. */
  typed(row: number, column: number): string | undefined;
  type(row: number, column: number, before: string, text: string): unknown;
  commit(): unknown;
  delete(row: number): unknown;
  delay(row: number): unknown;
}

/** A row by its first cell, which is nearly always its key. */
export function rowName({ columns }: Sheet, { cells }: SheetRow): string {
  return `${columns[0]?.name} ${cells[0]?.slice(0, 40)}`;
}

/** A file's rows, which can be edited if there are `actions`. */
export function grid(sheet: Sheet, say: Messages, actions?: RowActions, delaying?: SheetRow): TemplateResult {
  const { columns, rows } = sheet;
  const kinds = columns.map(({ holds }) => (holds === "integer" || holds === "number" ? "numeric" : ""));
  // Where every row is new, to mark them says nothing.
  const marksNew = rows.some(({ arrives }) => !arrives);
  const cell = (row: SheetRow, stored: string, at: number) => {
    const text = actions?.typed(row.position, at) ?? stored;
    const column = columns[at];
    if (!actions || !column) return html`<td class=${kinds[at]}>${text}</td>`;
    const misfit = row.misfits.includes(at);
    const type = ({ target }: Event) => actions.type(row.position, at, text, (target as HTMLInputElement).value);
    // The text behind the field gives the column its width.
    return html`<td class="cell ${kinds[at]}"><span aria-hidden="true">${text || "null"}</span>
      <input .value=${live(text)} placeholder="null" aria-label="${column.name}, ${rowName(sheet, row)}" autocomplete="off"
        autocapitalize="off" spellcheck="false" ?readonly=${text.includes("\n")} aria-invalid=${misfit}
        title=${misfit ? say.rows.expects(column.name, column.holds) : nothing} 
        @input=${type} @change=${actions.commit} @blur=${actions.commit} />
    </td>`;
  };
  const buttons = (row: SheetRow, { delay, delete: remove }: RowActions) => html`<td class="actions">
    <button class="quiet later" aria-label=${say.rows.laterRow(rowName(sheet, row))} aria-expanded=${row === delaying}
      @click=${() => delay(row.position)}>${sign("later")} ${say.rows.later}</button>
    <button class="quiet" title=${say.rows.deleteRow(rowName(sheet, row))} aria-label=${say.rows.deleteRow(rowName(sheet, row))}
      @click=${() => remove(row.position)}>${sign("delete")}</button>
  </td>`;
  const line = (row: SheetRow) => html`<tr ?data-delaying=${row === delaying}>
    ${actions ? buttons(row, actions) : nothing}
    ${marksNew ? html`<td class="news">${row.arrives ? say.rows.arrives : nothing}</td>` : nothing}
    ${row.cells.map((text, at) => cell(row, text, at))}
  </tr>`;
  const misfits = columns.filter((_, at) => rows.some((row) => row.misfits.includes(at)));
  return html`<div class="scroll" role="group" aria-label=${sheet.table} tabindex=${actions ? nothing : 0}
      @focusin=${enterRow} @keydown=${moveInColumn}>
      <table>
        <thead><tr>
          ${actions ? html`<th><span class="unseen">${say.rows.actions}</span></th>` : nothing}
          ${marksNew ? html`<th><span class="unseen">${say.rows.state}</span></th>` : nothing}
          ${columns.map(({ name }, at) => html`<th class=${kinds[at]}>${name}</th>`)}
        </tr></thead>
        <tbody>${rows.map(line)}</tbody>
      </table>
    </div>
    ${misfits.map(({ name, holds }) => html`<p class="notice" role="alert">${say.rows.expects(name, holds)}</p>`)}`;
}

/** Tab crosses one row and leaves the grid, however long it is. */
function enterRow({ target, currentTarget }: FocusEvent): void {
  const active = (target as Element).closest("tr");
  for (const row of (currentTarget as Element).querySelectorAll("tbody tr")) {
    row.classList.toggle("active", row === active);
    for (const stop of row.querySelectorAll<HTMLElement>("input, button")) stop.tabIndex = row === active ? 0 : -1;
  }
}

function moveInColumn(event: KeyboardEvent): void {
  const row = (event.target as Element).closest("tr");
  const next = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
  if (!row || !next) return;
  event.preventDefault();
  const stops = (within: Element) => [...within.querySelectorAll<HTMLElement>("input, button")];
  const stop = stops(next)[stops(row).indexOf(event.target as HTMLElement)];
  stop?.focus();
  if (stop instanceof HTMLInputElement) stop.select();
}
