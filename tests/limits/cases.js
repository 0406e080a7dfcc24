// `files(size)` makes a trial. At the size `under` its model gives that size, or `gives`; at `over` it meets `refusal`.

import { csv, ctes, loaded, MB, model, nested, sample, seeded, times, workbook, yaml } from "./files.js";

const limit = (under, over, refusal, files, more = {}) => ({ under, over, refusal, files, ...more });
const ONE = { gives: 1 };
const TWO = { gives: 2 };

const FILES = {
  "megabytes in a scenario": limit(
    255,
    2000,
    /a scenario of more than 256 MB/,
    (size) => model("select 1", { "notes.bin": new Uint8Array(size * MB) }),
    { ...ONE, costly: [255] },
  ),
  "files in a scenario": limit(
    19_990,
    100_000,
    /more than 20000 files/,
    (count) =>
      model("select 1", Object.fromEntries(Array.from({ length: count }, (_, at) => [`notes/${1e6 + at}`, ""]))),
    ONE,
  ),
  "rows in a file": limit(5e6, 5e7, /more than 5 million rows/, (rows) => loaded("rows.csv", csv(rows, 1)), {
    costly: [5e6, 5e7],
  }),
  "rows in a seed": limit(5e6, 5e7, /more than 5 million rows/, (rows) => seeded(csv(rows, 1)), { costly: [5e6, 5e7] }),
  "rows of 100 cells in a file": limit(
    4e5,
    1e6,
    /more than 40 million cells/,
    (rows) => loaded("rows.csv", csv(rows, 100)),
    { costly: [4e5, 1e6] },
  ),
  "rows of 100 cells in a seed": limit(4e5, 1e6, /more than 40 million cells/, (rows) => seeded(csv(rows, 100)), {
    costly: [4e5, 1e6],
  }),
  "columns in a file": limit(4000, 5e5, /more than 4000 columns/, (count) => loaded("rows.csv", csv(1, count)), ONE),
  "columns of one name": limit(
    4000,
    5e6,
    /more than 4000 columns/,
    (count) => loaded("rows.csv", `${"a,".repeat(count - 1)}a\n${"1,".repeat(count - 1)}1\n`),
    ONE,
  ),
  "columns in a seed": limit(4000, 5e5, /more than 4000 columns/, (count) => seeded(csv(1, count)), ONE),
  "keys in JSON": limit(
    2000,
    1e5,
    /at most 2000 different keys/,
    (count) => loaded("rows.json", `{${times(count, (at) => `"k${at}": 1`, ",")}}`),
    ONE,
  ),
  "nesting in JSON": limit(undefined, 1e6, /a nested or binary value/, (depth) =>
    loaded("rows.json", `{"a": ${nested(depth, "[", "", "]")}}`),
  ),
  "megabytes in a row": limit(
    15,
    80,
    /this row never ends/,
    (size) => loaded("rows.csv", `a,b\n1,2\n1,"${"x".repeat(size * MB)}"\n`),
    { ...TWO, costly: [15] },
  ),
  "megabytes of text in a workbook": limit(255, 1000, /unpacked workbook of more than 1024 MB/, workbook, {
    ...TWO,
    costly: [255, 1000],
  }),
  "bytes that a workbook claims": limit(
    MB,
    4e9,
    /unpacked workbook of more than 1024 MB/,
    (claimed) => workbook(1, claimed),
    TWO,
  ),
  "megabytes that a workbook hides": limit(undefined, 8, /xlsx file is damaged/, (size) => workbook(size, 100)),
  // The decoder traps on this one. The trials after it show that the engine starts afresh.
  "a damaged Parquet file, at byte": limit(undefined, 211, /Parquet file is damaged.*\n.*rows\.parquet/, (at) =>
    loaded("rows.parquet", sample("snappy.parquet").fill(127, at, at + 1)),
  ),
};

const failingRow = "select x::int as a, x::int as b, x from (values ('0'), ('z')) t (x)";
const MEGABYTE = `repeat('x', ${MB} + range)`;
const counting = (from) => model(`select count(*) from ${from}`);

