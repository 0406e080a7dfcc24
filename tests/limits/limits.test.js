// Each limit of docs/limits.md, just under and far over. It runs as wasm, whose stack is far smaller than a native one,
// in a process whose memory and time are capped.

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { RUNTIME } from "../support/runtime.js";
import { LIMITS } from "./cases.js";

/** The trials that take gigabytes or many seconds run only when asked for. */
const ALL = process.env.LOOKBACK_LIMITS === "all";
const WASM_PAGES_PER_GB = 16_384;
const GIGABYTES = ALL ? 4 : 1;
/** Only there to end a hang. */
const SECONDS = ALL ? 300 : 60;

let child;
after(() => child?.kill("SIGKILL"));

async function outcome(name, size) {
  child ??= fork(new URL("child.js", import.meta.url), {
    env: { ...process.env, LOOKBACK_RUNTIME: RUNTIME },
    execArgv: [`--wasm-max-mem-pages=${GIGABYTES * WASM_PAGES_PER_GB}`, "--max-old-space-size=1024"],
  });
  const ended = new AbortController();
  const timer = setTimeout(() => ended.abort("it ran out of time"), SECONDS * 1000);
  child.removeAllListeners("exit").once("exit", () => ended.abort("the process died"));
  child.send({ name, size });
  try {
    return (await once(child, "message", { signal: ended.signal }))[0];
  } catch (error) {
    child.kill("SIGKILL");
    child = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

for (const [name, { under, gives, over, refusal, costly = [] }] of Object.entries(LIMITS)) {
  const runs = (size) => size !== undefined && (ALL || !costly.includes(size));
  if (runs(under)) {
    test(`${name}: ${under} is played`, async () => {
      assert.deepEqual(await outcome(name, under), { value: String(gives ?? under) });
    });
  }
  if (runs(over)) {
    test(`${name}: ${over} is refused`, async () => {
      const result = await outcome(name, over);
      assert.match(result.refusal ?? "", refusal, JSON.stringify(result));
    });
  }
}
