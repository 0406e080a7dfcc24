// The client and the worker, around an engine that misbehaves on request.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as esbuild from "esbuild";
import { launchChromium, openPage, serveSite } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/runtime.js";

const WASM_HEADER = "\0asm";
const folder = scratch(
  { after },
  {
    "index.html": '<script type="module">import * as client from "./client.js"; window.client = client;</script>',
    "entry.js": ["client", "remote"]
      .map((name) => `export * from ${JSON.stringify(join(ROOT, "web/engine", `${name}.ts`))};`)
      .join("\n"),
    "core.wasm": WASM_HEADER,
    "assets.js": `export const lessons = new Map();
      export const engines = {
        core: () => ({ wasm: new URL("core.wasm", location), worker: new URL("worker.js", location) }),
      };`,
  },
);
await esbuild.build({
  absWorkingDir: ROOT,
  entryPoints: { client: join(folder, "entry.js"), worker: "web/engine/worker.ts" },
  alias: { "lookback:assets": join(folder, "assets.js"), "lookback:glue": "./tests/support/fake-glue.js" },
  bundle: true,
  format: "esm",
  outdir: folder,
});
const browser = await launchChromium();
after(() => browser.close());

async function open(t) {
  const site = await serveSite({ mounts: { "/": folder } });
  t.after(site.close);
  const { page } = await openPage(t, browser);
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.goto(site.url);
  await page.evaluate(() => {
    window.failure = (promise) => promise.then(String, ({ code, message, problem }) => ({ code, message, problem }));
  });
  return { page, workers, downloads: () => site.requests.filter((path) => path === "/core.wasm").length };
}

test("ten sessions share one worker and one download, and closing one frees it", async (t) => {
  const { page, workers, downloads } = await open(t);
  const views = await page.evaluate(async () => {
    const sessions = await Promise.all([..."abcdefghij"].map((name) => client.openScenario({ name })));
    const before = await sessions[3].view({});
    sessions[0].close();
    return [before, await sessions[9].view({}), (await failure(sessions[0].view({}))).code];
  });
  assert.deepEqual(views, [{ name: "d", alive: 10 }, { name: "j", alive: 9 }, "cancelled"]);
  assert.deepEqual([workers.length, downloads()], [1, 1]);
});

test("a bad scenario is reported with its place, and the worker carries on", async (t) => {
  const { page, workers } = await open(t);
  const [error, view] = await page.evaluate(async () => {
    const session = await client.openScenario({ name: "a" });
    return [await failure(session.view({ act: "refuse" })), await session.view({})];
  });
  assert.deepEqual([error.code, error.problem.file, error.problem.line], ["scenario", "scenario.yml", 3]);
  assert.deepEqual([view.name, workers.length], ["a", 1]);
});

for (const [act, code, message] of [
  ["panic", "panic", "index out of bounds"],
  ["spin", "cancelled", "Cancelled."],
]) {
  test(`after a call that ends as ${code}, every session works in a new worker`, async (t) => {
    const { page, workers, downloads } = await open(t);
    const [error, ...views] = await page.evaluate(async (act) => {
      const [a, b] = await Promise.all([..."ab"].map((name) => client.Remote.create("core", "Lab", [{ name }])));
      const doomed = failure(a.call("view", { act }));
      const waiting = b.call("view", {});
      if (act === "spin") setTimeout(() => a.cancel(), 100);
      return [await doomed, await waiting, await a.call("view", {})];
    }, act);
    assert.deepEqual([error.code, error.message], [code, message]);
    assert.deepEqual(
      views.map(({ name }) => name),
      ["b", "a"],
    );
    assert.deepEqual([workers.length, downloads()], [2, 1]);
  });
}

test("the worker ends after the last session, and the next one needs no download", async (t) => {
  const { page, workers, downloads } = await open(t);
  await page.evaluate(async () => {
    window.session = await client.openScenario({ name: "a" });
  });
  await Promise.all([workers[0].waitForEvent("close"), page.evaluate(() => session.close())]);
  assert.equal(await page.evaluate(async () => (await (await client.openScenario({ name: "b" })).view({})).name), "b");
  assert.equal(downloads(), 1);
});

test("a download that failed is tried again", async (t) => {
  const { page } = await open(t);
  const attempt = () => page.evaluate(() => failure(client.openScenario({ name: "a" }).then(() => "open")));
  writeFileSync(join(folder, "core.wasm"), "<!doctype html>");
  const error = await attempt();
  writeFileSync(join(folder, "core.wasm"), WASM_HEADER);
  assert.equal(error.code, "download");
  assert.match(error.message, /core\.wasm: it is not WebAssembly/);
  assert.equal(await attempt(), "open");
});
