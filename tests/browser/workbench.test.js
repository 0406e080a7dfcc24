// The editor, the rows and the prompt, under the first screen's lab.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  amounts,
  assertAccessible,
  assertFitsWidth,
  choose,
  eventually,
  setWindow,
  shows,
  texts,
  useSite,
} from "../support/lab.js";

const MODEL = "models/orders_unsafe.sql";
const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const site = useSite({ headers: () => ({ "Content-Security-Policy": strictPolicy }) });

async function workbench(t, options) {
  const opened = await site.open(t, "", options);
  const { page } = opened;
  await page.locator('lookback-lab[state="ready"]').waitFor();
  const before = opened.requests.length;
  await page.locator("lookback-workbench-panel summary").click();
  const bench = page.locator("lookback-workbench");
  await bench.locator(".branch").first().waitFor();
  return { ...opened, bench, editor: bench.locator(".source .cm-content"), fetched: opened.requests.slice(before) };
}

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const tab = (bench, name) => bench.getByRole("tab", { name }).click();
const editsOf = (bench) => bench.evaluate((element) => element.edits);

/** Starts a new line just before the model's `endif`. */
async function addToFilter(editor, text) {
  for (const key of ["ControlOrMeta+End", "ArrowUp", "ArrowUp", "End", "Enter"]) await editor.press(key);
  await editor.pressSequentially(text);
}

async function ask(bench, line) {
  await bench.locator("textarea").fill(line);
  await bench.locator("textarea").press("Enter");
  return bench.locator(".exchange").last();
}

