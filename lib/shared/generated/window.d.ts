// Generated from crates/window/src/lib.rs. Do not edit.

/**
 * The question. Durations are written `0`, `90s`, `15m`, `6h`, `2d` or `1w`.
 */
export type Options = { 
/**
 * The column that the model filters on.
 */
filter?: string, 
/**
 * The column that says when a row became visible in the warehouse.
 */
arrival?: string, 
/**
 * A column to add up over the missed rows.
 */
amount?: string, 
/**
 * The columns that make rows versions of one another.
 */
key?: Array<string>, 
/**
 * What one row of the model stands for. Without it, all is worked out for `row`.
 */
grain?: Grain, 
/**
 * With the grain `group`: the columns that the model groups by.
 */
group_by?: Array<string>, 
/**
 * With a period as the grain: the time that the model groups by, if it is not the filter column.
 */
period_of?: string, 
/**
 * The zone of times that have none, and in which periods start, as `Asia/Tokyo` or `+09:00`: `UTC`.
 */
zone?: string, 
/**
 * The zone of the arrival column, if it is not `zone`.
 */
arrival_zone?: string, 
/**
 * The time between runs: `1d`.
 */
every?: string, 
/**
 * The time of day in UTC that runs are aligned on: `00:00`.
 */
at?: string, 
/**
 * How the filter compares: `>=`.
 */
operator?: Operator, 
/**
 * What the window is counted back from: `max`.
 */
anchor?: Anchor, 
/**
 * Today's window, which is judged first.
 */
current?: string, 
/**
 * The windows to list: a grid from zero to the widest that matters.
 */
windows?: Array<string>, 
/**
 * The share of rows to catch: `99.9%`.
 */
target?: string, 
/**
 * The most that the missed rows may be worth.
 */
max_amount?: string, 
/**
 * The time between the full refreshes that are weighed against a wider window: `7d`.
 */
refresh_every?: string, 
/**
 * What a row of the file is.
 */
rows?: RowKind, 
/**
 * Days of a backfill or a re-sync, as `2026-03-01`. Rows that arrived then, over two days late, are left out.
 */
leave_out?: Array<string>, 
/**
 * Whether to leave out, and count, the rows that cannot be read, rather than stop at the first. A row with
 * only a bad amount is kept, at zero.
 */
skip_bad_rows?: boolean, 
/**
 * How to read `03/04/2026`, if the file does not show it.
 */
date_order?: DateOrder, 
/**
 * How to read `1,234`, if the file does not show it.
 */
decimal_mark?: DecimalMark, 
/**
 * The sheet of a workbook: the one with the largest table.
 */
sheet?: string, };

/**
 * How the filter compares with the cutoff.
 */
export type Operator = ">=" | ">";

/**
 * What the window is counted back from.
 */
export type Anchor = "max" | "clock" | "past";

/**
 * What one row of the model stands for. A period may be grouped by other columns too.
 */
export type Grain = "row" | "hour" | "day" | "week" | "month" | "quarter" | "year" | "group";

/**
 * What a row of the file is.
 */
export type RowKind = "state" | "versions";

/**
 * The order of a date's numbers.
 */
export type DateOrder = "dmy" | "mdy" | "ymd";

/**
 * What comes before a number's decimals.
 */
export type DecimalMark = "point" | "comma";

/**
 * A warehouse's SQL. Only DuckDB's and PostgreSQL's are run by our tests.
 */
export type Dialect = "duckdb" | "postgres" | "snowflake" | "bigquery" | "spark";

/**
 * Some SQL to write. Times without a zone are in `zone`, such as `UTC` or `Europe/Paris`.
 */
export type SqlRequest = { "kind": "block", dialect: Dialect, source?: string, } | { "kind": "summary", dialect: Dialect, table: string, zone: string, } | { "kind": "drift", dialect: Dialect, table: string, model: string, zone: string, };

/**
 * How late the sample's orders are.
 */
export type SampleShape = { 
/**
 * The median delay of an ordinary order, in minutes.
 */
usual_minutes: number, 
/**
 * The percentage of orders that straggle.
 */
late_percent: number, 
/**
 * The longest that one straggles, in days.
 */
late_days: number, 
/**
 * Whether stragglers are rarer, and less late, until the last third of the period.
 */
worsens: boolean, };

/**
 * Why there is no report.
 */
