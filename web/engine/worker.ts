// Holds the wasm's objects, and calls them on the page's behalf.

import * as glue from "lookback:glue";
import { errorFromWasm } from "../../lib/shared/errors.js";
import type { Reply, Request } from "./protocol.js";

type WasmObject = Record<string, (...args: unknown[]) => unknown> & { free(): void };

const objects = new Map<number, WasmObject>();
let panicMessage: string | undefined;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    reply = { value: await serve(data) };
  } catch (thrown) {
    const { code, message, problem, trapped } = errorFromWasm(thrown, panicMessage, glue.blameForTrap);
    // Browsers tell a policy's refusal from a damaged module only in words.
    const refused = data.kind === "start" && /CSP|Content Security|unsafe-eval/i.test(message);
    reply = { error: { code: refused ? "csp" : code, message, problem, trapped } };
  }
  self.postMessage(reply);
};

// Tells the page that this script has loaded.
self.postMessage(null);

async function serve(request: Request): Promise<unknown> {
  switch (request.kind) {
    case "start":
      await glue.default({ module_or_path: request.wasm });
      return glue.onPanic((message) => {
        panicMessage = message;
      });
    case "create":
      objects.set(request.object, Reflect.construct(Reflect.get(glue, request.className), request.args.map(readable)));
      return;
    case "call": {
      const object = objects.get(request.object) as WasmObject;
      const args = request.progress ? [...request.args, (done: number) => self.postMessage(done)] : request.args;
      return Reflect.apply(object[request.method] as () => unknown, object, args);
    }
    case "free":
      objects.get(request.object)?.free();
      objects.delete(request.object);
      return;
  }
}

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The wasm reads a file a piece at a time, and cannot wait for a promise. */
function readable(argument: unknown): unknown {
  if (Array.isArray(argument)) return argument.map(readablePart);
  if (!(argument instanceof Blob)) return argument;
  const read = (offset: number, length: number) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(argument.slice(offset, offset + length)));
  return { size: argument.size, read };
}

/** One of the files of a table, which errors call by its own path. */
function readablePart(part: unknown): unknown {
  if (!(part instanceof File)) return readable(part);
  return Object.assign(readable(part) as object, { path: part.webkitRelativePath || part.name });
}
