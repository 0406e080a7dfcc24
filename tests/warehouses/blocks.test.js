// Plays each grain's block on real warehouses, run by run, and compares with a full refresh and with the advisor.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { RUNTIME } from "../support/runtime.js";
import { duckdb, postgres } from "./servers.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { adviseWindow, windowSql } = await import("../../lib/node/api.js");

const HOUR = 3_600_000;
const DAYS = 16;
const zone = "Europe/Paris";
const start = Date.UTC(2026, 2, 20);
const instant = (hours) => new Date(start + hours * HOUR).toISOString();
const paris = new Intl.DateTimeFormat("sv", { timeZone: zone, dateStyle: "short", timeStyle: "medium" });

/** Late, tied and updated orders, across a change of clocks and of month. Only the arrivals have a zone. */
function versions() {
  let state = 11;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const local = (hours) => paris.format(start + hours * HOUR);
  return Array.from({ length: 160 }, (_, line) => {
    const loaded = Math.floor(((line + 1) * DAYS * 24) / 160);
    const id = below(3) === 0 ? below(line + 1) : line;
    const late = [0, 0, below(6), below(90)][below(4)];
    return [line, id, 1 + below(99), id % 23, id % 2, local(id * 2 - 100), local(loaded - late), instant(loaded)];
  });
}

const MODELS = [
  [{ grain: "row", key: ["id"] }, ["id"]],
  [{ grain: "day" }, ["cast(updated_at as date)"]],
  [{ grain: "day", operator: ">", anchor: "past" }, ["cast(updated_at as date)", "region"]],
  [{ grain: "day", anchor: "clock" }, ["cast(updated_at as date)"]],
  [{ grain: "week" }, ["date_trunc('week', updated_at)"]],
  [{ grain: "month" }, ["date_trunc('month', updated_at)"]],
  [{ grain: "day", period_of: "ordered_at", key: ["id"] }, ["cast(ordered_at as date)"]],
  [{ grain: "group", group_by: ["id"] }, ["id"]],
  [{ grain: "group", group_by: ["customer", "region"], key: ["id"] }, ["customer", "region"]],
];

/** What dbt's `delete+insert` does each day. It ends on the rows read, the runs left wrong, and the error of the total. */
function script(block, groups, isKeyed) {
  const keys = groups.map((_, at) => `g${at}`).join();
  const select = (filter) =>
    `select ${groups.map((group, at) => `${group} as g${at}`)}, count(*) as n, sum(amount) as total, max(line) as line,
      max(updated_at) as updated_at from orders ${filter} group by ${groups}`;
  const runs = Array.from({ length: DAYS }, (_, run) => {
    const now = `timestamptz '${instant((run + 1) * 24)}'`;
    const filter = block
      .replace(/{%.*%}/g, "")
      .replace("{{ this }}", "model")
      .replace("{{ ref('orders') }}", "orders")
      .replace("current_timestamp", now);
    const load = `delete from orders; insert into orders select ${isKeyed ? "distinct on (id)" : ""} * from history
      where loaded_at <= ${now} order by id, line desc;`;
    if (run === 0) return `${load} create temp table model as ${select("")};`;
    return `${load} create temp table batch as ${select(filter)};
      delete from model where (${keys}) in (select ${keys} from batch); insert into model select * from batch;
      insert into runs select (select sum(n) from batch), least(1, count(*)) from (${select("")} except select * from model) d;
      drop table batch;`;
  });
  const values = versions().map((row) => `(${row.map((cell) => (typeof cell === "string" ? `'${cell}'` : cell))})`);
  return `set TimeZone = '${zone}';
    create temp table history (line int, id int, amount int, customer int, region int, ordered_at timestamp,
      updated_at timestamp, loaded_at timestamptz);
    insert into history values ${values};
    create temp table orders as select * from history; create temp table runs (n int, wrong int);
    ${runs.join("\n")}
    select 'ends ' || sum(n) || ' ' || sum(wrong) || ' ' || ((select sum(total) from model) - (select sum(amount) from orders))
    from runs;`;
}

const file = new Blob([`line,id,amount,customer,region,ordered_at,updated_at,loaded_at\n${versions().join("\n")}`]);

for (const [dialect, execute] of Object.entries({ duckdb: duckdb(), postgres: postgres(after) })) {
  for (const [model, groups] of MODELS) {
    test(`${dialect}: the block for ${JSON.stringify(model)} does what the advisor says`, async () => {
      const options = { filter: "updated_at", arrival: "loaded_at", amount: "amount", zone, ...model };
      const { current, advice } = await adviseWindow(file, { ...options, current: "6h" });
      assert.deepEqual([advice[0].point.missed_rows, advice[0].point.wrong_runs ?? 0], [0, 0]);
      for (const point of [current, advice[0].point]) {
        const current = `${point.window_seconds}s`;
        const block = await windowSql({ kind: "block", dialect, source: "orders" }, { ...options, current });
        const [read, wrong, error] = execute(script(block, groups, model.key))
          .match(/ends (\d+) (\d+) (-?\d+)/)
          .slice(1)
          .map(Number);
        assert.deepEqual([read, error], [point.rows_read, Number(point.net_error ?? 0 - point.missed_amount)], block);
        if (point.wrong_runs !== undefined) assert.equal(wrong, point.wrong_runs, block);
      }
    });
  }
}
