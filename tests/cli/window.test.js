import assert from "node:assert/strict";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { lookback, scratch, succeeded } from "../support/cli.js";
import { lateOrders, ordersCsv } from "../support/orders.js";
import { ROOT } from "../support/runtime.js";
import { workbook } from "../support/workbook.js";

const COLUMNS = ["--filter", "updated_at", "--arrival", "loaded_at", "--amount", "amount"];

const CLEARED = [...COLUMNS, "--current", "5d", "--rows", "versions"];

const window = (args, input = ordersCsv()) => lookback(["window", "-", ...args], { input });
const words = (text) => text.replace(/\s+/g, " ");

function refused({ status, stdout, stderr }) {
  assert.deepEqual([status, stdout], [2, ""], stderr);
  return stderr;
}

test("--json lists the windows that were asked for", () => {
  const { rows, runs, windows } = JSON.parse(succeeded(window([...COLUMNS, "--windows", "0,30h", "--json"])));
  assert.deepEqual([rows, runs], [242, 60]);
  assert.deepEqual(windows, [
    { window_seconds: 0, missed_rows: 2, rows_read: 295, missed_amount: "1110.25" },
    { window_seconds: 108_000, missed_rows: 1, rows_read: 589, missed_amount: "1080.25" },
  ]);
});

test("today's window is answered first, and sets the exit status", () => {
  const narrow = window([...COLUMNS, "--current", "3d", "--dialect", "postgres"]);
  assert.equal(narrow.status, 1);
  assert.match(
    words(narrow.stdout),
    /^✗ No: a window of 3 days is not enough\. It misses 1 row \(0\.42%\), worth 1,080\.25\./,
  );
  assert.match(words(narrow.stdout), /To lose nothing, on this data only: 5 days The least is 4 days 4 hours\./);
  assert.match(narrow.stdout, /'1900-01-01'\) - interval '5 days'/);
  assert.match(
    words(succeeded(window(CLEARED))),
    /^✓ A window of 5 days was enough.*None of this holds for a model that groups rows/,
  );
});

test("a window that the data cannot clear gets no tick, and fails a strict build", () => {
  const future = ordersCsv([...lateOrders(), [242, 5, new Date("2062-03-01"), new Date("2026-03-01T20:00Z")]]);
  const twoSheets = workbook({ Orders: ordersCsv(), More: ordersCsv(lateOrders().slice(0, 3)) });
  for (const [args, input, doubt, wayForward] of [
    [[...COLUMNS, "--current", "5d"], undefined, "unknown_row_kind", /--rows versions/],
    [[...COLUMNS, "--current", "5d", "--rows", "state"], undefined, "current_state", /minimums/],
    [CLEARED, future, "frozen_watermark", /--anchor past.*no window is enough.*No filter is given/],
    [CLEARED, twoSheets, "unread_sheets", /seems to go on in More/],
    [[...CLEARED, "--sheet", "Orders"], twoSheets, "unread_sheets", /seems to go on in More/],
    [
      [...CLEARED, "--sheet", "A"],
      workbook({ A: ordersCsv(), B: ordersCsv().replace(/.*\n/, "") }),
      "unread_sheets",
      /go on in B/,
    ],
    [CLEARED, workbook({ Orders: ordersCsv(), Notes: "Made up" }), "unread_sheets", /--sheet picks one/],
  ]) {
    const [text, json] = [window(args, input), window([...args, "--json", "--strict"], input)];
    const { verdict, doubts } = JSON.parse(json.stdout);
    const lenient = doubt === "frozen_watermark" ? 1 : 0;
    assert.deepEqual([text.status, json.status, verdict, doubts], [lenient, 1, "cannot_tell", [doubt]]);
    assert.match(words(text.stdout), /^! Cannot tell whether/);
    assert.match(words(text.stdout), wayForward);
  }
  assert.match(
    succeeded(window([...CLEARED, "--anchor", "past", "--strict"], future)),
    /where updated_at <= current_timestamp/,
  );
  succeeded(window([...CLEARED, "--strict", "--sheet", "Orders"], workbook({ Orders: ordersCsv(), Notes: "Made up" })));
  succeeded(window([...CLEARED, "--strict"], workbook({ Orders: ordersCsv(), Empty: "" })));
});

