import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CACHE, run } from "../../tools/support/run.js";
import { launchChromium, openPage } from "../support/browser.js";
import { succeeded, writeFiles } from "../support/cli.js";
import { assertOnlyFrom, expectAmounts } from "../support/embed.js";
import { BASE, packedProject, recipe, serveBuilt } from "./support.js";

test("Docusaurus: the element runs after hydration and after client-side navigation", async (t) => {
  const manifest = { "package.json": readFileSync(new URL("docusaurus.json", import.meta.url)) };
  const tools = writeFiles(join(CACHE, "sites/docusaurus"), manifest);
  run("npm", ["install", "--include=dev", "--ignore-scripts", "--loglevel=error"], { cwd: tools });

  const steps = recipe("Docusaurus");
  const project = writeFiles(packedProject(t, steps), {
    ...manifest,
    "docusaurus.config.js": `const baseUrl = "${BASE}";
      export default {
        title: "Handbook", url: "https://example.com", baseUrl, trailingSlash: true,
        presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
        ${steps.js}
      };`,
    "docs/index.md": "# Home\n\n[Read on](guide/late-data.mdx)",
    "docs/guide/late-data.mdx": `# Late data\n\n${steps.mdx}\n[Go home](../index.md)`,
  });
  symlinkSync(join(tools, "node_modules"), join(project, "node_modules"));
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  succeeded(spawnSync(join(tools, "node_modules/.bin/docusaurus"), ["build"], { cwd: project, env, encoding: "utf8" }));

  const site = await serveBuilt(t, join(project, "build"));
  const browser = await launchChromium();
  const { page, requests, errors } = await openPage(t, browser);
  t.after(() => browser.close());
  page.on("console", (message) => /React|hydrat/i.test(message.text()) && errors.push(message.text()));
  await page.goto(`${site.home}guide/late-data/`);
  await page.locator("html[data-has-hydrated=true]").waitFor();
  await expectAmounts(page, ["$100", "$160"]);

  await page.evaluate(() => Object.assign(window, { firstDocument: true }));
  await page.getByRole("link", { name: "Go home" }).click();
  await page.getByRole("link", { name: "Read on" }).click();
  await expectAmounts(page, ["$100", "$160"]);
  assert.equal(await page.evaluate(() => window.firstDocument), true);
  assert.deepEqual(errors, []);
  assertOnlyFrom(requests, site);
});
