// Made-up scenarios that are not about orders, as packed files.

import { packScenario } from "../../lib/shared/packed.js";

const load = (rows) => `insert into raw.readings values ${rows.join(", ")}`;
const reading = (id, at) => `(${id}, 'meter', 12.5, '${at}')`;
const create = "create table raw.readings (id integer, meter text, cost decimal(9, 2), read_at timestamp)";
const recent = "read_at >= (select max(read_at) from {{ this }}) - interval '{{ var(\"hours\") }} hours'";

const modelWith = (filter) => `{{ config(materialized='incremental', unique_key='id') }}
select * from raw.readings
{% if is_incremental() %} where ${filter} {% endif %}`;

/** Meter readings, of which `late` comes late. JSON is YAML, so `scenario` is an object. */
function readings({ first = [reading(1, "2026-03-02 10:00:00")], late, filter = recent, files, ...scenario } = {}) {
  const steps = [
    { at: "2026-03-02 12:00:00", sql: ["create schema raw", create, load(first)], dbt: "run" },
    { at: "2026-03-02 18:00:00", sql: load(late ?? [reading(2, "2026-03-02 03:30:00")]), dbt: ["run", "test"] },
  ];
  return packScenario({
    "dbt_project.yml": "name: meters\nvars: {hours: 1, label: a}\n",
    "models/usage.sql": modelWith(filter),
    "scenario.yml": JSON.stringify({ format: 1, steps, ...scenario }),
    ...files,
  });
}

const total = (table) => `select sum(cost) from ${table}`;
const markup = `<img src="/stolen" onerror="window.ran = true">`;
const minutes = (count, firstId, start) =>
  Array.from({ length: count }, (_, index) => {
    const at = new Date(Date.parse(start) + index * 97_000).toISOString();
    return reading(firstId + index, at.slice(0, 19).replace("T", " "));
  });

export const scenarios = {
  "/bare.json": readings(),
  "/dollars.json": readings({
    title: "A meter reports late",
    adapter: "snowflake",
    focus: { model: "usage", row: "Reading {id}", amount: "cost" },
    controls: [
      { var: "hours", label: "Lookback window", range: { min: 1, max: 13, step: 2 }, unit: "hour", window: true },
      { var: "label", label: "Label", options: ["a", "b", "c", "d", "e", "f"] },
    ],
    figures: [
      { label: "Billed", sql: total("usage"), currency: "USD", should_equal: "used" },
      { name: "used", label: "Used", sql: total("raw.readings"), currency: "USD" },
      { label: "Stored", sql: "select count(*) from usage", unit: "rows" },
    ],
  }),
  "/long.json": readings({
    late: [3, 4, 5, 6].map((id) => reading(id, `2026-03-02 11:0${id}:00`)).concat(reading(2, "2026-03-02 03:30:00")),
    figures: [
      { label: "Billed", sql: "select sum(cost) * 100.5 from usage", unit: "kWh", should_equal: "used" },
      { name: "used", label: "Used", sql: "select sum(cost) * 100.5 from raw.readings", unit: "kWh" },
    ],
  }),
  "/late-start.json": readings({
    steps: [{ dbt: "run" }, { sql: ["create schema raw", create, load([reading(1, "2026-03-02")])], dbt: "run" }],
  }),
  "/no-timeline.json": readings({ filter: "meter not in (select meter from {{ this }})" }),
  "/no-incremental.json": readings({ files: { "models/usage.sql": "select * from raw.readings" } }),
  "/aged.json": readings({
    files: {
      "models/usage.sql": modelWith("id not in (select id from {{ this }})").replace("*", "*, now() - read_at as age"),
    },
  }),
  "/many.json": readings({
    first: minutes(900, 1, "2026-03-01T10:00:00Z"),
    late: minutes(300, 1000, "2026-03-02T04:00:00Z"),
  }),
  "/failing.json": readings({ filter: "read_att > timestamp '2026-01-01'" }),
  "/unsupported.json": readings({ files: { "models/other.sql": "select * from read_parquet('a.parquet')" } }),
  "/broken.json": readings({ stepz: [] }),
  "/markup.json": readings({
    title: markup,
    description: markup,
    late: [`(2, '${markup}', 1, '2026-03-01 00:00:00')`],
    focus: { model: "usage", row: "{meter}" },
    controls: [{ var: "label", label: markup, options: ["a", markup] }],
    figures: [{ label: markup, sql: `select '${markup}'`, unit: markup }],
    show: [{ label: markup, sql: `select meter as "<script>" from raw.readings` }],
    filter: `${recent} -- ${markup}\n`,
  }),
};
