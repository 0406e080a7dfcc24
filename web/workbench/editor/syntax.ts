// Colours for SQL and YAML with Jinja in them. A grammar would buy nothing here: the engine finds the mistakes.

import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const keywords = (
  "select from where with as and or not in is null on using join left right inner full cross group order by having " +
  "qualify over partition case when then else end union all except intersect distinct limit between exists like " +
  "interval timestamp date true false asc desc cast filter insert into values update set delete create table drop"
).split(" ");

/** What is open at the end of a token. A tag can open inside a string or a comment, as Jinja runs first. */
interface Open {
  tag?: "}}" | "%}" | "#}";
  /** The end of the string or the comment. */
  until?: "'" | "*/" | "\n";
}

const tagEnds = { "{{": "}}", "{%": "%}", "{#": "#}" } as const;

function jinja(stream: StringStream, open: Open): string | undefined {
  open.tag ??= tagEnds[stream.string.slice(stream.pos, stream.pos + 2) as keyof typeof tagEnds];
  const end = open.tag;
  if (!end) return undefined;
  if (stream.skipTo(end) && stream.match(end)) open.tag = undefined;
  else stream.skipToEnd();
  return end === "#}" ? "comment" : "meta";
}

function sqlToken(stream: StringStream, open: Open): string | null {
  if (stream.sol() && open.until === "\n") open.until = undefined;
  const tag = jinja(stream, open);
  if (tag) return tag;
  open.until ??= stream.match("'") ? "'" : stream.match("--") ? "\n" : stream.match("/*") ? "*/" : undefined;
  const end = open.until;
  if (end) {
    while (open.until && !stream.eol() && !stream.match(/^\{[{%#]/, false)) {
      if (stream.match(end)) open.until = undefined;
      else stream.next();
    }
    return end === "'" ? "string" : "comment";
  }
  if (stream.match(/^\w+/)) return keywords.includes(stream.current().toLowerCase()) ? "keyword" : null;
  if (!stream.match(/^"[^"{]*"/)) stream.next();
  return null;
}

function yamlToken(stream: StringStream): string | null {
  const afterSpace = /^[\s[{,]?$/.test(stream.string.charAt(stream.pos - 1));
  if (afterSpace && stream.match(/^#.*/)) return "comment";
  if (stream.match(/^\{\{.{0,200}?\}\}/)) return "meta";
  if (afterSpace && stream.match(/^("(\\.|[^"\\])*"|'[^']*')/)) return "string";
  if (afterSpace && stream.match(/^\+?\w[\w./-]*(?=:(\s|$))/)) return "keyword";
  if (!stream.match(/^\w+/)) stream.next();
  return null;
}

export const languages = {
  sql: StreamLanguage.define<Open>({
    startState: () => ({}),
    token: sqlToken,
    languageData: { commentTokens: { line: "--" } },
  }),
  yaml: StreamLanguage.define({ token: yamlToken, languageData: { commentTokens: { line: "#" } } }),
  text: [],
};

export type Syntax = keyof typeof languages;

export function syntaxOf(path: string): Syntax {
  return /\.sql$/i.test(path) ? "sql" : /\.ya?ml$/i.test(path) ? "yaml" : "text";
}

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, class: "keyword" },
    { tag: tags.string, class: "string" },
    { tag: tags.comment, class: "comment" },
    { tag: tags.meta, class: "jinja" },
  ]),
);
