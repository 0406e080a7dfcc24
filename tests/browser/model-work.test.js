// "Your model" loses nothing that was typed, and stores no data and no secret.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { assertAccessible, assertFitsWidth, eventually, shows, useSite } from "../support/lab.js";
import { crash, shareAndReturn, stored, tamper } from "../support/saved.js";

const site = useSite({ pages: { "/elsewhere.html": "<title>Elsewhere</title>" } });

const VISITS = `{{ config(materialized='incremental', unique_key='visit_id') }}
select visit_id, is_member and true as is_member, {{ cents('fee') }} as fee_cents, updated_at, _loaded_at
from {{ source('museum', 'visits') }}
{% if is_incremental() %}
where updated_at >= (select dateadd(day, -{{ var('back_days') }}, max(updated_at)) from {{ this }})
{% endif %}`;
const CENTS = "{% macro cents(x) %}{{ x }} * 100{% endmacro %}";
const TICKETS = `select ticket_id, sold_at, {{ var('back_days') }} as days from {{ ref('tickets') }}
{% if is_incremental() %} where sold_at > (select max(sold_at) from {{ this }}) {% endif %}`;

const incremental = (parent, filter) => `{{ config(materialized='incremental', unique_key='meal_id') }}
select meal_id, grams, updated_at, _loaded_at from {{ ${parent} }}
{% if is_incremental() %} where ${filter} >= (select max(${filter}) from {{ this }}) {% endif %}`;
const PROJECT = {
  "dbt_project.yml": "name: zoo\nmodel-paths:\n  - ./sql/\n",
  "sql/sources.yml": "seeds: [{name: meals, description: Weighed daily}]",
  "sql/diets.sql": incremental("ref('stg_meals')", "_loaded_at"),
  "sql/stg_meals.sql": incremental("ref('meals')", "updated_at"),
  "seeds/meals.csv": "meal_id,grams,updated_at,_loaded_at\n7,98765,2026-03-01 10:00:00,2026-03-01 11:00:00\n",
};
const PRIVATE = {
  "profiles.yml": "zoo: {outputs: {dev: {password: hush1}}}",
  ".env": "PASSWORD=hush2",
  "sql/ci.yml": "zoo:\n  outputs:\n    dev: {password: hush3}\nmodels: []",
  "sql/keys.yml": "token: hush4",
  "packages.yml": "packages: [{git: 'https://hush5@example.com/a.git'}]",
  "loader/config.yml": "sources:\n  app: {key: hush6}",
  "scripts/users.sql": "create user keeper password 'hush7'",
  "exports/keys.csv": "key\nhush8",
};

async function section(t, options) {
  const { page } = await site.open(t, "#your-model", options);
  await page.locator("lookback-model h1").waitFor();
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).first().click();
const settled = (page) => page.locator('lookback-model .page[aria-busy="false"]').waitFor();
const editor = (page) => page.getByRole("textbox", { name: "The model’s SQL" });
const holds = (field, value) => eventually(() => field.inputValue(), value);
const keepBox = (page) => page.getByRole("checkbox", { name: /^Keep the seeds/ });

function upload(page, label, name, content) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

function openZip(page, files, name = "zoo.zip") {
  const entries = Object.entries(files).map(([path, text]) => [`zoo/${path}`, strToU8(text)]);
  return upload(page, "Open a zip", name, zipSync(Object.fromEntries(entries)));
}

async function supply(page) {
  await editor(page).fill(VISITS);
  await page.getByLabel("Var back_days").fill("2");
  await page.getByRole("textbox", { name: "Macro cents" }).fill(CENTS);
  await assertSupplied(page);
}

async function assertSupplied(page) {
  await shows(page, ".needs .supplied code", ["back_days", "cents"]);
  await holds(page.getByLabel("Var back_days"), "2");
  await shows(page, ".needs .cm-content", CENTS);
  await shows(page, ".model .cm-content", /museum/);
  await settled(page);
}

async function search(page) {
  await page.getByLabel("Histories to play").selectOption("200");
  await settled(page);
  await press(page, "Search for a history");
}

