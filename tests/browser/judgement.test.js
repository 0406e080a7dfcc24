// Nothing on the page is green over something wrong. crates/lab/tests/judgement.rs walks every lesson's controls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXERCISE, graded, SOLUTION, write } from "../support/course.js";
import { amounts, assertAccessible, choose, eventually, shows, texts, useSite } from "../support/lab.js";
import { ROOT } from "../support/runtime.js";

const site = useSite();
const ofOrders = (path) => readFileSync(join(ROOT, "lessons/orders", path), "utf8");
const MODEL = ofOrders("models/orders_unsafe.sql");
const CHANGES = "steps/2-changes.csv";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Waits for the sign of each step. */
function signs(lab, ...expected) {
  const read = () =>
    lab.locator(".step").evaluateAll((all) => all.map((it) => it.querySelector(".icon")?.classList[1]));
  return eventually(read, expected);
}

async function workshop(t) {
  const { page, lab } = await site.open(t);
  await page.locator('lookback-lab[state="ready"]').waitFor();
  await page.locator("lookback-workbench-panel summary").click();
  const bench = page.locator("lookback-workbench");
  await bench.locator(".branch").first().waitFor();
  return { page, lab, bench, type: (text) => write(page, text, bench.locator(".source .cm-content")) };
}

async function lesson(t, name) {
  return (await site.host(t, `<lookback-lab lesson="${name}"></lookback-lab>`)).lab;
}

test("under append, no window is advised, since it would add more copies", async (t) => {
  const { lab, type } = await workshop(t);
  await type(MODEL.replace("delete+insert", "append"));
  await amounts(lab, "520 €", "250 €");
  await shows(lab, ".account", /is there more than once/);
  await shows(lab, ".unproved", []);
  assert.deepEqual(await texts(lab, ".remedy"), []);
  assert.doesNotMatch((await texts(lab, ".explanation")).join(), /window/);
});

test("a control that the model ignores says so, and nothing else moves it", async (t) => {
  const { page, lab, type } = await workshop(t);
  await type(MODEL.replace('{{ var("lookback_days") }}', "5"));
  await shows(lab, ".idle-note", ["“Lookback window” has no effect: the model does not use lookback_days."]);
  assert.equal(await lab.locator(".handle").count(), 0);
  assert.equal(await lab.getByRole("button", { name: /window of/ }).count(), 0);
  await assertAccessible(page);
  await type(MODEL);
  await shows(lab, ".idle-note", []);
});

test("a column that is dropped, or that never reaches the table, is named", async (t) => {
  const { lab, type } = await workshop(t);
  await choose(lab, "ingested_at");
  await type(MODEL.replace("*", "* exclude (order_date)"));
  await shows(lab, ".finding.wrong p", ["1 column missing", "orders_unsafe lacks order_date."]);
  await type(MODEL.replace("*", "* replace (order_date + 1 as order_date)"));
  await shows(lab, ".account", /^4 rows differ from the expected rows in order_date\./);

  const schema = await lesson(t, "schema-change");
  await choose(schema, "merge");
  await choose(schema, "ignore");
  await shows(schema, ".finding.wrong p", ["1 column missing", "added lacks channel."]);
  assert.equal(await schema.locator(".step:nth-child(2) .icon.right").count(), 0);
});

test("rows typed under Code move the truth, and undo takes both back", async (t) => {
  const { lab, bench, type } = await workshop(t);
  await choose(lab, "ingested_at");
  await bench.getByRole("combobox", { name: "File" }).selectOption(CHANGES);
  await type(ofOrders(CHANGES).replace("8000", "9900"));
  await amounts(lab, "269 €", "269 €");
  await shows(lab, ".headline", "Repaired");
  await shows(bench, ".restated", /^The right answer was worked out again/);
  await press(bench, "Undo");
  await amounts(lab, "250 €", "250 €");
  await press(bench, "Redo");
  await amounts(lab, "269 €", "269 €");
  await press(bench, "Restore this file");
  await amounts(lab, "250 €", "250 €");
  assert.deepEqual(await bench.evaluate((element) => element.edits), {});
});

