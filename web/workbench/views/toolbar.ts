import { html, type TemplateResult } from "lit";
import type { Messages } from "../messages/index.js";

export const TABS = ["files", "rows", "prompt", "fixes"] as const;

export type Tab = (typeof TABS)[number];

const signs = {
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7H9",
  reset: "M2.5 2.5V6H6M2.9 6a5.5 5.5 0 11-.3 3",
  later: "M8 2a6 6 0 100 12A6 6 0 008 2M8 5v3.2l2 1.3",
  delete: "M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9",
};

export function sign(name: keyof typeof signs): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${signs[name]} /></svg>`;
}

export function tabs(allTabs: Tab[], current: Tab, select: (tab: Tab) => void, say: Messages): TemplateResult {
  const move = (event: KeyboardEvent) => {
    const at = allTabs.indexOf(current);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % allTabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : allTabs.at(to);
    if (!tab) return;
    event.preventDefault();
    select(tab);
    (event.currentTarget as Element).querySelector<HTMLElement>(`#tab-${tab}`)?.focus();
  };
  const tab = (name: Tab) =>
    html`<button role="tab" id="tab-${name}" aria-controls="panel" aria-selected=${name === current}
      tabindex=${name === current ? 0 : -1} @click=${() => select(name)}>${say.tabs[name]}</button>`;
  return html`<div role="tablist" aria-label=${say.name} @keydown=${move}>${allTabs.map(tab)}</div>`;
}

/** It is never `disabled`, which would drop the focus of a reader who has undone everything. */
export function tool(name: keyof typeof signs, label: string, enabled: boolean, act: () => unknown): TemplateResult {
  return html`<button class="quiet" title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>
    ${sign(name)} <span class="label">${label}</span>
  </button>`;
}
