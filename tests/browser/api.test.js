import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium, openPage, serveSite } from "../support/browser.js";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { csvOf, KEYED_MODEL, orderRows } from "../support/replay.js";

const browser = await launchChromium();
const site = await serveSite({ pages: { "/": '<script type="module">window.api = import("/pkg/api.js")</script>' } });
after(() => Promise.all([browser.close(), site.close()]));

async function call(t, name, ...args) {
  const { page } = await openPage(t, browser);
  await page.goto(site.url);
  return page.evaluate(
    async ([name, args]) => JSON.parse(JSON.stringify(await (await api)[name](...args).catch(({ code }) => code))),
    [name, args],
  );
}

const cli = (...args) => JSON.parse(succeeded(lookback([...args, "--json"])));

test("the browser's API gives what the CLI prints", async (t) => {
  assert.deepEqual(await call(t, "lessons"), cli("lessons"));
  assert.deepEqual(await call(t, "check", "pkg/lessons/orders.json"), cli("check"));
  assert.deepEqual(
    await call(t, "play", "orders", { vars: { lookback_days: 16 }, tables: ["orders_unsafe"] }),
    cli("play", "orders", "--vars", "lookback_days: 16", "--tables", "orders_unsafe"),
  );
});

test("its errors tell a bad scenario from a failed download", async (t) => {
  assert.equal(await call(t, "play", "ordres"), "scenario");
  assert.equal(await call(t, "play", { "scenario.yml": "format: [" }), "scenario");
  assert.equal(await call(t, "play", "package.json"), "scenario");
  assert.equal(await call(t, "play", "absent.json"), "download");
});

test("the larger engine is fetched only when the smaller one asks for it, at the start or on the way", async (t) => {
  const loaded = async (cell, encoding) => {
    const before = site.requests.length;
    const { page } = await openPage(t, browser);
    await page.goto(site.url);
    const bytes = [...Buffer.from(`a\n${cell}\n`, encoding)];
    const { steps } = await page.evaluate(async (bytes) => {
      const scenario = "format: 1\nsteps: [{load: {table: a, from: a.csv}}]";
      const files = { "scenario.yml": scenario, "dbt_project.yml": "name: a", "a.csv": new Uint8Array(bytes) };
      return (await api).play(files, { audit: false });
    }, bytes);
    return [steps[0].tables.a.rows[0][0], site.requests.slice(before).includes("/pkg/full.wasm")];
  };
  assert.deepEqual(await loaded("café", "utf8"), ["café", false]);
  assert.deepEqual(await loaded("café", "latin1"), ["café", true]);
  assert.deepEqual(await loaded("2026-01-01 09:00:00 Asia/Tokyo", "utf8"), ["2026-01-01 00:00:00", true]);
});

test("a replay of a sample gives the figures that the CLI prints", async (t) => {
  const csv = csvOf(orderRows());
  const { page } = await openPage(t, browser);
  await page.goto(site.url);
  const { windows } = await page.evaluate(
    async ([model, csv]) => {
      const sources = [{ table: "raw.orders", file: new Blob([csv]), arrival: "loaded_at", key: ["id"] }];
      return (await api).replay({ "models/orders.sql": model }, { sources, sample: 60, fixes: false });
    },
    [KEYED_MODEL, csv],
  );
  const line = "replay orders.sql --source raw.orders=a.csv --arrival loaded_at --key id --sample 60 --no-fixes --json";
  const { stdout } = lookback(line.split(" "), { cwd: scratch(t, { "orders.sql": KEYED_MODEL, "a.csv": csv }) });
  assert.deepEqual(windows, JSON.parse(stdout).windows);
});
