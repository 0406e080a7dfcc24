import { fstatSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { windowSql, withAdvisor } from "../../node/window.js";
import { EngineError } from "../../shared/errors.js";
import { blockOptions } from "../../shared/window/block.js";
import { EXIT, InputError, JSON_OUTPUT, UsageError } from "../command.js";
import { note, print, printJson } from "../output.js";
import { describeWindows, wayForward } from "../text/window.js";
import { checkFile, FORCE, writeFile } from "../write/index.js";

/** @import { Command, Input } from "../command.js" */
/** @import { Options, Report } from "../../shared/generated/window.js" */
/** @import { WindowProblem } from "../../shared/wasm/window.js" */

/** @type {Command} */
export default {
  summary: "Find how wide a lookback window must be, from an export of the table",
  details:
    "Each row becomes visible at its --arrival time, and the model filters on --filter. Durations are written 0, 30m, " +
    "6h or 2d. For a table too large to export, give --table instead of FILE, run the query that is printed, and give " +
    "its result as FILE. The exit status is 1 if the --current window misses rows, or if the watermark is frozen.",
  operands: [
    {
      name: "FILE",
      help:
        "CSV, TSV, JSON, JSON Lines, Parquet, xlsx or a summary, perhaps compressed or zipped; " +
        "a folder or several files for a table in parts; - for standard input",
      repeated: true,
    },
  ],
  options: {
    filter: { value: "COLUMN", help: "the column that the model filters on" },
    arrival: { value: "COLUMN", help: "when each row became visible in the warehouse" },
    amount: { value: "COLUMN", help: "a column to add up over the missed rows" },
    key: { value: "COLUMN[,COLUMN]", help: "take rows with the same key as versions" },
    grain: { value: "GRAIN", help: "what a row of the model is: row, hour, day, week, month, quarter, year or group" },
    "group-by": { value: "COLUMN[,COLUMN]", help: "with --grain group: what the model has one row for" },
    "period-of": { value: "COLUMN", help: "with a period: the time that is grouped; the filter column by default" },
    every: { value: "DURATION", help: "the time between runs; 1d by default" },
    at: { value: "HH:MM", help: "the time of a run, in UTC; 00:00 by default" },
    operator: { value: "'>='|'>'", help: "how the filter compares; >= by default" },
    anchor: {
      value: "max|past|clock",
      help: "count back from the table's newest row, by default; from its newest not in the future; or from the run",
    },
    zone: { value: "ZONE", help: "the zone of times that have none, and of periods; UTC by default" },
    "arrival-zone": { value: "ZONE", help: "the zone of the arrival column, if it differs" },
    current: { value: "DURATION", help: "today's window, to be judged first" },
    strict: { help: "also exit with 1 if the data cannot tell whether --current is enough" },
    windows: { value: "0,6h,2d", help: "the windows to list; a grid by default" },
    target: { value: "PERCENT", help: "the share of rows to catch; 99.9% by default" },
    "max-amount": { value: "AMOUNT", help: "the most that the missed rows may be worth" },
    "refresh-every": { value: "DURATION", help: "the periodic full refresh to weigh; 7d by default" },
    rows: { value: "state|versions", help: "whether the file is current state, or has every version or event" },
    "leave-out": { value: "DAY[,DAY]", help: "leave out the backfill that arrived on these days" },
    "skip-bad-rows": { help: "leave out and count the rows that cannot be read" },
    "date-order": { value: "dmy|mdy|ymd", help: "how to read 03/04/2026, if the file does not show it" },
    "decimal-mark": { value: "point|comma", help: "how to read 1,234, if the file does not show it" },
    sheet: { value: "NAME", help: "a workbook's sheet; the one with the largest table by default" },
    missed: { value: "FILE", help: "write the rows that --current misses to this file, as CSV" },
    force: FORCE,
    dialect: { value: "NAME", help: "duckdb, by default, or postgres, snowflake, bigquery or spark" },
    source: { value: "NAME", help: "the model, or the source as raw.orders, in which the filter finds changed groups" },
    table: { value: "NAME", help: "print the query that summarizes this table in the warehouse" },
    model: { value: "NAME", help: "with --table and no arrival column: print a query for this model's drift" },
    json: JSON_OUTPUT,
  },
  examples: [
    "window orders.csv --filter updated_at --arrival _fivetran_synced --amount total --current 3d --rows versions",
    "window orders.csv --filter updated_at --arrival loaded_at --grain day --period-of ordered_at --source raw.orders",
    "window orders.parquet --filter updated_at --arrival loaded_at --key id --every 6h --windows 0,6h,2d --json",
    "window --table raw.orders --dialect postgres --zone Europe/Paris --filter updated_at --arrival loaded_at",
  ],

  async run(input) {
    try {
      return await (input.values.table === undefined ? advise(input) : printQuery(input.values.table, input));
    } catch (error) {
      const problem = error instanceof EngineError ? /** @type {WindowProblem} */ (error.problem) : undefined;
      throw problem?.reason ? new InputError(wayForward(problem, input.values)) : error;
    }
  },
};

/** @param {Input} input */
async function advise(input) {
  const { operands, values, switches } = input;
  if (operands.length === 0)
    throw new UsageError("Missing FILE: an export of the table. Or give --table, for a query.");
  refuse(input, ["model"], "goes with --table, not with FILE");
  if (values.missed && !values.current) throw new UsageError("--missed needs --current: the window that misses them.");
  if (switches.has("strict") && !values.current) throw new UsageError("--strict needs --current: the window to clear.");
  const readsInput = operands.includes("-");
  if (readsInput && operands.length > 1) throw new UsageError("Give - or files, not both.");
  const [options, dialect] = [optionsOf(input), dialectOf(input)];
  const progress = showProgress();
  /** @type {import("../write/index.js").Care} */
  const care = {
    force: switches.has("force"),
    inputs: [fstatSync(0, { bigint: true }), ...operands],
    isOwn: isMissedRows,
  };
  if (values.missed) checkFile(values.missed, care);
  const source = readsInput ? await buffer(process.stdin) : operands;
  const { report, missed, paths } = await withAdvisor(source, undefined, (advisor, paths) => ({
    report: advisor.report(options, progress),
    missed: values.missed ? advisor.missed(options, progress) : undefined,
    paths: paths.length > 1 ? advisor.preview(options).files : [],
  })).finally(() => progress(1));
  if (values.missed && missed) {
    const isOwn = (/** @type {string} */ old) =>
      isMissedRows(old) && !hasAddedColumns(old, Buffer.from(missed).toString());
    writeFile(values.missed, missed, { force: care.force, inputs: [...care.inputs, ...paths], isOwn });
  }
  if (paths.length > 1) note([`Read ${paths.length} files as one table, from ${paths[0]} to ${paths.at(-1)}.`]);
  if (switches.has("json")) printJson(report);
  else
    print(describeWindows(report, { isGrid: !values.windows, block: await blockFor(report, dialect, values.source) }));
  return fails(report, switches.has("strict")) ? EXIT.failed : EXIT.done;
}

/**
 * A doubt is no fault, except a frozen watermark: it has yet to lose a row, but it will.
 * @param {Report} report
 * @param {boolean} isStrict
 */
function fails({ verdict, doubts }, isStrict) {
  if (verdict === "cannot_tell") return isStrict || doubts.includes("frozen_watermark");
  return verdict === "misses_rows";
}

/**
 * @param {string} table
 * @param {Input} input
 */
async function printQuery(table, input) {
  const { model, zone = "UTC" } = input.values;
  if (input.operands.length > 0) throw new UsageError("Give FILE or --table, not both.");
  refuse(input, ["missed", "strict", "json"], "goes with FILE, not with --table");
  const place = { dialect: dialectOf(input), table, zone };
  const sql = await windowSql(
    model ? { kind: "drift", model, ...place } : { kind: "summary", ...place },
    optionsOf(input),
  );
  print([sql.trimEnd()]);
  return EXIT.done;
}

/**
 * The block for the window that loses nothing.
 * @param {Report} report
 * @param {ReturnType<typeof dialectOf>} dialect
 * @param {string | undefined} source
 */
async function blockFor(report, dialect, source) {
  const options = blockOptions(report, report.advice[0]?.point.window_seconds ?? 0);
  if (!options) return undefined;
  try {
    return { sql: await windowSql({ kind: "block", dialect, source }, options), namesSource: source !== undefined };
  } catch (error) {
    const { reason } = /** @type {Partial<WindowProblem>} */ (
      error instanceof EngineError ? (error.problem ?? {}) : {}
    );
    // A header that no warehouse could have is no reason to withhold the answer.
    if (reason?.code === "bad_option" && reason.option !== "source") return undefined;
    throw error;
  }
}

/**
 * @param {Input} input
 * @returns {Options}
 */
function optionsOf(input) {
  const { filter, arrival, amount, every, at, current, target, sheet, zone, ...values } = input.values;
  return {
    ...{ filter, arrival, amount, every, at, current, target, sheet, zone },
    key: values.key?.split(","),
    grain: oneOf(input, "grain", ["row", "hour", "day", "week", "month", "quarter", "year", "group"]),
    group_by: values["group-by"]?.split(","),
    period_of: values["period-of"],
    arrival_zone: values["arrival-zone"],
    windows: values.windows?.split(","),
    leave_out: values["leave-out"]?.split(","),
    max_amount: values["max-amount"],
    refresh_every: values["refresh-every"],
    skip_bad_rows: input.switches.has("skip-bad-rows"),
    operator: oneOf(input, "operator", [">=", ">"]),
    anchor: oneOf(input, "anchor", ["max", "past", "clock"]),
    rows: oneOf(input, "rows", ["state", "versions"]),
    date_order: oneOf(input, "date-order", ["dmy", "mdy", "ymd"]),
    decimal_mark: oneOf(input, "decimal-mark", ["point", "comma"]),
  };
}

/** @param {Input} input */
function dialectOf(input) {
  return oneOf(input, "dialect", ["duckdb", "postgres", "snowflake", "bigquery", "spark"]) ?? "duckdb";
}

/**
 * @template {string} Choice
 * @param {Input} input
 * @param {string} name
 * @param {Choice[]} choices
 */
function oneOf({ values }, name, choices) {
  const choice = choices.find((known) => known === values[name]?.toLowerCase());
  if (values[name] === undefined || choice) return choice;
  throw new UsageError(`--${name} must be one of ${choices.join(", ")}, not "${values[name]}".`);
}

/**
 * @param {Input} input
 * @param {string[]} names
 * @param {string} why
 */
function refuse({ values, switches }, names, why) {
  const given = names.find((name) => values[name] !== undefined || switches.has(name));
  if (given) throw new UsageError(`--${given} ${why}.`);
}

/** @param {string} text */
function isMissedRows(text) {
  return text.startsWith("\uFEFFlookback_line,");
}

/**
 * Such a list is made to be opened in a spreadsheet, where people add their notes to it.
 * @param {string} old
 * @param {string} fresh
 */
function hasAddedColumns(old, fresh) {
  const header = (/** @type {string} */ text) => text.slice(0, text.indexOf("\n")).trimEnd().split(",");
  const [was, is] = [header(old), header(fresh)];
  return was.length > is.length && is.every((name) => was.includes(name));
}

/** A percentage on a terminal, once the work has taken a second. It is wiped at the end. */
function showProgress() {
  const start = Date.now();
  return (/** @type {number} */ done) => {
    if (!process.stderr.isTTY || Date.now() - start < 1000) return;
    process.stderr.write(`\r\x1b[K${done < 1 ? `${Math.floor(done * 100)}% (Ctrl-C stops)` : ""}`);
  };
}