test("the verdict names the schedule, the operator and the zone", () => {
  assert.match(
    words(succeeded(window(CLEARED))),
    /Assumed: runs 1 day apart, at 00:00 UTC; updated_at >= .*are in UTC;/,
  );
  const other = ["--every", "6h", "--at", "01:30", "--operator", ">", "--zone", "Asia/Tokyo", "--arrival-zone", "UTC"];
  assert.match(
    words(window([...COLUMNS, ...other]).stdout),
    /^Assumed: runs 6 hours apart, at 01:30 UTC; updated_at > .*loaded_at, in UTC; .* are in Asia\/Tokyo;/,
  );
});

test("a local zone moves the events, and the arrivals too unless they are given their own", () => {
  const local = ordersCsv(lateOrders().slice(0, 240)).replaceAll("Z", "");
  const args = [...COLUMNS, "--current", "1d", "--anchor", "clock", "--rows", "versions", "--zone", "Asia/Tokyo"];
  assert.match(words(succeeded(window(args, local))), /arrivals included, are in Asia\/Tokyo.* --arrival-zone UTC/);
  assert.match(window([...args, "--arrival-zone", "UTC"], local).stdout, /^✗ No/);
});

test("rows lost behind a frozen watermark are not called late, and no window is advised for them", () => {
  const future = ordersCsv([...lateOrders(), [242, 5, new Date("2062-03-01"), new Date("2026-02-20")]]);
  const said = words(window(CLEARED, future).stdout);
  assert.match(said, /watermark is frozen.*To lose nothing: no window is enough/);
  assert.doesNotMatch(said, /late by over half|is_incremental/);
});

