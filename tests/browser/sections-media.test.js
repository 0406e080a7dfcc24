// "Your data" and "Your model" on a phone and on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFitsWidth, choose, shows, texts, useSite } from "../support/lab.js";

const site = useSite();
const phone = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** The section's own elements that match, and whose box is at fault. The labs and offers inside it are not its own. */
function offenders(section, selector, fault) {
  return section.evaluate(
    ({ shadowRoot }, [selector, fault]) => {
      const isAtFault = {
        small: (box) => Math.min(box.width, box.height) < 43.5,
        outside: (box) => box.right > innerWidth,
      };
      const shown = [...shadowRoot.querySelectorAll(selector)].filter((it) => it.checkVisibility());
      return shown.length
        ? shown.filter((it) => isAtFault[fault](it.getBoundingClientRect())).map((it) => it.outerHTML)
        : ["none"];
    },
    [selector, fault],
  );
}

const TARGETS = ".button, select, summary, .tick, .fault, .segments label, .field > input:not([type=range])";

test("on a phone, every column of a history is on screen, and every control fits a finger", async (t) => {
  const { page } = await site.open(t, "#your-model", phone);
  await page.getByRole("button", { name: "Start from an example" }).click();
  await page.getByLabel("Histories to play").selectOption("200");
  await page.locator('lookback-model .page[aria-busy="false"]').waitFor();
  await page.getByRole("button", { name: "Search for a history" }).click();
  await shows(page, ".verdict h2", /is broken/);
  const section = page.locator("lookback-model");
  assert.deepEqual(await offenders(section, ".runs td, .input td", "outside"), []);
  assert.deepEqual(await offenders(section, TARGETS, "small"), []);
  await assertFitsWidth(page);
});

test("on a phone, the first rows start with the two times, and every control fits a finger", async (t) => {
  const { page } = await site.open(t, "#your-data", phone);
  await choose(page, /A sample/);
  await page.locator(".copyable").waitFor();
  assert.deepEqual((await texts(page, ".setup th .role")).slice(0, 2), ["Filter column", "Arrival column"]);
  const section = page.locator("lookback-advisor");
  assert.deepEqual(await offenders(section, ".setup td:nth-child(-n + 2)", "outside"), []);
  assert.deepEqual(await offenders(section, TARGETS, "small"), []);
});

test("in print, the chosen option needs no background to be read, and no button is left", async (t) => {
  const { page } = await site.open(t, "#your-data");
  await choose(page, /A sample/);
  await page.locator(".copyable").waitFor();
  await page.emulateMedia({ media: "print" });
  const colour = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => getComputedStyle(it).color);
  assert.equal(await colour(".premises .segments label:has(:checked)"), await colour("lookback-advisor h1"));
  assert.equal(await page.locator("lookback-advisor .button:visible").count(), 0);
});
