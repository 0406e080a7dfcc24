// A model over its exports, entered from either end.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { assertAccessible, assertFitsWidth, choose, downloadFrom, eventually, shows, useSite } from "../support/lab.js";
import {
  bringBoth,
  DAILY_SALES,
  editor,
  follow,
  ORDERS,
  press,
  replay,
  replayed,
  search,
  settled,
  upload,
} from "../support/model.js";
import { stored, tamper } from "../support/saved.js";

const site = useSite();

const section = async (t, options) => (await site.open(t, "#your-model", options)).page;
const holds = (field, value) => eventually(() => field.inputValue(), value);
const playing = (page) => page.locator('lookback-model lookback-lab[state="ready"]').waitFor();

/** Drops a file of a header and so many copies of some rows, which the page never has to hold as a string. */
function drop(page, name, header, rows, copies) {
  return page.locator("lookback-model").evaluate(
    (section, [name, header, rows, copies]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([header, ...Array(copies).fill(new Blob([rows]))], name));
      section.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
    },
    [name, header, rows, copies],
  );
}

test("a model is given its export, replayed, opened at its first wrong run, and fixed", async (t) => {
  const page = await section(t);
  await bringBoth(page);
  await holds(page.getByLabel("Arrival time (guessed)"), "loaded_at");
  await shows(page, ".runs-planned", /^There are 7 runs, 1 day apart/);
  await page.getByLabel("Column to add up").selectOption("revenue");
  await assertAccessible(page);

  await replay(page);
  await shows(page, ".answer h2", /^my_model ends wrong with its window of 1 day\. It ends right with [23] days\.$/);
  await shows(page, ".answer .detail", /has 1 row with wrong values\. The sum of revenue is too low by 8,029\.75\.$/);
  await shows(page, ".why", /first wrong after run 5 of 7.*ordered_at .* cutoff/);
  await shows(page, ".points .own > *", /^1 day as written 0 1 0 -8,029\.75 \d+$/);
  await shows(page, ".limits", /has lost its overwritten versions/);
  await assertAccessible(page);

  await press(page, "1 day: open in the player");
  await shows(page, ".opened-point h2:focus", "With a window of 1 day");
  await shows(page, ".opened-point > p", "Run 5 of 7 is the first to go wrong.");
  await shows(page, ".opened-point .explanation", /is out of date/);
  await press(page, "Close the player");

  await page.getByLabel("Another window:").fill("45");
  await press(page, "Play it too");
  await shows(page, ".points tbody tr:last-child > *", /^45 days 0 0 0 0(\.00)? \d+$/);
  await replayed(page);

  await shows(page, ".repair:first-of-type p.muted", /^Source rows read: \d+, against \d+ as it is written\.$/);
  await press(page, "Apply and replay");
  await shows(page, ".answer h2", "my_model ends right on this data.");
  await replayed(page);
  await press(page, "Undo");
  await shows(page, ".answer h2", /ends wrong/);
});

test("from the advisor, one step adds a model and keeps the file, its arrival, its key and the schedule", async (t) => {
  const { page } = await site.open(t, "#your-data");
  await upload(page, "Choose files", "sales.csv", ORDERS);
  const advisor = page.locator("lookback-advisor");
  await advisor.locator(".premises select").last().selectOption("order_id");
  await advisor.locator(".schedule select").first().selectOption("12h");
  await advisor.locator('input[type="time"]').fill("06:00");
  await advisor.locator(".verdict").waitFor();
  await advisor.getByRole("button", { name: "Add your model" }).press("Enter");

  const model = page.locator("lookback-model");
  await shows(model, ".spare", /^sales\.csv Add the model that reads it/);
  await editor(page).fill(DAILY_SALES);
  await holds(model.getByLabel("Arrival time"), "loaded_at");
  await holds(model.getByLabel("Key, if rows are versions"), "order_id");
  await replay(page);
  await shows(model, "h1", "my_model, replayed over sales.csv");
  await shows(model, ".premises", /latest row of each order_id.*12 hours apart, from 2 Mar 18:00/);

  await follow(page, "Your data");
  await shows(advisor, ".opened code", "sales.csv");
  await page.goBack();
  await shows(model, ".answer h2:visible", /ends wrong/);
});

test("with an export, the search takes its bound on lateness from it, until another is chosen", async (t) => {
  const page = await section(t);
  await bringBoth(page);
  await follow(page, "Model and search");
  const bound = page.getByLabel("Rows are late by up to");
  await holds(bound, `${3 * 86_400}`);
  await search(page);
  await shows(
    page,
    ".verdict > p",
    /up to 3 days late\. The bound on lateness comes from your export.* 2 days 22 hours/,
  );
  await bound.selectOption("3600");
  await shows(page, ".lateness", /^The latest row of your export came 2 days 22 hours late/);
  await press(page, "Use that bound");
  await holds(bound, `${3 * 86_400}`);
});

