// One worker, from its start to its end.

import { cancelled, EngineError } from "../../lib/shared/errors.js";
import { download, downloadError } from "./download.js";
import { policyError, underPolicy } from "./policy.js";
import type { Reply, Request } from "./protocol.js";

export class Thread {
  /** The objects that have been created in this worker. */
  readonly objects = new Set<number>();
  readonly #worker: Worker;
  #fail?: (error: EngineError) => void;

  private constructor(worker: Worker) {
    this.#worker = worker;
    worker.onerror = (event) => this.#fail?.(new EngineError("panic", event.message ?? "The worker stopped."));
  }

  static async start(script: URL, wasm: Promise<Uint8Array<ArrayBuffer>>): Promise<Thread> {
    const [worker, bytes] = await Promise.allSettled([spawn(script), wasm]);
    if (worker.status === "rejected") throw worker.reason;
    const thread = new Thread(worker.value);
    try {
      if (bytes.status === "rejected") throw bytes.reason;
      await thread.send({ kind: "start", wasm: bytes.value });
      return thread;
    } catch (error) {
      thread.stop();
      throw error;
    }
  }

  send(request: Request, onProgress?: (done: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#worker.onmessage = ({ data }: MessageEvent<Reply | number>) => {
        if (typeof data === "number") onProgress?.(data);
        else if ("value" in data) resolve(data.value);
        else if (data.error.code === "csp") reject(policyError("script-src 'wasm-unsafe-eval'"));
        else reject(new EngineError(data.error.code, data.error.message, data.error));
      };
      this.#worker.postMessage(request);
    });
  }

  /** Ends the worker at once, even in the middle of a call. */
  stop(): void {
    this.#worker.terminate();
    this.#fail?.(cancelled());
  }
}

/** A strict policy allows a worker only from the page's own origin; any other script can only run as a blob. */
async function spawn(script: URL): Promise<Worker> {
  let refusal: unknown;
  if (script.origin === location.origin && script.origin !== "null") {
    try {
      return await workerAt(script);
    } catch (error) {
      refusal = error;
    }
  }
  const blob = URL.createObjectURL(new Blob([await download(script)], { type: "text/javascript" }));
  try {
    return await workerAt(new URL(blob));
  } catch (error) {
    throw refusal ?? error;
  } finally {
    URL.revokeObjectURL(blob);
  }
}

/** Resolves once the script has run, which it says with a first message. */
function workerAt(url: URL): Promise<Worker> {
  const script = trusted(url.href);
  return underPolicy("worker-src", url, () =>
    new Promise<Worker>((resolve, reject) => {
      const worker = new Worker(script, { name: "lookback" });
      worker.onmessage = () => resolve(worker);
      worker.onerror = reject;
    }).catch(() => {
      throw downloadError(url, "it did not start as a worker.");
    }),
  );
}

type ScriptPolicy = { createScriptURL(url: string): string };
declare const trustedTypes: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy } | undefined;
let scriptPolicy: ScriptPolicy | undefined;

/** A page that requires Trusted Types takes a worker's address only from a named policy. */
function trusted(url: string): string {
  if (typeof trustedTypes === "undefined") return url;
  try {
    scriptPolicy ??= trustedTypes.createPolicy("lookback", { createScriptURL: (own) => own });
    return scriptPolicy.createScriptURL(url);
  } catch {
    throw policyError("trusted-types lookback");
  }
}
