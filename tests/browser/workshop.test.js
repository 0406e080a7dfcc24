// The first screen, driven through its real controls. The amounts are those recorded on real dbt.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  amounts,
  assertAccessible,
  assertFitsWidth,
  choose,
  downloadFrom,
  eventually,
  setWindow,
  shows,
  texts,
  useSite,
} from "../support/lab.js";

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const site = useSite({ headers: () => ({ "Content-Security-Policy": strictPolicy }) });

async function workshop(t, options) {
  const { page } = await site.open(t, "", options);
  await page.locator('lookback-lab[state="ready"]').waitFor();
  return page;
}

test("it opens on the surprise, with no click", async (t) => {
  const page = await workshop(t);
  await amounts(page, "170 €", "250 €");
  await shows(page, ".finding p", ["80 € missing", "Order 4 never entered the batch."]);
  await shows(
    page,
    ".account",
    /^Order 4 is missing: source_updated_at \(2 Oct 08:00\) is before the cutoff \(16 Oct 08:00\)/,
  );
  await shows(
    page,
    ".remedies",
    "A window of 16 days would have caught it; so would setting “Filter column” to ingested_at.",
  );
  await shows(
    page,
    ".explanation .aside",
    /replay history.* After the miss, catching up takes a window of 17 days, or a full refresh/,
  );
  await shows(page, ".flag text", ["watermark", "18 Oct 08:00", "cutoff", "16 Oct 08:00"]);
  await shows(page, ".marker.left-out text", ["4", "80 € · left out · 17 days late"]);
  assert.equal(
    await page.getByRole("heading", { level: 1 }).textContent(),
    "The pipeline is green. The revenue is wrong.",
  );
});

test("the controls recompute the amounts", async (t) => {
  const page = await workshop(t);
  for (const [column, days, operator, amount] of [
    ["source_updated_at", 15, ">=", "170 €"],
    ["source_updated_at", 16, ">=", "250 €"],
    ["source_updated_at", 16, ">", "170 €"],
    ["ingested_at", 0, ">=", "250 €"],
    ["order_date", 2, ">=", "150 €"],
    ["order_date", 0, ">=", "350 €"],
    ["source_updated_at", 2, ">=", "170 €"],
  ]) {
    await choose(page.getByRole("radiogroup", { name: "Filter column" }), column);
    await setWindow(page, days);
    await choose(page, operator);
    await amounts(page, amount, "250 €");
  }
});

test("it says “repaired” only when every row matches at every step, and says how far that goes", async (t) => {
  const page = await workshop(t);
  await choose(page, /First load/);
  await shows(page, ".finding p", ["Right at this step", "But step 2 goes wrong."]);

  await setWindow(page, 16);
  await shows(page, ".headline", "Repaired");
  await shows(page, ".explanation .aside", /later still would escape.* replay history.* 17 days, or a full refresh/);

  await choose(page, ">");
  await choose(page, /a late order/);
  await shows(page, ".account", /exactly on the cutoff, which > leaves out\. A window of 17 days/);

  await choose(page, "ingested_at");
  await shows(page, ".headline", "Repaired");
  await shows(page, ".explanation .aside", /^The controls replay history/);
});

test("each row has its fate in words, at each step", async (t) => {
  const page = await workshop(t);
  const fates = async (stage) => (await texts(page, `.stage.${stage} td.fate`)).sort();
  assert.deepEqual(await fates("source"), ["left out", "read", "read", "read"]);
  assert.deepEqual(await fates("batch"), ["replaced", "replaced", "replaced"]);
  assert.deepEqual(await fates("table"), ["missing", "replaced", "replaced", "replaced"]);
  await shows(page, "tr.missing", /missing ?4 ?2026-10-02/);

  await choose(page, /A second correction/);
  await amounts(page, "170 €", "260 €");
  assert.deepEqual(await fates("table"), ["missing", "out of date", "replaced", "replaced"]);
  await shows(page, ".shown td", ["1 Oct 2026", "120 €", "2 Oct 2026", "80 €", "18 Oct 2026", "60 €"]);
});

test("dragging the cutoff moves the window, and the answer follows before it is let go", async (t) => {
  const page = await workshop(t, { viewport: { width: 1280, height: 900 } });
  const knob = await page.locator(".knob").boundingBox();
  const late = await page.locator(".plot .left-out .foot").boundingBox();
  await page.mouse.move(knob.x + knob.width / 2, knob.y + knob.height / 2);
  await page.mouse.down();
  await page.mouse.move(late.x + late.width / 2, knob.y, { steps: 8 });
  await amounts(page, "250 €", "250 €");
  assert.equal((await page.locator(".knob").boundingBox()).y, knob.y);
  await shows(page, ".reading", "16 days");

  await page.mouse.move(0, knob.y);
  await page.mouse.up();
  await page.mouse.move(knob.x, knob.y);
  await shows(page, ".reading", "21 days");
});

test("a finger can drag the cutoff too", async (t) => {
  const page = await workshop(t, { viewport: { width: 375, height: 1000 }, hasTouch: true });
  const { x, y } = await page.locator(".knob").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, at) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: at, y }] });
  await touch("touchStart", x + 10);
  for (let at = x; at > 0; at -= 25) await touch("touchMove", at);
  await amounts(page, "250 €", "250 €");
});

