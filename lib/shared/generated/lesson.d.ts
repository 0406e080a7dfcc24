// Generated from crates/report/src/declarations.rs. Do not edit.
import type { Cause } from "./player.js";

/**
 * What `lesson.yml` says.
 */
export type Lesson = { 
/**
 * Its place in the course.
 */
order: number, 
/**
 * Its short name in a list.
 */
topic: { [key in string]?: string }, 
/**
 * How long it takes, exercise included.
 */
minutes: number, 
/**
 * The names of the lessons to take first.
 */
requires: Array<string>, 
/**
 * The element's `panels` for the live figure.
 */
panels: string | null, 
/**
 * The figures that its texts write as `{=name}`.
 */
quotes: { [key in string]?: Quote }, };

/**
 * A figure that a text quotes.
 */
export type Quote = { 
/**
 * The value, as a cell would have it.
 */
value: string, 
/**
 * How to format it.
 */
kind: QuoteKind, 
/**
 * An ISO 4217 code, for an amount of money.
 */
currency: string | null, 
/**
 * A word to put after it. It may be empty.
 */
unit: { [key in string]?: string }, };

/**
 * What a quoted value looks like.
 */
export type QuoteKind = "number" | "date" | "timestamp" | "text";

/**
 * What a learner is told of an exercise.
 */
export type Exercise = { 
/**
 * What to do, in Markdown.
 */
task: { [key in string]?: string }, 
/**
 * The files that grading takes from the learner. The first is the one to open.
 */
edit: Array<string>, 
/**
 * To be shown one at a time, in Markdown.
 */
hints: Array<{ [key in string]?: string }>, 
/**
 * How many rows the models may read over all steps.
 */
par: number | null, };

/**
 * How an answer fares over every step, hidden ones included.
 */
export type Grade = { 
/**
 * The version of this format.
 */
format: number, 
/**
 * The verdict.
 */
status: GradeStatus, 
/**
 * The rows that the models read, over all steps.
 */
rows_read: number, 
/**
 * How many they may read.
 */
par: number | null, 
/**
 * The steps, in order.
 */
steps: Array<GradedStep>, 
/**
 * What is wrong at the first step that fails. Later steps mostly repeat it.
 */
feedback: Array<Feedback>, 
/**
 * How many more faults that step has.
 */
unlisted: number, 
/**
 * What that step brought.
 */
batch: Batch | null, };

/**
 * The verdict on an answer.
 */
export type GradeStatus = "passed" | "over-par" | "failed";

/**
 * One step of a graded answer.
 */
export type GradedStep = { 
/**
 * Its name.
 */
name: { [key in string]?: string }, 
/**
 * The clock.
 */
at: string, 
/**
 * Whether the learner's page leaves it out.
 */
hidden: boolean, 
/**
 * Whether all that is expected of it holds.
 */
passed: boolean, 
/**
 * The rows that the models read in it.
 */
rows_read: number, };

/**
 * One thing that is wrong.
 */
export type Feedback = { 
/**
 * The step, from 1, counting hidden ones.
 */
step: number, 
/**
 * The author's words on what was expected, in Markdown. It may be empty.
 */
why: { [key in string]?: string }, } & ({ "code": "missing-row" } & WrongRow | { "code": "extra-row" } & WrongRow | { "code": "wrong-value" } & WrongRow | { "code": "duplicate-row" } & WrongRow | { "code": "missing-column", 
/**
 * The table.
 */
table: string, 
/**
 * The column.
 */
column: string, } | { "code": "missing-table", 
/**
 * The table.
 */
table: string, } | { "code": "command-failed", 
/**
 * The command line, without `dbt`.
 */
command: string, 
/**
 * The model or test that failed, unless the command stopped as a whole.
 */
node: string | null, 
/**
 * Why.
 */
message: string, } | { "code": "command-should-fail", 
/**
 * The step's last command line, without `dbt`.
 */
command: string, } | { "code": "source-changed", 
/**
 * The table.
 */
table: string, } | { "code": "step-failed", 
/**
 * Why.
 */
message: string, } | { "code": "unsupported", 
/**
 * What it cannot run, and where.
 */
message: string, });

/**
 * The ways for an answer to be wrong. Messages are the engine's, in English.
 */
export type Fault = { "code": "missing-row" } & WrongRow | { "code": "extra-row" } & WrongRow | { "code": "wrong-value" } & WrongRow | { "code": "duplicate-row" } & WrongRow | { "code": "missing-column", 
/**
 * The table.
 */
table: string, 
/**
 * The column.
 */
column: string, } | { "code": "missing-table", 
/**
 * The table.
 */
table: string, } | { "code": "command-failed", 
/**
 * The command line, without `dbt`.
 */
command: string, 
/**
 * The model or test that failed, unless the command stopped as a whole.
 */
node: string | null, 
/**
 * Why.
 */
message: string, } | { "code": "command-should-fail", 
/**
 * The step's last command line, without `dbt`.
 */
command: string, } | { "code": "source-changed", 
/**
 * The table.
 */
table: string, } | { "code": "step-failed", 
/**
 * Why.
 */
message: string, } | { "code": "unsupported", 
/**
 * What it cannot run, and where.
 */
message: string, };

/**
 * A row that is not as expected.
 */
export type WrongRow = { 
/**
 * The table.
 */
table: string, 
/**
 * Its key as `column=value`, or all its values when the exercise gives no key.
 */
key: string, 
/**
 * What the exercise calls it, such as "Order 4". Empty when it has no name for rows.
 */
label: { [key in string]?: string }, 
/**
 * The compared columns, which order the two lists of cells.
 */
columns: Array<string>, 
/**
 * The row in the learner's table.
 */
found: Array<string | null> | null, 
/**
 * The row as it should be.
 */
expected: Array<string | null> | null, 
/**
 * The columns in which those two differ.
 */
wrong_columns: Array<string>, 
/**
 * How many rows of the learner's table have this key.
 */
copies: number, 
/**
 * The first of those rows, when there are several.
 */
repeats: Array<Array<string | null>>, 
/**
 * Why, when the audit of the learner's model can tell.
 */
cause: Cause | null, };

/**
 * What a step brought, so that a learner can act on one that is hidden.
 */
export type Batch = { 
/**
 * Each source table that changed.
 */
sources: Array<SourceChange>, 
/**
 * The text of each SQL or YAML file of the project that it replaced; null for one that it deleted.
 */
files: { [key in string]?: string | null }, 
/**
 * Its dbt command lines, without `dbt`.
 */
commands: Array<string>, };

/**
 * How a source table differs from the step before. A row that changed is both removed and added.
 */
export type SourceChange = { 
/**
 * The table.
 */
table: string, 
/**
 * Its columns now.
 */
columns: Array<string>, 
/**
 * The first rows that are new.
 */
added: Array<Array<string | null>>, 
/**
 * The first rows that are gone, with null in any column that they did not have.
 */
removed: Array<Array<string | null>>, 
/**
 * How many more rows were added or removed.
 */
unlisted: number, };
