import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

/**
 * @typedef {object} ServerOptions
 * @property {Record<string, string>} mounts folders by URL prefix, such as `{"/": root, "/pkg/": build}`
 * @property {string[]} [published] the paths of scenarios that a page on another port of this machine may embed
 * @property {number} [port] any free one by default
 * @property {(path: string, response: ServerResponse) => boolean | undefined} [intercept]
 *   sees each request first, and returns true once it has taken it; headers that it sets are kept
 */

const USUAL_PORT = 8080;
const RUNTIME_PREFIX = "/pkg/";

/** @type {Record<string, string>} */
export const MEDIA_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
};

/** An address, or a name that only this machine answers to. Any other may have been pointed here by a web page. */
const LOCAL_HOST = /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i;

/**
 * Serves folders on loopback.
 * @param {ServerOptions} options
 * @returns {Promise<{ url: string, close(): Promise<void> }>} `url` ends with a slash
 */
export async function startServer(options) {
  const server = createServer((request, response) => {
    // A path that cannot be decoded or read names no file that we can give.
    answer(options, request, response).catch(() => refuse(response, 404, "Not found."));
  });
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(options.port ?? 0, "127.0.0.1", () => resolve(undefined));
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * Like `startServer`, for people: without a `port` it takes the usual one if that is free, so a bookmark keeps working.
 * @param {ServerOptions} options
 */
export function startServerNear(options) {
  if (options.port !== undefined) return startServer(options);
  // A failure that is not about the port comes again, and is reported then.
  return startServer({ ...options, port: USUAL_PORT }).catch(() => startServer(options));
}

/**
 * @param {ServerOptions} options
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 */
async function answer({ mounts, published = [], intercept }, request, response) {
  if (!LOCAL_HOST.test(request.headers.host ?? "")) return refuse(response, 403, "Open this page on 127.0.0.1.");
  const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
  response.setHeader("Cache-Control", "no-cache");
  allowEmbedding(path, published, request, response);
  if (intercept?.(path, response)) return;

  const [mount] = Object.entries(mounts)
    .filter(([prefix]) => path.startsWith(prefix))
    .sort(([a], [b]) => b.length - a.length);
  // One rule keeps out both `..` and hidden files such as .git and .env.
  if (!mount || /[/\\]\./.test(path)) return refuse(response, 404, "Not found.");
  const file = join(mount[1], path.slice(mount[0].length), path.endsWith("/") ? "index.html" : "");
  const body = await readFile(file);
  if (!response.hasHeader("Content-Type")) {
    response.setHeader("Content-Type", MEDIA_TYPES[extname(file)] ?? "application/octet-stream");
  }
  response.end(body);
}

/**
 * Any site that the reader visits can send requests here. The runtime is the same for everyone, so all may read it.
 * A scenario is the author's own, so only pages of this machine may, and nothing else is ever shared.
 * @param {string} path
 * @param {string[]} published
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 */
function allowEmbedding(path, published, { headers: { origin = "" } }, response) {
  if (path.startsWith(RUNTIME_PREFIX)) response.setHeader("Access-Control-Allow-Origin", "*");
  if (!published.includes(path)) return;
  response.setHeader("Vary", "Origin");
  if (LOCAL_HOST.test(origin.replace(/^https?:\/\//, ""))) response.setHeader("Access-Control-Allow-Origin", origin);
}

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
function refuse(response, status, text) {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(text);
}
