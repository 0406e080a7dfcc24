// Moving, adding and deleting rows on the timeline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { amounts, assertAccessible, choose, eventually, shows, texts, useSite } from "../support/lab.js";
import { centreOf, finger, opener, openLine, orderFour, row, whatIfs } from "../support/what-if.js";

const site = useSite();
const PHONE = { viewport: { width: 375, height: 900 }, hasTouch: true, isMobile: true };

async function workshop(t, options) {
  const opened = await site.open(t, "", { viewport: { width: 1280, height: 1000 }, ...options });
  await opened.page.getByRole("button", { name: /window of/ }).waitFor();
  return opened;
}

async function hold(page, { x, y }) {
  await page.mouse.move(x, y);
  await page.mouse.down();
}

test("the first screen shows how late order 4 is, and fetches the larger engine only on intent", async (t) => {
  const { page, requests } = await workshop(t);
  const [arc, from, to] = await Promise.all(
    [".plot .delay.left-out .head", ".plot .left-out .foot", '.grip[aria-label="Order 2"]'].map((it) =>
      centreOf(page.locator(it)),
    ),
  );
  assert.ok(Math.abs(arc.x - to.x) < 2 && arc.x > from.x + 500, "the arc ends on the morning of 19 October");
  assert.match(await row(page, "Order 4").getAttribute("aria-valuetext"), /17\sdays late, left out$/);
  await choose(page, "order_date");
  await amounts(page, "150 €", "250 €");
  assert.deepEqual(
    requests.filter((url) => /full\.|what-if/.test(url)),
    [],
  );

  await Promise.all([page.waitForRequest("**/full.wasm"), row(page, "Order 4").hover()]);
  await shows(page, ".readout", /^Order 4 · 2 Oct/);
});

test("one drag makes order 4 five days late, the amounts follow under the hand, and the axis holds still", async (t) => {
  const { page } = await workshop(t);
  const four = await orderFour(page);
  const [ticks, knob] = [await texts(page, ".axis text"), await page.locator(".knob").boundingBox()];
  await hold(page, four);
  await page.mouse.move(four.x + 15.2 * four.day, four.y, { steps: 6 });
  await amounts(page, "250 €", "250 €");
  await page.mouse.move(four.x + 11.7 * four.day, four.y - 60, { steps: 3 });
  await shows(page, ".readout", "Order 4 · 14 Oct 08:00 · 5 days late");
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await amounts(page, "170 €", "250 €");
  await shows(page, ".remedies", /^A window of 4 days would have caught it/);
  await shows(page, ".count", ["What-if", "1 what-if on"]);
  assert.deepEqual(Object.values(await whatIfs(page)), ["2026-10-14 08:00:00"]);
  assert.deepEqual([await texts(page, ".axis text"), await page.locator(".knob").boundingBox()], [ticks, knob]);

  // Back where it was, it is no what-if.
  await hold(page, await centreOf(row(page, "Order 4")));
  await page.mouse.move(four.x, four.y, { steps: 3 });
  await page.mouse.up();
  await shows(page, ".count", []);
});

test("Escape gives up a drag", async (t) => {
  const { page } = await workshop(t);
  const four = await orderFour(page);
  await hold(page, four);
  await page.mouse.move(four.x + 15 * four.day, four.y, { steps: 3 });
  await amounts(page, "250 €", "250 €");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await amounts(page, "170 €", "250 €");
  await shows(page, ".count", []);
});

test("the row follows while the engine downloads, and a failed download loses nothing", async (t) => {
  const { promise: released, resolve: release } = deferred();
  const prepare = (page) => page.route("**/full.wasm", (route) => released.then(() => route.abort()));
  const { page } = await workshop(t, { prepare });
  const four = await orderFour(page);
  await hold(page, four);
  await page.mouse.move(four.x + 15 * four.day, four.y, { steps: 3 });
  await shows(page, ".readout", "Order 4 · 17 Oct 08:00 · 2 days late");
  await shows(page, ".under .hint", "Loading the engine for what-ifs…");
  await page.mouse.up();
  assert.ok(Math.abs((await centreOf(row(page, "Order 4"))).x - four.x - 15 * four.day) < 2);

  release();
  await shows(page, ".failure p", /could not be downloaded\. Your changes are kept/);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await amounts(page, "250 €", "250 €");
  await shows(page, ".failure", []);
});

function deferred() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}