test("the example replays in one click, says why no window mends it, and fits a phone in French", async (t) => {
  const page = await section(t, { locale: "fr-FR", viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  await page.getByRole("link", { name: /rapport quotidien/ }).click();
  await replayed(page);
  await shows(page, ".why", /n’a vu qu’une partie/);
  await shows(page, ".limits", /fictives/);
  await assertFitsWidth(page);
  await assertAccessible(page);

  await choose(page, "English");
  await page.reload();
  await replayed(page);
  await shows(page, ".answer h2", /^daily_revenue ends wrong with its window of 3 days/);
  assert.equal(await page.locator(".plot .point").count(), await page.locator(".points tbody tr").count());
  await choose(page, "Wrong rows");
  await shows(page, ".plot .axis", /Wrong rows/);
  await page.locator(".plot .point.own").click();
  await shows(page, ".opened-point h2", "With a window of 3 days");
  await playing(page);
  await assertFitsWidth(page);
  assert.deepEqual((await stored(page)).files, []);
});

test("the example has an address of its own, which gives way to the replay's", async (t) => {
  const { page } = await site.open(t, "#your-model/example");
  await shows(page, ".answer h2", "daily_revenue ends wrong with its window of 3 days, and widening it is no cure.");
  assert.match(page.url(), /#your-model\/replay$/);
  await replayed(page);
  await follow(page, "Exports");
  await page.getByLabel("Column to add up").selectOption("");
  await replay(page);
  await shows(page, ".points thead th", ["Window", "Missing", "Wrong values", "Too many", "Rows read"]);
});

test("a replay that is stopped gives no verdict, and goes on from there", async (t) => {
  const page = await section(t);
  // Holds back the worker's first piece of work, so that the replay is under way for as long as the test needs.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const gate = new Promise((resolve) => Object.assign(window, { openGate: resolve }));
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.method !== "advance") return post.call(this, message, ...rest);
      window.isHeld = true;
      void gate.then(() => post.call(this, message, ...rest));
    };
  });
  await page.getByRole("link", { name: /daily report/ }).click();
  await shows(page, ".working label", /^0 of \d windows played\.$/);
  await page.waitForFunction(() => window.isHeld);
  await press(page, "Stop");
  await page.evaluate(() => window.openGate());
  await page.locator(".premises").waitFor();
  await shows(page, ".answer h2", "Stopped, with no verdict.");
  await press(page, "Go on");
  await replayed(page);
  await shows(page, ".answer h2", /ends wrong/);
});

test("each input needs its export, a lookup is there from the start, and stand-ins are listed", async (t) => {
  const page = await section(t);
  const joined = DAILY_SALES.replace("as day,", "as day, max(initcap(region)) as region,").replace(
    "{% if",
    "join {{ source('raw', 'customers') }} c on c.name = customer\n{% if",
  );
  await editor(page).fill(joined.replace("(region)", "(c.region)").replace("'orders') }}", "'orders') }} o"));
  await follow(page, "Add your exports");
  const card = (table) => page.getByRole("group", { name: table });
  await upload(card("raw.orders"), "Choose an export", "orders.csv", ORDERS);
  await shows(page, ".launcher [role=status]", /an export for each table/);
  await upload(card("raw.customers"), "Choose an export", "customers.csv", "");
  await shows(page, ".refusal p", /^customers\.csv has no rows to replay/);
  await drop(page, "customers.csv", "name,region\n", "Quillfeather,North\nVandersloot,South\nOkonkwo-Hale,West\n", 1);
  await holds(card("raw.customers").getByLabel("Arrival time"), "");
  await replay(page);
  await shows(page, ".premises", /raw\.customers: 3 rows, there from the start/);
  await shows(page, ".stand-ins", /Function initcap \(guessed\)/);
});

test("what the model lacks is asked for beside the exports, and the field keeps the focus", async (t) => {
  const page = await section(t);
  await bringBoth(page, DAILY_SALES.replace("'1 day'", "'{{ var(\"back\") }} days'"));
  await page.getByLabel("Var back").fill("5");
  await shows(page, ".needs .supplied:focus-within code", "back");
  await replay(page);
  await shows(page, ".answer h2", "my_model ends right on this data.");
  await shows(page, ".stand-ins", /^Var back \(supplied\) → 5$/);
});

test("the parts of a table go from the advisor as one export, and its sample leads to the example", async (t) => {
  const { page } = await site.open(t, "#your-data");
  const [header, ...rows] = ORDERS.split(/(?<=\n)/);
  const part = (name, lines) => ({ name, mimeType: "", buffer: Buffer.from(header + lines.join("")) });
  await page.getByLabel("Choose files").setInputFiles([part("1.csv", rows.slice(0, 2)), part("2.csv", rows.slice(2))]);
  await page.locator("lookback-advisor .verdict").waitFor();
  await page.getByRole("button", { name: "Add your model" }).press("Enter");
  await editor(page).fill(DAILY_SALES);
  await shows(page, ".export .opened > span.small", "5 rows");

  await follow(page, "Your data");
  await press(page, "Use other data");
  await choose(page, /^A sample/);
  await page.locator("lookback-advisor .verdict").waitFor();
  await page.getByRole("link", { name: "Watch a model replayed" }).press("Enter");
  await shows(page, "lookback-model h1", "daily_revenue, replayed over made-up-orders.csv");
  await follow(page, "Model and search");
  await page.locator("lookback-model").getByRole("button", { name: "Open it" }).click();
  await follow(page, "Replay");
  await shows(page, ".answer h2", /^my_model ends wrong/);
});

