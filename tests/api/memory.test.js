// What the wasm's heap holds, and how far it has grown, after many calls. LOOKBACK_MOVES=10000 makes the long run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { readFolder } from "../../lib/node/folder.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

const MOVES = Number(process.env.LOOKBACK_MOVES ?? 300);
/** Holes in the heap can cost a few more pages of 64 KiB, though nothing leaks. */
const SLACK_BYTES = 8 * 65_536;
/** A request this small takes a block of `BLOCK_BYTES`, and fits any hole. */
const [REQUEST_BYTES, BLOCK_BYTES] = [12, 16];
const MODEL = "models/orders_unsafe.sql";
const files = await readFolder(join(ROOT, "lessons/orders"));

/** The memory's size, and how much of it is in use: all but what can be allocated before it grows. */
function measure({ memory, __wbindgen_malloc: allocate, __wbindgen_free: free }) {
  const size = memory.buffer.byteLength;
  const blocks = [];
  while (memory.buffer.byteLength === size) blocks.push(allocate(REQUEST_BYTES, 1));
  for (const block of blocks) free(block, REQUEST_BYTES, 1);
  return { size, used: size - blocks.length * BLOCK_BYTES };
}

async function assertFlat(t, build, warmUp, count, prepare) {
  const wasm = await import(pathToFileURL(join(RUNTIME, `${build}.js`)).href);
  const exports = wasm.initSync({ module: readFileSync(join(RUNTIME, `${build}.wasm`)) });
  const act = prepare(wasm);
  const after = (from, to) => {
    for (let turn = from; turn < to; turn++) act(turn);
    // What is kept of the latest call must be the same both times.
    act(0);
    return measure(exports);
  };
  const [warm, last] = [after(0, warmUp), after(warmUp, warmUp + count)];
  const figures = `${JSON.stringify(warm)} after ${warmUp}, and ${JSON.stringify(last)} after ${count} more`;
  t.diagnostic(figures);
  // The slivers between blocks vary a little. A leak would be at least one block a call.
  assert.ok(last.used - warm.used < Math.max(1024, count), figures);
  assert.ok(last.size - warm.size <= SLACK_BYTES, figures);
}

test("moving the controls leaves memory flat", (t) =>
  assertFlat(t, "core", 132, MOVES, ({ Lab }) => {
    const lab = new Lab(files);
    return (turn) =>
      lab.view({
        lookback_days: String(turn % 22),
        filter_column: ["order_date", "source_updated_at", "ingested_at"][turn % 3],
        operator: [">=", ">"][Math.floor(turn / 66) % 2],
      });
  }));

test("editing, with mistakes and commands, leaves memory flat", (t) =>
  assertFlat(t, "full", 10, MOVES / 10, ({ Lab, Workbench }) => {
    const bench = new Workbench(files);
    const model = readFileSync(join(ROOT, "lessons/orders", MODEL), "utf8");
    return (turn) => {
      // The texts come round again, since the latest syntax trees are kept: their number is tested where they are.
      const edits = { [MODEL]: `${model}${turn % 2 ? "oops" : ""} -- ${turn % 10}` };
      const moment = { edits, settings: {}, step: 1 };
      const lab = new Lab({ ...files, ...edits });
      lab.view({});
      lab.free();
      assert.equal(bench.inspect(moment, MODEL).faults.length > 0, turn % 2 === 1);
      bench.prompt(moment, [], "dbt run");
    };
  }));
