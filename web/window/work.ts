// What "Your data" saves: the settings and the name of the data, but none of its rows.

import { DAY, UNITS } from "../../lib/shared/durations.js";
import type { Dialect, Options, SampleShape } from "../../lib/shared/generated/window.js";
import { flag, list, matching, object, oneOf, optional, text, upTo } from "../ui/store/checks.js";

export type DataOrigin = "file" | "warehouse" | "sample";

/** What is typed to get a query, beside the model's options. */
export interface WarehouseTable {
  table: string;
  model: string;
  zone: string;
}

/** A table that was brought, and what has been said of it. */
export interface Data {
  kind: "file" | "pasted" | "sample";
  name: string;
  /** Tells it from other data of the same name. */
  id: string;
  size: number;
  /** Its header, once it has been read. */
  columns?: string[];
  options: Options;
  /** Whether the reader has changed any, which are otherwise guesses. */
  isChanged?: boolean;
  /** Another window that is being tried. The whole answer is then about it. */
  tried?: number;
  /** Pasted text, for as long as it is in its box to be mended. */
  box?: string;
}

export interface AdvisorWork {
  route: DataOrigin;
  /** Today's window, in seconds. */
  current: number;
  /** The unit in which it is shown, in seconds. */
  unit: number;
  dialect: Dialect;
  /** What the model reads, for a block that looks there for the groups that changed. */
  source?: string;
  shape: SampleShape;
  place: WarehouseTable;
  queryOptions: Options;
  /** What is in the box, and has yet to be read. */
  unread: string;
  data?: Data;
}

export const MAX_WINDOW_UNITS = 999_999;

export function noWork(): AdvisorWork {
  return {
    route: "file",
    current: 3 * DAY,
    unit: DAY,
    dialect: "duckdb",
    shape: { usual_minutes: 20, late_percent: 4, late_days: 12, worsens: false },
    place: { table: "", model: "", zone: "UTC" },
    queryOptions: {},
    unread: "",
  };
}

/** A table goes by its folder, or by its first file and the number of the others. */
export function nameOfTable(paths: string[]): string {
  const [first = ""] = paths;
  const folder = first.slice(0, first.indexOf("/") + 1);
  if (folder && paths.every((path) => path.startsWith(folder))) return folder;
  return paths.length > 1 ? `${first} + ${paths.length - 1}` : first;
}

/** Whether `data` is `earlier` brought again, mended or newly exported. Pasted text has no name to go by. */
export function isSameTable(earlier: Data, data: Data): boolean {
  if (earlier.kind !== data.kind || JSON.stringify(earlier.columns) !== JSON.stringify(data.columns)) return false;
  if (data.kind === "pasted") return earlier.id === data.id || earlier.size === data.size;
  return earlier.name === data.name;
}

/** Whether `data` has every column that the settings of `earlier` name. */
export function couldTake({ options }: Data, { columns = [] }: Data): boolean {
  const { filter, arrival, amount, period_of, key = [], group_by = [] } = options;
  const named = [filter, arrival, amount, period_of, ...key, ...group_by];
  return columns.length === 0 ? !arrival : named.every((name) => !name || columns.includes(name));
}

/** The settings of `earlier`, for `data`. Agreeing to lose the bad rows of one file is not agreeing for another. */
export function settingsFor(earlier: Data, data: Data): Partial<Data> {
  const skip_bad_rows = earlier.size === data.size ? earlier.options.skip_bad_rows : undefined;
  const { options, tried, isChanged } = earlier;
  return { options: { ...options, skip_bad_rows, sheet: data.options.sheet }, tried, isChanged };
}

const [word, words] = [optional(text), optional(list(text))];
const seconds = upTo(MAX_WINDOW_UNITS * DAY);

const options = object<Options>({
  filter: word,
  arrival: word,
  amount: word,
  key: words,
  grain: optional(oneOf(["row", "hour", "day", "week", "month", "quarter", "year", "group"])),
  group_by: words,
  period_of: word,
  zone: word,
  arrival_zone: word,
  every: word,
  at: word,
  operator: optional(oneOf([">=", ">"])),
  anchor: optional(oneOf(["max", "clock", "past"])),
  current: word,
  windows: words,
  target: word,
  max_amount: word,
  refresh_every: word,
  rows: optional(oneOf(["state", "versions"])),
  leave_out: optional(list(matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/))),
  skip_bad_rows: optional(flag),
  date_order: optional(oneOf(["dmy", "mdy", "ymd"])),
  decimal_mark: optional(oneOf(["point", "comma"])),
  sheet: word,
});

export const readWork = object<AdvisorWork>({
  route: oneOf(["file", "warehouse", "sample"]),
  current: seconds,
  unit: oneOf(UNITS.map(([size]) => size)),
  dialect: oneOf(["duckdb", "postgres", "snowflake", "bigquery", "spark"]),
  source: word,
  shape: object<SampleShape>({ usual_minutes: upTo(720), late_percent: upTo(30), late_days: upTo(60), worsens: flag }),
  place: object<WarehouseTable>({ table: text, model: text, zone: text }),
  queryOptions: options,
  unread: text,
  data: optional(
    object<Data>({
      kind: oneOf(["file", "pasted", "sample"]),
      name: text,
      id: text,
      size: upTo(Number.MAX_SAFE_INTEGER),
      columns: words,
      options,
      isChanged: optional(flag),
      tried: optional(seconds),
      box: word,
    }),
  ),
});