export type Reason = { "code": "unreadable" } | { "code": "bad_option", option: string, value: string, } | { "code": "no_column", option: string, suggestion: string | null, is_doubtful?: boolean, } | { "code": "ambiguous_column", option: string, columns: Array<string>, } | { "code": "bad_cell", line: number, column: string, value: string, is_amount: boolean, } | { "code": "ragged_row", line: number, } | { "code": "date_order", line: number, column: string, value: string, } | { "code": "mixed_dates", line: number, column: string, value: string, order: DateOrder, dates: number, others: number, } | { "code": "decimal_mark", line: number, column: string, value: string, } | { "code": "no_rows" } | { "code": "too_many_rows", limit: number, } | { "code": "too_many_runs", limit: number, first: string, last: string, } | { "code": "cut_summary" } | { "code": "fixed_by_summary", option: string, };

/**
 * What each window would have done over the period observed.
 */
export type Report = { 
/**
 * The version of this format: 1.
 */
format: number, 
/**
 * How many rows were looked at.
 */
rows: number, 
/**
 * How many runs the schedule makes, the first one included.
 */
runs: number, 
/**
 * The windows that were asked for, or else a grid.
 */
windows: Array<Point>, 
/**
 * The model that was assumed.
 */
setup: Setup, 
/**
 * The period that all this describes.
 */
observed: Observed, 
/**
 * Today's window, if it was given.
 */
current: Point | null, 
/**
 * Whether today's window is enough.
 */
verdict: Verdict | null, 
/**
 * The same for each window of this report, by its seconds.
 */
verdicts: { [key in string]?: Verdict }, 
/**
 * Why a window that lost nothing here may still lose rows. If there is any, the answer is "cannot tell".
 */
doubts: Array<Doubt>, 
/**
 * The smallest window for each goal: no loss, the share of rows, then the amount if one was given.
 */
advice: Array<Advice>, 
/**
 * The rows that a full refresh on every run would read.
 */
full_refresh_rows: number, 
/**
 * The rows that filtering on the arrival column would read; in an aggregate, with the rest of their groups.
 */
on_arrival_rows: number, 
/**
 * What a periodic full refresh would repair. It is not worked out for a summary or an aggregate.
 */
refresh: Refresh | null, 
/**
 * How long rows took to arrive.
 */
delays: Delays, 
/**
 * When the missed rows arrived.
 */
timeline: Timeline, 
/**
 * What is odd about the data.
 */
warnings: Array<Warning>, };

/**
 * The model that was assumed, and where its history came from.
 */
export type Setup = { 
/**
 * The columns, as the file spells them. A summary that does not name them has those given with it.
 */
columns: Roles, 
/**
 * Whether there are amounts.
 */
has_amount: boolean, 
/**
 * The currency written beside them.
 */
currency: string | null, 
/**
 * The time between runs.
 */
every_seconds: number, 
/**
 * How long after midnight UTC they are aligned.
 */
at_seconds: number, 
/**
 * How the filter compares.
 */
operator: Operator, 
/**
 * What the window is counted back from.
 */
anchor: Anchor, 
/**
 * What one row of the model stands for. None if that was not said, and then all is for `row`. So are the
 * figures of a summary, whatever the grain.
 */
grain: Grain | null, 
/**
 * The zone of times that have none. None for a summary that does not name it.
 */
zone: string | null, 
/**
 * The zone of the arrival column, if it was given apart.
 */
arrival_zone: string | null, 
/**
 * The order in which dates such as `03/04/2026` were read, if there were any.
 */
date_order: DateOrder | null, 
/**
 * Whether this comes from a warehouse's summary, where rows read are estimates and percentiles upper bounds.
 */
is_summary: boolean, };

/**
 * The period that a report describes.
 */
export type Observed = { 
/**
 * The earliest arrival.
 */
first_arrival: string, 
/**
 * The latest.
 */
last_arrival: string, 
/**
 * The time between them.
 */
seconds: number, 
/**
 * The rows, or keys, that arrived after the first run. The others could not be missed.
 */
rows_at_risk: number, };

/**
 * What one window would have done.
 */
export type Point = { 
/**
 * The window.
 */
window_seconds: number, 
/**
 * The rows that no run reads; with a key, the keys that do not end on their last version.
 */
missed_rows: number, 
/**
 * The batches of all runs but the first, added up.
 */
rows_read: number, 
/**
 * The value of the missed rows, which is not the error of a total.
 */
missed_amount?: string, 
/**
 * With a key: the table's total less the true total.
 */
net_error?: string, 
/**
 * In an aggregate: the runs after which the table is wrong. A group that is rebuilt later may hide them.
 */
wrong_runs?: number, };

/**
 * Whether a window is enough.
 */
export type Verdict = "misses_rows" | "no_loss_seen" | "cannot_tell";

/**
 * Why the data cannot clear a window.
 */
export type Doubt = "frozen_watermark" | "moved_rows" | "swapped_columns" | "resync" | "unjudged_rows" | "unread_sheets" | "unjudged_groups" | "short_history" | "few_rows" | "long_tail" | "no_delay" | "current_state" | "unknown_row_kind";

