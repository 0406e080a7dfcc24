// Which files of a folder are played, and which are published.

import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../support/cli.js";

const { readFolder } = await import("../../lib/node/folder.js");
const { locate } = await import("../../lib/node/locate.js");
const { packScenario, unpackScenario } = await import("../../lib/shared/packed.js");
const { readLessonToPublish, readScenarioToPublish } = await import("../../lib/node/publish.js");

const blank = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const paths = (files) => Object.keys(files).sort();
const published = async (folder) => paths(await readScenarioToPublish(locate(folder)));
const project = (steps) => ({ "scenario.yml": `format: 1\nsteps: ${steps}`, "dbt_project.yml": "name: shop" });
const SEEDED = { ...project("[{dbt: seed}]"), "seeds/a.csv": "id\n1" };

test("a working dbt project is read without its output, tools and secrets", async (t) => {
  const needed = {
    ...project(
      "\r\n  - load: {table: a, from: &day ./steps/day 1.csv}\r\n    files: {a: 'é (2).v2'} # steps/real.csv\r\n",
    ),
    "models/profiles.yml": "models: [{name: profiles}]",
    ...blank("models/logs/a.sql", "models/target/b.sql", "steps/day 1.csv", "é (2).v2"),
  };
  const opened = { "models/ci/profiles.yml": "shop:\n  outputs:\n    dev: {password: secret}" };
  const folder = scratch(t, {
    ...needed,
    ...opened,
    ...blank("steps/real.csv", "1.csv", "service-account.json", "analyses/notes.sql"),
    ...blank("profiles.yml", ".env", ".user.yml", ".git/config", "models/.env", "load.py", "dev.duckdb", "key.pem"),
    ...blank("target/run/a.sql", "logs/dbt.log", "dbt_packages/p/models/a.sql", "node_modules/p/a.json"),
    ...blank("models/env/pyvenv.cfg", "models/env/lib/a.sql", "out/partial_parse.msgpack", "out/manifest.json"),
  });
  assert.deepEqual(await published(folder), paths(needed));
  assert.deepEqual(paths(await readFolder(folder)), paths({ ...needed, ...opened }));
});

test("a scenario cannot ask for a secret", async (t) => {
  const files = project("[{files: {a: profiles.yml, b: .env, c: dev.duckdb}}]");
  const folder = scratch(t, { ...files, ...blank("profiles.yml", ".env", "dev.duckdb") });
  assert.deepEqual(await published(folder), paths(files));
});

for (const setting of [
  'model-paths: ["dbt/my models", ./more/]',
  "model-paths:\r\n- dbt/my models # ours\r\n\r\n- 'more'",
  "x: &all [dbt/my models, \"{{ 'mo' ~ 're' }}\"]\nmodel-paths: *all",
  "model-paths: [dbt/my models, more]\nversion: \"{{ var('given_at_each_run') }}\"",
]) {
  test(`the project's own folders are followed: ${JSON.stringify(setting)}`, async (t) => {
    const settings = Buffer.from(`\ufeffname: shop\n${setting}\n`, "utf16le");
    const wanted = { ...project("[{}]"), "dbt_project.yml": settings, ...blank("dbt/my models/a.sql", "more/b.sql") };
    const folder = scratch(t, { ...wanted, ...blank("models/old.sql", "dbt/d.sql", "shop/e.sql") });
    assert.deepEqual(await published(folder), paths(wanted));
  });
}

