import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { BIN, lookback, scratch, starter, succeeded } from "../support/cli.js";
import { RUNTIME } from "../support/runtime.js";

/** What `play` prints, as one line, so that a test does not depend on where lines break. */
const told = (...args) => succeeded(lookback(["play", ...args])).replace(/\s+/g, " ");

function seeded(t, csv) {
  return scratch(t, {
    "dbt_project.yml": "name: seeded",
    "seeds/notes.csv": csv,
    "scenario.yml": "format: 1\nsteps: [{dbt: seed}]",
  });
}

const manyRows = (count) =>
  `id,note\n${Array.from({ length: count }, (_, id) => `${id},note number ${id}`).join("\n")}`;

test("it says which row went wrong, why, and what would have caught it", () => {
  const story = told("orders");
  for (const part of [
    "✗ orders_unsafe differs from a full refresh: 1 missing row",
    "Order 4 is missing why source_updated_at (2026-10-02 08:00:00) is before the cutoff (2026-10-16 08:00:00).",
    "The cutoff is 2 days before the watermark (2026-10-18 08:00:00).",
    "A window of 16 days would have caught it in the latest run. After the miss, catching up takes a window of 17 days, or a full refresh.",
    "Order 4 is missing (as above)",
    "✓ orders_current equals a full refresh",
    "✗ unique_raw_orders_order_id: fail, 1 failing row",
    "orders_unsafe has been wrong since step 3",
  ]) {
    assert.ok(story.includes(part), `"${part}" is not in: ${story}`);
  }
});

test("a stale row shows the values that differ", () => {
  assert.match(
    told("orders", "--vars", "filter_column: order_date"),
    /Order 1 is out of date what amount_cents is 10000, and should be 12000/,
  );
});

test("--vars, --tables and --no-audit reach the engine", () => {
  const play = (...args) => JSON.parse(succeeded(lookback(["play", "orders", "--json", ...args]))).steps[2];
  assert.equal(play().drift.orders_unsafe.causes[0].code, "before-cutoff");
  assert.equal(play("--vars", "{lookback_days: 16}").drift.orders_unsafe.missing, 0);
  const narrow = play("--tables", "daily_revenue, raw_orders", "--no-audit");
  assert.deepEqual([Object.keys(narrow.tables).sort(), narrow.drift], [["daily_revenue", "raw_orders"], undefined]);
});

test("a var that nothing reads gets a warning, since it changes nothing", () => {
  const warning = (vars) => lookback(["play", "orders", "--json", "--vars", vars]).stderr;
  assert.match(
    warning("{operator: '>', lookback_dys: 16}"),
    /^Warning: .*"lookback_dys"\. Did you mean "lookback_days"/,
  );
  assert.equal(warning('{"lookback_days": 16}'), "");
});

test("a model that fails is an outcome, shown with its place", (t) => {
  const folder = starter(t, { "models/payments.sql": "select payment_di from {{ source('raw', 'payments') }}" });
  assert.match(told(folder), /✗ dbt run .*✗ payments: error .*models\/payments\.sql:1/);
});

test("a long table is cut, unless it is asked for", (t) => {
  const folder = seeded(t, manyRows(25));
  assert.match(told(folder), /note number 9 … and 15 more rows/);
  assert.match(told(folder, "--tables", "notes"), /note number 24/);
});

test("of a project with incremental models, it draws those and names the rest", (t) => {
  const story = told(starter(t));
  assert.match(story, /payments \(3 rows\) payment_id .* Also changed: raw\.payments \(4 rows\)/);
  assert.doesNotMatch(story, /6000/);
});

test("a table that only waits for its next run is not called wrong", (t) => {
  const load = (day) => `load: {table: raw.payments, from: steps/${day}.csv, mode: append}`;
  const scenario = `format: 1\nsteps: [{${load("monday")}, dbt: run}, {${load("tuesday")}}]`;
  const story = told(starter(t, { "scenario.yml": scenario }), "--vars", "lookback_days: 9");
  assert.match(story, /! payments is behind its source: 2 missing rows.*✓ payments waits for its next run/);
});

test("a wide table is cut to fit", (t) => {
  const names = Array.from({ length: 30 }, (_, index) => `column_${index}`);
  const printed = succeeded(lookback(["play", seeded(t, `${names}\n${names}\n`)]));
  assert.match(printed, /… and \d+ more columns.*There is no incremental table to audit/s);
  assert.ok(printed.split("\n").every((line) => line.length <= 120));
});

test("a table that is right only because its run failed gets no tick", (t) => {
  const folder = starter(t, {
    "scenario.yml": "format: 1\nsteps: [{dbt: run}, {dbt: run}]",
    "models/payments.sql": "{{ config(materialized='incremental') }} select 1 as id {{ 'where' if is_incremental() }}",
  });
  assert.match(told(folder), /! payments ends equal to a full refresh; its last run ended as error/);
});

test("a scenario's text cannot drive the terminal", (t) => {
  assert.match(told(seeded(t, "id,note\n1,a\x1b[2Jb\n")), /a\\x1b\[2Jb/);
});

test("megabytes of JSON reach a pipe whole, and a reader may leave early", async (t) => {
  const args = [BIN, "play", seeded(t, manyRows(100_000)), "--json"];
  const start = () => spawn(process.execPath, args, { env: { ...process.env, LOOKBACK_RUNTIME: RUNTIME } });

  const patient = start();
  await once(patient.stdout, "readable");
  assert.equal(JSON.parse(await text(patient.stdout)).steps[0].tables.notes.rows.length, 100_000);

  const hasty = start();
  hasty.stdout.once("data", () => hasty.stdout.destroy());
  assert.deepEqual(await Promise.all([text(hasty.stderr), once(hasty, "exit")]), ["", [0, null]]);
});

test("each fix applies with patch, and leaves the table right", (t) => {
  const drifts = (folder) => {
    const { steps } = JSON.parse(succeeded(lookback(["play", folder, "--json"])));
    return steps.flatMap((step) => Object.values(step.drift));
  };
  const { fixes } = drifts(starter(t)).findLast((drift) => drift.standing === "wrong");
  assert.ok(fixes.length > 0);
  for (const { diff } of fixes) {
    const folder = starter(t);
    succeeded(spawnSync("patch", ["-p1"], { cwd: folder, input: diff, encoding: "utf8" }));
    assert.deepEqual([...new Set(drifts(folder).map((drift) => drift.standing))], ["right"]);
  }
  assert.match(
    told(starter(t)),
    /Fixes for \w+ .* 1\. .* Source rows read by all the runs: \d+ instead of \d+\. --- a\//,
  );
});
