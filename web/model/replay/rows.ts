// The bytes of the exports as the engine takes them: whole, or a sample that keeps whole keys.

import type { Files } from "../../../lib/shared/api.js";
import type { ExportOptions } from "../../../lib/shared/generated/replay.js";
import type { WindowAdvisor } from "../../../lib/shared/wasm/window.js";
import { type Remote, withRemote } from "../../engine/remote.js";
import type { Export } from "./settings.js";

/** The most that the engine takes at once. */
export const MAX_BYTES = 256_000_000;
/** A sample is written as CSV, which may weigh several times what its rows did in Parquet. */
const SAMPLE_BYTES = MAX_BYTES / 8;

/** The exports weigh too much to be read at all. */
export class Oversize extends Error {
  readonly bytes: number;
  /** A sample that should fit. There is none if the weight is in files that stay whole. */
  readonly samplePercent?: number;

  constructor(bytes: number, samplePercent?: number) {
    super(`The exports weigh ${bytes} bytes.`);
    this.bytes = bytes;
    this.samplePercent = samplePercent;
  }
}

/** The last sample of each file, so that an edit of the model does not read it all again. */
const samples = new WeakMap<File, { question: string; sample: File }>();

/** Only an export with an arrival column is sampled. A lookup table stays whole, so that a join still finds its row. */
export async function readExports(
  given: [Export, File][],
  percent: number | undefined,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<{ files: Files; sources: ExportOptions[] }> {
  const parts: [Export, File][] = [];
  for (const [entry, file] of given) {
    parts.push([entry, percent && entry.arrival ? await sampleOf(entry, file, percent, signal, onProgress) : file]);
  }
  refuseOversize(parts, percent);
  const [files, sources]: [Files, ExportOptions[]] = [{}, []];
  for (const [{ table, arrival, key }, file] of parts) {
    const path = `exports/${table.replace(/[^\w.]/g, "_")}/${file.name}`;
    files[path] = new Uint8Array(await file.arrayBuffer());
    sources.push({ table, file: path, arrival: arrival || undefined, key: arrival ? key : [] });
  }
  return { files, sources };
}

function refuseOversize(parts: [Export, File][], percent = 100): void {
  const weigh = (some: [Export, File][]) => some.reduce((sum, [, file]) => sum + file.size, 0);
  const [all, whole] = [weigh(parts), weigh(parts.filter(([{ arrival }]) => !arrival))];
  if (all <= MAX_BYTES) return;
  const fitting = Math.min(percent - 1, Math.max(1, Math.floor((percent * SAMPLE_BYTES) / (all - whole))));
  throw new Oversize(all, whole + SAMPLE_BYTES > MAX_BYTES || fitting < 1 ? undefined : fitting);
}

async function sampleOf(
  { key }: Export,
  file: File,
  percent: number,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<File> {
  const question = JSON.stringify([key, percent]);
  const known = samples.get(file);
  if (known?.question === question) return known.sample;
  const share = (advisor: Remote<WindowAdvisor>) => advisor.call("share", { key }, percent, onProgress);
  const csv = await withRemote("full", "WindowAdvisor", [file.name, file], signal, share);
  const sample = new File([csv], `${file.name.split(".")[0]}-sample.csv`);
  samples.set(file, { question, sample });
  return sample;
}
