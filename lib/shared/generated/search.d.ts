// Generated from crates/report/src/declarations.rs. Do not edit.
import type { Change, ColumnHeader, Drift, RepairKind } from "./player.js";

/**
 * What to search. Whatever is left out has a default, or is guessed.
 */
export type StressOptions = { 
/**
 * The incremental model. It can be left out when the project has only one.
 */
model?: string, 
/**
 * What is known of the sources.
 */
sources?: Array<SourceOptions>, 
/**
 * Names of faults, `null-value:COLUMN`, `all` or `none`. By default `late`, `update`, `backdated`, `tie`,
 * and `soft-delete` if a source has a deleted flag.
 */
faults?: Array<string>, 
/**
 * Whether to try the faults that are not chosen too. By default, only when `faults` is left out.
 */
other_faults?: boolean, 
/**
 * The most that a row can be late, such as `5d` or `36h`. By default `30d`.
 */
max_late?: string, 
/**
 * The time between two runs, such as `1h`. By default it is read from the model.
 */
run_every?: string, 
/**
 * A YAML map that overrides the project's vars.
 */
vars?: string, 
/**
 * How many distinct histories to play, shared among the faults. By default 2,000, and at least 20 for each.
 */
histories?: number, 
/**
 * The same seed gives the same histories. By default 1.
 */
seed?: number, 
/**
 * Whether to look for repairs of a broken model. By default true.
 */
repairs?: boolean, };

/**
 * The roles of one source's columns. A role that is left out is guessed; an empty one means that there is none.
 */
export type SourceOptions = { 
/**
 * `table` or `schema.table`.
 */
table: string, 
/**
 * The columns that identify a row.
 */
key?: Array<string>, 
/**
 * When the row last changed at the source.
 */
updated?: string, 
/**
 * When the row reached the warehouse.
 */
arrival?: string, 
/**
 * What marks a row as deleted.
 */
deleted?: string, 
/**
 * How the table takes a change.
 */
shape?: Shape, };

/**
 * How a source takes a change.
 */
export type Shape = "rows" | "log" | "fixed";

/**
 * Something that can happen in a source.
 */
export type Fault = "ordinary" | "late" | "update" | "backdated" | "tie" | "moved" | "retry" | "null-value" | "soft-delete" | "hard-delete" | "future" | "empty-start" | "outage" | "combined";

/**
 * What the search has understood, before it plays anything.
 */
export type StressPlan = { 
/**
 * The model.
 */
model: string, 
/**
 * `duckdb`, `snowflake` or `bigquery`.
 */
adapter: string, 
/**
 * The tables that the model rests on.
 */
sources: Array<SourcePlan>, 
/**
 * Each fault that can be chosen.
 */
faults: Array<FaultPlan>, 
/**
 * The most that a row can be late.
 */
max_late_seconds: number, 
/**
 * The time between two runs: a day, unless the model's batches or its window on the clock are shorter.
 */
run_every_seconds: number, 
/**
 * How many histories are asked for.
 */
histories: number, 
/**
 * The seed.
 */
seed: number, };

/**
 * A source, with the roles in force.
 */
export type SourcePlan = { 
/**
 * `table` in the schema `main`, else `schema.table`.
 */
table: string, 
/**
 * Its columns.
 */
columns: Array<ColumnHeader>, 
/**
 * The columns that identify a row; empty when there is no key.
 */
key: Array<string>, 
/**
 * Other sets of columns that no two rows share: by a test, or as the model joins one row by them.
 */
unique: Array<Array<string>>, 
/**
 * The update time.
 */
updated: string | null, 
/**
 * The arrival time.
 */
arrival: string | null, 
/**
 * The deleted flag.
 */
deleted: string | null, 
/**
 * How it takes a change.
 */
shape: Shape, 
/**
 * Which of `key`, `updated`, `arrival`, `deleted` and `shape` were guessed.
 */
guessed: Array<string>, };

/**
 * Whether a fault will be tried.
 */
export type FaultPlan = { 
/**
 * The fault.
 */
fault: Fault, 
/**
 * Whether it is asked for.
 */
chosen: boolean, 
/**
 * What the sources lack for it to happen; null when it applies.
 */
needs: Need | null, };

/**
 * What a fault needs of at least one source that changes.
 */
export type Need = "key" | "time" | "update-time" | "event-time" | "other-column" | "deleted-flag" | "arrival-or-log" | "nullable-column";

/**
 * How far the search has come.
 */
export type Progress = { 
/**
 * What it is doing.
 */
phase: Phase, 
/**
 * The histories played in this phase; for `repairs`, on the repair that is being tried.
 */
histories: number, 
/**
 * How many it means to play. It may finish sooner.
 */
total: number, 
/**
 * Whether a history has broken the model.
 */
broken: boolean, 
/**
 * Whether there is nothing left to do.
 */
done: boolean, };

/**
 * The stages of a search.
 */
export type Phase = "search" | "repairs" | "done";

/**
 * What the search has found so far.
 */
