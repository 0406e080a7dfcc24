// A model and an export to see a replay on. The orders are made up, and the same each time.

import { DAY, HOUR } from "../../../lib/shared/durations.js";
import type { ReplaySettings } from "./settings.js";

/** Its window looks generous. But the cutoff falls inside a day, whose row is then rebuilt from part of its orders. */
export const dailyRevenue = `{{ config(materialized='incremental', unique_key='day') }}

select
    cast(ordered_at as date) as day,
    count(*) as orders,
    sum(amount::decimal(10, 2)) as revenue,
    max(ordered_at) as last_order_at
from {{ source('shop', 'orders') }}

{% if is_incremental() %}
where ordered_at >= (select max(last_order_at) from {{ this }}) - interval '3 days'
{% endif %}

group by 1
`;

/** The id of the export that is made anew, and so never stored. */
export const MADE_UP = "made-up";

const COLUMNS = ["order_id", "amount", "ordered_at", "loaded_at"];
const START = Date.UTC(2026, 2, 1) / 1000;
const DAYS = 45;
const ORDERS = 60 * DAYS;
const STRAGGLERS = 0.06;
const LONGEST_DELAY = 9 * DAY;

export function exampleSettings(): ReplaySettings {
  const orders = { id: MADE_UP, table: "shop.orders", name: "made-up-orders.csv", columns: COLUMNS };
  return { exports: [{ ...orders, arrival: "loaded_at", key: [] }], every: "1d", at: "00:00", amount: "revenue" };
}

/** Most orders arrive within the hour, and a few take days. Those that are still on their way are left out. */
export function madeUpOrders(): string {
  let state = 2026;
  // Park and Miller's generator, whose products stay exact in a double.
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const time = (seconds: number) => new Date(1000 * seconds).toISOString().slice(0, 19).replace("T", " ");
  const lines = [COLUMNS.join(",")];
  for (let order = 0; order < ORDERS; order++) {
    const ordered = Math.floor(((order + random()) * DAYS * DAY) / ORDERS);
    const loaded = ordered + Math.ceil(random() < STRAGGLERS ? random() ** 2 * LONGEST_DELAY : random() * HOUR);
    const amount = (5 + random() ** 2 * 195).toFixed(2);
    if (loaded < DAYS * DAY) lines.push([order + 1, amount, time(START + ordered), time(START + loaded)].join(","));
  }
  return `${lines.join("\n")}\n`;
}
