import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch } from "../support/cli.js";
import { csvOf, KEYED_MODEL, orderRows } from "../support/replay.js";
import { RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { replay } = await import("../../lib/node/api.js");

const CSV = csvOf(orderRows());
const PROJECT = { "models/orders.sql": KEYED_MODEL };
const optionsFor = (file) => ({
  sources: [{ table: "raw.orders", file, arrival: "loaded_at", key: ["id"] }],
  windows: ["0", "3d"],
  amount: "amount",
});

test("files in memory and on disk give the same result, with exact amounts", async (t) => {
  const folder = scratch(t, { "orders.sql": KEYED_MODEL, "orders.csv": CSV });
  const { verdict, windows, fixes } = await replay(PROJECT, optionsFor(new Blob([CSV])));
  assert.deepEqual([verdict.kind, ...windows.map((point) => point.amount_error)], ["window", "-607", "0"]);
  const onDisk = await replay(pathToFileURL(join(folder, "orders.sql")), optionsFor(join(folder, "orders.csv")));
  assert.deepEqual([onDisk.windows, onDisk.fixes], [windows, fixes]);
});

test("progress ends at 1, with all that was found", async () => {
  const told = [];
  const onProgress = (done, report) => told.push([done, report.windows.length]);
  const { fixes } = await replay(PROJECT, { ...optionsFor(Buffer.from(CSV)), fixes: false, onProgress });
  assert.deepEqual([told.at(-1), fixes], [[1, 2], []]);
});

test("bad input and an aborted signal reject with their codes", async () => {
  const options = optionsFor(new Blob([CSV]));
  await assert.rejects(replay(PROJECT, { ...options, sample: 0 }), { code: "scenario", message: /percentage/ });
  await assert.rejects(replay("none.sql", options), { code: "scenario", message: /none\.sql/ });
  await assert.rejects(replay(PROJECT, { ...options, signal: AbortSignal.abort() }), { code: "cancelled" });
});
