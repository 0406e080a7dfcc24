// A shop's export and two models, for the tests of a replay.

const DAY = 86_400_000;
const stamp = (at) => new Date(Date.UTC(2026, 2, 1) + at).toISOString().slice(0, 19).replace("T", " ");

/**
 * Four orders arrive each day, most within the hour. Every seventh is three days late, and every eleventh row corrects
 * the amount of an earlier order. Amounts are distinct.
 */
export function orderRows(days = 12) {
  return Array.from({ length: days * 4 }, (_, at) => {
    const loaded = (at * DAY) / 4 + 2 * 3_600_000;
    const late = at % 7 === 6 ? 3 * DAY : 3_600_000;
    const id = at % 11 === 10 ? at - 9 : at;
    return { id, shop: at % 3, amount: 100 + at, updated_at: stamp(loaded - late), loaded_at: stamp(loaded) };
  });
}

export function csvOf(rows) {
  return `${[Object.keys(rows[0]), ...rows.map(Object.values)].join("\n")}\n`;
}

export const KEYED_MODEL = `{{ config(materialized='incremental', unique_key='id') }}
select id, amount, updated_at, loaded_at
from {{ source('raw', 'orders') }}
{% if is_incremental() %}
where updated_at >= (select max(updated_at) from {{ this }}) - interval '1 day'
{% endif %}
`;

/** Its filter cuts a day in two, and the part that is read replaces the whole. */
export const DAILY_MODEL = `{{ config(materialized='incremental', unique_key='day') }}
select cast(updated_at as date) as day, sum(amount) as amount, max(updated_at) as last_at
from {{ source('raw', 'orders') }}
{% if is_incremental() %}
where updated_at >= (select max(last_at) from {{ this }}) - interval '1 day'
{% endif %}
group by 1
`;
