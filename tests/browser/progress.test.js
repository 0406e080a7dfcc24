// A learner's work: in the browser's storage, without it, and in a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  downloadedText,
  EXERCISE,
  fileOf,
  goTo,
  graded,
  holds,
  MODEL,
  progressFile,
  SOLUTION,
  write,
} from "../support/course.js";
import { assertAccessible, shows, useSite } from "../support/lab.js";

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
  await shows(elsewhere, ".news", /Imported the work of 1 lesson\. Your earlier version is kept/);
  await shows(elsewhere, ".lessons .standing", ["Solved"]);
  assert.equal(await elsewhere.getByLabel("Your name").inputValue(), "Binôme 3");
  await goTo(elsewhere, EXERCISE);
  await holds(elsewhere, SOLUTION);
  await elsewhere.getByRole("button", { name: "Swap it in" }).click();
  await holds(elsewhere, "select 1");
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
  await page.getByRole("button", { name: "Erase everything" }).click();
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
