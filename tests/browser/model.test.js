// "Your model", driven through its real controls.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { assertAccessible, assertFitsWidth, downloadFrom, eventually, shows, useSite } from "../support/lab.js";

const site = useSite();

const SNOWFLAKE = `{{ config(materialized='incremental', unique_key='visit_id') }}
select visit_id, iff(is_member, 0, {{ cents('fee') }}) as fee_cents, updated_at, _loaded_at
from {{ source('museum', 'visits') }}
{% if is_incremental() %}
where updated_at >= (select dateadd(day, -{{ var('back_days') }}, max(updated_at)) from {{ this }})
{% endif %}`;

const NEWER = "{% if is_incremental() %} where loaded_at >= (select max(loaded_at) from {{ this }}) {% endif %}";
const PROJECT = {
  "dbt_project.yml": "name: zoo\nmodels:\n  zoo:\n    marts: {+materialized: incremental, +unique_key: meal_id}",
  "profiles.yml": "zoo: {password: hush}",
  "models/sources.yml": "sources: [{name: app, tables: [{name: meals}]}]",
  "models/stg_meals.sql": "select meal_id, grams, loaded_at from {{ source('app', 'meals') }}",
  "models/stg_wide.sql": "pivot {{ source('app', 'meals') }} on animal using sum(grams)",
  "models/marts/diets.sql": `select * from {{ ref('stg_wide') }} ${NEWER}`,
  "models/marts/meals.sql": `select * from {{ ref('stg_meals') }} ${NEWER}`,
};

async function section(t, options) {
  const opened = await site.open(t, "#your-model", options);
  await opened.page.locator("lookback-model h1").waitFor();
  return opened;
}

const press = (page, name) => page.getByRole("button", { name }).first().click();
const settled = (page) => page.locator('lookback-model .page[aria-busy="false"]').waitFor();

async function search(page, histories = "200") {
  await settled(page);
  await page.getByLabel("Histories to play").selectOption(histories);
  await press(page, "Search for a history");
}

function upload(page, label, name, content) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

test("a pasted Snowflake model is completed in place, broken, played, downloaded and repaired", async (t) => {
  const { page } = await section(t);
  await page.getByRole("textbox", { name: "The model’s SQL" }).fill(SNOWFLAKE);
  await shows(page, ".needs .missing code", ["back_days", "cents"]);
  assert.equal(await page.getByLabel("Run as").inputValue(), "snowflake");
  await assertAccessible(page);

  await page.getByLabel("Var back_days").fill("2");
  await page.getByRole("textbox", { name: "Macro cents" }).fill("{% macro cents(x) %}{{ x }} * 100{% endmacro %}");
  assert.equal(await page.getByLabel("Arrival time (guessed)").inputValue(), "_loaded_at");
  await page.getByLabel("Rows are late by up to").selectOption({ label: "5\u00a0days" });
  await search(page);
  await shows(page, ".verdict h2", /^my_model is broken by a history of [12] rows? and 2 runs\.$/);
  await shows(page, ".verdicts tr:has-text('Ordinary rows') p", /^Survived \d+ histories\.$/);
  await press(page, "Show the history: Late row");
  await shows(page, "lookback-model lookback-lab .explanation", /updated_at .* is before the cutoff/);

  const zip = unzipSync(readFileSync(await (await downloadFrom(page, "Download as a scenario")).path()));
  assert.match(strFromU8(zip["my_model-late/scenario.yml"]), /adapter: snowflake[\s\S]*insert into museum.visits/);

  await shows(page, ".repair:first-of-type ins", /_loaded_at/);
  await assertAccessible(page);
  await press(page, "Apply this change");
  await shows(page, ".repaired p span", "The change is made in models/my_model.sql.");
  await shows(page, ".launcher button:focus", /^Search/);
  await search(page);
  await shows(page, ".verdict h2", /^my_model survived \d+ histories\.$/);
  await shows(page, ".verdict > p", /evidence, not proof/);
});

test("in a zipped project, an unsupported model blocks only what depends on it", async (t) => {
  const { page } = await section(t);
  const entries = Object.entries(PROJECT).map(([path, text]) => [`zoo-main/dbt/${path}`, strToU8(text)]);
  await upload(page, "Open a zip", "zoo.zip", zipSync(Object.fromEntries(entries)));
  await shows(page, ".obstacle pre", /Unsupported in Lookback.*stg_wide\.sql/);
  await press(page, "Treat stg_wide as an input");
  await shows(page, ".input h3", "ref('stg_wide')");

  await page.getByLabel("Incremental model").selectOption("meals");
  await shows(page, ".input h3", "source('app', 'meals')");
  await upload(page, "Use a sample file", "meals.csv", "meal_id;grams;loaded_at\nM-7;120;2026-03-01 10:00:00\n");
  await eventually(() => page.getByLabel("Type of meal_id").inputValue(), "text");
  await page.getByRole("checkbox", { name: "Hard delete" }).check();
  await search(page);
  await shows(page, ".verdict > .verdicts .broken th", ["Hard delete"]);
  await shows(page, ".others summary span", /^Would also break it: .*empty start/);
  await page.getByText("Faults that you did not tick").first().click();
  await press(page, "Show the history: Empty start");
  await shows(page, ".history > h2", "The smallest history: empty start");

  await page.getByLabel("Key (guessed)").selectOption("");
  await shows(page, ".fault:has-text('Hard delete') span", "Not applicable without a key.");
  await shows(page, ".verdict", []);
});

test("a folder opens as a project, and what is none is refused without losing it", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "zoo-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const { page } = await section(t);
  await page.getByLabel("Open a project folder").setInputFiles(folder);
  await shows(page, ".bring .fields:has(.opened) option", ["diets", "meals"]);
  await upload(page, "Open a zip", "broken.zip", "not a zip");
  await shows(page, ".bring [role=alert]", /could not be read/);
  await upload(page, "Open a zip", "photos.zip", zipSync({ "a.sql": strToU8("select 1") }));
  await shows(page, ".bring [role=alert]", /no dbt_project\.yml/);
  await shows(page, ".bring .fields:has(.opened) option", ["diets", "meals"]);
});

test("the example is searched in French on a phone, and Stop keeps what was found", async (t) => {
  const { page } = await section(t, { locale: "fr-FR", viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  await press(page, "Partir d’un exemple");
  await page.getByLabel("Historiques à jouer").selectOption("20000");
  await settled(page);
  await press(page, "Chercher un historique");
  await shows(page, ".launcher label", /le fausse déjà/);
  await press(page, "Arrêter");
  await shows(page, ".verdict h2", /suffisent à fausser payments/);
  await shows(page, ".verdict > p", /arrêtée avant la fin/);
  await page.locator("lookback-model lookback-lab").scrollIntoViewIfNeeded();
  await page.locator("lookback-model lookback-lab[state=ready]").waitFor();
  await assertFitsWidth(page);
  await assertAccessible(page);
});

test("a search that is stopped before it has found anything gives no verdict", async (t) => {
  const { page } = await section(t, { locale: "fr-FR" });
  await press(page, "Partir d’un exemple");
  await page.getByLabel("Historiques à jouer").selectOption("20000");
  await settled(page);
  await press(page, "Chercher un historique");
  await press(page, "Arrêter");
  await shows(page, ".verdict h2", "Recherche arrêtée, sans verdict sur payments.");
});
