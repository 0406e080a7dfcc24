import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/runtime.js";
import { PAGES, tokensOf } from "./pages.js";

for (const page of [...PAGES, "CHANGELOG.md"]) {
  test(`the links and pictures of ${page} lead somewhere`, () => {
    const broken = tokensOf(page, "link", "image")
      .map(({ href }) => href)
      .filter((href) => !URL.canParse(href) && !resolves(page, href));
    assert.deepEqual(broken, []);
  });
}

function resolves(page, href) {
  const [path, anchor] = decodeURI(href).split("#");
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return anchor === undefined || (target.endsWith(".md") && anchorsOf(target).has(anchor));
}

/** As GitHub makes them: a heading in lower case, less its punctuation, with a number if it is not the first such. */
function anchorsOf(page) {
  const anchors = new Set();
  for (const { text } of tokensOf(page, "heading")) {
    const words = text.replace(/\]\(.*?\)/g, "").replace(/[^\p{L}\p{N}_ -]/gu, "");
    const plain = words.toLowerCase().replaceAll(" ", "-");
    let anchor = plain;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${plain}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}