test("each grain gets its own filter, and with none the filter says what it is for", () => {
  const said = (...args) => words(succeeded(window([...COLUMNS, ...args])));
  assert.match(said(), /in a model with one row for each source row: .* do not paste this\. .*--grain day/);
  assert.doesNotMatch(said("--grain", "row"), /do not paste/);
  assert.match(said("--grain", "day"), /To lose nothing, on this data only: 4 days .*date_trunc\('day', .* '4 days'\)/);
  assert.match(
    said("--group-by", "ID", "--source", "raw.orders"),
    /one row for each id: .*where id in \( select changed\.id from {{ source\('raw', 'orders'\) }}/,
  );
  const moved = ordersCsv([...lateOrders(), [3, 1, new Date("2026-02-01"), new Date("2026-02-01T01:00Z")]]);
  const { stdout } = window([...COLUMNS, "--grain", "day", "--key", "id"], moved);
  assert.match(words(stdout), /No filter is given, since none is right when rows change group/);
  assert.doesNotMatch(stdout, /is_incremental/);
});

test("--missed writes the missed rows, and never over the file that it reads", (t) => {
  const folder = scratch(t, { "orders.csv": ordersCsv() });
  const run = (out) =>
    lookback(["window", "orders.csv", ...COLUMNS, "--current", "3d", "--missed", out], { cwd: folder });
  run("missed.csv");
  assert.match(readFileSync(join(folder, "missed.csv"), "utf8"), /loaded_at\r\n242,240,1080\.25,[^\n]*\n$/);
  assert.match(refused(run("./orders.csv")), /is an input of this command/);
  const input = openSync(join(folder, "orders.csv"), "r");
  t.after(() => closeSync(input));
  const args = ["window", "-", ...CLEARED, "--missed", "orders.csv"];
  assert.match(refused(lookback(args, { cwd: folder, stdio: [input, "pipe", "pipe"] })), /is an input of this command/);
});

test("Parquet and xlsx are read", () => {
  for (const name of ["zstd.parquet", "orders.xlsx"]) {
    const file = join(ROOT, "crates/intake/tests/files", name);
    const args = [
      "window",
      file,
      "--filter",
      "day",
      "--arrival",
      "updated_at",
      "--amount",
      "amount",
      "--windows",
      "0",
      "--json",
    ];
    const { rows, windows } = JSON.parse(succeeded(lookback(args)));
    assert.deepEqual([rows, windows[0].missed_amount], [2, "-7.25"], name);
  }
});

test("a decimal of 76 digits is an amount, to the cent", () => {
  const { stdout } = lookback(["window", join(ROOT, "tests/cli/bignumeric.parquet"), ...COLUMNS, "--current", "3d"]);
  assert.match(words(stdout), /worth 4,716\.32\./);
});

test("each refusal names the flag that gets past it", () => {
  const header = "amount;updated_at;loaded_at\n";
  for (const [args, input, expected] of [
    [
      COLUMNS,
      `${header}1;03/04/2026;03/04/2026`,
      /`03\/04\/2026` in column `updated_at` is ambiguous.*:2:2.*--date-order/s,
    ],
    [COLUMNS, `${header}1,500;2026-04-03;2026-04-03`, /`1,500` .* is ambiguous.*--decimal-mark/s],
    [COLUMNS, `${header}1;2026-04-03;soon`, /`soon` in column `loaded_at` is not a time.*:2:3.*--skip-bad-rows/s],
    [["--filter", "updated_at"], undefined, /Try --arrival loaded_at\./],
    [
      ["--filter", "at"],
      "at\n2026-04-03",
      /_fivetran_synced.*lookback window --table SOURCE --model MODEL --filter at/s,
    ],
    [[...COLUMNS, "--every", "daily"], undefined, /^--every: `daily` is not a duration/],
    [[...COLUMNS, "--anchor", "now"], undefined, /^--anchor must be one of max, past, clock/],
    [[...COLUMNS, "--zone", "Paris"], undefined, /^--zone: `Paris` is not the name of a time zone/],
    [[...COLUMNS, "--strict"], undefined, /^--strict needs --current/],
    [[...COLUMNS, "--grain", "group"], undefined, /Name one with --group-by/],
    [
      ["--filter", "updated_at"],
      ordersCsv().replace("loaded_at", "charged_at"),
      /^(?!.*Try --arrival).*reached the warehouse/s,
    ],
    [COLUMNS, ordersCsv().replace("id", "loaded_at"), /several columns.*--arrival 'loaded_at \(column 1\)'/s],
    [COLUMNS, `${header}1;04/13/2026;14/04/2026\n1;15/04/2026;15/04/2026`, /`04\/13\/2026`.*:2:2.*--date-order/s],
  ]) {
    assert.match(refused(window(args, input)), expected);
  }
  assert.match(refused(lookback(["window", "absent.csv", ...COLUMNS])), /Could not read absent\.csv/);
});

test("a summary is read as psql printed it, and refused if it lost a line or is asked what it fixed", () => {
  const summary = readFileSync(join(ROOT, "tests/warehouses/summary.txt"), "utf8");
  const { rows, windows, advice } = JSON.parse(succeeded(window(["--windows", "3d", "--json"], summary)));
  assert.deepEqual([rows, windows[0].missed_amount, advice[0].smallest_seconds], [242, "1080.25", 100 * 3600]);
  for (const kind of ["setup", "totals", "late", "delay", "day"]) {
    const line = new RegExp(`lookback1/${kind}.*`);
    assert.match(refused(window([], summary.replace(line, ""))), /not whole/, kind);
  }
  assert.match(refused(window(["--every", "1h"], summary)), /^--every: `every` was fixed/);
});

test("a table in compressed parts is read as its one file is, as a folder or as a list", (t) => {
  const [header, ...rows] = ordersCsv().trimEnd().split("\n");
  const part = (some) => gzipSync([header, ...some].join("\n"));
  const cwd = scratch(t, {
    "t/0.csv.gz": part(rows.slice(0, 99)),
    "t/1.csv.gz": part(rows.slice(99)),
    "t/_SUCCESS": "",
  });
  const whole = succeeded(window([...COLUMNS, "--json"]));
  for (const files of [["t"], ["t/1.csv.gz", "t/_SUCCESS", "t/0.csv.gz", "./t/1.csv.gz"]]) {
    const run = lookback(["window", ...files, ...COLUMNS, "--json"], { cwd });
    assert.equal(succeeded(run), whole);
    assert.match(run.stderr, /Read 2 files as one table/);
  }
});
