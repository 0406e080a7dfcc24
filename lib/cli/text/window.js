import { HOUR } from "../../shared/durations.js";
import { english } from "../../shared/sentences/window.en.js";
import { Answer } from "../../shared/window/answer.js";
import { readsSource } from "../../shared/window/block.js";
import { indent, paragraphs, table, wrap } from "./layout.js";
import { shellWord } from "./shell.js";
import { BAD, bold, DOUBTFUL, dim, GOOD } from "./style.js";

/** @import { Doubt, Point, Report, Warning } from "../../shared/generated/window.js" */
/** @import { WindowProblem } from "../../shared/wasm/window.js" */

const { figures } = english;
const SIGNS = { misses_rows: BAD, no_loss_seen: GOOD, cannot_tell: DOUBTFUL };

/** @typedef {{ sql: string, namesSource: boolean }} Block */

/** @type {Partial<Record<Doubt, string>>} */
const SETTLED_BY = {
  frozen_watermark: "--anchor past judges a filter that leaves future dates out of it.",
  unknown_row_kind: "Say which with --rows versions or --rows state.",
};

const UTC_ARRIVALS = "If your loader stamps in UTC, add --arrival-zone UTC.";

const OTHER_GRAINS =
  "If the model groups rows, do not paste this. Give its grain, to get its own figures and filter: --grain day (or hour, " +
  "week, month, quarter, year), or --grain group --group-by COLUMN for one row for each key or group.";

/** Of the grid, a terminal shows these many hours, and the windows that the answer names. */
const SHOWN_HOURS = new Set([0, 1, 6, 24, 48, 72, 168, 336, 720, 2160, 8760]);

/**
 * @param {Report} report
 * @param {{ isGrid: boolean, block?: Block }} extras
 */
export function describeWindows(report, { isGrid, block }) {
  const answer = new Answer(report, english);
  const named = [report.current, ...report.advice.map(({ point }) => point)].map((point) => point?.window_seconds);
  const isShown = (/** @type {Point} */ { window_seconds: seconds }) =>
    !isGrid || SHOWN_HOURS.has(seconds / HOUR) || named.includes(seconds);
  const percentiles = report.delays.percentiles.map(
    ({ percent, seconds }) =>
      `${percent === 100 ? "all" : figures.percent(percent)} within ${figures.duration(seconds)}`,
  );
  const advice = report.advice.map((it) => answer.advise(it));
  const sections = [
    verdictOf(report, answer),
    advice.flatMap(({ goal, window, detail }) => [
      bold(`${goal}: ${window}`),
      ...(detail ? indent(wrap(detail, 2)) : []),
    ]),
    windowTable(report, report.windows.filter(isShown)),
    percentiles.length > 0 ? wrap(`Rows arrive: ${percentiles.join(", ")}.`) : [],
    answer.alternatives().flatMap((sentence) => item("-", sentence)),
    report.warnings.filter(({ code }) => code !== "unknown_row_kind").flatMap((it) => warningLines(it, answer)),
    blockLines(report, answer, block),
    wrap(answer.observed()).map(dim),
  ];
  return paragraphs(sections);
}

/**
 * @param {Report} report
 * @param {Answer} answer
 */
function verdictOf(report, answer) {
  const { current } = report;
  const explain = (/** @type {Doubt} */ code) => [english.doubts[code], SETTLED_BY[code] ?? []].flat().join(" ");
  const doubts = report.doubts.flatMap((code) => indent(item("-", explain(code), 4)));
  const cannotAdvise = doubts.length > 0 ? [`${DOUBTFUL} ${bold(english.sentences.cannotAdvise())}`, ...doubts] : [];
  const assumed = [answer.assumed(), ...(answer.hasLocalArrivals() ? [UTC_ARRIVALS] : [])].join(" ");
  if (!current) return [...wrap(assumed), ...cannotAdvise];
  const { verdict, headline, detail } = answer.judge(current);
  const judged = [`${SIGNS[verdict]} ${bold(headline)}`, ...indent([...wrap(detail, 2), ...wrap(assumed, 2)])];
  return [...judged, ...(verdict === "cannot_tell" ? doubts : cannotAdvise)];
}

/**
 * @param {Report} report
 * @param {Answer} answer
 * @param {Block | undefined} block
 */
