// "Your data", driven through its real controls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertAccessible,
  assertFitsWidth,
  choose,
  downloadFrom,
  eventually,
  shows,
  texts,
  useSite,
} from "../support/lab.js";
import { lateOrders, ordersCsv } from "../support/orders.js";
import { ROOT } from "../support/runtime.js";
import { workbook } from "../support/workbook.js";

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const site = useSite({ headers: () => ({ "Content-Security-Policy": strictPolicy }) });

async function advisor(t, options) {
  const opened = await site.open(t, "#your-data", options);
  await opened.page.locator("lookback-advisor h1").waitFor();
  return opened;
}

/** Drops a file of these bytes, followed by `rows` so many thousand times. */
function drop(page, name, bytes, { rows = "", thousands = 0 } = {}) {
  return page.locator("lookback-advisor").evaluate(
    (section, [name, bytes, rows, thousands]) => {
      const dataTransfer = new DataTransfer();
      const more = Array(thousands).fill(new Blob([rows.repeat(1000)]));
      dataTransfer.items.add(new File([new Uint8Array(bytes), ...more], name));
      section.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
    },
    [name, [...bytes], rows, thousands],
  );
}

async function paste(page, text) {
  await page.locator("textarea#pasted").fill(text);
  await press(page, "Read");
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const downloaded = async (page, name) => readFileSync(await (await downloadFrom(page, name)).path(), "utf8");

test("a French semicolon file is dropped, and the recommendation is read in French", async (t) => {
  const time = new Intl.DateTimeFormat("fr", { dateStyle: "short", timeStyle: "short", timeZone: "UTC" });
  const amount = (value) => `${value.toLocaleString("fr", { minimumFractionDigits: 2 }).replace(/\s/g, "\xa0")} \x80`;
  const lines = lateOrders().map(([id, value, ...times]) => [id, amount(value), ...times.map(time.format)].join(";"));
  const file = ["Commandes;;;", ";;;", "Numéro;Montant;Mise à jour;Chargé le", ...lines].join("\r\n");

  const { page, requests } = await advisor(t, { locale: "fr-FR" });
  await drop(page, "commandes.csv", Buffer.from(file, "latin1"));
  await shows(page, ".verdict h2", "Non : une fenêtre de 3 jours ne suffit pas.");
  await shows(page, ".verdict .detail", /^Elle manque 1 ligne \(0,42 %\), pour une valeur de 1 080,25 €\./);
  await shows(page, ".cards li:first-child > :is(span, strong)", [
    "Pour ne rien perdre, d’après ces seules données",
    "5 jours",
  ]);
  assert.equal(await page.getByLabel("Colonne d’arrivée").inputValue(), "Chargé le");

  const before = requests.length;
  assert.match(await downloaded(page, "Lignes manquées (CSV)"), /Chargé le\r\n244,240,"1\s080,25 €"/);
  await press(page, "Essayer");
  await shows(page, ".verdict h2", "Impossible de dire si une fenêtre de 5 jours suffit.");
  await choose(page, "Une version, ou un événement");
  await shows(page, ".verdict h2", "Une fenêtre de 5 jours a suffi sur cette période.");
  await shows(page, ".copyable pre", /where "Mise à jour" >= .* interval '5 days'/);
  assert.equal(requests.length, before);
});

test("the controls change the answer", async (t) => {
  const { page } = await advisor(t);
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(ordersCsv()) });
  await shows(page, ".verdict", /No: a window of 3 days/);
  await shows(page, ".takeaways h3", /^The filter for a window of 3 days/);
  await page.getByLabel("Count back from").selectOption("clock");
  await shows(page, ".cards li:first-child p", /^The least is 5 days 10 hours\./);
  await page.getByLabel("Missed amount, at most").fill("1100");
  await page.keyboard.press("Enter");
  await shows(page, ".cards li:last-child > :is(span, strong)", ["To miss at most 1,100, on this data only", "3 days"]);
  await page.getByRole("combobox", { name: "Key", exact: true }).selectOption("id");
  await shows(page, ".verdict .detail", /misses 1 key .* The total is off by -1,080\.25\./);
  await page.getByLabel("Today, my model looks back").fill("6");
  await shows(page, ".verdict h2", /window of 6 days/);
  await choose(page, "A version, or an event");
  await shows(page, ".verdict h2", "A window of 6 days was enough for this period.");
  await choose(page, "Current state");
  await shows(page, ".verdict h2", "Cannot tell whether a window of 6 days is enough.");
  await page.getByLabel("Unit of the window").selectOption("hours");
  await page.getByLabel("Today, my model looks back").fill("144");
  await page.keyboard.press("Enter");
  await shows(page, ".takeaways h3", /^The filter for a window of 6 days/);
  assert.equal(await page.getByLabel("Unit of the window").inputValue(), "3600");
  assert.equal(JSON.parse(await downloaded(page, "Report (JSON)")).verdict, "cannot_tell");
});

