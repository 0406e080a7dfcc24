// The pages of the manual, as Markdown tokens.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { ROOT } from "../support/runtime.js";

/** Paths from the root of the repository. */
export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((path) => path.endsWith(".md"))
    .map((path) => join("docs", path))
    .sort(),
];

/** The tokens of a page that have one of `types`, in reading order, at any depth. */
export function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** The code blocks of a page. One that opens with ```sql title="a.sql" has the language `sql` and the title `a.sql`. */
export function blocksOf(page) {
  return tokensOf(page, "code").map(({ lang = "", text }) => ({
    language: lang.split(" ")[0],
    title: /\btitle="([^"]+)"/.exec(lang)?.[1],
    text,
  }));
}
