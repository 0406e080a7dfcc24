import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lookback, scratch, starter, succeeded } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

test("by default it passes the twelve checks of orders", () => {
  const { status, checks } = JSON.parse(succeeded(lookback(["check", "--json"])));
  assert.deepEqual([status, checks.filter(({ passed }) => passed).length], ["passed", 12]);
  assert.match(succeeded(lookback(["check"])), /12 checks: 12 passed, 0 failed\n$/);
});

test("a check that fails says what it found, exits with 1, and is in the file", (t) => {
  const output = join(scratch(t), "new folder/report.json");
  const { status, stdout } = lookback(["check", "orders", "--vars", "lookback_days: 16", "--output", output]);
  assert.equal(status, 1);
  assert.match(stdout, /✗ +6\. orders_unsafe lacks order 4.*expected +17000\s+found +25000/s);
  const report = JSON.parse(readFileSync(output, "utf8"));
  assert.deepEqual([report.status, report.checks.findIndex(({ passed }) => !passed)], ["failed", 5]);
});

test("inside a scenario, it says that the default is not that scenario", (t) => {
  const cwd = starter(t);
  assert.match(lookback(["check"], { cwd }).stderr, /lookback check \./);
  assert.match(succeeded(lookback(["check", "scenario.yml"], { cwd })), /2 checks: 2 passed/);
});

test("every lesson is listed with its title", () => {
  const lessons = JSON.parse(succeeded(lookback(["lessons", "--json"])));
  assert.deepEqual(lessons.map(({ name }) => name).sort(), readdirSync(join(ROOT, "lessons")).sort());
  assert.match(succeeded(lookback(["lessons"])), /^orders +The pipeline is green\./m);
});