test("an edit is played where the reader is, with both branches in view", async (t) => {
  const { page, lab, bench, editor, fetched } = await workbench(t);
  assert.ok(
    fetched.some((url) => url.endsWith("full.wasm")),
    "it was downloaded before it was asked for",
  );
  await setWindow(lab, 3);
  await choose(lab, /^3\./);
  await shows(bench, ".branch:last-child .cm-content", /interval '3 days'$/);
  await addToFilter(editor, "or true");
  await amounts(lab, "260 €", "260 €");
  await shows(page, ".brief b", /^260 € 260 €/);
  await shows(bench, ".branch:last-child .cm-content", /interval '3 days'or true$/);
  await shows(bench, ".branch:first-child .cm-content", 'select * from "warehouse"."main"."raw_orders"');

  await press(page, "Share");
  const { lab: shared } = await site.open(t, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await amounts(shared, "260 €", "260 €");
  await page.keyboard.press("Escape");

  await press(bench, "Reset");
  await amounts(lab, "170 €", "260 €");
  await press(bench, "Undo");
  await amounts(lab, "260 €", "260 €");
});

test("a mistake is marked in place, a column is completed, and Tab leaves", async (t) => {
  const { page, lab, bench, editor } = await workbench(t);
  await addToFilter(editor, "and '€𝄞' <> '' and ingestd_at is not null");
  await shows(bench, ".fault", "ingestd_at");
  await shows(bench, ".faults", /line 14 on incremental runs only .*did you mean `ingested_at`/);
  await press(bench, `${MODEL}, line 14`);
  await page.keyboard.type("inge");
  await shows(bench, '[role="option"][aria-selected] .cm-completionLabel', "ingested_at");
  await bench.getByRole("option", { name: /^ingested_at/ }).click();
  await shows(bench, ".faults", "The code compiles.");
  await page.keyboard.press("Tab");
  assert.equal(await bench.locator(".source:focus-within").count(), 0);

  await bench.getByRole("combobox", { name: "File" }).selectOption("scenario.yml");
  await editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("figurs: 1\n");
  await shows(bench, ".fault", "figurs");
  await shows(page, ".brief", "This scenario cannot be played.");
  await tab(bench, "Source rows");
  await shows(bench, ".notice", /once the error in scenario\.yml is mended/);
  await press(bench, "Undo");
  await page.locator('lookback-lab[state="ready"]').waitFor();
  await amounts(lab, "170 €", "250 €");
});

test("what if this order came a week later, by keyboard", async (t) => {
  const { page, lab, bench } = await workbench(t);
  await choose(lab, "ingested_at");
  await bench.getByRole("tab", { name: "Code" }).press("ArrowRight");
  await bench.getByRole("button", { name: "Later: order_id 3" }).press("ArrowDown");
  await page.keyboard.press("Enter");
  await shows(bench, ".question", /^What if order_id 4 came days later/);
  await page.keyboard.press("Enter");
  await lab.getByRole("radio", { name: /^4\. order_id 4, 7 days later/, checked: true }).waitFor();
  await amounts(lab, "260 €", "260 €");
  assert.equal(await bench.getByLabel("ingested_at, order_id 4").inputValue(), "2026-10-26 07:30:00");
  await shows(bench, ".done", /^The row now arrives at step 4/);

  await bench.getByRole("combobox", { name: "Step" }).selectOption({ index: 1 });
  await amounts(lab, "170 €", "170 €");
  await press(bench, "Add a step");
  await lab.getByRole("radio", { name: /^5\. The run of \d+\sOct/, checked: true }).waitFor();
  await press(bench, "Reset");
  await lab.getByRole("radio", { name: /^3\./, checked: true }).waitFor();
});

test("cells are edited, and rows added and deleted", async (t) => {
  const { lab, bench } = await workbench(t);
  await tab(bench, "Source rows");
  const amount = bench.getByLabel("amount_cents, order_id 4");
  await amount.fill("<b>lots</b>");
  await amount.press("Enter");
  await shows(bench, ".sheet .notice", "amount_cents expects a whole number.");
  await press(bench, "Undo");
  await eventually(() => amount.inputValue(), "8000");
  await amount.fill("9000");
  await press(bench, "Add a row");
  // The new row is on time, unlike the one that it is modelled on.
  await amounts(lab, "260 €", "350 €");
  await press(bench, "Delete order_id 4");
  await amounts(lab, "260 €", "260 €");
});

test("the prompt answers as dbt does, on a copy of the step's warehouse", async (t) => {
  const { page, lab, bench } = await workbench(t);
  const sum = "select sum(amount_cents) from {{ ref('orders_unsafe') }} where not is_deleted";
  await press(bench, "New file");
  await bench.getByLabel("Path").fill("../up.sql");
  await press(bench, "Create");
  await shows(bench, ".naming [role=alert]", /^Write a path in the project/);
  await bench.getByLabel("Path").fill("models/mine.sql");
  await press(bench, "Create");
  await tab(bench, "Prompt");
  await shows(await ask(bench, "select id from mine"), "td", "1");
  await shows(await ask(bench, sum), "td", "17000");
  await shows(
    await ask(bench, "dbt run --full-refresh"),
    "pre",
    /OK created sql incremental model main\.orders_unsafe .*Done\. PASS=4/,
  );
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await bench.locator("textarea").press(key);
  await shows(bench.locator(".exchange").last(), "td", "25000");
  await amounts(lab, "170 €", "250 €");
  await shows(await ask(bench, "select '<img src=x>' as a"), "td", "<img src=x>");
  await shows(await ask(bench, "dbt rn"), ".failed, pre", /^failed .*did you mean `run`/);

  await press(bench, "Start over");
  await shows(page, "[role=alertdialog] li", ["dbt run --full-refresh"]);
  await press(page.getByRole("alertdialog"), "Start over");
  await shows(bench, ".exchange", []);
  await shows(await ask(bench, "help"), "pre", /dbt build.*select \* from.*describe orders_unsafe/);
  await shows(await ask(bench, sum), "td", "17000");
  await choose(lab, /^1\./);
  await shows(bench, ".log", /as step 1 left it/);
  await shows(await ask(bench, sum), "td", "35000");
});

test("`editable` leaves one file to change, and a host's edits can be undone", async (t) => {
  const { bench, editor } = await workbench(t);
  await bench.evaluate((element, path) => Object.assign(element, { editable: [path] }), MODEL);
  await shows(bench, ".path option:first-child", MODEL);
  assert.deepEqual(
    (await texts(bench, ".path option")).filter((path) => /scenario|\.csv/.test(path)),
    [],
  );
  await bench.getByRole("combobox", { name: "File" }).selectOption("models/orders_current.sql");
  await editor.pressSequentially("x");
  await tab(bench, "Source rows");
  await bench.getByRole("cell", { name: "8000" }).waitFor();
  assert.equal(await bench.locator(".panel :is(input, button)").count(), 0);
  assert.deepEqual(await editsOf(bench), {});

  await bench.evaluate((element, path) => Object.assign(element, { edits: { [path]: "select 1" } }), MODEL);
  await press(bench, "Undo");
  assert.deepEqual(await editsOf(bench), {});
});

/** Has the next call into each of the page's engines trap, or never end, in the middle of the wasm. */
function derail(page, how) {
  const inWorker = (how) => {
    TextDecoder.prototype.decode = () => {
      while (how === "spin");
      throw new WebAssembly.RuntimeError("unreachable");
    };
  };
  // A worker that has just been stopped may still be listed.
  const unlessStopped = (error) => assert.match(error.message, /has been closed/);
  return Promise.all(page.workers().map((worker) => worker.evaluate(inWorker, how).catch(unlessStopped)));
}

for (const how of ["trap", "spin"]) {
  test(`after a ${how} the page carries on, with the edits and the prompt's warehouse`, async (t) => {
    const { page, lab, bench, editor } = await workbench(t);
    await addToFilter(editor, "or true");
    await amounts(lab, "250 €", "250 €");
    const edits = await editsOf(bench);
    await tab(bench, "Prompt");
    await shows(await ask(bench, "delete from orders_unsafe where order_id > 1"), "pre", "OK");

    await derail(page, how);
    const doomed = await ask(bench, "delete from orders_unsafe");
    if (how === "spin") await press(bench, "Stop");
    await shows(doomed, "p", how === "spin" ? /Stopped/ : /The engine crashed/);
    await shows(await ask(bench, "select count(*) from orders_unsafe"), "td", "1");
    assert.deepEqual(await editsOf(bench), edits);

    // Now while an edit is being checked and played. The next edit is all that it takes.
    await tab(bench, "Code");
    await derail(page, how);
    await addToFilter(editor, "and order_id <> 3");
    await shows(bench, ".waiting p, .failure p:first-child", how === "spin" ? /taking a while/ : /The engine crashed/);
    await editor.press("Backspace");
    await editor.press("4");
    await amounts(lab, "170 €", "250 €");
    await shows(bench, ".faults", "The code compiles.");
    assert.match((await editsOf(bench))[MODEL], /or true\nand order_id <> 4\n/);
  });
}

for (const [colorScheme, width, locale, words] of [
  ["light", 1200, "en-GB", /^Code Source rows Prompt Fixes$/],
  ["dark", 375, "fr-FR", /^Code Lignes source Console Corrections$/],
]) {
  test(`in ${locale}, ${colorScheme} and ${width} px it fits, passes axe and keeps to a strict policy`, async (t) => {
    const refusals = [];
    const prepare = (page) => page.on("console", (it) => it.type() === "error" && refusals.push(it.text()));
    const { page, bench, editor } = await workbench(t, {
      colorScheme,
      locale,
      viewport: { width, height: 800 },
      prepare,
    });
    const check = async () => {
      assert.deepEqual(refusals, []);
      await assertFitsWidth(page);
      await assertAccessible(page);
      // axe itself asks for what the policy refuses.
      refusals.length = 0;
    };
    await shows(bench, '[role="tab"]', words);
    await editor.press("ControlOrMeta+End");
    await editor.pressSequentially("oops oops");
    await bench.locator(".fault").first().waitFor();
    await check();
    await bench.locator("#tab-rows").click();
    await bench.locator(".later").first().click();
    await check();
    await bench.locator("#tab-prompt").click();
    await (await ask(bench, "dbt build")).locator("pre").waitFor();
    await (await ask(bench, "select * from raw_orders")).locator("table").waitFor();
    await check();
  });
}
