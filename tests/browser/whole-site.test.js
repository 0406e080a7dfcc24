// Work in all four sections at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXERCISE, goTo, holds, write } from "../support/course.js";
import { amounts, eventually, setWindow, shows, useSite } from "../support/lab.js";
import { ordersCsv } from "../support/orders.js";
import { crash, stored } from "../support/saved.js";
import { newTab, press, sharedLink, typeAmount } from "../support/workshop.js";

const site = useSite({ pages: { "/elsewhere.html": "<title>Elsewhere</title>" } });

const MODEL = `select visit_id, updated_at from {{ source('museum', 'visits') }}
{% if is_incremental() %} where updated_at > dateadd(day, -{{ var('back_days') }}, current_date) {% endif %}`;

const valueIs = (field, value) => eventually(() => field.inputValue(), value);
const workshop = (page) => page.locator("main > lookback-lab");
const ownWindow = (page) => page.getByLabel("Today, my model looks back");

/** How each section is edited, and what it must show afterwards. A new visit offers all but the lessons' work. */
const sections = [
  {
    address: "#orders",
    isOffered: true,
    async edit(page) {
      await setWindow(workshop(page), 16);
      await typeAmount(page, "9900");
    },
    find: (page) => amounts(workshop(page), "269 €", "269 €"),
  },
  {
    address: EXERCISE,
    isOffered: false,
    edit: (page) => write(page, "select 'my answer'"),
    find: (page) => holds(page, "select 'my answer'"),
  },
  {
    address: "#your-data",
    isOffered: true,
    async edit(page) {
      const file = { name: "orders.csv", mimeType: "", buffer: Buffer.from(ordersCsv()) };
      await page
        .locator("lookback-advisor")
        .getByLabel(/^Choose (a file|files)/)
        .setInputFiles(file);
      await ownWindow(page).fill("2");
      await page.getByRole("checkbox", { name: /^Keep th/ }).check();
      await page.locator('lookback-advisor .keep[aria-busy="false"]').waitFor();
    },
    find: (page) => shows(page, "lookback-advisor .verdict", /window of 2 days/),
  },
  {
    address: "#your-model",
    isOffered: true,
    async edit(page) {
      await page.getByRole("textbox", { name: "The model’s SQL" }).fill(MODEL);
      await page.getByLabel("Var back_days").fill("7");
    },
    async find(page) {
      await shows(page, "lookback-model .model .cm-content", /museum/);
      await valueIs(page.getByLabel("Var back_days"), "7");
    },
  },
];

async function editEverything(t) {
  const { page } = await site.open(t);
  for (const { address, edit } of sections) {
    await goTo(page, address);
    await edit(page);
  }
  return page;
}

test("every section has its work after a reload, Back and Share", async (t) => {
  const page = await editEverything(t);
  await page.reload();
  for (const { find } of sections.toReversed()) {
    await find(page);
    await page.goBack();
  }
  await sharedLink(page);
  for (const { find } of sections) {
    await page.goForward();
    await page.reload();
    await find(page);
  }

  await page.goto(new URL("/elsewhere.html", page.url()).href);
  for (const { find } of sections.toReversed()) {
    await page.goBack();
    await find(page);
  }
});

test("every section has its work after a crash, until the reader starts afresh", async (t) => {
  const edited = await editEverything(t);
  const page = await newTab(await crash(edited));
  await amounts(page, "170 €", "250 €");
  for (const { address, isOffered, find } of sections) {
    await goTo(page, address);
    await page.locator(`header nav [aria-current][href="${address.split("/")[0]}"]`).waitFor();
    if (isOffered) await press(page, "Open it");
    await find(page);
  }

  await press(page, "Start afresh…");
  await shows(page, "[role=alertdialog] li", /workshop.*lessons.*Your data.*Your model/);
  await Promise.all([page.waitForEvent("load"), press(page, "Erase and start afresh")]);
  await amounts(page, "170 €", "250 €");
  assert.deepEqual(await stored(page), { entries: [], files: [] });
});