test("an export that lacks a column of the model is refused with its name, and nothing is replayed", async (t) => {
  const page = await section(t);
  await bringBoth(page, DAILY_SALES, ORDERS.replace("amount", "total"));
  await shows(page, "lookback-model .failure", /amount/);
  await shows(page, ".launcher [aria-disabled=true]", "Replay");
  await upload(page, "Choose another", "orders.csv", ORDERS);
  await replay(page);
  await shows(page, ".answer h2", /ends wrong/);
});

test("an export's settings are saved, and its rows only while the box is ticked", async (t) => {
  const page = await section(t);
  await bringBoth(page);
  await page.getByLabel("Key, if rows are versions").selectOption("order_id");
  await replay(page);
  assert.doesNotMatch(JSON.stringify(await stored(page)), /Quillfeather|770011|4017/);

  await page.reload();
  await upload(page, "Choose orders.csv again", "orders.csv", ORDERS);
  await shows(page, ".awaited", []);
  await holds(page.getByLabel("Key, if rows are versions"), "order_id");
  const keep = page.getByRole("checkbox", { name: "Keep the exports in this browser too" });
  await settled(page);
  await keep.check();
  await page.locator('.keep[aria-busy="false"]').waitFor();
  assert.deepEqual((await stored(page)).files, [ORDERS]);
  await replay(page);

  await page.reload();
  await replayed(page);
  await follow(page, "Exports");
  await keep.uncheck();
  await eventually(async () => (await stored(page)).files, []);
});

test("an export stays for the next model, and work that was saved with none opens whole", async (t) => {
  const page = await section(t);
  await bringBoth(page);
  await follow(page, "Model and search");
  await upload(page, "Open a zip", "weekly.sql", DAILY_SALES.replace("'raw'", "'shop'").replace("1 day", "7 days"));
  await follow(page, "Replay");
  await shows(page, ".answer h2", "weekly ends right on this data.");

  await tamper(page, "model", { replay: undefined });
  await page.reload();
  await page.getByLabel("Choose an export").waitFor();
  await follow(page, "Model and search");
  await shows(page, ".model .cm-content", /7 days/);
});

/** An order a minute, on time: 200 days of hourly runs over them are more than a replay takes. */
function manyOrders() {
  const time = (minute) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString().slice(0, 16);
  const rows = Array.from({ length: 48_000 }, (_, id) => `${id},1,${time(6 * id)},${time(6 * id)}`);
  return `order_id,amount,ordered_at,loaded_at\n${rows.join("\n")}\n`;
}

test("too many rows are refused before any run, with a sample or the download for real dbt", async (t) => {
  const page = await section(t);
  await bringBoth(page, DAILY_SALES, manyOrders());
  await page.getByLabel("Time between runs").selectOption("1h");
  await shows(page, ".too-large [role=alert]", /^This is too large to replay: it has 48,000 rows/);
  await shows(page, ".launcher [aria-disabled=true]", "Replay");

  const zip = unzipSync(readFileSync(await (await downloadFrom(page, "Download for real dbt")).path()));
  assert.match(strFromU8(zip["my_model-dbt/models/my_model.sql"]), /interval '1 day'/);
  assert.ok(Object.keys(zip).some((path) => path.startsWith("my_model-dbt/replay")));

  await page.getByRole("button", { name: /^Use a sample of \d+%$/ }).click();
  await shows(page, ".launcher [aria-disabled=false]", "Replay");
  await shows(page, ".sampled p", /of a sample/);
  await page.getByLabel("Time between runs").selectOption("28d");
  await replay(page);
  await shows(page, ".sampled p", /^All these figures are of a sample of about \d+%/);
  await press(page, "Use all the rows");
  await shows(page, ".premises", /48,000 rows/);
  await shows(page, ".sampled", []);
});

test("files that are too heavy are refused by their size", async (t) => {
  const page = await section(t);
  await editor(page).fill(DAILY_SALES);
  await follow(page, "Add your exports");
  await page.getByLabel("Choose an export").waitFor();
  const [header, ...rows] = ORDERS.split(/(?<=\n)/);
  await drop(page, "orders.csv", header, rows.join("").repeat(3000), 300);
  await shows(page, ".too-large [role=alert]", /the exports weigh \d{3} MB, and the most is 256 MB\.$/);
  await shows(page, ".too-large button", [
    await page.getByRole("button", { name: /^Use a sample of 1\d%$/ }).innerText(),
  ]);
});
