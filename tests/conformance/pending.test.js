// Where Lookback falls short of a recording, it must say `unsupported`, and be right about all the rest.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lookback, succeeded } from "../support/cli.js";
import { comparable } from "../support/recording.js";
import { ROOT } from "../support/runtime.js";

const PENDING = join(ROOT, "tests/conformance/pending");

for (const name of existsSync(PENDING) ? readdirSync(PENDING) : []) {
  test(`${name} differs from real dbt only where it says so`, () => {
    const recorded = JSON.parse(readFileSync(join(PENDING, name, "recorded.json"), "utf8"));
    const played = JSON.parse(succeeded(lookback(["play", join(PENDING, name), "--json", "--no-audit"])));
    const unsupported = new Set();
    for (const [place, step] of recorded.steps.entries()) {
      const { commands, tables } = played.steps[place];
      const nodes = commands.flatMap((command) => command.nodes);
      for (const node of nodes) if (node.status === "unsupported") unsupported.add(node.name);
      const statuses = (list) =>
        list
          .filter((node) => !unsupported.has(node.name))
          .map((node) => `${node.name} ${node.status}`)
          .sort();
      assert.deepEqual(statuses(nodes), statuses(step.commands.flatMap((command) => command.nodes)));
      for (const [table, rows] of Object.entries(tables)) {
        if (!unsupported.has(table)) assert.deepEqual(comparable(rows), comparable(step.tables[table]), table);
      }
    }
  });
}
