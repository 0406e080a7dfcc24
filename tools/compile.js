// npm run compile [-- --quick | --js-only]   builds into build/pkg
// npm run pkg                                rebuilds the committed pkg/

import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../lib/node/paths.js";
import { buildRuntime, FRESH_RUNTIME } from "./build/runtime.js";
import { Failure, main } from "./support/run.js";

await main(async () => {
  const { values } = parseArgs({
    options: { quick: { type: "boolean" }, "js-only": { type: "boolean" }, committed: { type: "boolean" } },
  });
  const wasm = values["js-only"] ? "reuse" : values.quick ? "quick" : "release";
  if (values.committed && wasm !== "release") throw new Failure("pkg/ only takes a complete release build.");
  const out = values.committed ? join(ROOT, "pkg") : FRESH_RUNTIME;
  await buildRuntime(out, wasm);
  console.error(`Built ${relative(ROOT, out)}.`);
});