export type StressReport = { 
/**
 * The version of this format.
 */
format: number, 
/**
 * The verdict on the whole.
 */
status: StressStatus, 
/**
 * For `inconclusive`, why.
 */
doubt: Doubt | null, 
/**
 * The distinct histories that put the model to the test.
 */
histories: number, 
/**
 * Whether the search ran to its end.
 */
complete: boolean, 
/**
 * What was searched.
 */
plan: StressPlan, 
/**
 * `ordinary`, each chosen fault, then `combined` if it applies.
 */
verdicts: Array<FaultVerdict>, 
/**
 * The faults that were not chosen, if they were tried too. They change neither `status` nor `histories`.
 */
other_faults: Array<FaultVerdict>, 
/**
 * The fault whose verdict has the smallest history.
 */
smallest: Fault | null, 
/**
 * Small changes with which the same search finds nothing.
 */
repairs: Array<Repair>, 
/**
 * Columns left out of the comparison because they come from the clock.
 */
clock_columns: Array<string>, 
/**
 * Present when the model's result changed with the order of its input rows, with the columns that did if they can be told.
 */
order_dependent: Array<string> | null, 
/**
 * Histories that were played and prove nothing. They are not among `histories`.
 */
set_aside: SetAside, };

/**
 * The verdict on the whole.
 */
export type StressStatus = "broken" | "survived" | "inconclusive";

/**
 * Why a search that found nothing gives no verdict.
 */
export type Doubt = "stopped" | "failed" | "order-dependent" | "empty" | "no-history" | "limit";

/**
 * Histories that prove nothing, by reason.
 */
export type SetAside = { 
/**
 * The model held no row.
 */
empty: number, 
/**
 * The result depended on the order of the rows.
 */
order_dependent: number, 
/**
 * A full refresh failed too.
 */
failed: number, 
/**
 * The first such failure, in English.
 */
message: string | null, };

/**
 * What one fault did to the model.
 */
export type FaultVerdict = { 
/**
 * The fault.
 */
fault: Fault, 
/**
 * The verdict.
 */
status: FaultStatus, 
/**
 * The distinct histories with this fault that were judged.
 */
histories: number, 
/**
 * Those that were played and prove nothing.
 */
set_aside: SetAside, 
/**
 * For `not-applicable`, what the sources lack.
 */
needs: Need | null, 
/**
 * Whether the fault ever changed what a full refresh gives. If not, surviving it says little.
 */
reached: boolean, 
/**
 * For `broken`, the smallest history found.
 */
history: BrokenHistory | null, };

/**
 * The verdict on one fault.
 */
export type FaultStatus = "broken" | "survived" | "not-applicable" | "masked" | "untested";

/**
 * A history that makes the model wrong.
 */
export type BrokenHistory = { 
/**
 * The faults in it; none for ordinary rows.
 */
faults: Array<Fault>, 
/**
 * How many source rows it creates.
 */
rows: number, 
/**
 * How many runs it has.
 */
runs: number, 
/**
 * What goes wrong in the last run.
 */
symptom: Symptom, 
/**
 * For `run-fails`, the error, in English.
 */
message: string | null, 
/**
 * What happens before each run.
 */
steps: Array<HistoryStep>, 
/**
 * The audit after the last run, with its causes.
 */
drift: Drift | null, 
/**
 * The history as a scenario, by path.
 */
files: { [key in string]?: string }, };

/**
 * How a model goes wrong.
 */
export type Symptom = "differs" | "rerun-changes" | "run-fails" | "loses-rows" | "versions-clash" | "misses-change";

/**
 * One run of a history.
 */
export type HistoryStep = { 
/**
 * The time of the run, in UTC.
 */
at: string, 
/**
 * What happened in the sources since the run before.
 */
changes: Array<SourceChange>, };

/**
 * One thing that happens to one row.
 */
export type SourceChange = { 
/**
 * The source.
 */
table: string, 
/**
 * What the table undergoes.
 */
action: SourceAction, 
/**
 * The faults that it stands for; none for an ordinary row.
 */
faults: Array<Fault>, 
/**
 * The row afterwards, or as it was when deleted, in the order of the source's columns.
 */
cells: Array<string | null>, };

/**
 * What a source table undergoes.
 */
export type SourceAction = "insert" | "update" | "delete";

/**
 * A small change with which the search finds nothing.
 */
export type Repair = { 
/**
 * The model that is changed: the one under test, or one that it reads.
 */
model: string, 
/**
 * What is changed.
 */
kinds: Array<RepairKind>, 
/**
 * The same, with their values.
 */
changes: Array<Change>, 
/**
 * The change, as a unified diff. It is empty when only `vars` change.
 */
diff: string, 
/**
 * The changed files, whole, by path.
 */
files: { [key in string]?: string }, 
/**
 * New values for vars that were given from outside the project.
 */
vars: { [key in string]?: string }, 
/**
 * How many histories the changed model survived.
 */
histories: number, 
/**
 * The source rows that the model's runs read with the change, over one made-up history.
 */
rows_read: number, 
/**
 * The same without it.
 */
rows_read_before: number, };
