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
  /* A line that wraps must not leave its sign alone above it. */
  .diff .lead { white-space: pre; }
  @media (max-width: 30rem) { .diff { font-size: 0.76em; } .diff > * { padding-inline: 2.2em 0.5em; } }
`;

/** Whole words and numbers, and every other character alone. */
const TOKENS = /[\p{L}\p{N}_]+|./gu;
/** Marking takes the square of a line's length. */
const LONGEST_MARKED = 1000;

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
  const code = text.slice(1).trimStart();
  const lead = html`<span class="lead">${sign} ${text.slice(1, text.length - code.length)}</span>`;
  const words = marked(code, counterpart(lines, at)?.slice(1).trimStart());
  return sign === "+" ? html`<ins>${lead}${words}</ins>` : html`<del>${lead}${words}</del>`;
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

/** Marks each run of tokens that the other line lacks. */
function marked(text: string, other: string | undefined): unknown {
  if (other === undefined || Math.max(text.length, other.length) > LONGEST_MARKED) return text;
  const own = text.match(TOKENS) ?? [];
  const isShared = shared(own, other.match(TOKENS) ?? []);
  const runs: { words: string; isSame: boolean }[] = [];
  for (const [at, token] of own.entries()) {
    const [last, isSame] = [runs.at(-1), isShared.has(at)];
    if (last?.isSame === isSame) last.words += token;
    else runs.push({ words: token, isSame });
  }
  return runs.map(({ words, isSame }) => (isSame ? words : html`<mark>${words}</mark>`));
}

/** The positions in `own` of a longest subsequence that it shares with `theirs`. */
function shared(own: string[], theirs: string[]): Set<number> {
  const width = theirs.length + 1;
  const lengths = new Uint16Array((own.length + 1) * width);
  const from = (mine: number, other: number) => lengths[mine * width + other] ?? 0;
  for (let mine = own.length - 1; mine >= 0; mine--) {
    for (let other = theirs.length - 1; other >= 0; other--) {
      lengths[mine * width + other] =
        own[mine] === theirs[other]
          ? from(mine + 1, other + 1) + 1
          : Math.max(from(mine + 1, other), from(mine, other + 1));
    }
  }
  const positions = new Set<number>();
  for (let mine = 0, other = 0; mine < own.length && other < theirs.length; ) {
    if (own[mine] === theirs[other]) {
      positions.add(mine++);
      other++;
    } else if (from(mine + 1, other) >= from(mine, other + 1)) mine++;
    else other++;
  }
  return positions;
}
