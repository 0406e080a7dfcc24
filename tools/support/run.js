import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT } from "../../lib/node/paths.js";

/** Tools and compiled modules, shared by all of a user's clones. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "lookback");

/** A failure that its message explains: no stack trace is shown. */
export class Failure extends Error {}

/**
 * Runs a program in the project's root, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", shell, ...options });
  if (status !== 0) throw new Failure(`Failed: ${[program, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function outputOf(program, args, env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/**
 * Runs a script's body, and turns a `Failure` into a message and an exit status.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