/**
 * The smallest window that meets a goal, and from which all wider ones do.
 */
export type Advice = { 
/**
 * The goal.
 */
goal: Goal, 
/**
 * The window to the second; with a key, the first of the grid. None if no window meets the goal.
 */
smallest_seconds: number | null, 
/**
 * That window rounded up to what one would write; or the widest, if none meets the goal.
 */
point: Point, };

/**
 * What a window should achieve.
 */
export type Goal = { "kind": "no_loss" } | { "kind": "share", percent: string, } | { "kind": "amount", amount: string, };

/**
 * What a periodic full refresh would add to today's window, or else to the one advised for the share of rows.
 */
export type Refresh = { 
/**
 * That window.
 */
window_seconds: number, 
/**
 * The time between refreshes: a whole number of runs.
 */
every_seconds: number, 
/**
 * The rows that the refreshes put right.
 */
repaired_rows: number, 
/**
 * The most that were wrong just before a refresh, or at the end.
 */
worst_rows: number, 
/**
 * The rows that the refreshes read.
 */
rows_read: number, };

/**
 * The distribution of arrival time less filter value.
 */
export type Delays = { 
/**
 * From the shortest delay to the longest.
 */
bins: Array<DelayBin>, 
/**
 * The 50th, 90th, 99th, 99.9th and 100th. None, if no row has both times.
 */
percentiles: Array<Percentile>, };

/**
 * The rows whose delay is above the bin before, and at most this.
 */
export type DelayBin = { 
/**
 * The bound.
 */
up_to_seconds: number, 
/**
 * How many there are.
 */
rows: number, };

/**
 * A delay that this percentage of rows do not exceed.
 */
export type Percentile = { 
/**
 * The percentage.
 */
percent: number, 
/**
 * The delay, rounded up.
 */
seconds: number, };

/**
 * Missed rows over time.
 */
export type Timeline = { 
/**
 * Stretches of as many runs each, but for the last.
 */
periods: Array<Period>, 
/**
 * For each of the report's windows, the missed rows that arrived in each period.
 */
missed: Array<Array<number>>, };

/**
 * Some consecutive runs.
 */
export type Period = { 
/**
 * The time of the first.
 */
start: string, 
/**
 * The rows at risk that they were the first to see.
 */
rows: number, };

/**
 * Something odd about the data.
 */
export type Warning = { 
/**
 * What it is.
 */
code: WarningCode, 
/**
 * How many rows it concerns.
 */
rows: number, 
/**
 * The first few.
 */
examples: Array<Example>, 
/**
 * The days of a backfill or a re-sync, to give as `leave_out`; or the columns or sheets concerned.
 */
names: Array<string>, };

/**
 * What is odd.
 */
export type WarningCode = "resync" | "backfill" | "current_state" | "unknown_row_kind" | "future_dates" | "arrival_before_event" | "null_filter" | "null_arrival" | "null_amount" | "null_key" | "null_group" | "moved_rows" | "duplicate_keys" | "mixed_zones" | "serial_dates" | "bad_rows" | "bad_amounts" | "left_out" | "skipped_lines" | "continued_sheets" | "other_sheets";

/**
 * A row that a warning concerns.
 */
export type Example = { 
/**
 * Its file, if the table is in several.
 */
file?: string, 
/**
 * Its line in the file.
 */
line: number, 
/**
 * The cells at fault.
 */
values: Array<string>, };

/**
 * The start of a file, and our guess at its columns.
 */
export type Preview = { 
/**
 * Whether this is a warehouse's summary, which has no columns to choose.
 */
is_summary: boolean, 
/**
 * The columns' names.
 */
columns: Array<string>, 
/**
 * The first rows.
 */
rows: Array<Array<string>>, 
/**
 * Our guess.
 */
guess: Roles, 
/**
 * Whether the arrival column is a mere guess: it is not the one column with a name that loaders give.
 */
is_arrival_doubtful: boolean, 
/**
 * A workbook's sheets, starting with the one that is shown.
 */
sheets: Array<string>, 
/**
 * The files that hold rows, in the order in which they are read.
 */
files: Array<string>, };

/**
 * Which column plays which part.
 */
export type Roles = { 
/**
 * What the model filters on.
 */
filter: string | null, 
/**
 * When a row became visible.
 */
arrival: string | null, 
/**
 * What is added up.
 */
amount: string | null, 
/**
 * What makes rows versions of one another.
 */
key: Array<string>, 
/**
 * What the model groups by, with the grain `group`.
 */
group_by: Array<string>, 
/**
 * The time whose period the model groups by, if it is not the filter column.
 */
period_of: string | null, };
