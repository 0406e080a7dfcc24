import { readdirSync, readFileSync } from "node:fs";

/** The replay's files by name, read from disk. For Node: the page gets them from its bundle. */
export function readReplay() {
  const folder = new URL("../shared/export/replay/", import.meta.url);
  const names = readdirSync(folder).filter((name) => /\.(py|txt)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
}
