import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch, starter, succeeded } from "../support/cli.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { check, EngineError, play } = await import("lookback");

test("play takes a lesson, vars as an object, and a choice of tables", async () => {
  const missing = async (vars) => (await play("orders", { vars })).steps.at(-1).drift.orders_unsafe.missing;
  assert.equal((await play("orders")).steps[2].drift.orders_unsafe.missing, 1);
  assert.equal(await missing({ filter_column: "ingested_at" }), await missing("filter_column: ingested_at"));
  assert.equal((await play("orders", { vars: { lookback_days: 16 } })).steps[2].drift.orders_unsafe.missing, 0);

  const [, step] = (await play("orders", { tables: ["daily_revenue"], audit: false })).steps;
  assert.deepEqual([Object.keys(step.tables), step.drift], [["daily_revenue"], undefined]);
});

test("a scenario is a folder, a file URL, a packed file or files in memory", async (t) => {
  const folder = starter(t);
  assert.equal((await check(folder)).checks.length, 2);
  assert.equal((await check(pathToFileURL(folder))).status, "passed");
  assert.equal((await check(join(RUNTIME, "lessons/orders.json"))).checks.length, 12);
  const outcome = await play({
    "dbt_project.yml": "name: tiny",
    "models/answer.sql": new TextEncoder().encode("select 42 as value"),
    "scenario.yml": "format: 1\nsteps: [{dbt: run}]",
  });
  assert.deepEqual(outcome.steps[0].tables.answer.rows, [["42"]]);
});

test("bad input rejects with its place", async (t) => {
  const error = await play(starter(t, { "scenario.yml": "format: 1\nstesp: []" })).catch((error) => error);
  assert.ok(error instanceof EngineError);
  assert.deepEqual([error.code, error.problem.file, error.problem.line], ["scenario", "scenario.yml", 2]);
  await assert.rejects(play("ordres"), { code: "scenario", message: /Did you mean "orders"/ });
  await assert.rejects(play("orders", { signal: AbortSignal.abort() }), { code: "cancelled" });
});

test("a panic is reported, and calls made before and after it still work", (t) => {
  const runtime = scratch(t, {
    "package.json": '{"type": "module"}',
    "full.js": readFileSync(join(ROOT, "tests/support/fake-glue.js")),
    "full.wasm": "",
  });
  const script = `import { play } from "lookback";
    const call = (vars) => play({ name: "fine" }, { vars }).then((it) => it.name, (it) => it.code + ": " + it.message);
    console.log(JSON.stringify([...(await Promise.all([call("panic"), call()])), await call()]));`;
  const options = { cwd: ROOT, encoding: "utf8", env: { ...process.env, LOOKBACK_RUNTIME: runtime } };
  const printed = succeeded(spawnSync(process.execPath, ["--input-type=module", "--eval", script], options));
  assert.deepEqual(JSON.parse(printed), ["panic: index out of bounds", "fine", "fine"]);
});
