// Follows each page as a reader would, in a new folder: saves the blocks that have a title, and runs the console blocks.
// For one page: node --test --test-name-pattern=docs/cli.md tests/docs/examples.test.js

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { BIN, scratch, writeFiles } from "../support/cli.js";
import { ROOT, RUNTIME } from "../support/runtime.js";
import { blocksOf, PAGES, tokensOf } from "./pages.js";
import { linesOf, matches, parseTranscript, showsNothing } from "./transcript.js";

/** A data file beside a page, which the reader downloads from its link. */
const SAMPLE = /^[\w-]+\.csv$/;

/** Any command of Lookback's but `serve`, which never ends. */
const RUNNABLE = /^[^#]*(^|[ /])lookback(\.js)? (?!serve\b)[a-z]/;

for (const page of PAGES) {
  const blocks = blocksOf(page);
  if (!blocks.some(({ language }) => language === "console")) continue;

  test(`the examples of ${page} print what it shows`, (t) => {
    const shell = openShell(t);
    for (const { href } of tokensOf(page, "link").filter(({ href }) => SAMPLE.test(href))) {
      copyFileSync(join(ROOT, dirname(page), href), join(shell.home, href));
    }
    for (const { language, title, text } of blocks) {
      if (title) writeFiles(shell.home, { [title]: `${text}\n` });
      if (language !== "console") continue;
      for (const { command, expected } of parseTranscript(text)) {
        const { status, output } = shell.run(command);
        const shown = expected.join("\n");
        assert.ok(matches(expected, linesOf(output)), `$ ${command}\n--- shown\n${shown}\n--- printed\n${output}`);
        if (showsNothing(expected)) assert.equal(status, 0, `$ ${command}\nfails, and the page hides it:\n${output}`);
      }
    }
  });
}

test("no command that could be run hides in an sh block", () => {
  const hidden = PAGES.flatMap((page) =>
    blocksOf(page)
      .filter(({ language }) => ["sh", "bash", "shell"].includes(language))
      .flatMap(({ text }) => text.split("\n"))
      .filter((line) => RUNNABLE.test(line))
      .map((line) => `${page}: ${line}`),
  );
  assert.deepEqual(hidden, []);
});

test("a transcript matches only the lines that it shows, in order", () => {
  const [{ command, expected }] = parseTranscript("$ say \\\n  it\na\n…\nd\n");
  assert.equal(command, "say \\\n  it");
  assert.ok(matches(expected, ["a", "b", "c", "d"]));
  assert.ok(matches(expected, ["a", "d"]));
  for (const printed of [["a"], ["d", "a"], ["a", "d", "e"], ["z", "a", "d"]]) assert.ok(!matches(expected, printed));
});

/** An empty folder in a project that has Lookback installed. `cd` and `$?` carry over from one command to the next. */
function openShell(t) {
  const project = scratch(t);
  const home = join(project, "work");
  const programs = join(project, "node_modules/.bin");
  mkdirSync(home);
  mkdirSync(programs, { recursive: true });
  symlinkSync(ROOT, join(project, "node_modules/lookback"));
  symlinkSync(BIN, join(programs, "lookback"));
  const PATH = [programs, dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, LOOKBACK_RUNTIME: RUNTIME, NO_COLOR: "1", FORCE_COLOR: undefined };

  let cwd = home;
  let status = 0;
  function run(command) {
    const script = `exec 2>&1; trap 'pwd >&3' EXIT; (exit ${status}); ${command}`;
    const stdio = ["ignore", "pipe", "ignore", "pipe"];
    const result = spawnSync("sh", ["-c", script], { cwd, env, stdio, encoding: "utf8", maxBuffer: Infinity });
    cwd = result.output[3].trim() || cwd;
    status = result.status;
    return { status, output: result.stdout };
  }
  return { home, run };
}