test("the compiled SQL follows the controls", async (t) => {
  const page = await workshop(t);
  await page.getByText("Model and compiled SQL").click();
  const model = readFileSync(new URL("../../lessons/orders/models/orders_unsafe.sql", import.meta.url), "utf8");
  assert.equal(await page.locator(".model pre").first().textContent(), model.trim());
  await choose(page, "order_date");
  await setWindow(page, 5);
  await shows(page, ".model figure:last-child pre", /where order_date >= \(.*interval '5 days'$/);
});

test("a moved control breaks one check, and the report says what it found", async (t) => {
  const page = await workshop(t);
  await shows(page, ".checks summary", "12 checks all hold");
  await setWindow(page, 16);
  await page.getByText("1 does not hold").click();
  await shows(page, ".checks .failed", /lacks order 4.*expected 17000, found 25000/);

  const file = await downloadFrom(page, "Download the report");
  const report = JSON.parse(readFileSync(await file.path(), "utf8"));
  assert.equal(report.status, "failed");
  assert.equal(report.vars.lookback_days, "16");
  assert.equal(report.checks.length, 12);
  assert.deepEqual(
    report.checks.flatMap((check, index) => (check.passed ? [] : [index + 1])),
    [6],
  );
});

test("it works by keyboard alone, and announces the result", async (t) => {
  const page = await workshop(t);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole("radio", { name: "English" }).focus();
  await press("Tab", "ArrowLeft");
  await amounts(page, "150 €", "250 €");
  await press("ArrowRight", "Tab", "End");
  await amounts(page, "250 €", "250 €");
  await shows(page, "lookback-lab [role=status]", /^The dashboard shows 250 € The orders say 250 € Repaired/);

  await press("Home", "Tab", "Tab", "ArrowRight");
  await amounts(page, "170 €", "260 €");
  await press("ArrowLeft", "Tab", "ArrowLeft");
  const cutoff = page.getByRole("slider", { name: "Cutoff" });
  await eventually(() => cutoff.getAttribute("aria-valuetext"), /^17\sOct\s08:00, 1\sday$/);

  // Advice is out of reach until a replay has proved it.
  await page.getByRole("button", { name: /window of/ }).waitFor();
  await press("Tab", "Tab", "Enter");
  await amounts(page, "250 €", "250 €");
  await press("ArrowLeft");
  await shows(page, ".reading", "15 days");
});

test("in French, words, numbers and dates are French, and the choice is remembered", async (t) => {
  const page = await workshop(t);
  await setWindow(page, 3);
  await choose(page, "Français");
  await shows(page, ".headline", "Il manque 80 €");
  await shows(
    page,
    ".account",
    /^La commande 4 manque : source_updated_at \(2 oct\. 08:00\) précède le seuil \(15 oct/,
  );
  await shows(page, ".reading", "3 jours");
  await shows(page, ".checks summary", "12 vérifications tout passe");
  await page.reload();
  await shows(page, ".figure dt", ["Le tableau de bord affiche", "Les commandes disent"]);
  assert.match(await page.title(), /^Le pipeline est au vert/);
});

test("it starts in the browser's language, and needs no storage", async (t) => {
  const blockStorage = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const page = await workshop(t, { locale: "fr-CA", prepare: (page) => page.addInitScript(blockStorage) });
  await shows(page, ".headline", "Il manque 80 €");
  await choose(page, "English");
  await shows(page, ".headline", "80 € missing");
});

test("a phone shows the column that explains the miss, and its buttons suit a finger", async (t) => {
  const page = await workshop(t, { viewport: { width: 375, height: 800 } });
  for (const column of ["source_updated_at", "order_date"]) {
    await choose(page, column);
    await shows(page, ".source th.filtered", column);
    const { x, width } = await page.locator(".source .left-out .filtered").first().boundingBox();
    assert.ok(x + width <= 375, `${column} ends at ${x + width}`);
  }
  await shows(page, ".steps .current", /^2\. A correction/);
  await page.locator("lookback-workbench-panel summary").click();
  for (const name of ["Share", "Embed", "Reset"]) {
    const { width, height } = await page.getByRole("button", { name }).boundingBox();
    assert.ok(Math.min(width, height) >= 44, `${name} is ${width} by ${height}`);
  }
  assert.ok((await page.locator(".tools .label", { hasText: "Reset" }).boundingBox()).width > 20);
});

test("in print, where backgrounds are left out, what is chosen is in ink", async (t) => {
  const page = await workshop(t, { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  const colours = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  assert.deepEqual(
    new Set(await colours(".control label:has(:checked), :checked + .number")),
    new Set(["rgb(30, 33, 39)"]),
  );
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test(`in ${colorScheme} at ${width} px it fits, passes axe and keeps to a strict policy`, async (t) => {
    const refusals = [];
    const prepare = (page) =>
      page.on("console", (message) => message.type() === "error" && refusals.push(message.text()));
    const page = await workshop(t, { colorScheme, viewport: { width, height: 800 }, prepare });
    for (const summary of await page.locator("summary").all()) await summary.click();
    assert.equal(await page.locator(".lab").evaluate((lab) => getComputedStyle(lab).colorScheme), colorScheme);
    assert.deepEqual(refusals, []);
    await assertFitsWidth(page);
    await assertAccessible(page);
  });

  test(`at ${width} px the slider holds still while the answer changes`, async (t) => {
    const page = await workshop(t, { viewport: { width, height: 900 } });
    const slider = page.getByRole("slider", { name: "Lookback window" });
    const before = await slider.boundingBox();
    await setWindow(page, 16);
    await amounts(page, "250 €", "250 €");
    assert.deepEqual(await slider.boundingBox(), before);
  });
}

test("a panic is reported, and the next try runs in a new worker", async (t) => {
  const page = await workshop(t);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await setWindow(page, 16);
  await shows(page, ".failure", /The engine crashed.*unreachable/);
  await page.getByRole("button", { name: "Try again" }).click();
  await amounts(page, "250 €", "250 €");
  await shows(page, ".failure", []);
  assert.notEqual(page.workers().at(-1), worker);
});