test("a pasted model and all that was supplied survive a reload, Share, Back and a crash", async (t) => {
  const page = await section(t);
  await supply(page);
  await page.getByLabel("Type of fee").selectOption("double");
  await settled(page);
  await page.getByLabel("Arrival time (guessed)").selectOption("");
  await page.getByRole("checkbox", { name: "Hard delete" }).check();
  await page.getByLabel("Rows are late by up to").selectOption("432000");
  await page.getByLabel("Time between runs").selectOption("3600");
  await page.getByLabel("Its type").selectOption("date");
  await page.getByLabel("Another column").pressSequentially("closed_o");

  const assertAll = async (page) => {
    await assertSupplied(page);
    await holds(page.getByLabel("Type of fee"), "double");
    await holds(page.getByRole("combobox", { name: "Arrival time", exact: true }), "");
    assert.ok(await page.getByRole("checkbox", { name: "Hard delete" }).isChecked());
    await holds(page.getByLabel("Rows are late by up to"), "432000");
    await holds(page.getByLabel("Time between runs"), "3600");
    await holds(page.getByLabel("Its type"), "date");
    await holds(page.getByLabel("Another column"), "closed_o");
  };
  await page.reload();
  await assertAll(page);
  await shareAndReturn(page);
  await assertAll(page);
  await page.goto(new URL("/elsewhere.html", page.url()).href);
  await page.goBack();
  await assertAll(page);
  const next = await crash(page);
  await shows(next, "lookback-model lookback-offer p", /^Saved work: my_model\.sql \(visits\)/);
  await press(next, "Open it");
  await assertAll(next);
});

test("cutting the text, or pasting another model over it, is undone with all that was supplied", async (t) => {
  const page = await section(t);
  await supply(page);
  await page.reload();
  await assertSupplied(page);
  await editor(page).press("Control+a");
  await page.keyboard.press("Control+x");
  await shows(page, ".needs", []);
  await page.keyboard.press("Control+z");
  await assertSupplied(page);

  await editor(page).fill(TICKETS);
  await shows(page, ".needs .missing code", /back_days/);
  await page.keyboard.press("Control+z");
  await assertSupplied(page);

  await editor(page).fill("");
  await press(page, "Start from an example");
  await shows(page, ".input h3", "source('billing', 'payments')");
  await page.reload();
  await press(page, "Open it");
  await assertSupplied(page);
});

test("a role outlives an edit that takes its column away for a while, and one that cannot be is refused", async (t) => {
  const page = await section(t);
  await supply(page);
  await page.getByLabel("Update time (guessed)").selectOption("_loaded_at");
  await editor(page).fill(VISITS.replace("_loaded_at", "_loaded"));
  await page.getByLabel("Update time (guessed)").waitFor();
  await editor(page).fill(VISITS);
  const role = page.getByRole("combobox", { name: "Update time", exact: true });
  await holds(role, "_loaded_at");
  await settled(page);

  await role.selectOption("is_member");
  await shows(page, ".input [role=alert]", /cannot play this role.*is_member/);
  await holds(role, "_loaded_at");
  await page.getByLabel("Type of _loaded_at").selectOption("boolean");
  await shows(page, ".input [role=alert]", /cannot play this role.*_loaded_at/);
  await holds(page.getByLabel("Update time (guessed)"), "updated_at");
});

test("a column that is left out, and a sample that is removed, can be put back", async (t) => {
  const page = await section(t);
  await press(page, "Start from an example");
  await page.getByLabel("Another column").fill("note");
  await page.getByLabel("Its type").selectOption("decimal");
  await press(page, "Add");
  await press(page, "Leave out note");
  await page.reload();
  await press(page, "Put back note");
  await holds(page.getByLabel("Type of note"), "decimal");

  await upload(page, "Use a sample file", "few.csv", "payment_id,amount\nP-1,12\n");
  await press(page, "Remove the sample");
  await shows(page, ".input summary span", "with made-up rows");
  await press(page, "Put back few.csv");
  await shows(page, ".input summary span", "with rows from few.csv");
});

