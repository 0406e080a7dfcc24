// Scenarios whose model, called `model`, gives one value.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { ROOT } from "../support/runtime.js";

export const MB = 2 ** 20;

export const times = (count, piece, separator = "") =>
  Array.from({ length: count }, (_, at) => piece(at)).join(separator);

export const nested = (depth, open, core, close) => open.repeat(depth) + core + close.repeat(depth);

export const ctes = (count, first, next, last) =>
  `with c0 as (${first}), ${times(count, (at) => `c${at + 1} as (select ${next} from c${at})`, ", ")} ${last} c${count}`;

export const model = (sql, more = {}) => ({
  "dbt_project.yml": "name: limits",
  "scenario.yml": "format: 1\nsteps: {dbt: build}",
  "models/model.sql": `{{ config(materialized='incremental') }} ${sql}`,
  ...more,
});

/** The YAML is the value of a var. */
export const yaml = (text) => model("select 1", { "dbt_project.yml": `name: limits\nvars:\n  unused: ${text}` });

export const seeded = (csv) => model("select count(*) from {{ ref('raw') }}", { "seeds/raw.csv": csv });

export const loaded = (path, content) =>
  model("select count(*) from raw", {
    "scenario.yml": `format: 1\nsteps: {load: {table: main.raw, from: ${path}}, dbt: run}`,
    [path]: content,
  });

export const csv = (rows, columns) =>
  `${times(columns, (at) => `c${at}`, ",")}\n${`${"1,".repeat(columns - 1)}1\n`.repeat(rows)}`;

export const sample = (name) => readFileSync(join(ROOT, "crates/intake/tests/files", name));

/** A workbook of two rows, with one more part of `megabytes`. With `claimed`, the zip gives that as the part's size. */
export function workbook(megabytes, claimed) {
  const parts = { ...unzipSync(sample("orders.xlsx")), "xl/more/sharedStrings.xml": new Uint8Array(megabytes * MB) };
  const zip = Buffer.from(zipSync(parts, { level: 1 }));
  const SIZE_IN_ENTRY = 24;
  if (claimed) zip.writeUInt32LE(claimed, zip.lastIndexOf("PK\x01\x02") + SIZE_IN_ENTRY);
  return loaded("rows.xlsx", zip);
}