test("dragging the window redraws without the engine, and the keyboard moves it too", async (t) => {
  const { page } = await advisor(t);
  await choose(page, /A sample/);
  const plot = page.getByRole("slider", { name: "Window" });
  await plot.hover();
  await page.locator(".work").waitFor({ state: "detached" });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.posted = 0;
    Worker.prototype.postMessage = function (...args) {
      window.posted++;
      post.apply(this, args);
    };
  });
  const { x, y, width } = await plot.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width - 10, y + 100, { steps: 5 });
  assert.deepEqual(await texts(page, ".verdict h2"), ["A window of 14 days was enough for this period."]);
  await shows(page, ".pair", /Nothing missed/);
  assert.equal(await page.evaluate(() => window.posted), 0);
  await page.mouse.up();
  await shows(page, ".copyable pre", /14 days/);
  await plot.press("ArrowLeft");
  await eventually(() => plot.getAttribute("aria-valuenow"), `${13 * 86_400}`);

  await page.getByRole("slider", { name: /Longest delay/ }).fill("30");
  await shows(page, ".verdict h2", "No: a window of 13 days is not enough.");
});

test("what the file leaves open is asked, and a cell stays text", async (t) => {
  const { page } = await advisor(t);
  await paste(page, "updated_at\tloaded_at\n03/04/2026\t05/04/2026\n<img src=x>\t05/04/2026\n01/04/2026\t06/04/2026");
  await shows(page, "[role=alert] > p:first-child", /^How should “03\/04\/2026” be read \(line 2, column updated_at\)/);
  await press(page, "Day first");
  await shows(page, "[role=alert] > p:first-child", /^Line 3, column updated_at: “<img src=x>” is not a time/);
  await press(page, "Leave such rows out");
  await shows(page, ".verdict", /Cannot tell .* from 5 Apr 2026 to 6 Apr 2026/);
  assert.equal(await page.locator("img").count(), 0);
});

test("a column that only looks like an arrival is asked about", async (t) => {
  const { page } = await advisor(t);
  await paste(page, ordersCsv().replace("loaded_at", "shipped_at"));
  await shows(page, "[role=alert]", /^Is shipped_at when a row reached the warehouse\?/);
  await press(page, "Yes, use shipped_at");
  await shows(page, ".verdict h2", /^No: /);
});

test("a loose name is asked about too, and a loader's own wins", async (t) => {
  const { page } = await advisor(t);
  await paste(page, ordersCsv().replace("loaded_at", "charged_at"));
  await shows(page, "[role=alert]", /^Is charged_at when a row reached the warehouse\?/);
  await drop(page, "a.csv", Buffer.from("at,payment_received_at,etl_ts\n2026-01-01,2026-01-03,2026-01-02"));
  await shows(page, ".verdict", /rows arrive at etl_ts;/);
});

test("the odd date is the one blamed, and leaving it out can be undone", async (t) => {
  const { page } = await advisor(t);
  const days = Array.from({ length: 28 }, (_, day) => `${day + 1}/04/2026,${day + 1}/04/2026 10:00`);
  await paste(page, ["updated_at,loaded_at", "04/13/2026,1/04/2026 10:00", ...days].join("\n"));
  await shows(
    page,
    "[role=alert] > p:first-child",
    /^Line 2, .*“04\/13\/2026” has the month first.* 32\. Month first: 1\.$/,
  );
  await press(page, "Leave such rows out");
  await shows(page, ".verdict", /This describes 28 rows/);
  assert.equal(await page.getByRole("combobox", { name: "Dates" }).inputValue(), "dmy");
  await press(page, "Undo");
  await shows(page, "[role=alert] > p:first-child", /^Line 2, /);

  // Agreeing to lose one row is not agreeing to lose those that the other order cannot read.
  await press(page, "Leave such rows out");
  await page.getByRole("combobox", { name: "Dates" }).selectOption("mdy");
  await shows(page, "[role=alert] > p:first-child", /has the day first.* 32\. Month first: 1\.$/);
});

