// The window advisor's blocks, pasted into models that real dbt runs.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../support/cli.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { exportProject } = await import("../../lib/node/engine.js");
const { adviseWindow, windowSql } = await import("../../lib/node/api.js");

const python = execFileSync("python3", [join(ROOT, "tests/conformance/record.py"), "--install"])
  .toString()
  .trim();

const COLUMNS = ["id", "customer", "amount", "ordered_at", "updated_at", "loaded_at"];

/** Order 4 is late and tied with order 2. Order 1 is corrected, and stays in its day. */
const HISTORY = [
  [1, 1, 1, "2026-03-01 08:00", "2026-03-03 08:00", "2026-03-05 10:00"],
  [2, 2, 20, "2026-03-01 09:00", "2026-03-03 20:00", "2026-03-05 10:00"],
  [3, 1, 300, "2026-03-05 09:00", "2026-03-05 09:00", "2026-03-05 10:00"],
  [6, 2, 600_000, "2026-03-02 09:00", "2026-03-03 01:00", "2026-03-05 10:00"],
  [4, 2, 4000, "2026-03-02 10:00", "2026-03-03 20:00", "2026-03-06 10:00"],
  [1, 1, 5, "2026-03-01 08:00", "2026-03-03 21:00", "2026-03-06 11:00"],
  [5, 1, 50_000, "2026-03-01 23:00", "2026-03-05 09:00", "2026-03-07 10:00"],
];

const MODELS = {
  by_row: ["id", { grain: "row" }],
  by_day: ["cast(updated_at as date)", { grain: "day" }],
  by_order_day: ["cast(ordered_at as date)", { grain: "day", period_of: "ordered_at" }],
  by_customer: ["customer", { grain: "group", group_by: ["customer"] }],
  by_day_with_the_row_block: ["cast(updated_at as date)", { grain: "row" }],
};

test("each grain's block loses nothing, where the block for single rows empties a day", async (t) => {
  const files = {
    "dbt_project.yml": "name: shop",
    "models/sources.yml": "sources: [{name: raw, tables: [{name: orders}]}]",
  };
  for (const [name, [group, grain]] of Object.entries(MODELS)) {
    const options = { filter: "updated_at", arrival: "loaded_at", key: ["id"], ...grain };
    const { advice } = await adviseWindow(new Blob([[COLUMNS, ...HISTORY].join("\n")]), options);
    const current = `${advice[0].point.window_seconds}s`;
    files[`models/${name}.sql`] = `{{ config(materialized='incremental', unique_key='g') }}
      select ${group} as g, sum(amount) as total, max(updated_at) as updated_at from {{ source('raw', 'orders') }}
      ${await windowSql({ kind: "block", dialect: "duckdb", source: "raw.orders" }, { ...options, current })} group by 1`;
  }
  const values = HISTORY.map(
    (row) => `(${row.map((cell) => (typeof cell === "string" ? `timestamp '${cell}'` : cell))})`,
  );
  const run = (at) => ({
    at,
    sql: [
      "create schema if not exists raw",
      `create or replace table raw.orders as select * from (values ${values}) history (${COLUMNS})
        where loaded_at <= '${at}' qualify row_number() over (partition by id order by loaded_at desc) = 1`,
    ],
    dbt: "run",
  });
  files["scenario.yml"] = JSON.stringify({
    figures: Object.keys(MODELS).map((name) => ({
      label: name,
      sql: `select cast(sum(total) as varchar) from ${name}`,
    })),
    steps: ["2026-03-06", "2026-03-07", "2026-03-08"].map(run),
  });
  const folder = scratch(t, await exportProject(files));
  const { status, stdout, stderr } = spawnSync(python, [join(folder, "replay")], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
  const totals = [...stdout.matchAll(/by_\w+: ([\d,]+)$/gm)]
    .slice(-5)
    .map(([, total]) => Number(total.replaceAll(",", "")));
  assert.deepEqual(totals, [654_325, 654_325, 654_325, 654_325, 54_325]);
});
