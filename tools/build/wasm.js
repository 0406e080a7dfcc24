// Compiles crates/wasm. A result is kept in the user's cache under the fingerprint of its sources.

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT } from "../../lib/node/paths.js";
import { CACHE, Failure, outputOf, run } from "../support/run.js";
import { rustEnvironment, WASM_TARGET } from "../support/toolchain.js";
import { hasFreshWasm, rustFingerprint } from "./fingerprint.js";

/** @typedef {"release" | "quick"} Profile */

const STACK_BYTES = 8 * 1024 * 1024;
const MODULES = join(CACHE, "wasm");
const MODULES_KEPT = 24;

/** The builds of the engine. Each but the first is a cargo feature of crates/wasm. */
export const ENGINE_BUILDS = ["core", "full"];

/**
 * Writes `BUILD.wasm` and its glue, `BUILD.js`.
 * @param {string} build
 * @param {Profile} profile
 * @param {string} out
 */
export function buildWasm(build, profile, out) {
  const cached = join(MODULES, `${build}-${profile}-${rustFingerprint()}`);
  if (existsSync(cached)) utimesSync(cached, new Date(), new Date());
  else compile(build, profile, cached);
  cpSync(cached, out, { recursive: true });
  for (const old of modulesByLastUse().slice(MODULES_KEPT)) rmSync(join(MODULES, old), { recursive: true });
}

/**
 * Like `buildWasm` without Rust: takes a module of the same sources, else the last one built, else the committed one.
 * @param {string} build
 * @param {string} out
 */
export function reuseWasm(build, out) {
  const modules = modulesByLastUse().filter((name) => name.startsWith(`${build}-`));
  const sources = rustFingerprint();
  const latest = modules.find((name) => name.endsWith(sources)) ?? modules[0];
  const committed = join(ROOT, "pkg");
  const folder = latest && !hasFreshWasm(committed) ? join(MODULES, latest) : committed;
  if (!existsSync(join(folder, `${build}.wasm`))) throw new Failure(`There is no ${build}.wasm to reuse: build one.`);
  for (const name of [`${build}.wasm`, `${build}.js`]) cpSync(join(folder, name), join(out, name));
}

function modulesByLastUse() {
  const usedAt = (/** @type {string} */ name) => statSync(join(MODULES, name)).mtimeMs;
  return (existsSync(MODULES) ? readdirSync(MODULES) : []).sort((a, b) => usedAt(b) - usedAt(a));
}

/**
 * @param {string} build
 * @param {Profile} profile
 * @param {string} destination
 */
function compile(build, profile, destination) {
  const env = wasmEnvironment();
  const sources = rustFingerprint();
  const features = build === "core" ? [] : ["--features", build];
  run("cargo", ["build", "-p", "lookback-wasm", "--target", WASM_TARGET, "--profile", profile, ...features], { env });
  if (rustFingerprint() !== sources) throw new Failure("The Rust sources changed during the build. Run it again.");

  mkdirSync(MODULES, { recursive: true });
  const scratch = mkdtempSync(join(MODULES, "unfinished-"));
  const module = resolve(ROOT, env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, "lookback_wasm.wasm");
  const glue = ["--target", "web", "--no-typescript", "--omit-default-module-path"];
  run("wasm-bindgen", [module, "--out-dir", scratch, "--out-name", build, ...glue], { env });
  renameSync(join(scratch, `${build}_bg.wasm`), join(scratch, `${build}.wasm`));
  if (profile === "release") arrangeForGzip(join(scratch, `${build}.wasm`));
  // Another clone may have finished the same module meanwhile.
  if (existsSync(destination)) rmSync(scratch, { recursive: true });
  else renameSync(scratch, destination);
}

/**
 * In order of name, the copies of a generic function lie side by side, and gzip saves 6% on them. wasm-opt's own
 * optimisations are left out: they take long, save 1% at best, and make nothing faster.
 * @param {string} module
 */
function arrangeForGzip(module) {
  const passes = [
    "--duplicate-function-elimination",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
  ];
  run(process.execPath, [join(ROOT, "node_modules/binaryen/bin/wasm-opt"), module, ...passes, "--output", module]);
}

/**
 * The environment for any cargo command that targets wasm.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmEnvironment() {
  const env = rustEnvironment();
  const flags = [
    `-Clink-arg=-zstack-size=${STACK_BYTES}`,
    // Panic messages hold source paths, which must not tell where the module was built.
    ...registrySources().map((folder) => `--remap-path-prefix=${folder}=crates.io`),
    `--remap-path-prefix=${outputOf("rustc", ["--print", "sysroot"], env)}=rust`,
  ];
  // ahash otherwise draws its keys at compile time, and no two builds are alike.
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"), CONST_RANDOM_SEED: "lookback" };

  function registrySources() {
    run("cargo", ["fetch", "--quiet", "--target", WASM_TARGET], { env });
    const cache = join(env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry");
    // Sources are unpacked only when they are compiled, in folders named like those of the downloads.
    return readdirSync(join(cache, "cache")).map((registry) => join(cache, "src", registry));
  }
}
