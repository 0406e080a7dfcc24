import { withTexts } from "../node/engine.js";
import { didYouMean } from "../shared/nearest.js";
import { note } from "./output.js";

/**
 * dbt ignores a var that nothing reads. Here a mistyped one would pass for a change that made no difference.
 * @param {string | undefined} vars the YAML of `--vars`
 * @param {import("../shared/api.js").Files} files
 */
export async function warnOfUnusedVars(vars, files) {
  if (!vars) return;
  const code = Object.entries(files).filter(([path]) => /\.(sql|ya?ml)$/i.test(path));
  const project = Object.values(await withTexts(Object.fromEntries(code))).join("\n");
  const read = [...project.matchAll(/\bvar\(\s*["'](\w+)/g)].map(([, name = ""]) => name);
  for (const [, name = ""] of vars.matchAll(/(?:^|[{,])\s*["']?([a-z_]\w*)["']?\s*:/gim)) {
    if (new RegExp(`\\b${name}\\b`).test(project)) continue;
    note([`Warning: no file of the scenario mentions the var "${name}".${didYouMean(name, read)}`]);
  }
}
