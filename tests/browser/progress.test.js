// A learner's work: in the browser's storage, without it, and in a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerQuestion,
  downloadedText,
  EXERCISE,
  editorOf,
  fileOf,
  goTo,
  graded,
  holds,
  MODEL,
  progressFile,
  SOLUTION,
  write,
} from "../support/course.js";
import { amounts, assertAccessible, shows, useSite } from "../support/lab.js";

const { open } = useSite();
const importFile = (page, file) => page.getByLabel("Import", { exact: true }).setInputFiles(file);

test("the last key press survives a reload, and another tab follows", async (t) => {
  const { page } = await open(t, EXERCISE);
  await write(page, "select 1");
  await page.reload();
  await holds(page, "select 1");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await write(other, "select 2");
  await holds(page, "select 2");
});

test("an export imports elsewhere, where the work that it meets is kept", async (t) => {
  const { page } = await open(t, EXERCISE);
  await write(page, SOLUTION);
  await graded(page, /^Solved/);
  await goTo(page, "#lessons");
  await page.getByLabel("Your name").fill("Binôme 3");
  const exported = await downloadedText(page, "Export");
  assert.equal(JSON.parse(exported).lookback_progress, 1);

  const { page: elsewhere } = await open(t, EXERCISE);
  await write(elsewhere, "select 1");
  await goTo(elsewhere, "#lessons");
  await importFile(elsewhere, fileOf("mine.json", exported));
  await answerQuestion(elsewhere, "Mix them");
  await shows(elsewhere, ".news", /Imported the work of 1 lesson\. Your earlier version is kept/);
  await shows(elsewhere, ".lessons .standing", ["Solved"]);
  assert.equal(await elsewhere.getByLabel("Your name").inputValue(), "Binôme 3");
  await goTo(elsewhere, EXERCISE);
  await holds(elsewhere, SOLUTION);
  await elsewhere.getByRole("button", { name: "Swap it in" }).click();
  await holds(elsewhere, "select 1");
});

test("importing someone else's file asks first, and never changes the name", async (t) => {
  const { page } = await open(t, "#lessons");
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const name = page.getByLabel("Your name");
  await name.pressSequentially("Ada");
  await page.reload();
  const before = await stored();
  const bob = progressFile("Bob", { orders: { exercise: { [MODEL]: "select 2" }, saw_solution: true } });

  await importFile(page, bob);
  await shows(page, "[role=alertdialog]", /the name “Bob”.*this browser is “Ada”/);
  await answerQuestion(page, "Cancel");
  await shows(page, ".news", ["Nothing was changed."]);
  assert.deepEqual(await stored(), before);

  await importFile(page, bob);
  await answerQuestion(page, "Mix them");
  await shows(page, ".lessons .standing", ["Begun"]);
  assert.equal(await name.inputValue(), "Ada");

  await importFile(page, progressFile("ada", { append: { hints: 1 } }));
  await shows(page, ".lessons .standing", ["Begun", "Begun"]);
});

test("what version 0.1 stored opens whole", async (t) => {
  const entries = {
    "lookback.progress.1.name": 'Zoé "Z"',
    "lookback.progress.1.lesson.orders":
      '{"exercise":{"models/orders.sql":"select 1"},"figure":{"models/orders_unsafe.sql":"select * from {{ ref(\'orders_current\') }}"},"hints":2,"saw_solution":true,"best":{"status":"over-par","edits":{"models/orders.sql":"select 2"}},"set_aside":[{"part":"exercise","edits":{"models/orders.sql":"select 3"}}]}',
    "lookback.progress.1.lesson.our own":
      '{"exercise":{"a.sql":null},"figure":{},"hints":0,"saw_solution":false,"best":null,"set_aside":[]}',
  };
  const { page } = await open(t);
  await page.evaluate((all) => Object.assign(localStorage, all) && undefined, entries);
  await goTo(page, "#lessons/orders");
  await amounts(page.locator(".live"), "260 €", "260 €");
  await goTo(page, EXERCISE);
  await holds(page, "select 1");
  await shows(page, ".exercise .standing", ["Solved, over par"]);
  await shows(page, ".exercise .aside pre", ["select 3"]);
  assert.equal(await page.locator(".hints > li").count(), 2);

  await goTo(page, "#lessons");
  const { name, lessons } = JSON.parse(await downloadedText(page, "Export"));
  const [storedName, orders, ourOwn] = Object.values(entries);
  assert.deepEqual([name, lessons], [storedName, { orders: JSON.parse(orders), "our own": JSON.parse(ourOwn) }]);
});