const SQL = {
  "kilobytes of SQL": limit(
    2000,
    6000,
    /SQL of more than 2 MB/,
    (size) => model(`select 1 {{ ' ' * ${size * 1024} }}`),
    ONE,
  ),
  "values on one line": limit(
    100_000,
    5e6,
    /a template of more than 2 MB/,
    (count) => model(`select (1 in (${"1,".repeat(count)}1))::int`),
    ONE,
  ),
  "terms of a sum": limit(990, 50_000, /a chain of more than 1000/, (count) =>
    model(`select ${"1 + ".repeat(count - 1)}1`),
  ),
  unions: limit(990, 50_000, /a chain of more than 1000/, (count) =>
    counting(`(${times(count, () => "select 1", " union all ")})`),
  ),
  casts: limit(390, 950, /nest more than 400/, (count) => model(`select 1${"::int".repeat(count)}`), ONE),
  parentheses: limit(
    95,
    5000,
    /nests more than 100|a chain of/,
    (depth) => model(`select ${nested(depth, "(", "1", ")")}`),
    ONE,
  ),
  "parentheses left open": limit(undefined, 1e5, /nests more than 100/, (depth) =>
    model(`select ${"(".repeat(depth)}`),
  ),
  subqueries: limit(
    45,
    500,
    /nests more than 100/,
    (depth) => model(`select ${nested(depth, "(select ", "1", ")")}`),
    ONE,
  ),
  "parentheses in from": limit(
    10,
    500,
    /nests more than 100/,
    (depth) => counting(nested(depth, "(", "select 1", ")")),
    ONE,
  ),
  joins: limit(
    150,
    5000,
    /a chain of|nests more than/,
    (count) => counting(times(count, (at) => `range(1) t${at}`, ", ")),
    ONE,
  ),
  CTEs: limit(250, 5000, /nests more than 600/, (count) =>
    model(ctes(count, "select 0 as x", "x + 1 as x", "select x from")),
  ),
  "CTEs that nest deep expressions": limit(
    5,
    60,
    /nest more than 400/,
    (count) => model(ctes(count, "select 0 as x", `${nested(40, "1 + (", "x", ")")} as x`, "select x from")),
    { gives: 200 },
  ),
  "CTEs that read two columns of a failing row": limit(
    40,
    undefined,
    undefined,
    (count) => model(`${ctes(count, failingRow, "a - b as a, b - a as b, x", "select a from")} where x = '0'`),
    { gives: 0 },
  ),
  views: limit(
    60,
    300,
    /more than 64 views/,
    (count) =>
      model(
        `select * from {{ ref('v${count}') }}`,
        Object.fromEntries(
          Array.from({ length: count + 1 }, (_, at) => [
            `models/v${at}.sql`,
            at ? `select * from {{ ref('v${at - 1}') }}` : "select 1 as x",
          ]),
        ),
      ),
    ONE,
  ),
  "columns in a select": limit(
    4000,
    50_000,
    /more than 4,000 columns/,
    (count) => model(`select ${times(count, (at) => `1 as c${at}`, ", ")}`),
    ONE,
  ),
  "keys of a rollup": limit(
    255,
    200_000,
    /more than 256 grouping sets/,
    (count) => model(`select 1 from range(1) group by rollup (${times(count, () => "range", ",")})`),
    ONE,
  ),
  "keys of a group by": limit(
    4000,
    20_000,
    /more than 4000 keys/,
    (count) => model(`select 1 from range(1) group by ${times(count, (at) => `range + ${at}`, ",")}`),
    { ...ONE, costly: [4000, 20_000] },
  ),
  "doublings of a text": limit(
    23,
    60,
    /a text of more than 64 MB/,
    (count) => model(ctes(count, "select 'text' as x", "x || x as x", "select length(x) from")),
    { gives: 32 * MB },
  ),
  "megabytes in a column": limit(
    250,
    1e5,
    /more than 256 MB of text/,
    (rows) => model(`select count(${MEGABYTE}) from range(${rows})`),
    { costly: [250, 1e5] },
  ),
  "values in a series": limit(5e6, 1e12, /more than 5 million values/, (count) => counting(`range(${count})`)),
  "rounds of a recursive CTE": limit(19_000, 1e9, /does it end/, (count) =>
    model(`with recursive r (n) as (select 1 union all select n + 1 from r where n < ${count}) select max(n) from r`),
  ),
  "rows of a join": limit(
    2e7,
    1e8,
    /a join of more than 20 million rows/,
    (rows) => counting(`range(1000) a, range(${rows / 1000}) b`),
    { costly: [2e7] },
  ),
  "pairs that a join compares": limit(
    2e8,
    1e10,
    /more than 200 million pairs/,
    (pairs) => counting(`range(10000) a join range(${pairs / 1e4}) b on a.range + b.range < 1`),
    { ...ONE, costly: [2e8] },
  ),
  "cells of a result": limit(
    1e8,
    4e9,
    /more than 100 million cells/,
    (cells) => model(`select ${times(1000, (at) => `range as c${at}`, ", ")} from range(${cells / 1000})`),
    { gives: 0, costly: [1e8] },
  ),
  "columns of 200 MB at once": limit(
    6,
    100,
    /more than 2 GB/,
    (count) =>
      model(
        `select ${times(count, (at) => `count(c${at})`, " + ")} from (select ${times(count, (at) => `${MEGABYTE} as c${at}`, ", ")} from range(200))`,
      ),
    { gives: 1200, costly: [6, 100] },
  ),
  "tables of 200 MB": limit(
    4,
    40,
    /more than 2 GB/,
    (count) =>
      model(
        "select 1",
        Object.fromEntries(
          Array.from({ length: count }, (_, at) => [
            `models/t${at}.sql`,
            `{{ config(materialized='table') }} select ${MEGABYTE} as c from range(200)`,
          ]),
        ),
      ),
    { ...ONE, costly: [4, 40], tables: ["model"] },
  ),
};

