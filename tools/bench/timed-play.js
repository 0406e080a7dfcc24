// timed-play.js FOLDER [--strategy NAME] [--runs N]   plays a scenario of big-orders.py on an engine that has started

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { play } from "../../lib/node/api.js";
import { withEngine } from "../../lib/node/engine.js";
import { listFiles } from "../../lib/node/folder.js";

const { values, positionals } = parseArgs({
  options: { strategy: { type: "string" }, runs: { type: "string" } },
  allowPositionals: true,
});

await withEngine("core", () => {});
const [start, memory] = [performance.now(), process.memoryUsage.rss()];
const [folder = ""] = positionals;
const all = Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]));
const files = { ...all, ...variant(values.strategy, Number(values.runs ?? 0)) };
const { steps } = await play(files, { audit: false, tables: ["revenue"] });
const engineMs = performance.now() - start;

const failure = steps.flatMap((step) => step.commands).find((command) => !command.ok);
if (failure) throw new Error(JSON.stringify(failure));
const grownBy = (process.resourceUsage().maxRSS * 1024 - memory) / 1e6;
console.log(JSON.stringify({ engineMs, grownBy, total: steps.at(-1)?.tables.revenue?.rows[0]?.[0] }));

/**
 * The files that make the scenario run again and again: as it is, or writing its batch into a fresh copy of the year.
 * @param {string | undefined} strategy
 * @param {number} runs
 */
function variant(strategy, runs) {
  const scenario = (/** @type {object[]} */ ...steps) => ({ "scenario.yml": JSON.stringify({ format: 1, steps }) });
  const year = { table: "raw.orders", from: "year.csv" };
  if (!strategy) return runs > 0 ? scenario({ load: [year] }, ...Array(runs).fill({ dbt: "run" })) : {};

  const write = { sql: "create or replace table orders as select * from raw.orders", dbt: "run --select orders" };
  const load = [year, { table: "raw.batch", from: "batch.csv" }];
  const config = `materialized='incremental', incremental_strategy='${strategy}', unique_key='order_id'`;
  return {
    ...scenario({ load }, ...Array(runs).fill(write), { dbt: "run --select revenue" }),
    "models/orders.sql": `{{ config(${config}) }} select * from raw.batch`,
  };
}
