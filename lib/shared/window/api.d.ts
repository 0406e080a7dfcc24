// The window advisor's part of the package's API.

import type { Options, Report, SqlRequest } from "../generated/window.js";

export type {
  Options as WindowOptions,
  Reason as WindowFailureReason,
  Report as WindowReport,
  SqlRequest as WindowSqlRequest,
} from "../generated/window.js";

/** An export of a table, or a warehouse's summary of it: a `Blob` or bytes; in Node, also a path or a file URL. */
export type DataFile = Blob | Uint8Array | string | URL;

/** A table in one file or in several. In Node, a path may be that of a folder. */
export type DataFiles = DataFile | DataFile[];

export interface WindowCall {
  /** Gives up. In a browser this stops a call that is running; in Node, only one that has not begun. */
  signal?: AbortSignal;
  /** Is told how far the work is, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** What each window would have missed and reread. For bad input, the error's `problem` also has a `reason`. */
export function adviseWindow(file: DataFiles, options: Options & WindowCall): Promise<Report>;

/** The rows that the `current` window misses, as CSV that is safe to open in a spreadsheet. */
export function missedRows(file: DataFiles, options: Options & WindowCall & { current: string }): Promise<Uint8Array>;

/**
 * The `is_incremental()` block, the summary query or the drift query, for the model that `options` describe. A block
 * is right only for their `grain`, which it names: with none, a model that keeps one row for each source row.
 */
export function windowSql(request: SqlRequest, options: Options): Promise<string>;
