// The limits that the page applies before the engine sees anything.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { ROOT } from "../support/runtime.js";

const modules = ["element/link", "course/class/archive", "course/progress/file"];
const { outputFiles } = await build({
  stdin: { contents: modules.map((name) => `export * from "./web/${name}.ts";`).join(""), resolveDir: ROOT },
  bundle: true,
  format: "esm",
  write: false,
});
const { decodeLink, readProgress, unpacked } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

test("a link expands to a megabyte and no further", async () => {
  const link = (bytes) => `v1.${deflateSync(`{"step":2}`.padEnd(bytes)).toString("base64url")}`;
  assert.equal((await decodeLink(link(1e6))).step, 2);
  await assert.rejects(decodeLink(link(3e7)), { fault: "too-large" });
});

test("a progress file weighs 5 MB at most", async () => {
  const file = (bytes) => new Blob([`{"lookback_progress":1,"name":"A","lessons":{}}`.padEnd(bytes)]);
  const text = (blob) => blob.text();
  assert.equal((await readProgress(file(5e6), text)).name, "A");
  await assert.rejects(readProgress(file(3e7), text), { fault: "too-large" });
});

test("a zip holds 2,000 files and 100 MB at most", async () => {
  const zipOf = (count) =>
    zipSync(Object.fromEntries(Array.from({ length: count }, (_, at) => [at, Buffer.from("{}")])));
  const weighing = (bytes, level) => zipSync({ big: new Uint8Array(bytes) }, { level });
  const names = async (zip) => (await unpacked(new File([zip], "all.zip"))).map(({ name }) => name);
  assert.equal((await names(zipOf(2000))).length, 2000);
  assert.deepEqual(await names(weighing(9.9e7, 0)), ["big"]);
  await assert.rejects(names(zipOf(10_000)), { fault: "archive-too-large" });
  await assert.rejects(names(weighing(1.1e8, 1)), { fault: "archive-too-large" });
});
