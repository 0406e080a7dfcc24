import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lessonFolders } from "../../lib/node/locate.js";
import { ROOT } from "../../lib/node/paths.js";
import { run } from "../support/run.js";
import { ensureNodeModules } from "../support/toolchain.js";
import { stamp } from "./fingerprint.js";
import { withImports } from "./imports.js";
import { enforceFirstScreenLimit, refuseMachinePaths } from "./inspect.js";
import { crates, licenseNotices, npmPackages } from "./licenses.js";
import { buildWasm, ENGINE_BUILDS, reuseWasm } from "./wasm.js";

/** @import { Metafile } from "esbuild" */

/** Where builds go, other than the one that is committed. */
export const FRESH_RUNTIME = join(ROOT, "build/pkg");

/**
 * Builds the wasm, the scripts and the packed lessons. `out` is replaced only once all has gone well.
 * @param {string} out
 * @param {import("./wasm.js").Profile | "reuse"} wasm
 */
export async function buildRuntime(out, wasm) {
  ensureNodeModules();
  // esbuild may only just have been installed.
  const { bundleScripts } = await import("./scripts.js");

  mkdirSync(dirname(FRESH_RUNTIME), { recursive: true });
  const scratch = mkdtempSync(`${FRESH_RUNTIME}-`);
  try {
    const draft = join(scratch, "pkg");
    mkdirSync(join(draft, "lessons"), { recursive: true });
    for (const build of ENGINE_BUILDS) {
      if (wasm === "reuse") reuseWasm(build, draft);
      else buildWasm(build, wasm, draft);
    }
    // A process has one runtime, and this one's is not the draft.
    const env = { ...process.env, LOOKBACK_RUNTIME: draft };
    run(process.execPath, ["tools/build/course.js", ...(wasm === "reuse" ? ["--reused-wasm"] : [])], { env });
    writeFileSync(join(draft, "embed.html"), readFileSync(join(ROOT, "embed.html"), "utf8").replaceAll("pkg/", ""));
    const metafile = await bundleScripts(draft);
    // Listing the crates takes Rust, and only a release build is ever handed on.
    const libraries = [...(wasm === "release" ? crates() : []), ...npmPackages(metafile)];
    writeFileSync(join(draft, "licenses.txt"), licenseNotices(libraries));
    writeManifest(draft, metafile);
    if (wasm === "release") release(draft, metafile);
    rmSync(out, { recursive: true, force: true });
    renameSync(draft, out);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Lists the files that `lookback pack` copies: those of the element and the iframe page, and those of the larger engine.
 * @param {string} runtime
 * @param {Metafile} metafile
 */
function writeManifest(runtime, metafile) {
  const element = new Set([
    ...["lookback-lab.js", "site.js"].flatMap((entry) => withImports(metafile, entry, "all")),
    ...engineFiles("core"),
    ...lessonFolders().map((name) => `lessons/${name}.json`),
    "embed.html",
    "licenses.txt",
  ]);
  const manifest = { element: [...element].sort(), full: engineFiles("full") };
  writeFileSync(join(runtime, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** @param {string} build */
function engineFiles(build) {
  return [`${build}.worker.js`, `${build}.wasm`];
}

/**
 * @param {string} runtime
 * @param {Metafile} metafile
 */
function release(runtime, metafile) {
  const fetched = [
    "early.js",
    ...withImports(metafile, "site.js", "eager"),
    ...engineFiles("core"),
    "lessons/orders.json",
  ];
  enforceFirstScreenLimit([join(ROOT, "index.html"), ...fetched.map((name) => join(runtime, name))]);
  refuseMachinePaths(runtime);
  stamp(runtime);
}
