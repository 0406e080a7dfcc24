// Fills tools/fuzz/corpus/ from the lessons and the tests, so that each target starts from input that works.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "../../lib/node/folder.js";
import { ROOT } from "../../lib/node/paths.js";

const MOST_BYTES = 12_000;

/** @param {string} folder */
const under = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((path) => join(ROOT, folder, path));
const text = (/** @type {string} */ path) => readFileSync(path, "utf8");

const paths = ["lessons", "tests/conformance/cases", "crates/intake/tests"].flatMap(under);
const named = (/** @type {RegExp} */ pattern) => paths.filter((path) => pattern.test(path));
const scripts = named(/\/scenario\.yml$/);
const commands = scripts
  .flatMap((path) => [...text(path).matchAll(/\b(?:run|build|test|seed|ls|snapshot|run-operation) -[^\n\]]*/g)])
  .map(([line]) => line);

const whole = (/** @type {string} */ script) =>
  listFiles(dirname(script))
    .map((name) => [name, readFileSync(join(dirname(script), name))])
    .filter(([name]) => name !== "recorded.json")
    .map(([name, content]) => `\n=== ${name}\n${content}`)
    .join("");

/** A mutation of a whole project seldom falls in a tag, so tags get a small project each. */
const tags = named(/\.sql$/).flatMap(
  (path) => text(path).match(/\{\{(?! *(ref|source|config)\()[^\n]{25,}?\}\}/g) ?? [],
);
const around = (/** @type {string} */ tag) =>
  `models/m.sql\n${tag}\n=== dbt_project.yml\nname: a\n=== scenario.yml\nformat: 1\nsteps: {dbt: run}`;

const GROW = `import generate, random
for seed in range(1500): print(generate.grow(random.Random(seed), "script"))`;
const grown = execFileSync("python3", ["-B", "-c", GROW], { cwd: join(ROOT, "tests/differential"), encoding: "utf8" });

/** @type {Record<"intake" | "scenario" | "command" | "sql", (string | Buffer)[]>} */
const seeds = {
  intake: named(/\.(csv|tsv|jsonl?|parquet|xlsx)$/).map((path) => readFileSync(path)),
  // Without its project, a scenario.yml is only read, which is far quicker than playing it.
  scenario: [...scripts.map(whole), ...scripts.map((path) => `scenario.yml\n${text(path)}`), ...tags.map(around)],
  command: [
    ...commands,
    "build -s 1+tag:nightly+,path:models/marts @staged config.materialized:view --exclude test_type:singular",
    "build --full-refresh --event-time-start 2026-01-01 --event-time-end 2026-03-01 --vars '{days: 1}'",
    "run-operation say --args '{word: hi}'",
    "build --selector a\nselectors: [{name: a, definition: {union: [{method: fqn, value: orders, parents: true}, {exclude: [raw]}]}}]",
    ...named(/\/selectors\.yml$/).map((path) => `ls\n${text(path)}`),
  ],
  sql: under("crates/sql/tests/scripts").flatMap((path) => {
    const dialect = String.fromCharCode(
      1 + ["snowflake", "bigquery"].findIndex((name) => path.endsWith(`${name}.sql`)),
    );
    const statements = text(path)
      .split("\n\n")
      .map((block) => block.split("\n----")[0] ?? "");
    // A statement needs the tables that its script made.
    const made = statements.map((sql) => [/^create table (\w+)/.exec(sql)?.[1], sql]).filter(([name]) => name);
    return statements.map((sql) => {
      const needed = made.filter(([name, own]) => own !== sql && new RegExp(`\\b${name}\\b`).test(sql));
      return dialect + [...needed.map(([, own = ""]) => own.replace("create", "create or replace")), sql].join(";\n");
    });
  }),
};

seeds.sql.push(...grown.split("\n").map((sql) => `\0${sql}`));

for (const [target, inputs] of Object.entries(seeds)) {
  const folder = join(ROOT, "tools/fuzz/corpus", target);
  mkdirSync(folder, { recursive: true });
  const small = [...new Set(inputs)].filter((input) => input.length <= MOST_BYTES);
  for (const [at, input] of small.entries()) writeFileSync(join(folder, `seed-${at}`), input);
  console.log(`${target}: ${small.length}`);
}
