// Runs the window advisor's SQL on real warehouses, and compares with the advisor's answer on the rows themselves.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { lateOrders, ordersCsv } from "../support/orders.js";
import { RUNTIME } from "../support/runtime.js";
import { duckdb, postgres } from "./servers.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { adviseWindow, windowSql } = await import("../../lib/node/api.js");

const DAY = 86_400_000;
const zone = "America/New_York";
const names = { filter: "Updated At", arrival: "loaded_at", amount: "order" };

/** Ninety days across a change of clocks, with a long tail, refunds, nulls, a future date and a backfill. */
function orders() {
  let state = 7;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const at = (days) => new Date(Date.UTC(2026, 1, 1) + Math.round(days * DAY));
  const order = (loaded, late) => [0, (random() * 120 - 20).toFixed(2), at(loaded - late), at(loaded)];
  return [
    ...Array.from({ length: 3000 }, (_, n) => order(n * 0.03, random() ** 12 * 20)),
    ...Array.from({ length: 200 }, () => order(40.5, 3 + random() * 30)),
    ...[
      order(89, -3),
      order(50, -0.01),
      order(60, -4),
      order(20, 0).with(2, null),
      order(30, 0).with(3, null),
      order(9, 5).with(1, null),
    ],
  ];
}

/** The filter column is local time without a zone, and the arrival column has one. */
function create(table, rows) {
  const local = new Intl.DateTimeFormat("sv", { timeZone: zone, dateStyle: "short", timeStyle: "medium" });
  const values = rows.map(([, amount, updated, loaded]) => {
    const filter = updated && `'${local.format(updated)}${updated.toISOString().slice(19, 23)}'`;
    return `(${amount}, ${filter}, ${loaded && `'${loaded.toISOString()}'`})`;
  });
  return `create temp table ${table} ("order" numeric(10, 2), "Updated At" timestamp, loaded_at timestamptz);
    insert into ${table} values ${values.join()};\n`;
}

/** What a summary promises to keep exact. */
function exact({ rows, runs, windows, observed, delays, advice, doubts, warnings, ...report }) {
  const kept = warnings.filter(({ code }) => !["null_amount", "left_out"].includes(code));
  return {
    ...{ rows, runs, observed, doubts, bins: delays.bins, worst: delays.percentiles.at(-1) },
    ...{ lossless: advice[0].smallest_seconds, full: report.full_refresh_rows, onArrival: report.on_arrival_rows },
    loss: windows.map(({ missed_rows, missed_amount }) => [missed_rows, missed_amount]),
    warnings: kept.map(({ code, rows, names }) => [code, rows, names]),
  };
}

for (const [dialect, execute] of Object.entries({ duckdb: duckdb(), postgres: postgres(after) })) {
  for (const model of [
    {},
    { every: "6h", at: "01:30", operator: ">", leave_out: ["2026-03-13"] },
    { every: "2d", anchor: "clock" },
    { every: "12h", anchor: "past" },
  ]) {
    test(`${dialect}: the summary gives the file's answer for ${JSON.stringify(model)}`, async () => {
      const question = { current: "100h", windows: ["0", "6h", "1d", "3d", "100h", "14d", "30d", "90d"] };
      const query = await windowSql(
        { kind: "summary", dialect, table: "orders", zone },
        { ...names, ...model, ...question },
      );
      const summary = await adviseWindow(new Blob([execute(create("orders", orders()) + query)]), question);
      const columns = { filter: "updated_at", arrival: "loaded_at", amount: "amount" };
      const whole = await adviseWindow(new Blob([ordersCsv(orders())]), { ...columns, ...model, ...question });
      assert.deepEqual(exact(summary), exact(whole));
      const { filter, arrival, amount } = summary.setup.columns;
      assert.deepEqual([{ filter, arrival, amount }, summary.setup.zone], [names, zone]);
      for (const [at, { rows_read }] of whole.windows.entries()) {
        const estimate = summary.windows[at].rows_read;
        // The clock with no window reads ten rows, of which a share says little.
        const isClose = Math.abs(estimate - rows_read) <= Math.max(2, 0.15 * rows_read);
        assert.ok(isClose, `${question.windows[at]} reads ${rows_read} rows, and is estimated at ${estimate}`);
      }
    });
  }

  test(`${dialect}: the drift query finds the day of a missed order`, async () => {
    const query = await windowSql({ kind: "drift", dialect, table: "source", model: "model", zone }, names);
    const result = execute(create("source", lateOrders()) + create("model", lateOrders().slice(0, -1)) + query);
    assert.deepEqual(
      result.match(/2026-.*?\d\.\d\d/g).map((row) => row.split(/[^\d.-]+/)),
      [["2026-02-08", "1", "30.00"]],
    );
  });

  test(`${dialect}: the incremental block reads its window, and everything into an empty table`, async () => {
    const block = await windowSql({ kind: "block", dialect }, { ...names, current: "2d" });
    const query = `select 'read ' || count(*) from source ${block.replace(/{%.*%}/g, "").replace("{{ this }}", "model")};`;
    const tables = create("source", lateOrders()) + create("model", lateOrders());
    assert.match(execute(tables + query), /read 9\b/);
    assert.match(execute(`${tables}delete from model; ${query}`), /read 242\b/);
  });
}
