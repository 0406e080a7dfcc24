// The scenario that `lookback replay` writes must end, on real dbt, with the table that was judged.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { csvOf, DAILY_MODEL, KEYED_MODEL, orderRows } from "../support/replay.js";
import { ROOT } from "../support/runtime.js";

const python = execFileSync("python3", [join(ROOT, "tests/conformance/record.py"), "--install"])
  .toString()
  .trim();

const READ_TABLE = `import duckdb, json, sys
rows = duckdb.connect(sys.argv[1], read_only=True).sql("select columns(*)::varchar from sales").fetchall()
print(json.dumps(rows))`;

for (const [name, model, key] of [
  ["a keyed model over versions", KEYED_MODEL, ["--key", "id"]],
  ["a daily aggregate over events", DAILY_MODEL, []],
]) {
  test(name, (t) => {
    const cwd = scratch(t, { "sales.sql": model, "orders.csv": csvOf(orderRows(4)) });
    const run = (...args) => lookback(args, { cwd });
    const source = ["--source", "raw.orders=orders.csv", "--arrival", "loaded_at", ...key];
    const judged = run("replay", "sales.sql", ...source, "--amount", "amount", "--no-fixes", "--json", "--out", "out");
    assert.equal(judged.status, 1, judged.stderr);
    const { own, expected_amount: expected } = JSON.parse(judged.stdout);
    const { steps } = JSON.parse(succeeded(run("play", "out", "--json", "--no-audit", "--tables", "sales")));
    const ours = steps.at(-1).tables.sales;

    succeeded(run("export", "out", "--out", "dbt"));
    assert.doesNotMatch(succeeded(spawnSync(python, [join(cwd, "dbt/replay")], { encoding: "utf8" })), /FAILED/);
    const warehouse = join(cwd, "dbt/target/replay/warehouse.duckdb");
    const real = JSON.parse(succeeded(spawnSync(python, ["-c", READ_TABLE, warehouse], { encoding: "utf8" })));
    assert.deepEqual(real.toSorted(), ours.rows.toSorted());
    const amount = ours.columns.findIndex((column) => column.name === "amount");
    assert.notEqual(own.amount_error, 0);
    assert.equal(real.reduce((sum, row) => sum + Number(row[amount]), 0) - expected, own.amount_error);
  });
}
