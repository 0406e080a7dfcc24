// Generated from crates/report/src/declarations.rs. Do not edit.
import type { Problem } from "./player.js";

/**
 * The files of a project that may be saved.
 */
export type Storable = { 
/**
 * The project's own name.
 */
name: string, 
/**
 * The paths of its settings, models, macros and properties.
 */
code: Array<string>, 
/**
 * The paths of its seeds, which are data.
 */
seeds: Array<string>, };

/**
 * What the user has said so far. Whatever is absent is guessed.
 */
export type Answers = { 
/**
 * The model to study. Without it: the first incremental one.
 */
model: string | null, 
/**
 * `duckdb`, `snowflake` or `bigquery`.
 */
adapter: string | null, 
/**
 * The value of each [`Need`], by its `id`.
 */
needs: { [key in string]?: string }, 
/**
 * Parents that are not built, but stand as tables of their own.
 */
as_inputs: Array<string>, 
/**
 * By input, then by column: its type, or null to leave it out. A new name adds a column.
 */
columns: { [key in string]?: { [key in string]?: ColumnType | null } }, 
/**
 * By input: the path of a data file, among the files, that holds some of its rows.
 */
samples: { [key in string]?: string }, };

/**
 * A model made whole, or as nearly as it can be.
 */
export type Adoption = { 
/**
 * The incremental models to choose from.
 */
models: Array<string>, 
/**
 * The one that is studied.
 */
model: string, 
/**
 * Its file.
 */
path: string, 
/**
 * Whose SQL it is run as.
 */
adapter: Adapter, 
/**
 * The models above it that the project holds.
 */
parents: Array<Parent>, 
/**
 * What it needs and its files do not hold.
 */
needs: Array<Need>, 
/**
 * The tables that it reads.
 */
inputs: Array<Input>, 
/**
 * Where the scenario departs from the files that were brought.
 */
notes: Array<Note>, 
/**
 * Why it does not run, if it does not.
 */
obstacle: Obstacle | null, 
/**
 * How many rows the model makes of the inputs' rows. With none, a search would learn little.
 */
rows: number, 
/**
 * The scenario, once the model has run twice. Its one step creates the inputs.
 */
files: { [key in string]?: string } | null, };

/**
 * The adapter in use.
 */
export type Adapter = { 
/**
 * `duckdb`, `snowflake` or `bigquery`.
 */
name: string, 
/**
 * Whether Lookback chose it.
 */
guessed: boolean, 
/**
 * The warehouse that the spellings suggest: one of those, `postgres` or `redshift`.
 */
warehouse: string, 
/**
 * The spellings that suggest it.
 */
evidence: Array<string>, };

/**
 * A model above the one that is studied.
 */
export type Parent = { 
/**
 * Its name.
 */
name: string, 
/**
 * Whether it stands as an input, and is not built.
 */
as_input: boolean, };

/**
 * Something that lives outside the files that were brought.
 */
export type Need = { 
/**
 * Its key in [`Answers::needs`], such as `var:lookback_days`.
 */
id: string, 
/**
 * What sort of thing it is.
 */
kind: NeedKind, 
/**
 * Its name.
 */
name: string, 
/**
 * What stands for it now.
 */
value: string, 
/**
 * Where that came from.
 */
state: NeedState, };

/**
 * The sorts of [`Need`].
 */
export type NeedKind = "config" | "macro" | "var" | "env-var" | "function" | "type" | "event-time";

/**
 * Where the value of a [`Need`] came from.
 */
export type NeedState = "missing" | "guessed" | "supplied";

/**
 * A table that the model reads, itself or through its parents.
 */
export type Input = { 
/**
 * Its name in the scenario's warehouse, and its key in [`Answers`].
 */
table: string, 
/**
 * How the model names it, such as `ref('orders')`.
 */
written: string, 
/**
 * Its columns.
 */
columns: Array<InputColumn>, 
/**
 * Its first rows.
 */
rows: Array<Array<string | null>>, 
/**
 * The file that they come from, unless they are generated.
 */
sample: string | null, };

/**
 * A column of an input.
 */
export type InputColumn = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its type.
 */
type: ColumnType, 
/**
 * What the type rests on.
 */
basis: Basis, 
/**
 * Whether the model names it, so that it cannot be left out.
 */
used: boolean, };

/**
 * The types that an input's column can have.
 */
export type ColumnType = "boolean" | "integer" | "decimal" | "double" | "text" | "date" | "timestamp";

/**
 * What a column's type rests on, the surest first. From `cast` on, it is a guess.
 */
export type Basis = "user" | "sample" | "declared" | "cast" | "function" | "literal" | "comparison" | "name" | "default" | "filler";

/**
 * A departure from the files that were brought.
 */
export type Note = { 
/**
 * What was done.
 */
code: NoteCode, 
/**
 * What it was done to.
 */
subject: string, };

/**
 * The sorts of [`Note`].
 */
export type NoteCode = "flattened" | "file-as-table" | "hook-skipped" | "config-overridden" | "macro-replaced";

/**
 * Why a model does not run.
 */
export type Obstacle = { 
/**
 * What sort of reason it is.
 */
code: ObstacleCode, 
/**
 * The engine's words, if it failed.
 */
problem: Problem | null, 
/**
 * The parent that is at fault, if one is. It can be made an input.
 */
parent: string | null, };

/**
 * The sorts of [`Obstacle`].
 */
export type ObstacleCode = "incomplete" | "not-incremental" | "no-input" | "fails";

/**
 * A repair, as a change to what the user brought and supplied.
 */
export type Restated = { 
/**
 * The user's files that change, whole.
 */
files: { [key in string]?: string }, 
/**
 * The new values for [`Answers::needs`].
 */
needs: { [key in string]?: string }, 
/**
 * The change, against the user's own text.
 */
diff: string, };