test("a finger drags a row, and a vertical swipe from one scrolls the page", async (t) => {
  const { page } = await workshop(t, PHONE);
  const touch = await finger(page);
  const four = await orderFour(page);
  await touch.drag({ x: four.x + 8, y: four.y + 9 }, { x: four.x + 8 + 12 * four.day, y: four.y + 14 });
  await shows(page, ".readout", /5 days late$/);
  await touch.lift();
  await shows(page, ".account", /\(14 Oct 08:00\) is before the cutoff/);
  const moved = await whatIfs(page);

  const from = await centreOf(row(page, "Order 4"));
  const scrolled = await page.evaluate(() => scrollY);
  await touch.drag(from, { x: from.x - 20, y: from.y - 250 });
  await touch.lift();
  await page.waitForFunction((before) => scrollY > before + 100, scrolled);
  await eventually(() => whatIfs(page), moved);
});

test("a finger adds a row with a second tap, so a stray one does nothing", async (t) => {
  const { page } = await workshop(t, PHONE);
  const four = await orderFour(page);
  const tap = () => page.touchscreen.tap(four.x + 7 * four.day, four.y - 30);
  await page.touchscreen.tap(four.x, four.y);
  await shows(page, ".readout", /^Order 4 .* 17 days late$/);
  await tap();
  await shows(page, ".readout", "Tap again to add a row · 9 Oct 00:00");
  await shows(page, ".count", []);
  await tap();
  await amounts(page, "170 €", "330 €");
});

test("a click adds a row, which can be moved, and one more undoes it", async (t) => {
  const { page } = await workshop(t);
  const four = await orderFour(page);
  await page.mouse.click(four.x + 8 * four.day, four.y - 30);
  await amounts(page, "170 €", "330 €");
  const five = await centreOf(row(page, "Order 5"));
  await hold(page, five);
  await page.mouse.move(five.x + 8 * four.day, five.y, { steps: 3 });
  await page.mouse.up();
  await amounts(page, "250 €", "330 €");
  await page.getByRole("button", { name: "Undo it" }).click();
  await amounts(page, "170 €", "250 €");
});

test("the keyboard moves, chooses, deletes and adds rows", async (t) => {
  const { page } = await workshop(t);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole("slider", { name: "Cutoff" }).focus();
  await press("Tab", "PageUp", "PageUp", "ArrowLeft", "ArrowLeft");
  await shows(page, ".readout", "Order 4 · 14 Oct 08:00 · 5 days late");
  await press("ArrowRight", "ArrowRight");
  await amounts(page, "250 €", "250 €");
  await shows(page, ".under .hint", /^← → move the row/);
  await assertAccessible(page);

  await press("ArrowDown");
  await shows(page, ".readout", /^Order 3/);
  await press("Delete");
  await amounts(page, "250 €", "200 €");
  await page.getByRole("button", { name: "Undo last" }).press("Enter");
  await amounts(page, "250 €", "250 €");
  assert.equal(await opener(page).and(page.locator(":focus")).count(), 1);

  await openLine(page);
  await page.getByRole("button", { name: "Add a row" }).press("Enter");
  await row(page, "Order 5").and(page.locator(":focus")).waitFor();
  await press("PageDown");
  await shows(page, ".marker.left-out .key", ["5"]);
});

test("among a crowd of dots, the row under the pointer is named, and is the one that moves", async (t) => {
  const { page, lab } = await site.host(t, '<lookback-lab lesson="drift"></lookback-lab>');
  await lab.getByRole("button", { name: /window of/ }).waitFor();
  const from = await centreOf(row(lab, "Order 3"));
  await hold(page, from);
  await shows(lab, ".readout", /^Order 3 · /);
  await page.mouse.move(from.x + 150, from.y, { steps: 3 });
  await page.mouse.up();
  await openLine(lab);
  await shows(lab, ".in-force li span", /^Order 3: ordered_on moved to [^:]*$/);
});

test("without the panel no row moves, but a what-if that is on is still declared", async (t) => {
  const element = `<lookback-lab lesson="orders" panels="figures timeline" vars='{"@strategy": "append"}'></lookback-lab>`;
  const { lab } = await site.host(t, element);
  await amounts(lab, "520 €", "250 €");
  await shows(lab, ".line", "1 what-if on");
  assert.deepEqual([await row(lab, "Order 4").count(), await opener(lab).count()], [0, 0]);
});
