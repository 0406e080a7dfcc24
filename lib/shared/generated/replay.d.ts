// Generated from crates/report/src/declarations.rs. Do not edit.
import type { Answers, Need, Note } from "./adopt.js";
    import type { Change, ColumnHeader, Drift, Problem, RepairKind, Tried } from "./player.js";

/**
 * What to replay. Durations are written `0`, `90s`, `15m`, `6h`, `2d` or `1w`.
 */
export type ReplayOptions = { 
/**
 * The model, its adapter, and whatever its files lack.
 */
answers?: Answers, 
/**
 * An export for each table that the model reads, but for the project's seeds.
 */
sources?: Array<ExportOptions>, 
/**
 * The time between runs: `1d`.
 */
every?: string, 
/**
 * The time of day in UTC that runs are aligned on: `00:00`.
 */
at?: string, 
/**
 * The windows to put in the place of the model's own. By default up to eight, from zero to the latest row.
 */
windows?: Array<string>, 
/**
 * A column of the model to add up.
 */
amount?: string, 
/**
 * A YAML map that overrides the project's vars.
 */
vars?: string, 
/**
 * Whether to look for fixes of a model that ends wrong. By default true.
 */
fixes?: boolean, };

/**
 * The rows of one table.
 */
export type ExportOptions = { 
/**
 * `schema.table`, or `table` if that is enough to tell.
 */
table: string, 
/**
 * The path of its data file, among the files.
 */
file: string, 
/**
 * The column that says when a row reached the warehouse. Without it, all rows are there from the start.
 */
arrival?: string, 
/**
 * The columns that make rows versions of one another. The table then holds the latest of each.
 */
key?: Array<string>, };

/**
 * Why a replay cannot begin.
 */
export type ReplayProblem = { 
/**
 * The option to change, so that a host can name its own flag or field.
 */
option: ReplayOption | null, 
/**
 * The whole message, for a fixed-width font: the place, the line at fault and the way forward.
 */
message: string, 
/**
 * The file at fault, from the scenario's root.
 */
file: string | null, 
/**
 * The line at fault, from 1.
 */
line: number | null, 
/**
 * True when the input is valid, and Lookback does not implement it.
 */
unsupported: boolean, 
/**
 * True when the smaller build of the engine leaves this to the full one.
 */
needs_full_build?: boolean, };

/**
 * An option of a replay, or a part of its `answers`.
 */
export type ReplayOption = "model" | "adapter" | "needs" | "sources" | "arrival" | "every" | "at" | "windows" | "amount";

/**
 * What will be replayed.
 */
export type ReplayPlan = { 
/**
 * The model.
 */
model: string, 
/**
 * `duckdb`, `snowflake` or `bigquery`.
 */
adapter: string, 
/**
 * The exports.
 */
sources: Array<ExportPlan>, 
/**
 * How many runs there are.
 */
runs: number, 
/**
 * The time of the first.
 */
first_run: string, 
/**
 * The time of the last.
 */
last_run: string, 
/**
 * The time between them.
 */
every_seconds: number, 
/**
 * The window that the model has. Null if it has no filter on a time: it is then played once, as it is.
 */
own_window_seconds: number | null, 
/**
 * Set if the model counts its window in months or longer. Every window is then so many seconds for each month,
 * and is to be shown in months.
 */
month_seconds: number | null, 
/**
 * The windows that will be played.
 */
windows: Array<number>, 
/**
 * The model's columns that can be added up.
 */
amounts: Array<string>, 
/**
 * The one that is.
 */
amount: string | null, 
/**
 * The longest that a row took to arrive, counted from the time that the model filters on.
 */
lateness_seconds: number | null, 
/**
 * Whether the cutoff follows the clock unrounded, so that a run which starts late would cut through a period.
 */
cuts_if_late: boolean, 
/**
 * What Lookback made up, or was given, because the model's files lack it.
 */
stand_ins: Array<Need>, 
/**
 * Where what is played departs from those files.
 */
notes: Array<Note>, 
/**
 * Set if it is too large to replay. It can still be written out.
 */
too_large: TooLarge | null, };

/**
 * One export, once read.
 */
export type ExportPlan = { 
/**
 * The table that it fills.
 */
table: string, 
/**
 * Its file.
 */
file: string, 
/**
 * Its columns.
 */
columns: Array<ColumnHeader>, 
/**
 * How many rows it has.
 */
rows: number, 
/**
 * How many of them have no arrival time, and are left out.
 */
without_arrival: number, 
/**
 * Its arrival column.
 */
arrival: string | null, 
/**
 * Its key.
 */
key: Array<string>, };

/**
 * Why a replay is refused.
 */
