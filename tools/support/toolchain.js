// Finds or installs what a build needs. Nothing is installed outside node_modules, the user's cache and rustup.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "../../lib/node/paths.js";
import { CACHE, Failure, findProgram, outputOf, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** conda-forge has this compiler and a wasm library that matches it. */
const CONDA_RUST = "1.96.0";

const PYTHON_LINTERS = ["mypy==2.5.0", "ruff==0.17.8"];

/** Installs the locked npm packages of a folder, unless they are there. */
export function ensureNodeModules(folder = ROOT) {
  const { devDependencies } = readJson(join(folder, "package.json"));
  const installed = Object.entries(devDependencies).every(([name, version]) => {
    const manifest = join(folder, "node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version;
  });
  if (!installed) run("npm", ["ci", "--include=dev"], { cwd: folder });
}

/** The folder that holds `ruff` and `mypy`, which are installed the first time. */
export function pythonLinters() {
  const prefix = join(CACHE, PYTHON_LINTERS.join("-"));
  if (!existsSync(join(prefix, "bin/ruff"))) {
    run("python3", ["-m", "venv", prefix]);
    run(join(prefix, "bin/pip"), ["install", "--quiet", ...PYTHON_LINTERS]);
  }
  return join(prefix, "bin");
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Whether there is a Rust to build with, or to add the wasm target to. */
export function hasRust() {
  return findProgram("cargo") !== undefined;
}

/** An environment whose PATH has a Rust that targets wasm, and the matching wasm-bindgen. */
export function rustEnvironment() {
  return withWasmBindgen(withWasmTarget(process.env));
}

/** @param {NodeJS.ProcessEnv} env */
function withWasmTarget(env) {
  if (targetsWasm(env)) return env;
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  const conda = withTools(env, prefix);
  if (targetsWasm(conda)) return conda;

  console.error(`Adding Rust's ${WASM_TARGET} target.`);
  if (outputOf("rustup", ["target", "add", WASM_TARGET]) !== undefined && targetsWasm(env)) return env;
  const installer = findProgram("micromamba", "mamba", "conda");
  if (!installer) {
    throw new Failure(
      `Building needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs, ` +
        `then run: rustup target add ${WASM_TARGET}`,
    );
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  run(installer, ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  return conda;
}

/** @param {NodeJS.ProcessEnv} env */
function targetsWasm(env) {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return libraries !== undefined && existsSync(libraries);
}

/** @param {NodeJS.ProcessEnv} env */
function withWasmBindgen(env) {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen.");
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  const cached = withTools(env, prefix);
  if (outputOf("wasm-bindgen", ["--version"], cached) !== `wasm-bindgen ${version}`) {
    console.error(`Installing wasm-bindgen ${version} in ${prefix}. This takes a few minutes, once.`);
    run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", prefix], {
      // It has C in it, which the system's own Rust links more surely than conda's.
      env: hasRust() ? withTools(process.env, prefix) : cached,
    });
  }
  return cached;
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} prefix a folder with a `bin` in it
 * @returns {NodeJS.ProcessEnv}
 */
function withTools(env, prefix) {
  return { ...env, PATH: `${join(prefix, "bin")}${delimiter}${env.PATH}` };
}