test("links are followed to play, and must not lead to other files to publish", async (t) => {
  const outside = scratch(t, { "shared.csv": "id" });
  const folder = scratch(t, { ...SEEDED, "profiles.yml": "secret", ".env": "" });
  symlinkSync(folder, join(folder, "seeds/loop"));
  symlinkSync("nowhere", join(folder, "seeds/broken.csv"));
  symlinkSync("a.csv", join(folder, "seeds/b.csv"));
  assert.deepEqual(await published(folder), paths({ ...SEEDED, "seeds/b.csv": "" }));

  symlinkSync(join(outside, "shared.csv"), join(folder, "seeds/e.csv"));
  assert.equal((await readFolder(folder))["seeds/e.csv"].toString(), "id");
  await assert.rejects(published(folder), /seeds\/e\.csv is a link/);
  symlinkSync("../.env", join(folder, "seeds/d.csv"));
  await assert.rejects(published(folder), /seeds\/d\.csv is a link/);
  symlinkSync("../profiles.yml", join(folder, "seeds/c.csv"));
  await assert.rejects(published(folder), /seeds\/c\.csv is a link/);
});

test("a needed file that the repository ignores is named, even behind a link", async (t) => {
  const inRepository = (rules, others = {}) => {
    const files = Object.entries({ ...SEEDED, ...others }).map(([path, text]) => [`docs/demo/${path}`, text]);
    const top = scratch(t, { ...Object.fromEntries(files), ".gitignore": rules });
    mkdirSync(join(top, ".git"), { recursive: true });
    return join(top, "docs/demo");
  };
  await assert.rejects(published(inRepository("target/\n*.csv")), /needs seeds\/a\.csv, but .*\/\.gitignore:2 /);
  assert.deepEqual(await published(inRepository("*.csv", { "seeds/.gitignore": "!a.csv" })), paths(SEEDED));
  assert.deepEqual(await published(inRepository("*.csv", { ".dbtignore": "a.csv" })), paths(project("")));

  await assert.rejects(published(inRepository("", { "../../.git/info/exclude": "a.csv" })), /info\/exclude:1 /);

  const linked = inRepository("private/", { "private/real.csv": "id\n1" });
  symlinkSync("../private/real.csv", join(linked, "seeds/b.csv"));
  await assert.rejects(published(linked), /needs private\/real\.csv/);
});

test("a lesson's exercise and solution are held to the same rules", async (t) => {
  const exercise = Object.entries({ ...project("[{dbt: run}]"), ...blank("exercise.yml", "models/a.sql") });
  const needed = {
    ...Object.fromEntries(exercise.map(([path, text]) => [`exercise/${path}`, text])),
    ...blank("lesson.yml", "lesson.en.md", "solution/models/a.sql"),
  };
  const spare = blank(
    "exercise/tests/conftest.py",
    "solution/models/draft.sql",
    "solution/notes.md",
    "exercise/profiles.yml",
  );
  assert.deepEqual(paths(await readLessonToPublish(scratch(t, { ...needed, ...spare }))), paths(needed));
  await assert.rejects(
    readLessonToPublish(scratch(t, { ...needed, ".gitignore": "solution/" })),
    /needs solution\/models/,
  );
  const linking = { ...needed, "lesson.en.md": "[Rows](https://example.com/a.csv?sig=abc)" };
  await assert.rejects(readLessonToPublish(scratch(t, linking)), /a token in it\s+--> lesson\.en\.md:1/);
});

test("packing keeps every byte", () => {
  const files = { bom: Buffer.from("\ufeffid\r\n1 €"), latin: Buffer.from([0x80, 0xe9]), empty: Buffer.alloc(0) };
  const unpacked = unpackScenario(Buffer.from(packScenario(files)), "a.json");
  for (const [path, bytes] of Object.entries(files)) assert.deepEqual(Buffer.from(unpacked[path]), bytes);
});

test("format 1 of a packed file still opens, and other files are refused in words", () => {
  const unpack = (text) => unpackScenario(Buffer.from(text), "a.json");
  assert.deepEqual(unpack('{"lookback":1,"files":{"a":"x","b":{"base64":"gA=="}}}'), { a: "x", b: Uint8Array.of(128) });
  assert.throws(() => unpack('{"lookback":2}'), /a\.json was packed by a later version/);
  for (const text of ["<html>", "null", "{}", '{"lookback":1}', '{"lookback":1,"files":{"a":3}}']) {
    assert.throws(() => unpack(text), /a\.json is not a packed scenario/);
  }
});
