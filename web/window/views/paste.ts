// The box for pasted rows, which holds on to them until they have been read.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type AdvisorView, typedIn } from "./fields.js";

export function pasteBox(label: string | TemplateResult, { session, say }: AdvisorView): TemplateResult {
  const { data, unread } = session.work;
  const read = (event: SubmitEvent) => {
    event.preventDefault();
    session.read(say.file.pasted);
  };
  return html`<form class="paste" @submit=${read}>
    <label for="pasted">${label}</label>
    <textarea id="pasted" rows=${data?.box === undefined ? 4 : 7} required spellcheck="false" wrap="off"
      .value=${live(data?.box ?? unread)} @input=${(event: Event) => session.type(typedIn(event))}></textarea>
    <button class="button">${say.file.read}</button>
  </form>`;
}

/** A button that opens the box on the pasted data, with a line of it selected. */
export function mendButton(text: string, line: number, { session }: AdvisorView): TemplateResult {
  const press = async ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const page = currentTarget.closest(".page");
    session.mend();
    await new Promise(requestAnimationFrame);
    const box = page?.querySelector("textarea");
    if (!box) return;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
  };
  return html`<button class="button" @click=${press}>${text}</button>`;
}