function blockLines({ setup, advice: [lossless] }, answer, block) {
  const obstacle = answer.obstacle();
  if (obstacle) return item(DOUBTFUL, obstacle);
  if (!setup.columns.filter)
    return wrap("This summary does not name its columns. Give --filter, to get the filter's SQL.");
  if (!block || !lossless) return [];
  const title = english.sentences.block(figures.duration(lossless.point.window_seconds), answer.grain());
  const isByFilter = setup.grain && setup.grain !== "row" && !readsSource(setup);
  return [
    ...wrap(`${title}:`).map(dim),
    ...indent([block.sql.trimEnd()]),
    ...(setup.grain ? [] : item(DOUBTFUL, OTHER_GRAINS)),
    ...(isByFilter ? wrap("If the model groups by another time, name it with --period-of.") : []),
    ...(readsSource(setup) && !block.namesSource ? wrap("--source NAME fills in what the model reads.") : []),
  ];
}

/**
 * @param {Report} report
 * @param {Point[]} points
 */
function windowTable(report, points) {
  const amount = (/** @type {string | undefined} */ value) => value && figures.amount(value, report);
  /** @type {[string, (point: Point) => string | undefined][]} */
  const all = [
    ["window", (point) => figures.duration(point.window_seconds)],
    ["missed rows", (point) => figures.number(point.missed_rows)],
    ["missed amount", (point) => amount(point.missed_amount)],
    ["net error", (point) => amount(point.net_error)],
    ["wrong runs", (point) => (point.wrong_runs === undefined ? undefined : figures.number(point.wrong_runs))],
    ["rows read", (point) => figures.number(point.rows_read)],
  ];
  const columns = all.filter(([, cell]) => points.some((point) => cell(point) !== undefined));
  const rows = points.map((point) => columns.map(([, cell]) => cell(point) ?? ""));
  return indent(
    table(
      columns.map(([name]) => ({ name, type: "integer" })),
      rows,
    ),
  );
}

/**
 * @param {Warning} warning
 * @param {Answer} answer
 */
function warningLines(warning, answer) {
  const { text, examples } = answer.warn(warning);
  const { code, names } = warning;
  const remedy =
    (code === "mixed_zones" && " --zone names another.") ||
    (code === "other_sheets" && " --sheet picks one, and says that the table is all there.") ||
    ((code === "backfill" || code === "resync") && names.length > 0 && ` --leave-out ${names} leaves it out.`) ||
    "";
  return [...item(DOUBTFUL, text + remedy), ...indent(examples, 4).map(dim)];
}

/**
 * @param {string} sign
 * @param {string} text
 * @param {number} [margin]
 */
function item(sign, text, margin = 2) {
  return wrap(text, margin).map((line, at) => `${at === 0 ? sign : " "} ${line}`);
}

/**
 * The engine's message, and the flag that gets past it.
 * @param {WindowProblem} problem
 * @param {Record<string, string | undefined>} values the options that were given
 */
export function wayForward({ message, reason, fault, help }, { filter = "COLUMN" }) {
  switch (reason.code) {
    case "bad_option":
    case "fixed_by_summary":
      return `--${reason.option.replaceAll("_", "-")}: ${fault}${help ? `\n  help: ${help}` : ""}`;
    case "no_column": {
      const flag = `--${reason.option.replaceAll("_", "-")}`;
      if (reason.suggestion && !reason.is_doubtful) return `${message}\nTry ${flag} ${shellWord(reason.suggestion)}.`;
      if (reason.option !== "arrival") return `${message}\nName one with ${flag}.`;
      const drift = `lookback window --table SOURCE --model MODEL --filter ${shellWord(filter)}`;
      const caution = "A later event of the business will not do: it clears windows that lose rows.";
      return `${message}\nName with --arrival the time when a row reached the warehouse. ${caution}\nIf there is none, this prints a query for the model's drift:\n  ${drift}`;
    }
    case "ambiguous_column":
      return `${message}\nSay which, as --${reason.option.replaceAll("_", "-")} ${shellWord(reason.columns[0] ?? "")}.`;
    case "mixed_dates":
      return `${message}\nMend the file, give another --date-order, or leave such rows out with --skip-bad-rows.`;
    case "date_order":
      return `${message}\nSay which with --date-order dmy, mdy or ymd.`;
    case "decimal_mark":
      return `${message}\nSay which mark is decimal with --decimal-mark point or comma.`;
    case "bad_cell":
    case "ragged_row":
      return `${message}\nOr go on with --skip-bad-rows, which counts a bad amount as zero and leaves other bad rows out.`;
    case "too_many_rows":
      return `${message}\nGive --table NAME and --dialect NAME instead of FILE to get the query.`;
    default:
      return message;
  }
}
