// The histories that the search finds must go wrong on real dbt too, and by the same rows.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

const python = execFileSync("python3", [join(ROOT, "tests/conformance/record.py"), "--install"])
  .toString()
  .trim();

for (const [name, model, fault] of [
  ["core-orders", "orders_unsafe", "late"],
  ["core-orders", "orders_current", "hard-delete"],
  ["report-null-in-key", "totals_faulty", "null-value:campaign"],
  ["report-config-inside-if", "takings_faulty", "none"],
  ["report-stale-join", "invoices_faulty", "update"],
  ["report-microbatch-outage", "rides_microbatch", "outage"],
]) {
  test(`the history that breaks ${model} with the fault "${fault}"`, (t) => {
    const [found, exported] = ["found", "exported"].map((folder) => join(scratch(t), folder));
    const options = ["--model", model, "--faults", fault, "--histories", "200", "--no-repairs", "--out", found];
    assert.equal(lookback(["stress", join(ROOT, "tests/conformance/cases", name), ...options]).status, 1);
    const ours = JSON.parse(succeeded(lookback(["play", found, "--json"]))).steps.map(({ drift }) => {
      const { missing, stale, extra } = drift[model];
      return [missing + stale, extra + stale];
    });

    succeeded(lookback(["export", found, "--out", exported]));
    const replayed = succeeded(spawnSync(python, [join(exported, "replay")], { encoding: "utf8" }));
    const figures = replayed.matchAll(/the table lacks: (\d+)\n +Wrong rows that it holds: (\d+)/g);
    const real = [...figures].map(([, lacking, wrong]) => [Number(lacking), Number(wrong)]);
    assert.doesNotMatch(replayed, /FAILED/);
    assert.deepEqual(real, ours, replayed);
    assert.notDeepEqual(real.at(-1), [0, 0]);
  });
}