const WORK = /too much work/;
const DEEP = /nested too deeply|recursion limit/;

const TEMPLATES = {
  "turns of a loop": limit(
    35_000,
    1e8,
    WORK,
    (turns) =>
      model(`{% for a in range(${turns / 1000}) %}{% for b in range(1000) %}{% endfor %}{% endfor %} select 1`),
    ONE,
  ),
  "bytes written": limit(5e6, 2e9, WORK, (size) => model(`select {{ ('x' * ${size}) | length }}`)),
  "doublings of a list": limit(
    15,
    60,
    WORK,
    (count) =>
      model(`{% set l = [1] %}{% for _ in range(${count}) %}{% do l.extend(l) %}{% endfor %} select {{ l | length }}`),
    { gives: 2 ** 15 },
  ),
  "numbers in a range": limit(1e5, 1e12, /Range too big/, (count) => model(`select {{ range(${count}) | length }}`)),
  "calls of a macro by itself": limit(
    45,
    1e9,
    DEEP,
    (depth) =>
      model(`select {{ f(${depth}) }}`, { "macros/f.sql": "{% macro f(n) %}{{ f(n - 1) if n else 1 }}{% endmacro %}" }),
    ONE,
  ),
  "nested blocks": limit(
    140,
    20_000,
    DEEP,
    (depth) => model(nested(depth, "{% if true %}", "select 1", "{% endif %}")),
    ONE,
  ),
  "nested brackets": limit(
    70,
    20_000,
    /400 operators/,
    (depth) => model(`select {{ ${nested(depth, "[", "1", "]")} | length }}`),
    ONE,
  ),
  "lists put in lists": limit(
    30_000,
    1e8,
    WORK,
    (depth) =>
      model(
        `{% set ns = namespace(l=[]) %}{% for _ in range(${depth / 1e4}) %}{% for _ in range(10000) %}{% set ns.l = [ns.l] %}{% endfor %}{% endfor %} select 1`,
      ),
    ONE,
  ),
  "operators in a tag": limit(240, 1e5, /400 operators/, (count) => model(`select {{ ${"1 + ".repeat(count - 1)}1 }}`)),
};

const microbatch = (begin, from) =>
  model("select count(*) from {{ ref('batched') }}", {
    "models/events.sql": `{{ config(materialized='table', event_time='seen') }} select timestamp '2025-12-31 23:00:00' as seen`,
    "models/batched.sql": `{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen',
      batch_size='hour', begin='${begin.toISOString().slice(0, 19)}') }} select seen from ${from}`,
  });
const hoursAgo = (hours) => new Date(Date.UTC(2026, 0, 1, -hours));

const PROJECTS = {
  "kilobytes of YAML": limit(2000, 50_000, /YAML of more than 2 MB/, (size) => yaml("x".repeat(size * 1024)), ONE),
  "levels of YAML": limit(
    60,
    1e5,
    /more than 64 levels|recursion limit/,
    (depth) => yaml(nested(depth, "[", "", "]")),
    ONE,
  ),
  "keys in a YAML map": limit(
    5000,
    1e5,
    /more than 5000 keys/,
    (count) => yaml(`{${times(count, (at) => `k${at}: 1`, ", ")}}`),
    ONE,
  ),
  "doublings by YAML aliases": limit(
    15,
    60,
    /aliases of this YAML/,
    (count) => yaml(`[&a0 x, ${times(count, (at) => `&a${at + 1} [*a${at}, *a${at}]`, ", ")}]`),
    ONE,
  ),
  nodes: limit(
    2999,
    15_000,
    /more than 3000 nodes/,
    (count) =>
      model(
        "select 1",
        Object.fromEntries(Array.from({ length: count }, (_, at) => [`models/m${at}.sql`, "select 1 as x"])),
      ),
    { ...ONE, costly: [2999] },
  ),
  batches: limit(4990, 1e7, /more than 5000 batches/, (hours) => microbatch(hoursAgo(hours), "{{ ref('events') }}"), {
    ...ONE,
    costly: [4990],
  }),
  "batches of a million rows": limit(
    19,
    4000,
    /a table of more than 20 million rows/,
    (hours) =>
      microbatch(
        hoursAgo(hours),
        "(select timestamp '{{ model.batch.event_time_start.replace(tzinfo=none) if model.batch }}' as seen from range(1000000))",
      ),
    { gives: 2e7, costly: [19, 4000], tables: ["model"] },
  ),
};

export const LIMITS = { ...FILES, ...SQL, ...TEMPLATES, ...PROJECTS };
