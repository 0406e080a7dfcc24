// "Your data" takes a table as a warehouse exports it: compressed, in parts, or in a folder.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync, strToU8, zipSync } from "fflate";
import { assertAccessible, assertFitsWidth, shows, useSite } from "../support/lab.js";
import { lateOrders, ordersCsv } from "../support/orders.js";

const site = useSite();

const PARTS = {
  "part-0.csv": ordersCsv(lateOrders().slice(0, 100)),
  "part-1.csv.gz": gzipSync(strToU8(ordersCsv(lateOrders().slice(100)))),
};

async function section(t, options) {
  const { page } = await site.open(t, "#your-data", options);
  await page.locator("lookback-advisor h1").waitFor();
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).first().click();
const isWhole = (page) => shows(page, ".verdict", /It misses 1 row .* This describes 242 rows/);

function pick(page, files) {
  const given = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
  return page.getByLabel("Choose files").setInputFiles(given);
}

/** A folder named `orders`, on disk. */
function folderOf(t, files) {
  const folder = join(mkdtempSync(join(tmpdir(), "export-")), "orders");
  t.after(() => rmSync(dirname(folder), { recursive: true }));
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Drops what is on disk, as a file manager does. */
async function dropFromDisk(page, files) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

test("a gzipped file, a zipped one and several parts each give the whole table", async (t) => {
  const page = await section(t);
  for (const [name, files] of [
    ["a.csv.gz", { "a.csv.gz": gzipSync(strToU8(ordersCsv())) }],
    ["a.zip", { "a.zip": zipSync({ "a.csv": strToU8(ordersCsv()) }) }],
    ["part-0.csv + 1", PARTS],
  ]) {
    await pick(page, files);
    await shows(page, ".opened code", name);
    await isWhole(page);
    await press(page, "Use other data");
  }
});

test("a folder is chosen or dropped, and kept whole on request", async (t) => {
  const { "part-0.csv": first, "part-1.csv.gz": second } = PARTS;
  const files = { "day=1/part.csv": first, "day=2/part.csv.gz": second, _SUCCESS: "", "day=1/.part.csv.crc": "crc" };
  const folder = folderOf(t, files);
  const page = await section(t);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await shows(page, ".parts", "2 files read");
  await isWhole(page);
  await page.getByLabel("Time between runs").selectOption("12h");
  await page.reload();
  await shows(page, ".awaited strong", "Choose orders/ again to go on.");
  await dropFromDisk(page, [folder]);
  await shows(page, ".verdict", /runs 12 hours apart/);
  await page.getByRole("checkbox", { name: /^Keep th/ }).check();
  await page.locator('.keep[aria-busy="false"]').waitFor();
  await page.reload();
  await shows(page, ".verdict", /runs 12 hours apart.* This describes 242 rows/);

  await dropFromDisk(page, [folderOf(t, {})]);
  await shows(page, "lookback-advisor [role=alert]", "No file could be read in what was dropped.");
  await shows(page, ".opened code", "orders/");
});

test("a bad cell in one part is given with its file", async (t) => {
  const page = await section(t);
  await pick(page, { ...PARTS, "part-2.csv": "id,amount,updated_at,loaded_at\n9,1,soon,2026-01-20 10:00:00" });
  await shows(page, "[role=alert]", /part-2\.csv/);
  await shows(page, "[role=alert]", /line 2, column updated_at: “soon”/i);
});

test("a name that the header repeats is a question, and each choice shows a value", async (t) => {
  const page = await section(t, { viewport: { width: 375, height: 700 } });
  const [header, ...rows] = ordersCsv().trimEnd().split("\n");
  await pick(page, { "a.csv": [`loaded_at,${header}`, ...rows.map((row) => `2026-06-01 09:00,${row}`)].join("\n") });
  await shows(page, "[role=alert] strong", "Which column says when a row reached the warehouse?");
  await shows(page, "[role=alert] button", [
    "loaded_at (column 1) 2026-06-01 09:00",
    `loaded_at (column 5) ${rows[0].split(",").at(-1)}`,
  ]);
  await assertFitsWidth(page);
  await assertAccessible(page);
  await press(page, "loaded_at (column 5)");
  await isWhole(page);
  assert.equal(await page.getByLabel("Arrival column").inputValue(), "loaded_at (column 5)");
});
