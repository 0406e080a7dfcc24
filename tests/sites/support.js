import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, run } from "../../tools/support/run.js";
import { parseTranscript } from "../docs/transcript.js";
import { serveSite } from "../support/browser.js";
import { lookback, starter, succeeded } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

export const BASE = "/handbook/";

/** The code blocks under a heading of docs/embedding.md, by language. */
export function recipe(heading) {
  const manual = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const section = manual.split(/^### /m).find((text) => text.startsWith(`${heading}\n`));
  return Object.fromEntries(
    [...section.matchAll(/```(\w+)\n(.*?)```/gs)].map(([, language, code]) => [language, code]),
  );
}

/** A project folder with a scenario in `demo`, after the recipe's `lookback pack`. */
export function packedProject(t, steps) {
  const project = join(starter(t), "..");
  const [{ command }] = parseTranscript(steps.console);
  assert.match(command, /^npx lookback pack /);
  succeeded(lookback(command.split(" ").slice(2), { cwd: project }));
  return project;
}

/** Serves a built site under a sub-path. */
export async function serveBuilt(t, folder) {
  const site = await serveSite({ mounts: { [BASE]: folder } });
  t.after(site.close);
  return { ...site, home: new URL(BASE, site.url).href };
}

/** Runs a module of Python in an environment of its own, which has what MODULE.txt pins. */
export function runPython(cwd, module, ...args) {
  const environment = join(CACHE, "sites", module);
  const python = join(environment, "bin/python");
  if (!existsSync(python)) {
    mkdirSync(environment, { recursive: true });
    run("python3", ["-m", "venv", environment]);
  }
  run(python, ["-m", "pip", "install", "--quiet", "--requirement", `tests/sites/${module}.txt`]);
  succeeded(spawnSync(python, ["-m", module, ...args], { cwd, encoding: "utf8" }));
}
