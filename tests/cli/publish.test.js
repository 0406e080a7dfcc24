import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { lookback, scratch, starter, succeeded } from "../support/cli.js";

const SECRETS = { "profiles.yml": "password: hunter2", ".env": "KEY=hunter2", "key.json": '"hunter2"' };

test("init writes a starter that passes its checks, and never replaces a file", (t) => {
  const cwd = scratch(t, { "mine/dbt_project.yml": "name: mine" });
  assert.match(succeeded(lookback(["init", "my demo"], { cwd })), /lookback serve 'my demo'/);
  assert.match(succeeded(lookback(["check", "my demo"], { cwd })), /2 passed, 0 failed/);

  const refusal = lookback(["init", "mine"], { cwd });
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /mine already has dbt_project\.yml/);
  assert.deepEqual(readdirSync(join(cwd, "mine")), ["dbt_project.yml"]);
});

test("a packed scenario plays as its folder does, holds no secret, and can be packed again", (t) => {
  const folder = starter(t, SECRETS);
  const out = join(folder, "docs/lookback");
  const pack = () => {
    assert.match(succeeded(lookback(["pack", folder, "--out", out])), /<lookback-lab src="URL\/demo\.json">/);
    return readFileSync(join(out, "demo.json"), "utf8");
  };
  assert.doesNotMatch(pack(), /hunter2/);
  assert.equal(pack(), pack());
  const play = (scenario) => succeeded(lookback(["play", scenario, "--json"]));
  assert.equal(play(join(out, "demo.json")), play(folder));
});

test("the offline file holds no secret", (t) => {
  const out = join(scratch(t), "demo.html");
  succeeded(lookback(["bundle", starter(t, SECRETS), "--out", out]));
  const [, base64] = /data-file="lessons\/demo\.json">([^<]+)/.exec(readFileSync(out, "utf8"));
  const packed = gunzipSync(Buffer.from(base64, "base64")).toString();
  assert.match(packed, /payment_id/);
  assert.doesNotMatch(packed, /hunter2/);
});

test("a scenario that cannot be played is not published", (t) => {
  const folder = starter(t, { "scenario.yml": "format: 1\nsteps: [{load: {table: raw.a, from: absent.csv}}]" });
  for (const [command, name] of [
    ["pack", "site"],
    ["bundle", "site.html"],
  ]) {
    const { status, stderr } = lookback([command, folder, "--out", join(folder, name)]);
    assert.match(stderr, /absent\.csv/);
    assert.deepEqual([status, existsSync(join(folder, name))], [2, false]);
  }
});

test("what fails may be the lesson, so it is published with a warning", (t) => {
  const warnings = (files) => {
    const { status, stderr } = lookback(["pack", starter(t, files), "--out", scratch(t)]);
    assert.equal(status, 0);
    return stderr;
  };
  assert.equal(warnings({}), "");
  assert.match(warnings({ "models/broken.sql": "select nothing" }), /in demo, `run` fails/);
  assert.match(
    warnings({ "scenario.yml": "format: 1\nfigures: [{label: Total, sql: select nothing}]\nsteps: [{dbt: rn}]" }),
    /`rn` fails.*"Total" fails at every step:\n.*nothing/s,
  );
});

test("pack leaves alone a file of the same name that is not its own", (t) => {
  const out = scratch(t, { "demo.json": "{}" });
  assert.equal(lookback(["pack", starter(t), "--out", out]).status, 2);
  assert.deepEqual([readdirSync(out), readFileSync(join(out, "demo.json"), "utf8")], [["demo.json"], "{}"]);
});

test("no command publishes a needed file that git ignores, or a token, even by force", (t) => {
  for (const [files, why] of [
    [{ ".gitignore": "steps/t*.csv" }, /needs steps\/tuesday\.csv, but .*\.gitignore:1/],
    [{ "packages.yml": "packages:\n  - tarball: https://example.com/p.tgz?token=hunter2" }, /packages\.yml:2/],
  ]) {
    const [folder, out] = [starter(t, files), join(scratch(t), "out.html")];
    for (const command of ["pack", "bundle", "export", "serve"]) {
      const args = command === "serve" ? ["--port", "0"] : ["--out", out, "--force"];
      const { status, stderr } = lookback([command, folder, ...args], { timeout: 60_000 });
      assert.match(stderr, why);
      assert.deepEqual([status, existsSync(out), stderr.includes("hunter2")], [2, false, false]);
    }
    succeeded(lookback(["play", folder]));
  }
});

test("a project in UTF-16 or Windows-1252 is published in UTF-8", (t) => {
  const folder = starter(t, {
    "dbt_project.yml": Buffer.from("\ufeffname: payments # café\nvars: {lookback_days: 1}\n", "utf16le"),
    "models/note.sql": Buffer.from("select 'déjà payé' as note", "latin1"),
  });
  const [site, project] = [scratch(t), scratch(t)];
  succeeded(lookback(["pack", folder, "--out", site]));
  succeeded(lookback(["export", folder, "--out", project]));
  assert.match(readFileSync(join(project, "dbt_project.yml"), "utf8"), /^profile: lookback\nname: payments # café\n/);
  assert.match(readFileSync(join(site, "demo.json"), "utf8"), /déjà payé/);
});

test("both engines are copied, since a what-if on any scenario needs the larger", (t) => {
  const out = scratch(t);
  succeeded(lookback(["pack", starter(t), "--out", out]));
  for (const file of ["core.wasm", "full.wasm", "full.worker.js"]) assert.ok(existsSync(join(out, file)), file);
});
