// npm start [-- --port N]   serves the site on loopback, building it first only if pkg/ is out of date

import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, RUNTIME } from "../lib/node/paths.js";
import { startServerNear } from "../lib/node/server.js";
import { hasFreshWasm, isFresh } from "./build/fingerprint.js";
import { buildRuntime, FRESH_RUNTIME } from "./build/runtime.js";
import { Failure, main } from "./support/run.js";
import { hasRust } from "./support/toolchain.js";

await main(async () => {
  const { values } = parseArgs({ options: { port: { type: "string" } } });
  const port = values.port ?? process.env.PORT;
  const mounts = { "/": ROOT, "/pkg/": await chooseRuntime() };
  const server = await startServerNear({ mounts, port: port ? Number(port) : undefined }).catch((error) => {
    throw new Failure(`Could not serve on port ${port}: ${error.message}`);
  });
  console.log(`Lookback is at ${server.url} (Ctrl+C stops it).`);
});

async function chooseRuntime() {
  if (process.env.LOOKBACK_RUNTIME || isFresh(RUNTIME)) return RUNTIME;
  try {
    const wasm = hasFreshWasm(RUNTIME) ? "reuse" : "quick";
    if (wasm === "quick" && !hasRust()) throw new Failure("Rebuilding it needs Rust: https://rustup.rs");
    console.error("pkg/ is older than its sources. Building into build/pkg.");
    await buildRuntime(FRESH_RUNTIME, wasm);
    return FRESH_RUNTIME;
  } catch (error) {
    if (!(error instanceof Failure && existsSync(join(RUNTIME, "core.wasm")))) throw error;
    console.error(`Warning: serving pkg/, which is older than its sources. ${error.message}`);
    return RUNTIME;
  }
}
