// A unified diff, drawn: each file's name, then its lines, with the words that change marked.

import { css, html, nothing, type TemplateResult } from "lit";

export const diffStyles = css`
  .diff { display: grid; padding: 0.7em 0; overflow: auto; border-radius: 0.6em; background: var(--wash); font-size: 0.85em; line-height: 1.6; }
  .diff > * { padding: 0 1em 0 2.6em; text-decoration: none; text-indent: -1.6em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .diff .file { margin-bottom: 0.3em; color: var(--muted); }
  .diff .file:not(:first-child) { margin-top: 0.8em; }
  .diff del { --tint: var(--accent); }
  .diff ins { --tint: var(--good); }
  .diff :is(del, ins), .diff mark { background: color-mix(in srgb, var(--tint) 15%, transparent); }
  .diff mark { border-radius: 0.2em; color: inherit; font-weight: 700; }
`;

/** Whole words and numbers, and every other character alone. */
const TOKENS = /[\p{L}\p{N}_]+|./gu;

export function diffView(diff: string, label: string): TemplateResult | typeof nothing {
  if (!diff) return nothing;
  const lines = diff
    .trimEnd()
    .split(/\r?\n/)
    // A backslash starts a remark for `patch`, on a missing last newline.
    .filter((text) => !text.startsWith("\\"));
  return html`<pre class="diff" tabindex="0" role="region" aria-label=${label}>${lines.map(line)}</pre>`;
}

function line(text: string, at: number, lines: string[]): TemplateResult | typeof nothing {
  if (text.startsWith("--- a/")) return nothing;
  if (text.startsWith("+++ b/")) return html`<span class="file">${text.slice("+++ b/".length)}</span>`;
  if (text.startsWith("@@")) return lines[at - 1]?.startsWith("+++ b/") ? nothing : html`<span class="muted"> …</span>`;
  const sign = text[0];
  if (sign !== "+" && sign !== "-") return html`<span> ${text}</span>`;
  const words = marked(text.slice(1), counterpart(lines, at)?.slice(1));
  return sign === "+" ? html`<ins>+ ${words}</ins>` : html`<del>- ${words}</del>`;
}

/** The line that replaces this one, or that it replaces, where a run of lines gives way to as many. */
function counterpart(lines: string[], at: number): string | undefined {
  const isChanged = (index: number) => /^[+-]/.test(lines[index] ?? "");
  let [start, end] = [at, at];
  while (isChanged(start - 1)) start -= 1;
  while (isChanged(end)) end += 1;
  const removed = lines.slice(start, end).filter((text) => text.startsWith("-")).length;
  if (2 * removed !== end - start) return undefined;
  return lines[at < start + removed ? at + removed : at - removed];
}

/** Marks the tokens that differ: each one if the lines have as many, else all between their common start and end. */
function marked(text: string, other: string | undefined): unknown {
  if (other === undefined) return text;
  const [own, theirs]: [string[], string[]] = [text.match(TOKENS) ?? [], other.match(TOKENS) ?? []];
  if (own.length === theirs.length) {
    return own.map((token, at) => (token === theirs[at] ? token : html`<mark>${token}</mark>`));
  }
  const most = Math.min(own.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === theirs[head]) head += 1;
  while (head + tail < most && own.at(-1 - tail) === theirs.at(-1 - tail)) tail += 1;
  const part = (from: number, to?: number) => own.slice(from, to).join("");
  return html`${part(0, head)}<mark>${part(head, own.length - tail)}</mark>${part(own.length - tail)}`;
}
