import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

const CASES = join(ROOT, "tests/conformance/cases");
const ROLES = "--source raw_orders --key order_id --updated source_updated_at --arrival ingested_at";

function stress(folder, flags, ...rest) {
  return lookback(["stress", folder, ...flags.split(" ").filter(Boolean), ...rest]);
}

test("the safe orders survive 2,000 histories by default", () => {
  const report = JSON.parse(succeeded(stress(join(CASES, "core-orders"), `--model orders_current ${ROLES} --json`)));
  assert.deepEqual([report.status, report.histories], ["survived", 2000]);
  assert.deepEqual(report.plan.sources[0].guessed, ["deleted", "shape"]);
});

test("a broken model exits with 1, shows its history and a repair, and writes a scenario that goes wrong", (t) => {
  const out = join(scratch(t), "broken");
  const { status, stdout } = stress("orders", `--model orders_unsafe ${ROLES} --faults late --histories 60 --out`, out);
  assert.equal(status, 1);
  assert.match(stdout, /✓ ordinary +Survived 30 histories\.\n +✗ late +Broken by 2 rows and 2 runs/);
  assert.match(stdout, /insert \(late\) +2 .*is before the cutoff/s);
  assert.match(stdout, /\+ +filter_column: ingested_at/);
  const { steps } = JSON.parse(succeeded(lookback(["play", out, "--json"])));
  assert.deepEqual(
    steps.map(({ drift }) => drift.orders_unsafe.missing),
    [0, 1],
  );
});

test("roles belong to the source before them", () => {
  const roles = "--source invoices --key none --source raw.suppliers --shape log --updated synced_at";
  const { stdout } = stress(join(CASES, "report-stale-join"), `--model invoices_faulty ${roles} --histories 5 --json`);
  const { sources } = JSON.parse(stdout).plan;
  assert.deepEqual(
    sources.map(({ table, key, updated, shape }) => [table, key, updated, shape]),
    [
      ["raw.invoices", [], null, "rows"],
      ["raw.suppliers", ["supplier_id"], "synced_at", "log"],
    ],
  );
});

test("a dbt project that declares its types needs no scenario, and no verdict is no pass", (t) => {
  const project = (filter) =>
    scratch(t, {
      "dbt_project.yml": "name: shop",
      "models/sources.yml": "sources: [{name: raw, tables: [{name: a, columns: [{name: id, data_type: int}]}]}]",
      "models/m.sql": `{{ config(materialized='incremental', unique_key='id') }} from {{ source('raw', 'a') }} ${filter}`,
    });
  const out = join(scratch(t), "broken");
  const sound = succeeded(stress(project(""), "--histories 10 --out", out));
  assert.match(
    sound,
    /late +Not applicable.*hard-delete +Would also break it.*m survived \d+ histories\. That is evidence, not proof/s,
  );
  assert.ok(!existsSync(out));
  assert.match(succeeded(stress(project(""), "--histories 10 --faults outage")), /Not tried: .*hard-delete/);

  const { status, stderr } = stress(project("where false"), "--faults none");
  assert.equal(status, 2);
  assert.match(stderr, /Too few made-up rows got through its filters.*--shape\sfixed/s);
});

for (const [flags, message] of [
  ["", /the incremental models are .*orders_unsafe/],
  ["--model daily_revenue", /is not incremental/],
  ["--model orders_unsafe --shape table", /--shape takes rows, log or fixed/],
  ["--model orders_unsafe --seed 1.5", /--seed takes a whole number/],
  ["--model orders_unsafe --key a --key b", /--key is given twice for one source/],
  ["--model orders_unsafe --key orderid", /did you mean `order_id`/],
  ["--model orders_unsafe --out .", /is not empty/],
]) {
  test(`lookback stress ${flags}: exit status 2, with the way forward`, () => {
    const { status, stdout, stderr } = stress(join(CASES, "core-orders"), flags);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, ""]);
  });
}
