// Reads a dbt project from a folder or a zip. Only what dbt parses is opened: never `profiles.yml`, nor `target/`.

import type { Files } from "../../lib/shared/api.js";
import { isOfProject, MAX_FILE_BYTES, MAX_PROJECT_BYTES, PROJECT_FILE } from "../../lib/shared/project.js";
import { textOf, withTexts } from "../engine/text.js";
import type { Found } from "../ui/drop.js";

export { isOfProject };

const MAX_ZIP_BYTES = 500_000_000;
export const MAX_SAMPLE_BYTES = 20_000_000;

export class BringError extends Error {
  readonly fault: "no-project" | "too-large" | "unreadable" | "large-sample";

  constructor(fault: BringError["fault"]) {
    super(fault);
    this.fault = fault;
  }
}

/** A project, or the text of a lone model. */
type ProjectOrModel = { name: string; files: Files } | { name: string; text: string };

export async function bring(found: Found[]): Promise<ProjectOrModel> {
  const [path = "", only] = found.length === 1 ? (found[0] ?? []) : [];
  if (only && /\.sql$/i.test(path)) {
    if (only.size > MAX_FILE_BYTES) throw new BringError("too-large");
    return { name: only.name.slice(0, -4), text: await textOf(only) };
  }
  if (only && /\.zip$/i.test(path)) return { name: only.name, files: await decoded(projectIn(await unzip(only))) };
  const admits = budget();
  const kept = found.filter(([path, file]) => admits(path, file.size));
  const read = kept.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]);
  const files = await decoded(projectIn(Object.fromEntries(await Promise.all(read))));
  return { name: kept[0]?.[0].split("/")[0] ?? "", files };
}

/** The code as text. Seeds stay bytes, since only the engine reads them. */
async function decoded(files: Files): Promise<Files> {
  const code = Object.entries(files).filter(([path]) => !path.endsWith(".csv"));
  return { ...files, ...(await withTexts(Object.fromEntries(code))) };
}

/** Says of each file whether to read it, and throws once they add up to too much. */
function budget(): (path: string, size: number) => boolean {
  let total = 0;
  return (path, size) => {
    if (!isOfProject(path, true) || size > MAX_FILE_BYTES) return false;
    total += size;
    if (total > MAX_PROJECT_BYTES) throw new BringError("too-large");
    return true;
  };
}

async function unzip(file: File): Promise<Files> {
  if (file.size > MAX_ZIP_BYTES) throw new BringError("too-large");
  const { unzipSync } = await import("fflate");
  const admits = budget();
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) =>
    admits(slashed(name), originalSize);
  const entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter }));
  return Object.fromEntries(entries.map(([path, bytes]) => [slashed(path), bytes]));
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\.\//, "");
}

/** The files of the outermost project, by their paths in it. */
function projectIn(files: Files): Files {
  const marks = Object.keys(files).filter((path) => path.split("/").at(-1) === PROJECT_FILE);
  const [mark] = marks.sort((a, b) => a.split("/").length - b.split("/").length);
  if (mark === undefined) throw new BringError("no-project");
  const root = mark.slice(0, -PROJECT_FILE.length);
  const inside = Object.entries(files).filter(([path]) => path.startsWith(root));
  return Object.fromEntries(inside.map(([path, content]) => [path.slice(root.length), content]));
}