test("a frozen watermark gets no tick and no filter, until future dates are left out of it", async (t) => {
  const { page } = await advisor(t);
  await paste(page, ordersCsv([...lateOrders(), [242, 5, new Date("2062-03-01"), new Date("2026-02-20")]]));
  await choose(page, "A version, or an event");
  await shows(page, ".cards strong", ["no window is enough", "no window is enough"]);
  await shows(page, ".takeaways .notice", /^No filter is given while the watermark is frozen/);
  await press(page, "Leave future dates out of the watermark");
  await press(page, "Try it");
  await shows(page, ".verdict h2", "A window of 5 days was enough for this period.");
  await shows(page, ".copyable pre", /'5 days' from {{ this }} where updated_at <= current_timestamp/);
});

test("the verdict names its schedule, operator and zone, and leads to their controls", async (t) => {
  const { page } = await advisor(t);
  await paste(page, ordersCsv());
  await shows(page, ".verdict", /runs 1 day apart, at 00:00 UTC; updated_at >= .* are in UTC;/);
  await press(page, "Change the schedule or zone");
  await page.locator(".schedule select:focus").selectOption("6h");
  await choose(page, ">");
  await page.getByLabel("Time zone, if not written").fill("Asia/Tokyo");
  await page.keyboard.press("Enter");
  await shows(page, ".verdict", /runs 6 hours apart, .* updated_at > .* arrivals included, are in Asia\/Tokyo;/);
});

test("a summary with a future date leads to a query that leaves it out of the watermark", async (t) => {
  const { page } = await advisor(t);
  const summary = readFileSync(join(ROOT, "tests/warehouses/summary.txt"), "utf8");
  await paste(page, summary.replace("/242/0/0/end", "/242/1/1/end"));
  await shows(page, ".takeaways .notice", /^No filter is given while the watermark is frozen/);
  await press(page, "Get a query that leaves future dates out of it");
  await page.getByLabel("Arrival column").fill("loaded_at");
  await eventually(() => page.getByLabel("Count back from").inputValue(), "past");
});

test("an unread sheet withholds the tick until the reader says that the table is whole", async (t) => {
  const { page } = await advisor(t);
  await drop(page, "a.xlsx", workbook({ Orders: ordersCsv(lateOrders().slice(0, 240)), Notes: "Made up" }));
  await choose(page, "A version, or an event");
  await shows(page, ".doubts p", "Another sheet was not read, and may hold more of the table.");
  await press(page, "The whole table is in Orders");
  await shows(page, ".verdict h2", "A window of 3 days was enough for this period.");
});

test("a summary pasted on a fresh page gives the filter on the column that it measured", async (t) => {
  const { page } = await advisor(t);
  const names = ["paid_at", "etl_ts", "total", "Asia/Tokyo"].map((name) => Buffer.from(name).toString("hex"));
  const summary = readFileSync(join(ROOT, "tests/warehouses/summary.txt"), "utf8");
  await paste(page, summary.replace(/(setup.*)\/end/, `$1/${names.join("/")}/end`));
  await shows(page, ".verdict", /paid_at >= .* rows arrive at etl_ts; times with no zone are in Asia\/Tokyo/);
  await shows(page, ".copyable pre", /where paid_at >=/);

  await press(page, "Edit");
  const others = names.with(0, Buffer.from("sold_at").toString("hex"));
  await paste(page, summary.replace(/(setup.*)\/end/, `$1/${others.join("/")}/end`));
  await shows(page, ".copyable pre", /where sold_at >=/);
});

