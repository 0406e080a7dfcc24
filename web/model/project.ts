// Which files of a project may be saved. A folder holds profiles, scripts and tokens under any name, so nothing is
// saved but what dbt itself reads as the project's code.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { isSeq, parseDocument } from "yaml";
import { record, text } from "../ui/store/checks.js";
import { PROJECT_FILE } from "./bring.js";
import type { Project } from "./work.js";

const PROPERTIES = /^[\s{]*["']?(models|sources|seeds|snapshots)["']?\s*:/m;
const PROFILE = /(^|[{,])\s*["']?outputs["']?\s*:/m;

export function projectOf(name: string, paths: string[], textOf: (path: string) => string): Project {
  const settings = parseDocument(textOf(PROJECT_FILE), { schema: "failsafe", uniqueKeys: false });
  const under = (...kinds: string[]) => {
    const folders = kinds.flatMap((kind) => {
      const setting = settings.get(`${kind}-paths`) ?? `${kind}s`;
      const listed = isSeq(setting) ? setting.items : [setting];
      return listed.map((folder) => `${folder}/`.replace(/^\.\//, "").replace(/\/+$/, "/"));
    });
    return (path: string) => folders.some((folder) => path.startsWith(folder));
  };
  const [holdsSql, holdsYaml] = [under("model", "macro"), under("model", "seed", "snapshot")];
  const isProperties = (yaml: string) => PROPERTIES.test(yaml) && !PROFILE.test(yaml);
  const isCode = (path: string) =>
    path === PROJECT_FILE ||
    (path.endsWith(".sql") && holdsSql(path)) ||
    (/\.ya?ml$/.test(path) && holdsYaml(path) && isProperties(textOf(path)));
  const code = pack(Object.fromEntries(paths.filter(isCode).map((path) => [path, textOf(path)])));
  const seeds = paths.filter((path) => path.endsWith(".csv")).filter(under("seed"));
  return { name, dbtName: String(settings.get("name")), code, seeds };
}

/** The browser's storage holds about 5 MB in all, which the SQL of a large project would fill. */
function pack(texts: Record<string, string>): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(texts))), true));
}

/** Throws if the code is damaged. */
export function unpack({ code }: Project): Record<string, string> {
  return record(text)(JSON.parse(strFromU8(inflateSync(strToU8(atob(code), true)))));
}
