import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import { parse } from "yaml";
import { locateLesson } from "../../lib/node/locate.js";
import { readScenarioToPublish } from "../../lib/node/publish.js";
import { readReplay } from "../../lib/node/replay-files.js";
import { exportProject, varsOf } from "../../lib/shared/export/project.js";
import { ROOT } from "../support/runtime.js";

const orders = await readScenarioToPublish(locateLesson("orders"));
const exported = (files, vars) =>
  exportProject({ "scenario.yml": "format: 1", "dbt_project.yml": "name: a\n", ...files }, readReplay(), vars);

test("the scenario's files come out byte for byte, beside pinned requirements", () => {
  const project = exportProject(orders, readReplay());
  for (const path of Object.keys(orders).filter((path) => path !== "dbt_project.yml")) {
    assert.deepEqual(project[path], orders[path]);
  }
  const requirements = project["requirements.txt"].split("\n").filter((line) => /^\w/.test(line));
  assert.ok(requirements.some((line) => line.startsWith("dbt-duckdb==")));
  for (const line of requirements) assert.match(line, /^[\w-]+==[\w.]+$/);
  assert.deepEqual(parse(project["replay/vars.yml"]), {});
});

test("the project names a profile that profiles.yml has, however its YAML is written", () => {
  const projects = [
    ["name: a", "lookback"],
    ["\uFEFF# Notes\r\n---\r\n\r\nname: a\r\n", "lookback"],
    ["  name: a\n  vars: {}\n", "lookback"],
    ["{name: a}", "lookback"],
    ["name: a\nvars:\n  profile: other\n# profile: old\n", "lookback"],
    ["name: a\nprofile: 'my shop' # ours\n", "my shop"],
    ['{"name": "a", "profile": "shop"}', "shop"],
  ];
  for (const [text, profile] of projects) {
    const project = exported({ "dbt_project.yml": text });
    assert.deepEqual(parse(project["dbt_project.yml"]), { ...parse(text), profile }, text);
    assert.equal(parse(project["profiles.yml"])[profile].outputs.dev.type, "duckdb");
  }
});

test("control settings keep their types and their text", () => {
  const settings = { days: "16", rate: "-0.5", strict: "true", operator: ">=", zip: "01200", note: 'a: "b"\n#' };
  assert.deepEqual(parse(exported({}, varsOf(settings))["replay/vars.yml"]), {
    ...settings,
    days: 16,
    rate: -0.5,
    strict: true,
  });
});

test("a package that Lookback has built in is declared, unless the project declares its own", () => {
  const model = { "models/a.sql": "select {{ dbt_utils.star(ref('b')) }}" };
  assert.deepEqual(
    parse(exported(model)["packages.yml"]).packages.map((entry) => entry.package),
    ["dbt-labs/dbt_utils"],
  );
  assert.equal(exported({ ...model, "packages.yml": "mine" })["packages.yml"], "mine");
  assert.equal(exported({ "models/a.sql": "select 1" })["packages.yml"], undefined);
});

test("profiles and hidden files stay behind, and cannot stand in for the export's own", () => {
  const names = ["profiles.yml", "Profiles.yaml", ".env", ".venv/bin/python", "REQUIREMENTS.txt", "README.md"];
  const project = exported(Object.fromEntries(names.map((name) => [name, "theirs"])));
  assert.ok(!Object.values(project).includes("theirs"));
});

test("a path that leaves the folder or enters the replay is refused by name", () => {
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
    assert.throws(() => exported({ [path]: "" }), /cannot be exported/, path);
  }
  assert.throws(() => exportProject({ "scenario.yml": "" }, {}), /has no dbt_project\.yml/);
});

test("the page's zip holds what the command line writes", async () => {
  const options = { absWorkingDir: ROOT, bundle: true, format: "esm", write: false };
  const [bundle] = (await build({ ...options, entryPoints: ["web/site/zip.ts"] })).outputFiles;
  const { exportZip } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

  const zip = exportZip("../My orders", orders, { lookback_days: "16" });
  assert.equal(zip.name, "My-orders-dbt.zip");
  const asText = (files, prefix) =>
    Object.fromEntries(Object.entries(files).map(([path, file]) => [prefix + path, Buffer.from(file).toString()]));
  assert.deepEqual(
    asText(unzipSync(new Uint8Array(await zip.arrayBuffer())), ""),
    asText(exportProject(orders, readReplay(), '"lookback_days": 16'), "My-orders-dbt/"),
  );
});
