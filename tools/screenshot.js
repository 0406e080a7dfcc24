// npm run screenshot   retakes docs/screenshot.png from the first screen

import { join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT, RUNTIME } from "../lib/node/paths.js";
import { startServer } from "../lib/node/server.js";
import { chromiumPath, QUIET_CHROMIUM } from "./support/browsers.js";
import { main } from "./support/run.js";

const WIDTH = 1080;

await main(async () => {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_CHROMIUM });
  const server = await startServer({ mounts: { "/": ROOT, "/pkg/": RUNTIME } });
  try {
    const page = await browser.newPage({
      viewport: { width: WIDTH, height: 1000 },
      deviceScaleFactor: 2,
      locale: "en",
    });
    await page.goto(server.url);
    // The picture ends where the first screen does, above the rows.
    const height = await page.locator(".rows").evaluate((rows) => rows.getBoundingClientRect().top - 8);
    await page.screenshot({ path: join(ROOT, "docs/screenshot.png"), clip: { x: 0, y: 0, width: WIDTH, height } });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