test("of a project only the code is stored, and its data only while the box is ticked", async (t) => {
  const page = await section(t, { viewport: { width: 375, height: 700 } });
  await openZip(page, { ...PROJECT, ...PRIVATE });
  await page.getByLabel("Incremental model").selectOption("stg_meals");
  await shows(page, ".input summary span", "with rows from meals.csv");
  const { entries, files } = await stored(page);
  const { code } = entries.map((entry) => JSON.parse(entry).work?.project).find(Boolean);
  const saved = JSON.parse(inflateRawSync(Buffer.from(code, "base64")));
  assert.deepEqual(Object.keys(saved).sort(), [
    "dbt_project.yml",
    "sql/diets.sql",
    "sql/sources.yml",
    "sql/stg_meals.sql",
  ]);
  assert.doesNotMatch(entries.join(), /hush|98765/);
  assert.deepEqual(files, []);

  await page.reload();
  await holds(page.getByLabel("Incremental model"), "stg_meals");
  await shows(page, ".awaited p", /^Its rows came from meals\.csv, which was not saved/);
  await assertFitsWidth(page);
  await assertAccessible(page);
  await openZip(page, { ...PROJECT, ...PRIVATE });
  await shows(page, ".input summary span", "with rows from meals.csv");
  await holds(page.getByLabel("Incremental model"), "stg_meals");

  await keepBox(page).check();
  await page.locator('.keep[aria-busy="false"]').waitFor();
  assert.deepEqual((await stored(page)).files, [PROJECT["seeds/meals.csv"]]);
  await page.reload();
  await shows(page, ".input summary span", "with rows from meals.csv");
  await keepBox(page).uncheck();
  await eventually(async () => (await stored(page)).files, []);

  await press(page, "Close the project");
  await shows(page, ".input", []);
  await press(page, "Open it");
  await shows(page, ".input summary span", "with rows from meals.csv");
});

test("a sample is asked for again after a reload, and a secret variable too", async (t) => {
  const page = await section(t);
  await editor(page).fill(
    incremental("ref('meals')", "updated_at").replace("grams", "'{{ env_var('DBT_ENV_SECRET_SALT') }}' as salt"),
  );
  await page.getByLabel("Environment variable DBT_ENV_SECRET_SALT").fill("hush");
  await upload(page, "Use a sample file", "few.csv", PROJECT["seeds/meals.csv"]);
  await shows(page, ".input summary span", "with rows from few.csv");
  assert.doesNotMatch(JSON.stringify(await stored(page)), /hush|98765/);
  await page.reload();
  await shows(page, ".needs li:not(.supplied) code", "DBT_ENV_SECRET_SALT");
  await upload(page, "Choose few.csv again", "few.csv", PROJECT["seeds/meals.csv"]);
  await shows(page, ".input summary span", "with rows from few.csv");
  await shows(page, ".awaited", []);
});

test("Apply names the file that it edited, though another is in the editor, and is undone after a reload", async (t) => {
  const page = await section(t);
  await openZip(page, PROJECT);
  await search(page);
  await page.locator(".repair:has(.file:text('sql/stg_meals.sql')) button").first().click();
  await shows(page, ".repaired p span", "The change is made in sql/stg_meals.sql.");
  await assertAccessible(page);
  await page.reload();
  await page.getByText("See what to change in your own files").click();
  await shows(page, ".repaired ins", /_loaded_at/);
  await page.getByLabel("Incremental model").selectOption("stg_meals");
  await shows(page, ".model .cm-content", /where _loaded_at/);
  await press(page, "Undo");
  await shows(page, ".model .cm-content", /where updated_at/);
  await shows(page, ".repaired", "");
});

