import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../support/cli.js";
import { lateOrders, ordersCsv } from "../support/orders.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { adviseWindow, missedRows, play, windowSql } = await import("../../lib/node/api.js");

const options = { filter: "updated_at", arrival: "loaded_at", current: "3d" };
const bytes = new TextEncoder().encode(ordersCsv());

test("a path, bytes and a Blob give one report", async (t) => {
  const progress = [];
  const report = await adviseWindow(bytes, { ...options, onProgress: (done) => progress.push(done) });
  assert.equal(report.verdict, "misses_rows");
  assert.ok(progress.length > 0 && progress.every((done, at) => done >= (progress[at - 1] ?? 0) && done <= 1));
  assert.deepEqual(await adviseWindow(join(scratch(t, { "a.csv": bytes }), "a.csv"), options), report);
  assert.deepEqual(await adviseWindow(new Blob([bytes]), options), report);
});

test("the take-aways", async () => {
  assert.match(new TextDecoder().decode(await missedRows(bytes, options)), /\n242,240,/);
  assert.match(await windowSql({ kind: "block", dialect: "snowflake" }, options), /dateadd\(day, -3, /);
});

test("the grain reaches the report and the block", async () => {
  const daily = { ...options, current: "4d", grain: "day" };
  const unanswered = await adviseWindow(bytes, daily);
  assert.deepEqual([unanswered.verdict, unanswered.doubts], ["cannot_tell", ["unknown_row_kind"]]);
  const { verdict, setup } = await adviseWindow(bytes, { ...daily, rows: "versions" });
  assert.deepEqual([verdict, setup.grain, setup.zone], ["no_loss_seen", "day", "UTC"]);
  assert.match(await windowSql({ kind: "block", dialect: "bigquery" }, daily), /date_trunc\(.* 4 day, day\)/);
});

test("a frozen watermark withholds the all-clear, and a loose name is only a doubtful suggestion", async () => {
  const future = new Blob([
    ordersCsv([...lateOrders(), [242, 5, new Date("2062-03-01"), new Date("2026-03-01T20:00Z")]]),
  ]);
  const wide = { ...options, current: "5d", rows: "versions" };
  const { verdict, doubts } = await adviseWindow(future, wide);
  assert.deepEqual([verdict, doubts], ["cannot_tell", ["frozen_watermark"]]);
  assert.equal((await adviseWindow(future, { ...wide, anchor: "past" })).verdict, "no_loss_seen");

  const charged = new Blob([ordersCsv().replace("loaded_at", "charged_at")]);
  const { problem } = await adviseWindow(charged, { filter: "updated_at" }).catch((error) => error);
  assert.deepEqual([problem.reason.suggestion, problem.reason.is_doubtful], ["charged_at", true]);
});

test("bad input carries its reason", async () => {
  const { code, problem } = await adviseWindow(bytes, { filter: "updated_at" }).catch((error) => error);
  assert.deepEqual(
    [code, problem.reason],
    ["scenario", { code: "no_column", option: "arrival", suggestion: "loaded_at" }],
  );
  await assert.rejects(adviseWindow(bytes, { ...options, key: 1 }), { code: "scenario" });
  await assert.rejects(adviseWindow(bytes, { ...options, signal: AbortSignal.abort() }), { code: "cancelled" });
});

test("a scenario that loads Parquet is played on the larger build", async () => {
  const { steps } = await play({
    "dbt_project.yml": "name: shop",
    "scenario.yml": "format: 1\nsteps: [{load: {table: orders, from: a.parquet}}]",
    "a.parquet": readFileSync(join(ROOT, "crates/intake/tests/files/zstd.parquet")),
  });
  assert.deepEqual(
    steps[0].tables.orders.rows.map(([, amount]) => amount),
    ["1234.50", "-7.25"],
  );
});
