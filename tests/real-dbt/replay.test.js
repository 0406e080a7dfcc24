// Replays exported projects on real dbt, which is installed once in the user's cache.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { locateLesson } from "../../lib/node/locate.js";
import { readScenarioToPublish } from "../../lib/node/publish.js";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { exportProject } = await import("../../lib/node/engine.js");

const python = execFileSync("python3", [join(ROOT, "tests/conformance/record.py"), "--install"])
  .toString()
  .trim();
const orders = await readScenarioToPublish(locateLesson("orders"));

async function replay(files, { vars, args = [] } = {}) {
  const project = await exportProject({ "dbt_project.yml": "name: sample", ...files }, vars);
  const folder = scratch({ after }, project);
  return { folder, ...spawnSync(python, [join(folder, "replay"), ...args], { encoding: "utf8" }) };
}

test("the orders lesson shows 170 € against 250 €, and its own files do not change", async () => {
  const { folder, status, stdout } = await replay(orders);
  assert.equal(status, 0);
  assert.match(stdout, /The dashboard shows: 170 €\n +The orders say: 250 €/);
  assert.match(stdout, /FAILED dbt test .*\n +fail: unique_raw_orders_order_id/);
  assert.deepEqual(readFileSync(join(folder, "seeds/raw_orders.csv"), "utf8"), orders["seeds/raw_orders.csv"]);
});

test("a 16-day window repairs it", async () => {
  const { stdout } = await replay(orders, { vars: "{lookback_days: 16}", args: ["--until", "3"] });
  assert.match(stdout, /The dashboard shows: 250 €\n +The orders say: 250 €\n\nThe project/);
});

test("the clock, a step's own vars, packages and full_refresh figures are honoured", async () => {
  const { stdout } = await replay(
    {
      "scenario.yml": `
        figures:
          - {label: Table, sql: "select string_agg(stamp, ' ' order by stamp) from main_x.renamed"}
          - {label: Refresh, sql: select count(*) from full_refresh.stamps, unit: rows}
          - {label: Owed, sql: select -1234.5, currency: USD}
          - {label: Today, sql: select current_date}
        steps:
          - {at: 2020-02-29 10:00:00, dbt: run}
          - {at: 2020-03-01, dbt: "run --vars '{b: step}'"}`,
      "packages.yml": "packages: [{local: vendor}]",
      "vendor/dbt_project.yml": "name: vendor",
      "vendor/macros/day.sql": "{% macro day() %}{{ run_started_at.day }}{% endmacro %}",
      "models/stamps.sql": `{{ config(materialized='incremental', full_refresh=false, schema='x', alias='renamed') }}
        select concat_ws('/', current_date, {{ vendor.day() }}, '{{ var("a") }}', '{{ var("b") }}') as stamp`,
    },
    { vars: "{a: export, b: export}" },
  );
  assert.match(stdout, /Table: 2020-02-29\/29\/export\/export 2020-03-01\/1\/export\/step\n/);
  assert.match(stdout, /Refresh: 1 rows\n +Owed: -\$1,234\.50\n +Today: 2020-03-01\n/);
});

test("a step that cannot be replayed stops with its number and the reason", async () => {
  const steps = [
    ["{sql: delete from nowhere}", /nowhere does not exist/],
    ["{load: {table: raw.a, from: a.csv, contract: {tool: dlt}}}", /imitates a loading tool/],
    ["{files: {../../escaped.yml: scenario.yml}}", /outside the project/],
  ];
  for (const [step, reason] of steps) {
    const { folder, status, stderr } = await replay({ "scenario.yml": `steps: [{}, ${step}]` });
    assert.equal(status, 2);
    assert.match(stderr, /^The replay stopped: scenario\.yml, step 2: /);
    assert.match(stderr, reason);
    assert.ok(!existsSync(join(folder, "escaped.yml")));
  }
});

test("ignored files, compressed parts, zones and UTF-16 come out as they do here", (t) => {
  const part = (id, at) => gzipSync(`id,paid_at\n${id},${at}\n`);
  const models =
    "select string_agg(table_name, ' ' order by table_name) from information_schema.tables where table_schema = 'main'";
  const folder = scratch(t, {
    "dbt_project.yml": Buffer.from("\ufeffname: shop # café\n", "utf16le"),
    "scenario.yml": `
      format: 1
      figures:
        - {label: Rows, sql: "select string_agg(id || ' ' || day || ' ' || hour(paid_at), ', ' order by id) from kept"}
        - {label: Models, sql: "${models}"}
      steps:
        - load: {table: raw.payments, from: "steps/**/*.csv.gz"}
          files: {models/copy.sql: models/drafts/copy.sql, models/drafts/more.sql: models/drafts/copy.sql}
          dbt: run`,
    "steps/day=2026-07-01/0.csv.gz": part(1, "2026-07-01 12:00:00 Europe/Paris"),
    "steps/day=2026-10-25/0.csv.gz": part(2, "2026-10-25 02:30:00 Europe/Paris"),
    ".dbtignore": "models/drafts/\n!back.sql\n",
    "models/kept.sql": "select * from raw.payments",
    "models/drafts/back.sql": "select 1 as id",
    "models/drafts/copy.sql": "select 1 as id",
  });
  const [{ tables }] = JSON.parse(succeeded(lookback(["play", folder, "--json"]))).steps;
  assert.deepEqual(Object.keys(tables), ["back", "copy", "kept", "raw.payments"]);
  assert.deepEqual(tables.kept.rows, [
    ["1", "2026-07-01 10:00:00", "2026-07-01"],
    ["2", "2026-10-25 01:30:00", "2026-10-25"],
  ]);
  const out = scratch(t);
  succeeded(lookback(["export", folder, "--out", out]));
  const real = succeeded(spawnSync(python, [join(out, "replay")], { encoding: "utf8" }));
  assert.match(real, /Rows: 1 2026-07-01 10, 2 2026-10-25 1\n +Models: back copy kept\n/);
});
