import { chromium } from "playwright-core";
import { startServer } from "../../lib/node/server.js";
import { chromiumPath, QUIET_CHROMIUM } from "../../tools/support/browsers.js";
import { ROOT, RUNTIME } from "./runtime.js";

export function launchChromium() {
  return chromium.launch({ executablePath: chromiumPath(), args: QUIET_CHROMIUM });
}

/**
 * Serves the clone as a static host would, with the build under test as /pkg/. `pages` adds HTML by path, and
 * `headers` is a function from a path to further response headers. Resolves to `{url, requests, close()}`.
 */
export async function serveSite({ pages = {}, headers = () => ({}), mounts = { "/": ROOT, "/pkg/": RUNTIME } } = {}) {
  const requests = [];
  const server = await startServer({
    mounts,
    intercept(path, response) {
      requests.push(path);
      if (path in pages) response.setHeader("Content-Type", "text/html; charset=utf-8");
      for (const [name, value] of Object.entries(headers(path) || {})) response.setHeader(name, value);
      if (path in pages) response.end(pages[path]);
      return path in pages;
    },
  });
  return { ...server, requests };
}

/**
 * A page in a context of its own, closed when test `t` ends. `options` are Playwright's, for the context.
 * `requests` gathers the URLs asked of any network, and `errors` the uncaught exceptions.
 */
export async function openPage(t, browser, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  t.after(() => context.close());
  const requests = [];
  const errors = [];
  context.on("request", (request) => /^(http|ws)/.test(request.url()) && requests.push(request.url()));
  context.on("weberror", (error) => errors.push(error.error()));
  return { page: await context.newPage(), requests, errors };
}
