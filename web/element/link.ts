// A link's fragment is `v1.` and then JSON, compressed by zlib and written in base64url.
// zlib ends on a checksum, which is what tells a cut or altered link from a good one.

import { fromBase64, toBase64 } from "../../lib/shared/base64.js";
import { isEdits, isRecord, isSettings, isText } from "./shapes.js";

/** All that a link carries. It names no address, so opening one can ask for nothing but a shipped lesson. */
export interface LinkState {
  /** A shipped lesson. Without it, the scenario of the page that the link leads to. */
  lesson?: string;
  vars?: Record<string, string>;
  /** From 1. */
  step?: number;
  lang?: string;
  /** Files in place of the scenario's own, by path. Null deletes one. */
  edits?: Record<string, string | null>;
  /** A whole scenario, by path, in place of a lesson. */
  files?: Record<string, string>;
  /** A model that someone brought. "Your model" opens such a link, and checks this itself. */
  model?: unknown;
}

export type LinkFault = "damaged" | "too-large" | "newer";

export class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(`The link cannot be opened: ${fault}.`);
  }
}

const version = 1;

/** The most that a link may expand to, in bytes. */
export const linkLimit = 1_000_000;

/** The fragment for a state, without its `#`. */
export async function encodeLink(state: LinkState): Promise<string> {
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > linkLimit) throw new LinkError("too-large");
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `v${version}.${text}`;
}

/** The state in a fragment, or nothing when the fragment is not a link of ours. Throws a `LinkError`. */
export async function decodeLink(fragment: string): Promise<LinkState | undefined> {
  const [, written, text = ""] = /^v(\d+)(?:\.(.*))?$/s.exec(fragment) ?? [];
  if (!written) return undefined;
  if (Number(written) > version) throw new LinkError("newer");
  try {
    // Mail and chat programs wrap long lines, and take a sentence's punctuation into the link.
    const base64 = text
      .replace(/%(20|0A|0D)|[\s.,;:!?)\]]/gi, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    return readState(JSON.parse(await expand(fromBase64(base64))));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  }
}

/** Stops at the limit, and not after expanding everything. */
async function expand(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  // A browser expands each piece whole, and a piece can grow a thousandfold.
  const pieceSize = 1024;
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= packed.length) return controller.close();
      controller.enqueue(packed.subarray(offset, offset + pieceSize));
      offset += pieceSize;
    },
  });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > linkLimit) controller.error(new LinkError("too-large"));
      else controller.enqueue(chunk);
    },
  });
  try {
    return await new Response(pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
  } catch {
    throw new LinkError(size > linkLimit ? "too-large" : "damaged");
  }
}

/** Keeps the fields that this version knows, so that a later one may add others. Throws a `LinkError`. */
export function readState(json: unknown): LinkState {
  if (!isRecord(json, () => true)) throw new LinkError("damaged");
  const { lesson, vars, step, lang, edits, files, model } = json as LinkState;
  const valid =
    (lesson === undefined || isText(lesson)) &&
    (lang === undefined || isText(lang)) &&
    (step === undefined || Number.isInteger(step)) &&
    (vars === undefined || isSettings(vars)) &&
    (edits === undefined || isEdits(edits)) &&
    (files === undefined || isRecord(files, isText));
  if (!valid) throw new LinkError("damaged");
  return { lesson, vars, step, lang, edits, ...(files && { files }), ...(model !== undefined && { model }) };
}
