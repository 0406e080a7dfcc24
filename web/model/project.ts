// A project as it is saved: only the files that the engine knows for its code.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Storable } from "../../lib/shared/generated/adopt.js";
import { record, text } from "../ui/store/checks.js";
import type { Project } from "./work.js";

export function projectOf(name: string, storable: Storable, textOf: (path: string) => string): Project {
  const code = pack(Object.fromEntries(storable.code.map((path) => [path, textOf(path)])));
  return { name, dbtName: storable.name, code, seeds: storable.seeds };
}

/** The browser's storage holds about 5 MB in all, which the SQL of a large project would fill. */
function pack(texts: Record<string, string>): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(texts))), true));
}

/** Throws if the code is damaged. */
export function unpack({ code }: Project): Record<string, string> {
  return record(text)(JSON.parse(strFromU8(inflateSync(strToU8(atob(code), true)))));
}