test("a repair is made in the user's own text, beside a JSON path or in a var that was supplied", async (t) => {
  const page = await section(t);
  await editor(page).fill(
    incremental("ref('meals')", "updated_at").replace("grams", "doc:animal.id::string as animal"),
  );
  await search(page);
  await press(page, "Apply this change");
  await shows(page, ".model .cm-content", /doc:animal\.id::string as animal.*where _loaded_at/);

  await editor(page).fill(VISITS.replace(", _loaded_at", "").replace("{{ cents('fee') }}", "fee"));
  await page.getByLabel("Var back_days").fill("2");
  await page.getByLabel("Rows are late by up to").selectOption("432000");
  await search(page);
  await press(page, "Apply this change");
  await shows(page, ".repaired p span", "The change is made in what you supplied for back_days.");
  await holds(page.getByLabel("Var back_days"), "5");
  await press(page, "Undo");
  await holds(page.getByLabel("Var back_days"), "2");
});

test("a model in UTF-16 or Windows-1252 is shown as written, and a text is no update time", async (t) => {
  const page = await section(t);
  const model = incremental("ref('meals')", "updated_at").replace("grams", "upper(animal) || 'é' as animal");
  await upload(page, "Open a zip", "meals.sql", Buffer.from(`\ufeff${model}`, "utf16le"));
  await shows(page, ".model .cm-content", /^\{\{ config.*'é'/);
  const project = Buffer.from("\ufeffname: zoo\nmodel-paths: [sql]", "utf16le");
  await upload(
    page,
    "Open a zip",
    "a.zip",
    zipSync({ "dbt_project.yml": project, "sql/a.sql": Buffer.from(model, "latin1") }),
  );
  await shows(page, ".opened code", "a.zip");
  await page.reload();
  await shows(page, ".model .cm-content", /'é'/);
  await page.getByLabel("Update time (guessed)").selectOption("animal");
  await shows(page, ".input [role=alert]", /cannot play this role.*animal/);
});

test("a repair that cannot be applied says why", async (t) => {
  const page = await section(t);
  const model = incremental("ref('meals')", "updated_at").replace(", _loaded_at", "");
  await editor(page).fill(model.replace("max(updated_at)", "back(max(updated_at))"));
  await page.getByLabel("Function back").fill("$1 - interval '2 days'");
  await search(page);
  await shows(page, ".by-hand", /rewritten copy of models\/my_model\.sql/);
  await shows(page, ".repair:not(:has(button, .by-hand))", []);
});

test("a project with no incremental model says so, and lists none", async (t) => {
  const page = await section(t);
  await openZip(page, { "dbt_project.yml": "name: zoo", "models/keepers.sql": "select 1 as id" });
  await shows(page, ".bring .notice", /^This project has no incremental model/);
  assert.equal(await page.getByLabel("Incremental model").count(), 0);
});

test("no second press of Stop discards the histories found", async (t) => {
  const page = await section(t);
  await press(page, "Start from an example");
  await page.getByLabel("Histories to play").selectOption("2000");
  const launcher = page.locator(".launcher button");
  const twice = [() => launcher.dblclick(), () => launcher.evaluate((button) => [button.click(), button.click()])];
  for (const [turn, stop] of twice.entries()) {
    await page.getByLabel("Rows are late by up to").selectOption(`${(turn + 1) * 7 * 86_400}`);
    await settled(page);
    await launcher.click();
    await shows(page, ".launcher label", /One breaks it already/);
    await stop();
    await shows(page, ".verdict h2", /^payments is broken/);
    await shows(page, ".launcher", /^Search for a history that breaks it$/);
  }
  await launcher.click();
  await press(page, "Stop");
  await shows(page, ".verdict h2", /^payments is broken/);
});

test("saved work that is damaged does not break the page", async (t) => {
  const page = await section(t);
  for (const damage of [{ answers: { needs: 7 } }, { project: { name: "a", dbtName: "a", code: "%%", seeds: [] } }]) {
    await editor(page).fill(TICKETS);
    await tamper(page, "model", damage);
    await page.reload();
    await page.locator("lookback-model h1").waitFor();
  }
  await shows(page, ".bring [role=alert]", /could not be read/);
  await press(page, "Close the project");
  await supply(page);
});
