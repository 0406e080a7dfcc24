import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { enforceFirstScreenLimit, FIRST_SCREEN_LIMIT_BYTES, refuseMachinePaths } from "../../tools/build/inspect.js";
import { scratch, succeeded } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

test("the first screen's limit counts every file, gzipped", (t) => {
  t.mock.method(console, "error", () => {});
  const half = randomBytes(FIRST_SCREEN_LIMIT_BYTES / 2);
  const folder = scratch(t, { a: half, b: half, zeros: Buffer.alloc(2 * FIRST_SCREEN_LIMIT_BYTES) });
  const enforce = (...names) => enforceFirstScreenLimit(names.map((name) => join(folder, name)));
  enforce("a", "zeros");
  assert.throws(() => enforce("a", "b"), /over its limit/);
});

test("a build that holds a path of this machine is refused", (t) => {
  const folder = scratch(t, { "deep/core.wasm": `\0panicked at ${join(homedir(), "src/lib.rs")}` });
  assert.throws(() => refuseMachinePaths(folder), /core\.wasm holds a path of this machine/);
});

test("the fingerprint follows each kind of source, and neither the clone's place nor its line endings", async (t) => {
  const clone = scratch(t, { "pkg/core.wasm": "" });
  const tracked = succeeded(spawnSync("git", ["ls-files", "-z", ":!tests", ":!pkg"], { cwd: ROOT, encoding: "utf8" }));
  for (const path of tracked.split("\0").filter(Boolean)) cpSync(join(ROOT, path), join(clone, path));
  const { hasFreshWasm, isFresh, stamp, rustFingerprint } = await import(
    pathToFileURL(join(clone, "tools/build/fingerprint.js"))
  );
  const pkg = join(clone, "pkg");
  assert.equal(isFresh(pkg), false);

  stamp(pkg);
  const model = join(clone, "lessons/orders/models/orders_unsafe.sql");
  writeFileSync(model, readFileSync(model, "utf8").replace(/\r?\n/g, "\r\n"));
  for (const path of ["docs/cli.md", "lib/cli/main.js"]) appendFileSync(join(clone, path), "\n");
  assert.equal(isFresh(pkg), true);
  assert.equal(rustFingerprint(), (await import("../../tools/build/fingerprint.js")).rustFingerprint());

  for (const path of [
    "crates/sql/src/lib.rs",
    "Cargo.lock",
    "web/api.ts",
    "lib/shared/packed.js",
    "lessons/orders/scenario.yml",
  ]) {
    stamp(pkg);
    appendFileSync(join(clone, path), "\n");
    assert.deepEqual([isFresh(pkg), hasFreshWasm(pkg)], [false, !/^(crates|Cargo)/.test(path)], path);
  }
});
