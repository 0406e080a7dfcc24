// A unified diff, drawn.

import { css, html, nothing, type TemplateResult } from "lit";

export const diffStyles = css`
  .diff { display: grid; padding: 0.7em 0; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.85em; line-height: 1.6; }
  .diff > * { padding: 0 1em 0 3em; text-decoration: none; text-indent: -2em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .diff del { background: color-mix(in srgb, var(--accent) 14%, transparent); }
  .diff ins { background: color-mix(in srgb, var(--good) 16%, transparent); }
`;

export function diffView(diff: string | undefined, label: string): TemplateResult | typeof nothing {
  if (!diff) return nothing;
  return html`<pre class="diff" tabindex="0" role="region" aria-label=${label}>${diff.trimEnd().split(/\r?\n/).map(line)}</pre>`;
}

function line(text: string): TemplateResult | typeof nothing {
  if (/^(--- a\/|\+\+\+ b\/|@@)/.test(text)) return html`<span class="muted">${text}</span>`;
  // A remark for `patch`, on a missing last newline.
  if (text.startsWith("\\")) return nothing;
  if (text.startsWith("+")) return html`<ins>${text}</ins>`;
  return text.startsWith("-") ? html`<del>${text}</del>` : html`<span>${text}</span>`;
}
