// Generated from crates/report/src/declarations.rs. Do not edit.
import type { Cause, Cutoff, MarkedRows, Standing, Turn } from "./player.js";

/**
 * One of a scenario's pictures, at one step.
 */
export type Picture = { 
/**
 * Its heading.
 */
label: { [key in string]?: string }, 
/**
 * What to write for some of the values in it.
 */
labels: { [key in string]?: { [key in string]?: string } }, 
/**
 * What to draw; null when that could not be worked out.
 */
drawing: Drawing | null, 
/**
 * Why not. Before the table of a query is built, this is no fault.
 */
error: string | null, };

/**
 * The kinds of picture.
 */
export type Drawing = { "kind": "bars" } & Bars | { "kind": "validity" } & Validity | { "kind": "side-by-side" } & SideBySide | { "kind": "grid" } & Grid | { "kind": "runs" } & Runs | { "kind": "loads" };

/**
 * What a number counts.
 */
export type Measure = { 
/**
 * An ISO 4217 code, when it is money.
 */
currency: string | null, 
/**
 * A word, otherwise.
 */
unit: { [key in string]?: string }, };

/**
 * A bar chart.
 */
export type Bars = { 
/**
 * The first bars, in the order of the query.
 */
bars: Array<Bar>, 
/**
 * How many the query gave.
 */
total: number, 
/**
 * The family of the labels' type.
 */
label_type: string, 
/**
 * What the labels are.
 */
axis: { [key in string]?: string }, 
/**
 * What the values count.
 */
measure: Measure, 
/**
 * What `right`, `wrong` and `expected` mean here, where the scenario says.
 */
legend: { [key in string]?: { [key in string]?: string } }, };

/**
 * One bar.
 */
export type Bar = { 
/**
 * What it stands for.
 */
label: string | null, 
/**
 * Its exact value.
 */
value: string | null, 
/**
 * The value that it should have.
 */
expected: string | null, 
/**
 * Whether it is marked as wrong.
 */
wrong: boolean, };

/**
 * The versions of some keys.
 */
export type Validity = { 
/**
 * One line for each key, in the order of the query.
 */
lines: Array<ValidityLine>, 
/**
 * How many versions the query gave.
 */
total: number, 
/**
 * The marked instants, earliest first.
 */
marks: Array<ValidityMark>, 
/**
 * What the marks are.
 */
mark_label: { [key in string]?: string }, };

/**
 * The versions of one key.
 */
export type ValidityLine = { 
/**
 * The key.
 */
key: string | null, 
/**
 * Its versions, by their start.
 */
versions: Array<Version>, };

/**
 * A value and the time over which it holds.
 */
export type Version = { 
/**
 * The value.
 */
label: string | null, 
/**
 * Its first instant; null when it has always held.
 */
from: string | null, 
/**
 * The first instant after it; null while it is current.
 */
to: string | null, 
/**
 * Whether it is marked as wrong.
 */
wrong: boolean, 
/**
 * Whether it holds at a marked instant.
 */
picked: boolean, };

/**
 * A marked instant.
 */
export type ValidityMark = { 
/**
 * When.
 */
at: string, 
/**
 * The position of the one line that it is on; null for all.
 */
line: number | null, };

/**
 * The tables of several models after the same step.
 */
export type SideBySide = { 
/**
 * In the scenario's order.
 */
models: Array<Side>, };

/**
 * One model among them.
 */
export type Side = { 
/**
 * Its name.
 */
model: string, 
/**
 * Its incremental strategy, or else `table` or `view`.
 */
method: string, 
/**
 * What it came to.
 */
finding: Finding, 
/**
 * What its run in this step took, if it had one.
 */
work: Work | null, 
/**
 * Its table, then the rows that it lacks.
 */
table: MarkedRows | null, 
/**
 * Why its first wrong row is wrong.
 */
cause: Cause | null, };

/**
 * The rows that a run handled.
 */
export type Work = { 
/**
 * Source rows that it read.
 */
read: number, 
/**
 * Rows of its own table that the write had to search, before any pruning by the warehouse.
 */
searched: number, 
/**
 * Rows that it inserted or updated.
 */
written: number, 
/**
 * Rows that it deleted, or dropped with the old table.
 */
deleted: number, };

/**
 * What became of a model in a step: the worst that can be said of it.
 */
export type Finding = { "code": "failed", 
/**
 * dbt's message.
 */
message: string, } | { "code": "unknown" } | { "code": "absent" } | { "code": "not-run" } | { "code": "empty" } | { "code": "doubtful", 
/**
 * What it is; `wrong` if that is only in columns that the reference leaves out.
 */
standing: Standing, } | { "code": "column-missing", 
/**
 * The column.
 */
column: string, } | { "code": "not-backfilled", 
/**
 * The column.
 */
column: string, } | { "code": "column-left-over", 
/**
 * The column.
 */
column: string, } | { "code": "old-type", 
/**
 * The column.
 */
column: string, } | { "code": "rows-wrong", 
/**
 * Rows that it lacks.
 */
missing: number, 
/**
 * Rows that are out of date.
 */
stale: number, 
/**
 * Rows too many.
 */
extra: number, } | { "code": "column-removed", 
/**
 * The column.
 */
column: string, } | { "code": "right" };

/**
 * An outcome for each pair of choices.
 */
export type Grid = { 
/**
 * The var of the control whose options are the rows.
 */
rows: string, 
/**
 * The var of the control whose options are the columns; null when they are models.
 */
columns: string | null, 
/**
 * The options or the models that head the columns.
 */
headings: Array<string>, 
/**
 * For each option of `rows`, a cell for each heading.
 */
cells: Array<Array<GridCell>>, 
/**
 * What the cells' values count.
 */
measure: Measure, };

/**
 * One replay.
 */
export type GridCell = { 
/**
 * What became of the model.
 */
finding: Finding, 
/**
 * The value of the grid's query, if it has one.
 */
value: string | null, };

/**
 * What the dbt commands of a step did to one model.
 */
export type Runs = { 
/**
 * The model.
 */
model: string, 
/**
 * How many rows it had before them.
 */
rows_before: number, 
/**
 * In the order in which they wrote.
 */
runs: Array<RunLine>, };

/**
 * One command.
 */
export type RunLine = { 
/**
 * The command line without `dbt`.
 */
command: string, 
/**
 * `first` for every command of a step without an overlap.
 */
turn: Turn, 
/**
 * Whether it succeeded.
 */
ok: boolean, 
/**
 * What it did to the model, if it built it.
 */
write: RunWrite | null, };

/**
 * One read of a model's sources, and the write that followed.
 */
export type RunWrite = { 
/**
 * The filter that it read with.
 */
cutoff: Cutoff | null, 
/**
 * Whether it built the table from nothing.
 */
rebuilt: boolean, 
/**
 * Rows that it selected.
 */
selected: number, 
/**
 * Rows that it inserted.
 */
inserted: number, 
/**
 * Rows that it updated.
 */
updated: number, 
/**
 * Rows that it deleted.
 */
deleted: number, 
/**
 * Rows that an earlier command of the step had written, and that it added beside them.
 */
repeated: number, 
/**
 * How many rows the table had then.
 */
rows_after: number, };
