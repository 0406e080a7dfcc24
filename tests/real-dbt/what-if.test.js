// A what-if, once exported, must give on real dbt the amounts that the page shows.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { scratch } from "../support/cli.js";
import { ROOT, RUNTIME } from "../support/runtime.js";

process.env.LOOKBACK_RUNTIME = RUNTIME;
const { freeing, withEngine, withLab } = await import("../../lib/node/engine.js");
const { locateLesson } = await import("../../lib/node/locate.js");
const { readScenarioToPublish } = await import("../../lib/node/publish.js");

const python = execFileSync("python3", [join(ROOT, "tests/conformance/record.py"), "--install"])
  .toString()
  .trim();
const orders = await readScenarioToPublish(locateLesson("orders"));

/** The lesson's last shown step. Only a hidden one follows. */
const UNTIL = "5";

const WHAT_IFS = {
  "order 4 is five days late, within a window of a week": (lab) => {
    const { points } = lab.view({}).steps[1].focus.timeline;
    return { [points.find(({ label }) => label.en === "Order 4").move_by]: "2026-10-14", lookback_days: "7" };
  },
  "the strategy is append": () => ({ "@strategy": "append" }),
  "merge has no key": () => ({ "@strategy": "merge", "@key": "" }),
  "the second run is skipped": (lab) => ({ [lab.whatIfs({}).runs[1].var]: "skip" }),
};

describe("the lesson orders", { concurrency: 2 }, () => {
  for (const [name, settingsOf] of Object.entries(WHAT_IFS)) {
    test(`what if ${name}`, async (t) => {
      const { settings, ours, unchanged } = await withLab(orders, (lab) => {
        const settings = settingsOf(lab);
        const controls = Object.fromEntries(Object.entries(settings).filter(([name]) => !name.startsWith("@")));
        return { settings, ours: lab.view(settings).steps, unchanged: lab.view(controls).steps };
      });
      const amounts = (steps) => steps.map(({ figures }) => figures.map(({ value }) => Number(value)));
      assert.notDeepEqual(amounts(ours), amounts(unchanged));

      const project = await withEngine("full", (wasm) =>
        freeing(new wasm.Exporter(orders), (exporter) => exporter.withSettings(settings)),
      );
      const args = [join(scratch(t, project), "replay"), "--until", UNTIL];
      const { stdout: replayed } = await promisify(execFile)(python, args);
      const real = ours.map((step) => {
        const block = replayed.slice(replayed.indexOf(`. ${step.name.en}`));
        const [, ...figures] = /The dashboard shows: ([\d,.]+) €\n +The orders say: ([\d,.]+) €/.exec(block);
        return figures.map((figure) => Number(figure.replaceAll(",", "")));
      });
      assert.doesNotMatch(replayed, /FAILED/);
      assert.deepEqual(real, amounts(ours), replayed);
    });
  }
});