export type TooLarge = { 
/**
 * The rows of all exports.
 */
rows: number, 
/**
 * The most that can be replayed over this many runs.
 */
most_rows: number, 
/**
 * A sample of so many percent would fit.
 */
sample_percent: number, };

/**
 * What the replay has found so far.
 */
export type ReplayReport = { 
/**
 * What it is doing.
 */
phase: ReplayPhase, 
/**
 * How far it is, from 0 to 1. It never goes back.
 */
progress: number, 
/**
 * The windows that have been played, the narrowest first.
 */
windows: Array<ReplayPoint>, 
/**
 * The model as it is written. It is played first.
 */
own: ReplayPoint | null, 
/**
 * The rows of a full refresh at the end, once one window has been played.
 */
expected_rows: number | null, 
/**
 * Their sum of the amount, exactly.
 */
expected_amount: string | null, 
/**
 * What a window can do for this model, once all have been played.
 */
verdict: ReplayVerdict | null, 
/**
 * Unless the model is right: how it first goes wrong, with the window that the verdict is about.
 */
why: FirstFault | null, 
/**
 * If `why` is about a window that rereads all rows: how the model first goes wrong with its own.
 */
why_own: FirstFault | null, 
/**
 * Changes with which the table is right after every run, the one that reads least first.
 */
fixes: Array<ReplayFix>, 
/**
 * How far the search for them went.
 */
tried: Tried, };

/**
 * The stages of a replay, in order.
 */
export type ReplayPhase = "windows" | "causes" | "fixes" | "done";

/**
 * The table after the last run, against a full refresh.
 */
export type ReplayPoint = { 
/**
 * The window. Null for a model that has none to vary.
 */
window_seconds: number | null, 
/**
 * Rows that the table lacks.
 */
missing: number, 
/**
 * Rows that it has with other values.
 */
stale: number, 
/**
 * Rows that it should not have.
 */
extra: number, 
/**
 * The source rows that got past the model's filters, over all runs but the first.
 */
rows_read: number, 
/**
 * The table's sum of the amount less the full refresh's, exactly. Null without an amount.
 */
amount_error: string | null, 
/**
 * How many runs failed. A later run goes on from the table that they left.
 */
failed_runs: number, 
/**
 * Why the first of them did.
 */
failure: string | null, };

/**
 * What a window can do for a model.
 */
export type ReplayVerdict = { "kind": "right" } | { "kind": "window", 
/**
 * The narrowest such.
 */
window_seconds: number, 
/**
 * Whether that window reads as much as having no filter at all, and so saves nothing.
 */
rereads_all: boolean, } | { "kind": "wider", 
/**
 * The widest that was asked for.
 */
window_seconds: number, 
/**
 * The wider one, with which it was seen to end right.
 */
enough_seconds: number, } | { "kind": "no-window", 
/**
 * Whether it ends right if every run rereads all rows, which is a full refresh by another name.
 */
rereads_all_mends: boolean, } | { "kind": "refresh-wrong" } | { "kind": "no-rows" } | { "kind": "one-run" };

/**
 * The first run after which the table is wrong.
 */
export type FirstFault = { 
/**
 * The window that it was played with. Null for one that rereads all rows, and for a model that has none.
 */
window_seconds: number | null, 
/**
 * The run, from 1.
 */
run: number, 
/**
 * Its time.
 */
at: string, 
/**
 * What the audit says of the table then.
 */
drift: Drift, 
/**
 * The error, if that run failed.
 */
failure: string | null, };

/**
 * A change to the model, with which the whole export was replayed.
 */
export type ReplayFix = { 
/**
 * What it changes.
 */
kinds: Array<RepairKind>, 
/**
 * The same, with their values.
 */
changes: Array<Change>, 
/**
 * The edit, against the user's own text.
 */
diff: string, 
/**
 * The user's files that change, whole, by path.
 */
files: { [key in string]?: string }, 
/**
 * New values for vars that were given from outside the project.
 */
vars: { [key in string]?: string }, 
/**
 * New values for what was supplied, as in `Answers.needs`.
 */
needs: { [key in string]?: string }, 
/**
 * As in a point.
 */
rows_read: number, };

/**
 * A replay as a scenario, for the player and for real dbt.
 */
export type ReplayScenario = { 
/**
 * Its texts, by path.
 */
files: { [key in string]?: string }, 
/**
 * The rest of its files, which are the exports: for each path, that of the file that was given.
 */
exports: { [key in string]?: string }, 
/**
 * The first run after which the table is wrong, from 1, if that was looked for and there is one.
 */
first_wrong_run: number | null, 
/**
 * How many runs it holds. A long history is cut short for the player; otherwise the last run is shown too.
 */
runs: number, 
/**
 * The shown step to open on, from 1.
 */
step: number, };
