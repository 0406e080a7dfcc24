import { posix } from "node:path";

/**
 * The names of a bundled module and of all that it imports, directly or not.
 * @param {import("esbuild").Metafile} metafile
 * @param {string} entry a file of the runtime
 * @param {"eager" | "all"} which `eager` leaves out what is imported on demand
 */
export function withImports({ outputs }, entry, which) {
  const imports = new Map(Object.entries(outputs).map(([path, { imports }]) => [posix.basename(path), imports]));
  const found = new Set([entry]);
  for (const name of found) {
    for (const { path, kind } of imports.get(name) ?? []) {
      if (which === "all" || kind === "import-statement") found.add(posix.basename(path));
    }
  }
  return [...found];
}
