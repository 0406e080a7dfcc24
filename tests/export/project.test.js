import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "yaml";
import { RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { exportProject, freeing, withEngine } = await import("../../lib/node/engine.js");
const { locateLesson } = await import("../../lib/node/locate.js");
const { readScenarioToPublish } = await import("../../lib/node/publish.js");

const orders = await readScenarioToPublish(locateLesson("orders"));
const LEAST = { "scenario.yml": "format: 1", "dbt_project.yml": "name: a\n" };
const exported = (files) => exportProject({ ...LEAST, ...files });

test("the scenario's files come out byte for byte, beside pinned requirements", async () => {
  const project = await exportProject(orders);
  for (const path of Object.keys(orders).filter((path) => path !== "dbt_project.yml")) {
    assert.deepEqual(project[path], orders[path]);
  }
  const requirements = project["requirements.txt"].split("\n").filter((line) => /^\w/.test(line));
  assert.ok(requirements.some((line) => line.startsWith("dbt-duckdb==")));
  for (const line of requirements) assert.match(line, /^[\w-]+==[\w.]+$/);
  assert.deepEqual(parse(project["replay/vars.yml"]), {});
});

test("the project names a profile that profiles.yml has, however its YAML is written", async () => {
  const projects = [
    ["name: a", "lookback"],
    ["\uFEFF# Notes\r\n---\r\n\r\nname: a\r\n", "lookback"],
    ["  name: a\n  vars: {}\n", "lookback"],
    ["{name: a}", "lookback"],
    ["name: a\nprofile:\nvars: {a: 1}", "lookback"],
    ["name: a\nprofile: ~ # none\n", "lookback"],
    ["{name: a, 'profile': \"\"}", "lookback"],
    ["name: a\nvars:\n  profile: other\n# profile: old\n", "lookback"],
    ["name: a\nprofile: 'my shop' # ours\n", "my shop"],
    ['{"name": "a", "profile": "shop"}', "shop"],
  ];
  for (const [text, profile] of projects) {
    const project = await exported({ "dbt_project.yml": text });
    assert.deepEqual(parse(project["dbt_project.yml"]), { ...parse(text), profile }, text);
    assert.equal(parse(project["profiles.yml"])[profile].outputs.dev.type, "duckdb");
  }
});

test("control settings keep their types and their text", async () => {
  const settings = { days: "16", rate: "-0.5", strict: "true", operator: ">=", zip: "01200", note: 'a: "b"\n#' };
  const project = await withEngine("full", (wasm) =>
    freeing(new wasm.Exporter(LEAST), (it) => it.withSettings(settings)),
  );
  assert.deepEqual(parse(project["replay/vars.yml"]), {
    ...settings,
    days: 16,
    rate: -0.5,
    strict: true,
  });
});

test("a package that Lookback has built in is declared, unless the project declares its own", async () => {
  const model = { "models/a.sql": "select {{ dbt_utils.star(ref('b')) }}" };
  assert.deepEqual(
    parse((await exported(model))["packages.yml"]).packages.map((entry) => entry.package),
    ["dbt-labs/dbt_utils"],
  );
  assert.equal((await exported({ ...model, "packages.yml": "mine" }))["packages.yml"], "mine");
  assert.equal((await exported({ "models/a.sql": "select 1 -- not dbt_utils.star()" }))["packages.yml"], undefined);
});

test("a package is declared when only a hook or a test uses it", async () => {
  const uses = [
    { "models/a.sql": '{{ config(post_hook="select {{ dbt_utils.safe_divide(1, 2) }}") }} select 1' },
    { "models/a.sql": "{% set utils = dbt_utils %} select 1" },
    { "models/a.yml": "models: [{name: a, data_tests: [{dbt_utils.expression_is_true: {expression: x}}]}]" },
  ];
  for (const files of uses) assert.match((await exported(files))["packages.yml"], /dbt-labs\/dbt_utils/);
});

test("profiles and hidden files stay behind, and cannot stand in for the export's own", async () => {
  const names = ["profiles.yml", "Profiles.yaml", ".env", ".venv/bin/python", "REQUIREMENTS.txt", "README.md"];
  const project = await exported(Object.fromEntries(names.map((name) => [name, "theirs"])));
  assert.ok(!Object.values(project).includes("theirs"));
});

test("a path that leaves the folder or enters the replay is refused by name", async () => {
  for (const path of [
    "../a.sql",
    "/a.sql",
    "models/../../a",
    "C:/a",
    "a\\b",
    "Replay/yaml.py",
    "replay./a",
    "target/a",
  ]) {
    await assert.rejects(exported({ [path]: "" }), /cannot be exported/, path);
  }
  await assert.rejects(exportProject({ "scenario.yml": "" }), /has no dbt_project\.yml/);
});

test("runs that overlap are refused at their line, however they are spelt", async () => {
  for (const overlap of ["true", "yes", "{lock: wait}", "\n    lock_var: lock"]) {
    const files = { "scenario.yml": `steps:\n- dbt: [run, run]\n  overlap: ${overlap}` };
    await assert.rejects(exported(files), /cannot be exported.*scenario\.yml:[34]/s, overlap);
  }
  assert.ok(await exported({ "scenario.yml": "title: |\n  overlap: true\nsteps: [{overlap: false}]" }));
});
