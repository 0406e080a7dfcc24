// npm run bench [-- PART...] [--rounds N]   Lookback beside DuckDB-Wasm; docs/performance.md gives the method

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { RUNTIME } from "../../lib/node/paths.js";
import { isFresh } from "../build/fingerprint.js";
import { Failure, main } from "../support/run.js";
import { firstAnswer, movedControl } from "./in-chromium.js";
import { advisor, millionRows, replay, scaling, strategies } from "./in-node.js";
import { installPeer, PEER } from "./inputs.js";
import { printRow } from "./table.js";

/** @type {Record<string, import("./table.js").Part>} */
const PARTS = { first: firstAnswer, control: movedControl, million: millionRows, strategies, advisor, replay, scaling };

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: "string", default: "5" } },
    allowPositionals: true,
  });
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Failure("--rounds takes a whole number, such as 5.");
  const parts = (positionals.length > 0 ? positionals : Object.keys(PARTS)).map((name) => {
    if (Object.hasOwn(PARTS, name)) return PARTS[name];
    throw new Failure(`There is no part "${name}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  });
  if (!isFresh(RUNTIME)) console.error(`Warning: ${RUNTIME} is not a release build of these sources.`);

  installPeer();
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${PEER}`);
  console.log(`Medians of ${rounds} rounds, with the least and the most.\n`);
  console.log("| Work | Lookback | Against | Ratio | Aim | |\n| --- | --: | --: | --: | --: | --- |");
  for (const part of parts) for await (const row of part(rounds)) printRow(row);
});
