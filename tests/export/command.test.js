import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { lookback, scratch, starter, succeeded } from "../support/cli.js";

/** An export adds lines to dbt_project.yml, which moves the line numbers of a fix's diff. */
const play = (...args) => JSON.parse(succeeded(lookback(["play", ...args, "--json"])).replace(/@@ [-+,\d ]+ @@/g, ""));

test("an exported lesson has its vars, and is still the same scenario", (t) => {
  const out = join(scratch(t), "new folder");
  const printed = succeeded(lookback(["export", "orders", "--out", out, "--vars", "lookback_days: 16"]));
  assert.match(printed, /python3 '.*new folder.replay'/);
  assert.ok(existsSync(join(out, "replay/__main__.py")));
  assert.deepEqual(parse(readFileSync(join(out, "replay/vars.yml"), "utf8")), { lookback_days: 16 });
  assert.deepEqual(play(out), play("orders"));
});

test("the author's profile and secrets stay behind", (t) => {
  const out = scratch(t);
  succeeded(lookback(["export", starter(t, { "profiles.yml": "password: x", ".env": "TOKEN=x" }), "--out", out]));
  assert.doesNotMatch(readFileSync(join(out, "profiles.yml"), "utf8"), /password/);
  assert.ok(!existsSync(join(out, ".env")));
});

test("a folder that holds anything is left as it is", (t) => {
  const out = scratch(t, { "notes.txt": "mine" });
  const { status, stderr } = lookback(["export", "orders", "--out", out]);
  assert.equal(status, 2);
  assert.match(stderr, /is not empty/);
  assert.deepEqual(readdirSync(out), ["notes.txt"]);
});

test("bad vars or a bad scenario write nothing", (t) => {
  const out = join(scratch(t), "out");
  const broken = starter(t, { "scenario.yml": "format: 1\nstepz: []\n" });
  for (const [args, reason] of [
    [["orders", "--vars", "{days"], /vars/],
    [[broken], /stepz/],
  ]) {
    const { status, stderr } = lookback(["export", ...args, "--out", out]);
    assert.equal(status, 2);
    assert.match(stderr, reason);
    assert.ok(!existsSync(out));
  }
});

test("a write that fails part-way is undone", (t) => {
  const scenario = "format: 1\nsteps: [{files: {a: notes, b: notes/a}}]";
  const files = { "dbt_project.yml": "name: a", "scenario.yml": scenario, notes: "", "notes/a": "" };
  const folder = scratch(t, { "packed.json": JSON.stringify({ lookback: 1, files }) });
  assert.equal(lookback(["export", "packed.json", "--out", "a/b"], { cwd: folder }).status, 2);
  assert.deepEqual(readdirSync(folder), ["packed.json"]);
});
