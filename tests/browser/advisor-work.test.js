// "Your data" loses no setting and no pasted text, and stores data only on request.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, assertFitsWidth, choose, downloadFrom, eventually, shows, useSite } from "../support/lab.js";
import { ordersCsv } from "../support/orders.js";
import { crash, shareAndReturn, stored, tamper } from "../support/saved.js";
import { workbook } from "../support/workbook.js";

const site = useSite({ pages: { "/elsewhere.html": "<title>Elsewhere</title>" } });

/** An amount of `ordersCsv`, which no setting holds. */
const A_CELL = /1080\.25/;

async function section(t, options) {
  const { page } = await site.open(t, "#your-data", options);
  await page.locator("lookback-advisor h1").waitFor();
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const holds = (field, value) => eventually(() => field.inputValue(), value);
const box = (page) => page.locator("textarea#pasted");
const keepBox = (page) => page.getByRole("checkbox", { name: /^Keep th/ });

function pick(page, name, content = ordersCsv()) {
  return page.getByLabel("Choose files").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

async function paste(page, text) {
  await box(page).fill(text);
  await press(page, "Read");
}

async function configure(page) {
  await page.getByLabel("Today, my model looks back").fill("2");
  await page.getByLabel("Time between runs").selectOption("6h");
  await choose(page, "A version, or an event");
  await page.getByLabel("Time zone, if not written").pressSequentially("Asia/Tokyo");
}

const isConfigured = (page) => shows(page, ".verdict", /window of 2 days.* runs 6 hours apart.* Asia\/Tokyo/);
const isUnconfigured = (page) => shows(page, ".verdict", /runs 1 day apart.* UTC;/);

test("the names for a query and the text in the box survive a reload, Share, Back and a crash", async (t) => {
  const page = await section(t);
  await choose(page, /your warehouse/);
  await page.getByLabel("Today, my model looks back").fill("9");
  await page.getByRole("combobox", { name: "Warehouse" }).selectOption("postgres");
  await page.getByLabel("Table", { exact: true }).fill("raw.orders");
  await page.getByLabel("Filter column").fill("paid_at");
  await page.getByLabel("Arrival column").fill("etl_ts");
  await box(page).pressSequentially("lookback1/set");
  const assertAll = async (page) => {
    await shows(page, ".copyable pre", /paid_at.* raw\.orders/);
    await holds(page.getByLabel("Today, my model looks back"), "9");
    await holds(page.getByRole("combobox", { name: "Warehouse" }), "postgres");
    await holds(box(page), "lookback1/set");
  };
  await page.reload();
  await assertAll(page);
  await shareAndReturn(page);
  await assertAll(page);
  await page.goto(new URL("/elsewhere.html", page.url()).href);
  await page.goBack();
  await assertAll(page);
  const next = await crash(page);
  await press(next, "Open it");
  await assertAll(next);
});

test("a file is asked for again, and its settings go to it and not to another", async (t) => {
  const page = await section(t, { viewport: { width: 375, height: 700 } });
  await pick(page, "orders.csv");
  await configure(page);
  assert.doesNotMatch(JSON.stringify(await stored(page)), A_CELL);
  await page.reload();
  await shows(page, ".awaited strong", "Choose orders.csv again to go on.");
  await assertFitsWidth(page);
  await assertAccessible(page);
  await pick(page, "orders.csv");
  await isConfigured(page);
  await shows(page, "lookback-offer p", []);

  await page.reload();
  await pick(page, "orders.csv", ordersCsv().replace("id,", "refund_id,"));
  await isUnconfigured(page);
  await press(page, "Open it");
  await pick(page, "refunds.csv");
  await isUnconfigured(page);
  await press(page, "Use them");
  await isConfigured(page);
});

test("a workbook opens again on the sheet that was chosen", async (t) => {
  const page = await section(t);
  const book = workbook({ All: ordersCsv(), Few: "paid_at,etl_ts\n2026-01-01,2026-01-02" });
  await pick(page, "a.xlsx", book);
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("Few");
  await shows(page, ".verdict", /arrive at etl_ts/);
  await configure(page);
  await page.reload();
  await pick(page, "a.xlsx", book);
  await isConfigured(page);
  await shows(page, ".verdict", /arrive at etl_ts/);
});

for (const [what, bring] of [
  ["a file", (page) => pick(page, "orders.csv")],
  ["pasted text", (page) => paste(page, ordersCsv())],
]) {
  test(`${what} is stored only while the box is ticked, and closing it can be undone`, async (t) => {
    const page = await section(t);
    await bring(page);
    await configure(page);
    await press(page, "Use other data");
    assert.doesNotMatch(JSON.stringify(await stored(page)), A_CELL);
    await press(page, "Open it");
    await isConfigured(page);

    await keepBox(page).check();
    await page.locator('.keep[aria-busy="false"]').waitFor();
    assert.deepEqual((await stored(page)).files, [ordersCsv()]);
    await page.reload();
    await isConfigured(page);
    await keepBox(page).uncheck();
    await eventually(async () => A_CELL.test(JSON.stringify(await stored(page))), false);
    await page.reload();
    await shows(page, ".awaited strong", /again to go on\.$/);
    await bring(page);
    await isConfigured(page);
  });
}

test("the tick for one file does not store the next", async (t) => {
  const page = await section(t);
  await pick(page, "few.csv", "updated_at,loaded_at\n2026-01-01,2026-01-02");
  await keepBox(page).check();
  await press(page, "Use other data");
  await pick(page, "orders.csv");
  await isUnconfigured(page);
  assert.equal(await keepBox(page).isChecked(), false);
  assert.doesNotMatch(JSON.stringify(await stored(page)), A_CELL);
});

test("pasted text with a bad cell stays in its box, over a reload too, until it is mended", async (t) => {
  const page = await section(t);
  const lines = ordersCsv().split("\n");
  const text = lines.with(99, "100,5,soon,2026-01-20 10:00:00").join("\n");
  await paste(page, text);
  await shows(page, "[role=alert] > p:first-child", /^Line 100, /);
  await holds(box(page), text);
  await page.reload();
  await holds(box(page), text);
  await press(page, "Read");
  await press(page, "Edit line 100");
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.insertText(lines[99]);
  await press(page, "Read");
  await shows(page, ".verdict h2", /^No: /);
  await box(page).waitFor({ state: "detached" });
  assert.doesNotMatch(JSON.stringify(await stored(page)), A_CELL);

  await configure(page);
  await press(page, "Edit");
  await holds(box(page), ordersCsv());
  await paste(page, lines.toSpliced(5, 1).join("\n"));
  await shows(page, ".verdict", /This describes 241 rows/);
  await isConfigured(page);
});

test("a sample comes back as it was shaped", async (t) => {
  const page = await section(t);
  await choose(page, /A sample/);
  await page.getByRole("slider", { name: /Longest delay/ }).fill("30");
  await configure(page);
  await page.reload();
  await isConfigured(page);
  await holds(page.getByRole("slider", { name: /Longest delay/ }), "30");
});

test("what is copied or downloaded answers the field that is still being typed in", async (t) => {
  const page = await section(t, { permissions: ["clipboard-read", "clipboard-write"] });
  // As a tap on a phone does, this leaves the focus in the field.
  const tap = (name) => page.getByRole("button", { name }).dispatchEvent("click");
  await pick(page, "orders.csv");
  await page.getByLabel("What is a row of your model?").selectOption("group");
  await page.getByLabel("Grouped by").selectOption("id");
  await page.getByLabel("The model reads").pressSequentially("stg_orders");
  await tap("Copy");
  await shows(page, ".copyable [role=status]", "Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /ref\('stg_orders'\)/);
  assert.equal(copied, await page.locator(".copyable pre").textContent());

  const share = page.getByLabel("Share of rows to catch");
  await share.fill("");
  await share.pressSequentially("95");
  const [file] = await Promise.all([page.waitForEvent("download"), tap("Report (JSON)")]);
  assert.equal(JSON.parse(readFileSync(await file.path())).advice[1].goal.percent, "95");

  await page.getByLabel("Time zone, if not written").pressSequentially("Asia/Tokyo");
  const report = JSON.parse(readFileSync(await (await downloadFrom(page, "Report (JSON)")).path()));
  assert.equal(report.setup.zone, "Asia/Tokyo");

  await page.getByLabel("Today, my model looks back").fill("");
  await tap("Copy");
  await page.locator("#today:focus:invalid").waitFor();
});

test("saved settings that are damaged do not break the page", async (t) => {
  const page = await section(t);
  for (const damage of [{ unit: 0 }, { route: "nowhere" }, { queryOptions: { leave_out: ["soon"] } }]) {
    await page.getByLabel("Today, my model looks back").fill("9");
    await tamper(page, "advisor", damage);
    await page.reload();
    await holds(page.getByLabel("Today, my model looks back"), "3");
  }
});

test("on a phone, the error in pasted rows comes into view each time that they are read", async (t) => {
  const page = await section(t, { viewport: { width: 375, height: 700 } });
  const isInView = () =>
    page.locator(".failure").evaluate((notice) => notice.getBoundingClientRect().bottom <= innerHeight + 1);
  await box(page).fill(ordersCsv().split("\n").slice(0, 30).with(2, "oops").join("\n"));
  await press(page, "Read");
  await eventually(isInView, true);
  await page.evaluate(() => scrollTo(0, 0));
  await box(page).pressSequentially(" ");
  assert.equal(await isInView(), false);
  await press(page, "Read");
  await eventually(isInView, true);
});
