// From `lookback init` to a scenario on the author's own site.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium, openPage, serveSite } from "../support/browser.js";
import { BIN, lookback, scratch, starter, succeeded, writeFiles } from "../support/cli.js";
import { graded } from "../support/course.js";
import { assertOnlyFrom, expectAmounts, hostPage } from "../support/embed.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

const browser = await launchChromium();
after(() => browser.close());

/** Starts a server as a user would, and resolves to the address that it prints. */
async function started(t, ...args) {
  const server = spawn(process.execPath, [...args, "--port", "0"], {
    env: { ...process.env, LOOKBACK_RUNTIME: RUNTIME },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return /http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0];
}

for (const [name, args] of [
  ["npm start", [join(ROOT, "tools/start.js")]],
  ["lookback serve", [BIN, "serve"]],
]) {
  test(`${name} serves the workshop`, async (t) => {
    const { page } = await openPage(t, browser);
    await page.goto(await started(t, ...args));
    await expectAmounts(page, ["170 €", "250 €"]);
  });
}

test("the preview follows each edit, through a mistake and back", async (t) => {
  const folder = starter(t, { "profiles.yml": "password: hunter2" });
  const scenario = readFileSync(join(folder, "scenario.yml"), "utf8");
  const url = await started(t, BIN, "serve", folder);
  const { page, requests } = await openPage(t, browser);
  await page.goto(url);
  await expectAmounts(page, ["$100", "$160"]);

  writeFiles(folder, { "scenario.yml": scenario.replace("figures:", "figurs:") });
  await page
    .getByText(/did you mean .figures/i)
    .first()
    .waitFor();

  writeFiles(folder, { "scenario.yml": scenario, "dbt_project.yml": "name: payments\nvars: {lookback_days: 5}\n" });
  await page.locator(".figure .value", { hasText: "$160" }).nth(1).waitFor();
  assertOnlyFrom(requests, { url });
  assert.equal((await fetch(`${url}profiles.yml`)).status, 404);
  assert.doesNotMatch(await (await fetch(`${url}scenario.json`)).text(), /hunter2/);
});

test("the preview of a lesson is its page of the course, and shows a mistake in it", async (t) => {
  const folder = join(scratch(t), "mine");
  succeeded(lookback(["init", "--lesson", folder]));
  const outline = readFileSync(join(folder, "lesson.yml"), "utf8");
  const { page } = await openPage(t, browser);
  await page.goto(await started(t, BIN, "serve", folder));
  await expectAmounts(page, ["$100", "$160"]);

  writeFiles(folder, { "lesson.yml": outline.replace("minutes:", "minuts:") });
  await page.getByText(/did you mean .minutes/i).waitFor();

  writeFiles(folder, { "lesson.en.md": "Written anew.", "lesson.yml": outline });
  await page.getByText("Written anew.").waitFor();
  await page.getByRole("button", { name: "Go to the exercise" }).click();
  await graded(page, /^Not yet/);
});

test("a packed scenario that needs the larger engine finds it", async (t) => {
  const out = scratch(t);
  const folder = starter(t, {
    "extra.parquet": readFileSync(join(ROOT, "crates/intake/tests/files/zstd.parquet")),
  });
  appendFileSync(join(folder, "scenario.yml"), "  - load: {table: raw.extra, from: extra.parquet}\n");
  succeeded(lookback(["pack", folder, "--out", out]));
  const site = await serveSite({ mounts: { "/": out } });
  t.after(site.close);
  const { page } = await openPage(t, browser);
  await page.goto(`${site.url}demo.html`);
  await expectAmounts(page, ["$100", "$160"]);
});

test("a packed folder is all that a site needs, with a script or in a frame", async (t) => {
  const root = scratch(t);
  const folder = join(root, "demo");
  succeeded(lookback(["init", folder]));
  succeeded(lookback(["pack", folder, "--out", join(root, "lookback")]));
  rmSync(folder, { recursive: true });
  const site = await serveSite({
    mounts: { "/": root },
    pages: {
      "/own.html": hostPage("lookback/lookback-lab.js", 'src="lookback/demo.json"'),
      "/lesson.html": hostPage("lookback/lookback-lab.js"),
      "/frame.html": '<iframe src="lookback/demo.html" width="700" height="600"></iframe>',
    },
  });
  t.after(site.close);
  const { page, requests } = await openPage(t, browser);

  await page.goto(`${site.url}own.html`);
  await expectAmounts(page, ["$100", "$160"]);
  await page.goto(`${site.url}lesson.html`);
  await expectAmounts(page, ["170 €", "250 €"]);
  await page.goto(`${site.url}frame.html`);
  await expectAmounts(page.frameLocator("iframe"), ["$100", "$160"]);
  assertOnlyFrom(requests, site);
});
