import { EngineError } from "../../lib/shared/errors.js";
import { underPolicy } from "./policy.js";

type Bytes = Uint8Array<ArrayBuffer>;

/** Defined by the offline file: see lib/shared/offline.js. */
declare function readEmbeddedFile(path: string): Promise<Bytes | undefined>;

/** Whether this is the offline file, which has no address that others could open. */
export const isOffline = typeof readEmbeddedFile === "function";

const underWay = new Map<string, Promise<Bytes>>();

/** A file's bytes, whatever media type its host gives it. Callers who ask at the same time share one request. */
export function download(url: URL): Promise<Bytes> {
  const bytes = underWay.get(url.href) ?? fetchBytes(url).finally(() => underWay.delete(url.href));
  underWay.set(url.href, bytes);
  return bytes;
}

export function downloadError(url: URL, reason: string): EngineError {
  return new EngineError("download", `Could not load ${url.href}: ${reason}`, { url: url.href });
}

async function fetchBytes(url: URL): Promise<Bytes> {
  if (isOffline) return readEmbedded(url);
  const unreachable = (): never => {
    const hint = url.origin === location.origin ? "" : ", or its host sends no Access-Control-Allow-Origin header";
    throw downloadError(url, `the connection failed${hint}.`);
  };
  const response = await underPolicy("connect-src", url, () => fetch(url).catch(unreachable));
  if (!response.ok) throw downloadError(url, `the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

async function readEmbedded(url: URL): Promise<Bytes> {
  const bytes = await readEmbeddedFile(decodeURIComponent(url.pathname.slice(1)));
  if (!bytes) throw downloadError(url, "it is not part of this offline file.");
  return bytes;
}