test("a failed command and an empty table are not right", async (t) => {
  const { lab, bench } = await workshop(t);
  await bench.getByRole("tab", { name: "Source rows" }).click();
  await bench.getByLabel("amount_cents, order_id 4").fill("abc");
  await bench.getByLabel("amount_cents, order_id 4").press("Enter");
  await shows(lab, ".headline", "The run failed");
  await shows(lab, ".account", "The model does not run in this step.");

  await press(bench, "Reset");
  await amounts(lab, "170 €", "250 €");
  await choose(lab, /^1\./);
  await bench.getByRole("button", { name: "Delete order_id 4" }).waitFor({ state: "detached" });
  for (const [id, left] of [
    [3, "300 €"],
    [2, "100 €"],
    [1, "no value"],
  ]) {
    await press(bench, `Delete order_id ${id}`);
    await amounts(lab, left, left);
  }
  await shows(lab, ".finding p", ["No rows", "There is nothing to compare."]);
  assert.equal(await lab.locator(".finding.right, .step .icon.right").count(), 0);
  assert.doesNotMatch((await texts(lab, ".explanation")).join(), /right/);
});

test("after a write, the prompt follows the controls, and says where its answers change", async (t) => {
  const { lab, bench } = await workshop(t);
  const ask = async (line, selector, answer) => {
    await bench.locator("textarea").fill(line);
    await bench.locator("textarea").press("Enter");
    await shows(bench.locator(".exchange").last(), selector, answer);
  };
  await bench.getByRole("tab", { name: "Prompt" }).click();
  await ask("delete from orders_unsafe where order_id = 1", "pre", "OK");
  await ask("select count(*) from orders_unsafe", "td", "2");
  await choose(lab, "ingested_at");
  await shows(bench, ".log > :last-child", /^The scenario has changed .* your earlier writes are run again/);
  await ask("select count(*) from orders_unsafe", "td", "3");
  assert.equal(await bench.locator(".change").count(), 1);
});

test("a green headline over wrong tables names its own, and the ticks are not green", async (t) => {
  const lab = await lesson(t, "strategies");
  await choose(lab, "their whole days");
  await choose(lab, /^4\./);
  await shows(lab, ".finding.right p", ["by_overwrite is repaired", "But 4 other tables are wrong."]);
  await signs(lab, "right", "half", "half", "half");
  await choose(lab, /^1\./);
  await shows(lab, ".headline", "by_overwrite is repaired");
});

test("a preview is judged by the task, and gives no advice", async (t) => {
  const { page } = await site.open(t, "#lessons/drift?exercise");
  const lab = page.locator(".exercise > lookback-lab");
  await lab.scrollIntoViewIfNeeded();
  await signs(lab, "warning", "right", "warning");
  await press(page, "Show a solution");
  await page.getByRole("button", { name: /in the editor/ }).click();
  await signs(lab, "right", "right", "right");
  await choose(lab, /^2\./);
  await shows(lab, ".finding.right p", ["Fails, as the task asks", "dbt build must fail at this step."]);
  assert.doesNotMatch((await texts(lab, ".explanation")).join(), /window|full refresh/);
});

test("on a phone a wrong answer gets its grade beside the button, and no green tick", async (t) => {
  const { page } = await site.open(t, EXERCISE, { viewport: { width: 375, height: 667 } });
  await shows(page, ".exercise .stack > .faults", "The code compiles.");
  assert.equal(await page.locator(".exercise .stack > .faults .icon").count(), 0);
  await graded(page, /^Not yet/);
  const [button, grade] = [
    await page.locator(".exercise .actions").boundingBox(),
    await page.locator(".verdict").boundingBox(),
  ];
  assert.ok(button.y >= 0 && grade.y + grade.height <= 667, "both are on the screen");
  assert.ok(grade.y - button.y < 150, "nothing stands between them");
});

test("markers bear the rows' own ids, and a row that is there twice is shown twice", async (t) => {
  const { page } = await site.open(t, EXERCISE);
  await page.locator(".exercise > lookback-lab").scrollIntoViewIfNeeded();
  await shows(page, ".exercise .plot .left-out .key", ["113", "102"]);
  await write(page, SOLUTION.replace("delete+insert", "append").replace(">=", ">"));
  await graded(page, /^Not yet/);
  await shows(page, ".grade .faults p", /^Order 102 is there twice/);
  await shows(page, ".grade .faults td:nth-child(5) mark", ["12000", "11000"]);
});
