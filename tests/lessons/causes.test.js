// A lesson's text explains a fault, and the audit beside it must name the same one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lookback, succeeded } from "../support/cli.js";

/** By lesson and model, every cause that is given at any step. */
const CAUSES = {
  "window-edge": { tickets: ["before-cutoff"], tickets_no_coalesce: ["null-watermark"] },
  "arrival-time": { payments: ["before-cutoff", "future-watermark"] },
  deletes: { bookings: ["deleted-at-source", "expired-at-source", "no-longer-selected"] },
  append: { taps: ["written-twice"], cards: ["written-twice"] },
  "change-log": { accounts: ["overwritten"] },
  aggregates: {
    daily_sales: ["moved", "partial-group"],
    category_sales: ["emptied-group", "null-key"],
    stock: ["duplicate-key"],
    running_sales: ["before-cutoff", "partial-group"],
    sales_with_category: ["joined-row-changed"],
  },
  microbatch: { rides: ["not-backfilled", "period-not-run"] },
};

for (const [lesson, models] of Object.entries(CAUSES)) {
  test(`the audit names the causes that ${lesson} teaches`, () => {
    const { steps } = JSON.parse(succeeded(lookback(["play", lesson, "--json"])));
    for (const [model, expected] of Object.entries(models)) {
      const codes = steps.flatMap(({ drift }) => drift[model].causes.map(({ code }) => code));
      assert.deepEqual([...new Set(codes)].sort(), expected, model);
    }
  });
}
