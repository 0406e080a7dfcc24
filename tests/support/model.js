// What the tests of a model over its exports share.

import { shows } from "./lab.js";

/** It rereads one day, so order 4, which comes almost three days late, never reaches the revenue of 3 March. */
export const DAILY_SALES = `{{ config(materialized='incremental', unique_key='day') }}
select cast(ordered_at as date) as day, sum(amount) as revenue
from {{ source('raw', 'orders') }}
{% if is_incremental() %}
where ordered_at >= (select max(day) from {{ this }}) - interval '1 day'
{% endif %}
group by 1`;

/** No cell of it can be taken for a made-up value, or for a piece of the model. */
export const ORDERS = `order_id,customer,amount,ordered_at,loaded_at
770011,Quillfeather,4017.25,2019-03-02 09:13:07,2019-03-02 09:18:41
770012,Brackenridge,2503.75,2019-03-03 14:21:09,2019-03-03 14:26:43
770013,Okonkwo-Hale,3511.25,2019-03-05 11:37:11,2019-03-05 11:42:47
770014,Vandersloot,8029.75,2019-03-03 10:43:13,2019-03-06 08:43:13
770015,Thistlewood,5023.25,2019-03-08 16:51:17,2019-03-08 16:56:53
`;

/** A space in `name` stands for any, since a duration has one that does not break. */
export function press(page, name) {
  return page
    .getByRole("button", { name: new RegExp(`^${name.replaceAll(" ", "\\s")}$`) })
    .first()
    .click();
}

export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const editor = (page) => page.getByRole("textbox", { name: "The model’s SQL" });
export const settled = (page) => page.locator('lookback-model > .page[aria-busy="false"]').waitFor();

export function upload(scope, label, name, content) {
  return scope.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

/** From the search's screen to that of the exports, with this model and one file. */
export async function bringBoth(page, model = DAILY_SALES, rows = ORDERS) {
  await editor(page).fill(model);
  await follow(page, "Add your exports");
  await upload(page, "Choose an export", "orders.csv", rows);
  await shows(page, ".export .opened code", "orders.csv");
  await settled(page);
}

/** Waits until the replay has nothing left to do, so that nothing on its screen still moves. */
export async function replayed(page) {
  await page.locator("lookback-model .masthead:not(:has(.working)) ~ .answer h2 .icon").waitFor();
}

export async function replay(page) {
  await settled(page);
  await press(page, "Replay");
  await replayed(page);
}

export async function search(page) {
  await settled(page);
  await page.getByLabel("Histories to play").selectOption("200");
  await press(page, "Search for a history that breaks it");
  await page.locator("lookback-model .verdict").waitFor();
  await page.getByRole("button", { name: "Search for a history" }).waitFor();
}
