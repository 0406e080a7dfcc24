// Generated from crates/report/src/declarations.rs. Do not edit.
import type { ColumnHeader, Fix, Rows, Tried } from "./player.js";

/**
 * What can be told of a scenario without playing it.
 */
export type Outline = { 
/**
 * The steps that are shown.
 */
steps: Array<StepOutline>, 
/**
 * The model in focus, if the scenario names one.
 */
focus: string | null, 
/**
 * The files that hold source rows.
 */
data_files: Array<string>, 
/**
 * The files that only hidden steps use.
 */
hidden_files: Array<string>, 
/**
 * Whether `scenario.yml` holds reference rows or checks.
 */
has_answers: boolean, 
/**
 * The rows that arrive at the step asked for.
 */
sheets: Array<Sheet>, 
/**
 * The SQL that the step runs by hand, less what is among the sheets.
 */
statements: Array<string>, };

/**
 * A step that is shown.
 */
export type StepOutline = { 
/**
 * Its name.
 */
name: { [key in string]?: string }, 
/**
 * Its clock.
 */
at: string, };

/**
 * What a sheet's rows do to their table.
 */
export type Arrival = "whole" | "batch" | "update" | "delete";

/**
 * Source rows, from a file or from a statement.
 */
export type Sheet = { 
/**
 * The file, or what stands for the statement.
 */
path: string, 
/**
 * The table that it fills.
 */
table: string, 
/**
 * What the rows do to it.
 */
arrival: Arrival, 
/**
 * The columns.
 */
columns: Array<SheetColumn>, 
/**
 * The last rows, which are the latest.
 */
rows: Array<SheetRow>, 
/**
 * How many rows the file has.
 */
total: number, 
/**
 * Why the file cannot be shown as a grid.
 */
error: string | null, };

/**
 * A column of a file.
 */
export type SheetColumn = { 
/**
 * Its name.
 */
name: string, 
/**
 * What it holds in the unedited scenario.
 */
holds: Holds, 
/**
 * Whether its name says that it is the time at which a row reached the warehouse.
 */
is_arrival: boolean, };

/**
 * What the cells of a column are.
 */
export type Holds = "integer" | "number" | "boolean" | "date" | "timestamp" | "text";

/**
 * A row of a file.
 */
export type SheetRow = { 
/**
 * Its position in the file, from 0.
 */
position: number, 
/**
 * Its cells as written; a null is empty.
 */
cells: Array<string>, 
/**
 * The cells that are not what their column holds.
 */
misfits: Array<number>, 
/**
 * False if the table already had this very row.
 */
arrives: boolean, };

/**
 * The result of a change to the source rows.
 */
export type Changed = { 
/**
 * All the edits, this one included.
 */
edits: Record<string, string | null>, 
/**
 * The step to look at, among those that are shown.
 */
step: number, 
/**
 * What became of the reference rows.
 */
reference: Reference, 
/**
 * Whether checks were removed, because they were written for other rows.
 */
checks_removed: boolean, };

/**
 * What became of a scenario's reference rows.
 */
export type Reference = "absent" | "recomputed" | "removed";

/**
 * What an editor shows around a file.
 */
export type Inspection = { 
/**
 * The mistakes, in any file.
 */
faults: Array<Fault>, 
/**
 * What the file compiles to.
 */
branches: Array<Branch>, 
/**
 * What can be completed. Null while the project does not parse.
 */
names: Names | null, };

/**
 * A mistake, at its place.
 */
export type Fault = { 
/**
 * The file that the reader wrote it in.
 */
file: string | null, 
/**
 * The line, from 1; 0 for the file as a whole.
 */
line: number, 
/**
 * The column in characters, from 1.
 */
column: number, 
/**
 * How many characters are at fault.
 */
length: number, 
/**
 * What is wrong, in English.
 */
message: string, 
/**
 * The way forward, in English.
 */
help: string | null, 
/**
 * The run that meets it, if only one does.
 */
run: RunKind | null, 
/**
 * The first shown step that meets it, from 0, if it takes a run to find it.
 */
step: number | null, };

/**
 * The two ways in which an incremental model compiles.
 */
export type RunKind = "first" | "incremental";

/**
 * A file's compiled SQL.
 */
export type Branch = { 
/**
 * Null for a node that compiles in one way only.
 */
run: RunKind | null, 
/**
 * Null if its Jinja fails.
 */
sql: string | null, };

/**
 * The names that a project knows.
 */
export type Names = { 
/**
 * Its relations, built or not.
 */
tables: Array<TableNames>, 
/**
 * Its vars.
 */
vars: Array<string>, 
/**
 * Its own macros.
 */
macros: Array<string>, };

/**
 * A relation, and the ways to name it.
 */
export type TableNames = { 
/**
 * In SQL.
 */
name: string, 
/**
 * In `ref()`.
 */
ref: string | null, 
/**
 * In `source()`.
 */
source: Array<string> | null, 
/**
 * Its columns, if it exists.
 */
columns: Array<ColumnHeader>, };

/**
 * The answer to a line typed at the prompt.
 */
export type Reply = { 
/**
 * Whether dbt would exit with status 0, or the SQL ran.
 */
ok: boolean, 
/**
 * Whether the line may have changed the warehouse.
 */
wrote: boolean, 
/**
 * What dbt would print, or the error.
 */
text: string, 
/**
 * The first rows of a result.
 */
rows: Rows | null, 
/**
 * How many rows the result has.
 */
total: number, 
/**
 * The earlier lines that fail on this warehouse, though they may not have on the one that they were typed at.
 */
failed_earlier: Array<string>, };

/**
 * What would help one table that goes wrong.
 */
export type TableFixes = { 
/**
 * Its model.
 */
model: string, 
/**
 * How far the search for fixes went.
 */
tried: Tried, 
/**
 * Whether each offer puts the whole table right, and not only some of its rows.
 */
is_whole: boolean, 
/**
 * The best first.
 */
offers: Array<Offer>, };

/**
 * A fix, ready to be applied.
 */
export type Offer = { 
/**
 * What it is.
 */
fix: Fix, 
/**
 * The texts to put in place of files, by path.
 */
files: { [key in string]?: string }, 
/**
 * Whether the controls can take its vars.
 */
is_within_controls: boolean, };
