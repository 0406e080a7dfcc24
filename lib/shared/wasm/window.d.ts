// What crates/wasm/src/window.rs exports, in the full build.

import type { Problem } from "../generated/player.js";
import type { Options, Preview, Reason, Report, SampleShape, SqlRequest } from "../generated/window.js";

/** A file that is read on demand. The worker makes one of a `Blob`. */
export interface FileReader {
  /** What errors call it, if not the name of the table. */
  path?: string;
  size: number;
  read(offset: number, length: number): Uint8Array;
}

export interface WindowAdvisor {
  preview(options: Options): Preview;
  report(options: Options, onProgress: (done: number) => void): Report;
  missed(options: Options, onProgress: (done: number) => void): Uint8Array<ArrayBuffer>;
  /** About `percent` of the rows as CSV, with all the rows of each `options.key` that it keeps. */
  share(options: Options, percent: number, onProgress: (done: number) => void): Uint8Array<ArrayBuffer>;
  free(): void;
}

export interface WindowWriter {
  sql(request: SqlRequest, options: Options): string;
  sample(shape: SampleShape): string;
  free(): void;
}

export interface WindowExports {
  WindowAdvisor: new (name: string, files: FileReader | FileReader[]) => WindowAdvisor;
  WindowWriter: new () => WindowWriter;
}

/** What these throw for bad input. */
export type WindowProblem = Problem & { reason: Reason; fault: string; help: string | null };
