import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT, RUNTIME } from "./runtime.js";

export const BIN = join(ROOT, "bin/lookback.js");

/** Runs the CLI on the build under test. Returns `{status, stdout, stderr}`. */
export function lookback(args, { env, ...options } = {}) {
  return spawnSync(process.execPath, [BIN, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
    env: { ...process.env, LOOKBACK_RUNTIME: RUNTIME, ...env },
    ...options,
  });
}

/** What a process printed, once it is known to have succeeded. */
export function succeeded({ status, stdout, stderr, error }) {
  assert.equal(status, 0, `${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

/** A new folder holding `files`, which is removed when `t` ends: a test, or `{after}` for a whole file. */
export function scratch(t, files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "lookback-")));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The starter scenario in a folder called `demo`, with `files` written over it. It shows $100 against $160. */
export function starter(t, files = {}) {
  const folder = join(scratch(t), "demo");
  cpSync(join(ROOT, "lib/cli/starter"), folder, { recursive: true });
  return writeFiles(folder, files);
}
