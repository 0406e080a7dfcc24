// The wasm's memory never shrinks, so whatever a call leaks shows as growth. LOOKBACK_MOVES=10000 makes the long run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { readFolder } from "../../lib/folder.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

const MOVES = Number(process.env.LOOKBACK_MOVES ?? 300);
/** The allocator may need one more page of 64 KiB to find room among its holes. */
const SLACK_BYTES = 65_536;
const MODEL = "models/orders_unsafe.sql";
const files = readFolder(join(ROOT, "lessons/orders"));

async function assertFlat(t, build, warmUp, count, prepare) {
  const wasm = await import(pathToFileURL(join(RUNTIME, `${build}.js`)).href);
  const { memory } = wasm.initSync({ module: readFileSync(join(RUNTIME, `${build}.wasm`)) });
  const act = prepare(wasm);
  for (let turn = 0; turn < warmUp; turn++) act(turn);
  const warm = memory.buffer.byteLength;
  for (let turn = warmUp; turn < warmUp + count; turn++) act(turn);
  const sizes = `${warm} bytes after ${warmUp}, and ${memory.buffer.byteLength} after ${count} more`;
  t.diagnostic(sizes);
  assert.ok(memory.buffer.byteLength <= warm + SLACK_BYTES, sizes);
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
      const edits = { [MODEL]: `${model}${turn % 2 ? "oops" : ""} -- ${turn}` };
      const moment = { edits, settings: {}, step: 1 };
      const lab = new Lab({ ...files, ...edits });
      lab.view({});
      lab.free();
      assert.equal(bench.inspect(moment, MODEL).faults.length > 0, turn % 2 === 1);
      bench.prompt([], { moment, line: "dbt run" });
    };
  }));
