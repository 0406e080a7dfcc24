// A static host at the end of a slow line. Chromium's own throttling does not reach a worker's requests.

import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { MEDIA_TYPES, startServer } from "../../lib/node/server.js";

const BYTES_PER_MS = 20e6 / 8 / 1000;
const PIECE_BYTES = 32 << 10;

/**
 * Serves gzipped files, which share 20 Mbit/s. `sent()` counts their bytes.
 * @param {Record<string, string>} texts by path
 * @param {(path: string) => string} fileOf where any other path is on disk
 */
export async function serveSlowly(texts, fileOf) {
  /** @type {Map<string, Buffer>} */
  const gzipped = new Map();
  let [sent, freeAt] = [0, 0];

  /**
   * @param {Buffer} body
   * @param {import("node:http").ServerResponse} response
   */
  async function send(body, response) {
    freeAt = Math.max(freeAt, performance.now());
    for (let at = 0; at < body.length; at += PIECE_BYTES) {
      const piece = body.subarray(at, at + PIECE_BYTES);
      freeAt += piece.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      sent += piece.length;
      response.write(piece);
    }
    response.end();
  }

  const server = await startServer({
    mounts: {},
    intercept(path, response) {
      if (!(path in texts) && !existsSync(fileOf(path))) return false;
      const body = gzipped.get(path) ?? gzipSync(texts[path] ?? readFileSync(fileOf(path)), { level: 9 });
      gzipped.set(path, body);
      response.writeHead(200, { "Content-Type": MEDIA_TYPES[extname(path)] ?? "", "Content-Encoding": "gzip" });
      send(body, response);
      return true;
    },
  });
  return { ...server, sent: () => sent };
}
