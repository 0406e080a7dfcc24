// The workbench's Fixes tab: what it offers comes out right, and can be taken back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXERCISE, holds, write } from "../support/course.js";
import { amounts, assertAccessible, assertFitsWidth, setWindow, shows, useSite } from "../support/lab.js";
import { ROOT } from "../support/runtime.js";

const site = useSite();
const MODEL = readFileSync(join(ROOT, "lessons/orders/models/orders_unsafe.sql"), "utf8");

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();

async function workshop(t, options) {
  const { page, lab } = await site.open(t, "", options);
  await page.locator('lookback-lab[state="ready"]').waitFor();
  await page.locator("lookback-workbench-panel summary").click();
  const bench = page.locator("lookback-workbench");
  await bench.locator(".branch").first().waitFor();
  const editor = bench.locator(".source .cm-content");
  return { page, lab, bench, editor, tab: (name) => bench.getByRole("tab", { name }).click() };
}

test("a fix that only moves a control is applied, undone and redone", async (t) => {
  const { page, lab, bench, tab } = await workshop(t);
  await tab("Fixes");
  const first = bench.locator(".fix").first();
  await shows(bench, ".fix .what", ["Filter on ingested_at.", "Use a window of 16 days."]);
  await shows(first, ".diff > *", ["Controls", "- filter_column: source_updated_at", "+ filter_column: ingested_at"]);
  await assertAccessible(page);

  await press(first, "Apply this fix");
  await amounts(lab, "250 €", "250 €");
  await shows(bench, ".fixes:focus > p", /^The fix is applied\. .* none does\.$/);

  // Undo leaves alone a control that the fix did not move.
  await setWindow(lab, 5);
  await press(bench, "Undo");
  await amounts(lab, "170 €", "250 €");
  await shows(lab, ".reading", "5 days");
  await shows(bench, ".applied", "");
  await press(bench, "Redo");
  await amounts(lab, "250 €", "250 €");
});

test("a fix that edits the model and moves a control is one change", async (t) => {
  const { page, lab, bench, editor, tab } = await workshop(t);
  const appending = MODEL.replace("delete+insert", "append");
  await write(page, appending, editor);
  await amounts(lab, "520 €", "250 €");
  await tab("Fixes");
  const fix = bench.locator(".fix", { hasText: "Use a window" }).filter({ hasText: "delete+insert" });
  await shows(fix, ".file", ["models/orders_unsafe.sql", "Controls"]);
  await shows(fix, "ins mark", /^delete\+insert \d+$/);
  await press(fix, "Apply this fix");
  await amounts(lab, "250 €", "250 €");
  await shows(lab, ".headline", "Repaired");

  await press(bench, "Undo");
  await amounts(lab, "520 €", "250 €");
  await shows(lab, ".reading", "2 days");
  await tab("Code");
  await holds(page, appending, editor);

  await write(page, `${MODEL} not sql`, editor);
  await tab("Fixes");
  await shows(bench, ".fixes > p", /Mend the errors first/);
});

test("the fixes are read in French on a phone", async (t) => {
  const options = { locale: "fr-FR", viewport: { width: 375, height: 700 }, colorScheme: "dark" };
  const { page, bench, tab } = await workshop(t, options);
  await tab("Corrections");
  await shows(bench, ".fix .what", /^Filtrer sur ingested_at\. Prendre une fenêtre de \d+ jours\.$/);
  const tops = await bench.getByRole("tab").evaluateAll((tabs) => tabs.map((one) => one.offsetTop));
  assert.equal(new Set(tops).size, 1, "the tabs are on one line");
  await assertFitsWidth(page);
  await assertAccessible(page);
});

test("an exercise has no Fixes tab", async (t) => {
  const { page } = await site.open(t, EXERCISE);
  await page.locator(".exercise [role=tab]").first().waitFor();
  assert.deepEqual(await page.locator(".exercise [role=tab]").allTextContents(), ["Code", "Source rows", "Prompt"]);
});