test("each key is stored as it is pressed, so a crash loses nothing", async (t) => {
  const { page } = await open(t, EXERCISE);
  await write(page, "select ");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type("42");
  assert.match(await page.evaluate(() => localStorage["lookback.progress.1.lesson.orders"]), /"select 42"/);
});

test("Reset sets each answer aside; Undo loses no version; discarding one asks", async (t) => {
  const { page } = await open(t, EXERCISE);
  const click = (name) => page.locator(".exercise").getByRole("button", { name }).first().click();
  const setAside = (...texts) => shows(page, ".exercise .aside pre", texts);
  for (const text of ["select 1", "select 2"]) {
    await write(page, text);
    await click("Reset");
    await shows(editorOf(page), ":scope", /append/);
  }
  await goTo(page, "#lessons");
  await page.locator(".lessons").waitFor();
  await page.goBack();
  await setAside("select 2", "select 1");

  await click("Swap it in");
  await holds(page, "select 2");
  await click("Swap it in");
  await holds(page, "select 1");
  await click("Undo");
  await holds(page, "select 2");
  await page.reload();
  await setAside("select 1");

  await click("Discard…");
  await answerQuestion(page, "Cancel");
  await setAside("select 1");
  await click("Discard…");
  await answerQuestion(page, "Discard");
  await setAside();
  await holds(page, "select 2");
});

test("typing one's way back to the starter sets nothing aside", async (t) => {
  const { page } = await open(t, EXERCISE);
  const stored = () => page.evaluate(() => JSON.parse(localStorage["lookback.progress.1.lesson.orders"]));
  await editorOf(page).press("x");
  await editorOf(page).press("Backspace");
  const { exercise, set_aside } = await stored();
  assert.deepEqual([exercise, set_aside], [{}, []]);
});

test("a file that cannot be read changes nothing, and erasing asks first", async (t) => {
  const { page } = await open(t, "#lessons");
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await importFile(
    page,
    progressFile("Pair 1", { orders: { exercise: { [MODEL]: "select 1" } }, other: { hints: 1 } }),
  );
  await shows(page, ".news", /2 lessons\. The work of 1 lesson that this copy does not have is kept/);
  const before = await stored();

  for (const [file, reason] of [
    [fileOf("a.csv", "a,b\n1,2"), /a\.csv is not a progress file/],
    [fileOf("cut.json", '{"lookback_progress": 1, "less'), /cut\.json is damaged/],
    [progressFile("Later", {}, { lookback_progress: 2 }), /later version/],
    [progressFile("Half", { first: { hints: 1 }, orders: { exercise: { [MODEL]: 1 } } }), /Half\.json is damaged/],
    [fileOf("huge.json", '{"lookback_progress": 1, "lessons": {"orders": {"hints": 1e999}}}'), /huge\.json is damaged/],
    [progressFile("Many", Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [at, {}]))), /too large/],
  ]) {
    await importFile(page, file);
    await shows(page, ".news", reason);
    assert.deepEqual(await stored(), before);
  }

  await page.getByRole("button", { name: "Erase…" }).click();
  assert.deepEqual(await stored(), before);
  await answerQuestion(page, "Erase everything");
  await shows(page, ".lessons .standing", []);
  assert.deepEqual(await stored(), {});
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let [key, size] = [0, 1 << 22]; size > 0; key++) {
    try {
      localStorage.setItem(String(key), "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const [name, script, notice] of [
  ["blocked", blockStorage, /does not let the page save/],
  ["full", fillStorage, /storage is full/],
]) {
  test(`${name} storage loses nothing in the open page, and says so`, async (t) => {
    const { page } = await open(t, EXERCISE, { prepare: (page) => page.addInitScript(script) });
    await write(page, SOLUTION);
    await graded(page, /^Solved/);
    await shows(page, ".storage", notice);
    const mayLeave = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert.equal(await mayLeave(), false);

    await goTo(page, "#lessons");
    await shows(page, ".lessons .standing", ["Solved"]);
    await assertAccessible(page);
    await goTo(page, EXERCISE);
    await holds(page, SOLUTION);
    const { lessons } = JSON.parse(await downloadedText(page, "Export my progress"));
    assert.equal(lessons.orders.exercise[MODEL], SOLUTION);
    assert.equal(await mayLeave(), true);
  });
}