test("the grain is asked, and changes the figures and the filter", async (t) => {
  const { page } = await advisor(t);
  await paste(page, ordersCsv());
  await shows(page, ".takeaways", /one row for each source row .* If your model groups rows, do not paste this/);
  await press(page, "Say what a row of your model is");
  await page.locator(".grain select:focus").selectOption("day");
  await shows(page, ".cards li:first-child strong", "4 days");
  await shows(page, ".copyable pre", /date_trunc\('day', /);
  await page.getByLabel("What is a row of your model?").selectOption("group");
  await shows(page, "[role=alert]", "Choose the columns that the model groups by.");
  await page.getByLabel("Grouped by").selectOption("id");
  await page.getByLabel("The model reads").fill("raw.orders");
  await page.keyboard.press("Enter");
  await shows(page, ".copyable pre", /where id in \( select changed\.id from {{ source\('raw', 'orders'\) }}/);
});

test("all that is taken away is about one window, and trying one keeps today's", async (t) => {
  const { page } = await advisor(t);
  await paste(page, ordersCsv());
  await shows(page, ".takeaways", /window of 3 days, .* It misses 1 row .* interval '3 days'.* Missed rows/);
  await press(page, "Try it");
  await shows(page, ".takeaways", /window of 5 days, .* It misses no row .* interval '5 days'(?!.*Missed rows)/);
  assert.equal(JSON.parse(await downloaded(page, "Report (JSON)")).current.window_seconds, 5 * 86_400);
  assert.equal(await page.getByLabel("Today, my model looks back").inputValue(), "3");
  await page.getByRole("slider", { name: "Window" }).press("Home");
  await shows(page, ".takeaways", /window of 0 days, .* It misses 2 rows/);
  assert.match(await downloaded(page, "Missed rows (CSV)"), /\n242,240,.*\r\n243,241,/);
  await press(page, "Back to 3 days");
  await shows(page, ".verdict h2", "No: a window of 3 days is not enough.");
});

test("a backfill can be left out, and put back", async (t) => {
  const { page } = await advisor(t);
  const backfill = Array.from({ length: 50 }, () => [0, 1, new Date("2025-06-01"), new Date("2026-01-20T10:00Z")]);
  await drop(page, "a.csv", Buffer.from(ordersCsv([...lateOrders(), ...backfill])));
  await shows(page, "lookback-advisor .notice", /On 20 Jan 2026, 50 rows arrived over two days late/);
  await press(page, "Leave these rows out");
  await shows(page, ".verdict .detail", /^It misses 1 row/);
  await press(page, "Put them back");
  await shows(page, ".verdict .detail", /^It misses 51 rows/);
});

test("with no arrival column it offers a drift query; with one, a summary to paste back", async (t) => {
  const { page } = await advisor(t);
  await paste(page, "id,updated_at\n1,2026-01-01");
  await press(page, "Get a drift query");
  await page.getByLabel("Table", { exact: true }).fill("raw.orders");
  await page.getByLabel("Incremental model").fill("orders");
  await shows(page, ".copyable pre", /cast\(updated_at as date\).* from raw\.orders/);
  await page.getByLabel("Arrival column").fill("loaded_at");
  await page.getByRole("combobox", { name: "Warehouse" }).selectOption("bigquery");
  await shows(page, ".copyable pre", /tests do not run this dialect.*unix_micros\(cast\(loaded_at/);
  await paste(page, readFileSync(join(ROOT, "tests/warehouses/summary.txt"), "utf8"));
  await shows(page, ".verdict", /worth 1,080\.25\. It reads about .* Assumed: runs 1 day apart/);
  await shows(page, ".takeaways .notice", /^This summary does not name its columns/);
  await page.getByLabel("Filter column").fill("changed_at");
  await page.keyboard.press("Enter");
  await shows(page, ".copyable pre", /where changed_at >=/);
});

test("long work shows its progress, and can be cancelled", async (t) => {
  const { page } = await advisor(t);
  // Seventeen million rows: nobody finishes before the click.
  await drop(page, "big.csv", Buffer.from(ordersCsv([])), { rows: ordersCsv().replace(/.*\n/, ""), thousands: 70 });
  await page.locator("progress[value]").waitFor();
  await press(page, "Cancel");
  await shows(page, "[role=alert]", "Cancelled. Try again");
  await drop(page, "a.parquet", readFileSync(join(ROOT, "crates/intake/tests/files/zstd.parquet")));
  await shows(page, ".setup tbody tr:first-child td:nth-child(2)", "1234.50");
});

test("the first screen does not download it", async (t) => {
  const { page, requests } = await site.open(t);
  await page.locator('lookback-lab[state="ready"]').waitFor();
  const scripts = await Promise.all(
    requests.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()),
  );
  assert.ok(
    !requests.some((url) => /\/full\./.test(url)) && !scripts.some((code) => code.includes("lookback-advisor")),
  );
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 375],
]) {
  test(`in ${colorScheme} at ${width} px each route fits and passes axe`, async (t) => {
    const refusals = [];
    const prepare = (page) =>
      page.on("console", (message) => message.type() === "error" && refusals.push(message.text()));
    const { page } = await advisor(t, { colorScheme, viewport: { width, height: 800 }, prepare });
    for (const [route, sign] of [
      [/A file/, ".drop"],
      [/your warehouse/, "#zones"],
      [/A sample/, ".copyable"],
    ]) {
      await choose(page, route);
      await page.locator(sign).waitFor({ state: "attached" });
      for (const summary of await page.locator("lookback-advisor summary").all()) await summary.click();
      await assertFitsWidth(page);
      await assertAccessible(page);
    }
    assert.deepEqual(refusals, []);
  });
}
