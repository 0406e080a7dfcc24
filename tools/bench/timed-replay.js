// timed-replay.js FILE keyed|daily   plays an export through a model of history.js, on an engine that has started

import { replay } from "../../lib/node/api.js";
import { withEngine } from "../../lib/node/engine.js";
import { MODELS, WINDOW_DAYS } from "./history.js";

const [file = "", name] = process.argv.slice(2);
const { sourceKey, key, sql, filter } = MODELS[name === "keyed" ? "keyed" : "daily"];
const block = `{% if is_incremental() %} ${filter.replace("THIS", "{{ this }}").replace("DAYS", "2")} {% endif %}`;
const model = `{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='${key}') }}
  ${sql.replace("SOURCE", "{{ source('raw', 'orders') }}").replace("FILTER", block)}`;

await withEngine("full", () => {});
const start = performance.now();
let engineMs;
const { plan, windows } = await replay(
  { "models/model.sql": model },
  {
    sources: [{ table: "raw.orders", file, arrival: "loaded_at", key: sourceKey ? [sourceKey] : undefined }],
    windows: WINDOW_DAYS.map((days) => `${days}d`),
    adapter: "duckdb",
    amount: "amount_cents",
    fixes: false,
    onProgress(_, report) {
      if (report.windows.length === WINDOW_DAYS.length) engineMs ??= performance.now() - start;
    },
  },
);
const points = windows.map(({ missing, stale, extra, amount_error: error }) => [missing, stale, extra, error].join());
console.log(JSON.stringify({ engineMs, runs: plan.runs, points }));
