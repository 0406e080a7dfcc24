import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { lookback, scratch, succeeded, writeFiles } from "../support/cli.js";
import { csvOf, DAILY_MODEL, KEYED_MODEL, orderRows } from "../support/replay.js";

const ROWS = orderRows();
const SOURCE = "--source raw.orders=orders.csv --arrival loaded_at";
const KEYED = `keyed.sql ${SOURCE} --key id`;

/** A folder with the export and both models. Each command line is split at its spaces. */
function shop(t, files = {}) {
  const cwd = scratch(t, { "orders.csv": csvOf(ROWS), "keyed.sql": KEYED_MODEL, "daily.sql": DAILY_MODEL, ...files });
  const run = (line, ...more) => lookback([...line.split(" "), ...more], { cwd });
  const replay = (line, ...more) => run(`replay ${line}`, ...more);
  const json = (line, ...more) => {
    const { stdout, stderr } = replay(line, "--json", ...more);
    assert.ok(stdout, stderr);
    return JSON.parse(stdout);
  };
  return { cwd, run, replay, json };
}

/** The daily model, played without SQL: each day that a run sees any of is replaced by what the run sees of it. */
function dailyByHand(windowDays) {
  const time = (text) => Date.parse(`${text}Z`);
  const byDay = (rows) => {
    const days = new Map();
    for (const { updated_at: at, amount } of rows) {
      const day = days.get(at.slice(0, 10)) ?? { amount: 0, last: 0 };
      days.set(at.slice(0, 10), { amount: day.amount + amount, last: Math.max(day.last, time(at)) });
    }
    return days;
  };
  let [table, read] = [new Map(), 0];
  for (let day = 2; day <= 13; day++) {
    const cutoff = Math.max(...[...table.values()].map(({ last }) => last)) - windowDays * 86_400_000;
    const batch = ROWS.filter((row) => time(row.loaded_at) <= Date.UTC(2026, 2, day) && time(row.updated_at) >= cutoff);
    read += day > 2 ? batch.length : 0;
    table = new Map([...table, ...byDay(batch)]);
  }
  const truth = [...byDay(ROWS)];
  const sum = (days) => days.reduce((total, [, { amount }]) => total + amount, 0);
  return {
    window_seconds: windowDays * 86_400,
    missing: truth.filter(([day]) => !table.has(day)).length,
    stale: truth.filter(([day, { amount }]) => table.has(day) && table.get(day).amount !== amount).length,
    extra: 0,
    rows_read: read,
    amount_error: sum([...table]) - sum(truth),
    failed_runs: 0,
    failure: null,
  };
}

test("an aggregate loses what the same runs lose when played by hand, in the windows that were asked for", (t) => {
  const { windows, own, plan } = shop(t).json(`daily.sql ${SOURCE} --windows 30d,0,3d --amount amount --no-fixes`);
  assert.deepEqual(windows, [0, 3, 30].map(dailyByHand));
  assert.deepEqual([own, plan.runs], [dailyByHand(1), 12]);
});

test("a keyed model misses and reads what the advisor says, on any schedule", (t) => {
  const { run, json } = shop(t);
  const common = "--windows 0,36h,3d --every 12h --at 03:00";
  const ours = json(`${KEYED} ${common} --no-fixes`).windows;
  const advised = run(`window orders.csv --filter updated_at --arrival loaded_at --key id ${common} --json`);
  assert.deepEqual(
    ours.map(({ missing, stale, rows_read: read }) => [missing + stale, read]),
    JSON.parse(succeeded(advised)).windows.map(({ missed_rows: missed, rows_read: read }) => [missed, read]),
  );
});

test("the answer comes first, then the windows with the model's own marked, the cause and the fixes", (t) => {
  const { status, stdout, stderr } = shop(t).replay(`${KEYED} --amount amount --windows 0,3d`);
  assert.deepEqual([status, stderr], [1, ""]);
  assert.match(stdout, /^✗ keyed ends wrong with its window of 1 day\. It ends right with 3 days\.\n.*lacks 5 rows/);
  assert.match(stdout, /\n +1 day +5 +0 +0 +-607 +86 +← as written\n +3 days +0 +0 +0 +0 +151\n/);
  assert.match(
    stdout,
    /first wrong after run 2 of 12.*Row id=6 is missing.*is before the cutoff.*1\. Filter on loaded_at/s,
  );
});

test("a wider window is advised only where it is a cure", (t) => {
  const { replay } = shop(t);
  assert.match(
    replay(`${KEYED} --windows 0,2d --no-fixes`).stdout,
    /No window up to 2 days is enough.*right with 4 days/s,
  );
  assert.match(replay(`daily.sql ${SOURCE} --no-fixes`).stdout, /widening it is no cure.*only part of its group/s);
});

test("a model that ends right exits with 0, and one that was never put to the test with 2", (t) => {
  const { replay } = shop(t, {
    "wide.sql": KEYED_MODEL.replace("1 day", "1 month"),
    "empty.sql": KEYED_MODEL.replace("{% endif %}", "{% endif %} qualify row_number() over () < 0"),
  });
  assert.match(succeeded(replay(`wide.sql ${SOURCE} --key id`)), /^✓ wide ends right.*1 month .*← as written/s);
  for (const [line, answer] of [
    [`${KEYED} --every 52w`, /^! Inconclusive: keyed was built once/],
    [`empty.sql ${SOURCE}`, /^! Inconclusive: empty gives no row/],
  ]) {
    const { status, stdout } = replay(line);
    assert.match(stdout, answer);
    assert.equal(status, 2);
  }
});

test("the error in an amount is a JSON number with more digits than a float holds", (t) => {
  const exact = KEYED_MODEL.replace("amount,", "cast(amount as decimal(38, 2)) * 10000000000000001 + 0.01 as amount,");
  const { stdout } = shop(t, { "keyed.sql": exact }).replay(`${KEYED} --amount amount --windows 0 --no-fixes --json`);
  assert.match(stdout, /^\{"windows":\[\{[^}]*"amount_error":-6070000000000000607\.05,/);
  assert.equal(typeof JSON.parse(stdout).windows[0].amount_error, "number");
});

for (const [name, model, key] of [
  ["sql/my orders.sql", KEYED_MODEL, ["--key", "id"]],
  ["sql/daily.sql", DAILY_MODEL, []],
]) {
  test(`each fix of ${name}, pasted into patch as it is printed, makes the model end right`, (t) => {
    const { cwd, run } = shop(t, { [name]: model });
    const replay = () => run("replay", name, ...SOURCE.split(" "), ...key, "--windows", "0");
    const { stdout } = replay();
    const [, folder] = /`patch\s+-p1\s+-d\s+(\w+)`/.exec(stdout);
    const diffs = stdout.match(/^ +--- a\/.*\n(?: .*\n)+/gm);
    assert.ok(diffs.length > 1);
    for (const input of diffs) {
      writeFiles(cwd, { [name]: model });
      succeeded(spawnSync("patch", ["-p1", "-d", folder], { cwd, input, encoding: "utf8" }));
      succeeded(replay());
    }
  });
}

test("the diff in the JSON applies to a model with Windows line ends", (t) => {
  const { cwd, replay, json } = shop(t, { "keyed.sql": KEYED_MODEL.replaceAll("\n", "\r\n") });
  assert.match(replay(KEYED).stdout, /Windows\s+line\s+ends/);
  succeeded(spawnSync("patch", ["-p1"], { cwd, input: json(KEYED).fixes[0].diff, encoding: "utf8" }));
  succeeded(replay(KEYED));
});

const PROJECT = {
  "shop/dbt_project.yml": "name: shop\nvars: {back: 1}\n",
  "shop/profiles.yml": "password: hunter2",
  "shop/target/compiled/sales.sql": "{% hunter2",
  "shop/seeds/shops.csv": "shop,name\n0,a\n1,b\n2,c\n",
  "shop/models/sources.yml": "sources: [{name: raw, schema: landing, tables: [{name: orders}]}]",
  "shop/models/staged.sql": "select * from {{ source('raw', 'orders') }}",
  "shop/models/daily.sql": DAILY_MODEL,
  "shop/models/sales.sql": `{{ config(materialized='incremental', unique_key='id') }}
select id, name, amount, updated_at from {{ ref('staged') }} join {{ ref('shops') }} using (shop)
{% if is_incremental() %}
where updated_at >= (select max(updated_at) from {{ this }}) - interval '{{ var("back") }} days'
{% endif %}
`,
};

test("a project brings its parents, seeds and vars, and its profile stays behind", (t) => {
  const { cwd, replay, json } = shop(t, PROJECT);
  const line = `shop ${SOURCE} --key id --model sales --out shop/out`;
  const { own, fixes } = json(line);
  assert.equal(own.missing, 5);
  assert.ok(fixes.some(({ diff }) => /^--- a\/dbt_project\.yml\n.*\+vars: \{back: 3\}/s.test(diff)));
  const written = readdirSync(join(cwd, "shop/out"), { recursive: true }).filter((path) => /\.(sql|yml)$/.test(path));
  for (const path of written) assert.doesNotMatch(readFileSync(join(cwd, "shop/out", path), "utf8"), /hunter2/);

  const again = replay(line, "--vars", "{back: 3, bakc: 0}");
  assert.match(succeeded(again), /^✓ sales ends right/);
  assert.match(again.stderr, /mentions the var "bakc"/);
  assert.match(replay(`shop ${SOURCE}`).stderr, /which model.*daily, sales.*--model/s);
});

test("--arrival and --key belong to the source before them", (t) => {
  const { json } = shop(t, {
    "joined.sql": KEYED_MODEL.replace("'orders') }}", "'orders') }} join {{ source('raw', 'shops') }} using (shop)"),
    "shops.csv": "shop\n0\n1\n2\n",
  });
  const { plan } = json(`joined.sql --source raw.shops=shops.csv ${SOURCE} --key id,shop --windows 0 --no-fixes`);
  assert.deepEqual(plan.sources.map(({ table, arrival, key }) => [table, arrival, key]).sort(), [
    ["raw.orders", "loaded_at", ["id", "shop"]],
    ["raw.shops", null, []],
  ]);
});

test("what a lone model lacks is asked for, and listed with the guesses once it is supplied", (t) => {
  const needy = KEYED_MODEL.replace(/.*\n/, "").replace(
    "amount,",
    "{{ cents('amount') }} as cents, initcap('a') as a,",
  );
  const { replay } = shop(t, { "keyed.sql": needy });
  const refused = replay(KEYED);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /`config:unique_key`, `macro:cents`.*--supply/s);

  const macro = "macro:cents={% macro cents(x) %}{{ x }} * 100{% endmacro %}";
  const line = `${KEYED} --amount cents --no-fixes --supply config:unique_key=id --supply var:none=1`;
  const { stdout, stderr } = replay(line, "--supply", macro);
  assert.match(stdout, /too low by 60,700.*config:unique_key is supplied as: id.*function:initcap is guessed as: \$1/s);
  assert.match(stderr, /does not ask for "var:none"/);
});

test("an export gives the same figures in parts, compressed, from a spreadsheet and on standard input", (t) => {
  const european = csvOf(ROWS)
    .replaceAll(",", ";")
    .replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3.$2.$1");
  const { cwd, json } = shop(t, {
    "parts/0.csv": csvOf(ROWS.slice(0, 20)),
    "parts/1.csv.gz": gzipSync(csvOf(ROWS.slice(20))),
    "orders.jsonl.gz": gzipSync(ROWS.map((row) => JSON.stringify(row)).join("\n")),
    "wrapped.json": JSON.stringify({ orders: ROWS }),
    "sheet.csv": Buffer.from(`\ufeff${european}`, "utf16le"),
  });
  const line = (file) =>
    `keyed.sql --source raw.orders=${file} --arrival loaded_at --key id --amount amount --no-fixes`;
  const { windows } = json(line("orders.csv"));
  for (const file of ["parts", "orders.jsonl.gz", "wrapped.json", "sheet.csv"]) {
    assert.deepEqual(json(line(file)).windows, windows, file);
  }
  const piped = lookback(`replay ${line("-")} --json`.split(" "), { cwd, input: csvOf(ROWS) });
  assert.deepEqual(JSON.parse(piped.stdout).windows, windows);
});

test("a sample keeps whole keys, and says that it is one", (t) => {
  const rows = orderRows(60).map((row, at) => ({ ...row, id: at % 80 }));
  const { cwd, replay } = shop(t, { "orders.csv": csvOf(rows) });
  const { stdout, stderr } = replay(`${KEYED} --sample 40 --windows 0 --no-fixes --out out`);
  assert.match(stdout, /of a sample of about 40%/);
  assert.match(stderr, /a sample of your own rows/);
  const [, ...lines] = readFileSync(join(cwd, "out/exports/raw-orders.csv"), "utf8").trim().split("\n");
  const keys = new Set(lines.map((line) => line.split(",")[0]));
  assert.ok(keys.size > 15 && keys.size < 50, `${keys.size} of 80 keys`);
  assert.equal(lines.length, keys.size * 3);
});

test("--out writes a scenario that plays to the same end, and --open one that stops near the first fault", (t) => {
  const { run, replay, json } = shop(t);
  const { own } = json(`daily.sql ${SOURCE} --no-fixes --out whole`);
  const played = (folder) => JSON.parse(succeeded(run(`play ${folder} --json`))).steps.map(({ drift }) => drift.daily);
  const { missing, stale } = played("whole").at(-1);
  assert.deepEqual([missing, stale], [own.missing, own.stale]);
  succeeded(run("export whole --out dbt"));

  const { stdout } = replay(`daily.sql ${SOURCE} --windows 0,2d --no-fixes`);
  const [, first] = /first wrong after run (\d+)/.exec(stdout);
  const opened = replay(`daily.sql ${SOURCE} --windows 0,2d ${/add: (--open \w+ --out) DIR/.exec(stdout)[1]} fault`);
  assert.equal(opened.status, 1);
  assert.match(opened.stdout, new RegExp(`first wrong after run ${first} of 12`));
  assert.match(opened.stderr, /It holds your own rows/);
  assert.equal(played("fault").findIndex(({ standing }) => standing === "wrong") + 1, Number(first));
  assert.match(succeeded(replay(`daily.sql ${SOURCE} --open 30d --out fault`)), /right after each of the 12 runs/);
});

test("too many rows for the runs are refused, with a sample that fits and a scenario for real dbt", (t) => {
  // Two arrivals make 4,801 runs, and the other rows come before the last.
  const at = (row) => (row === 0 ? "2026-03-01 00:00:00" : "2026-03-04 08:00:00");
  const rows = Array.from({ length: 45_000 }, (_, id) => ({ id, amount: 1, updated_at: at(id), loaded_at: at(id) }));
  const { cwd, replay } = shop(t, { "orders.csv": csvOf(rows) });
  const refused = replay(`${KEYED} --every 1m --json`);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /too large to replay: it has 45,000 rows.*--out DIR/s);

  const written = replay(`${KEYED} --every 1m --out out`);
  assert.equal(written.status, 2);
  assert.match(written.stderr, /lookback export out/);
  assert.equal(readFileSync(join(cwd, "out/exports/raw-orders.csv"), "utf8"), csvOf(rows));

  const sampled = replay(`${KEYED} --every 1m --windows 1d ${/--sample \d+/.exec(refused.stderr)[0]}`);
  assert.match(sampled.stdout, /of a sample of about/, sampled.stderr);
});

test("files that are too heavy are refused before they are read", (t) => {
  const { cwd, replay } = shop(t);
  truncateSync(join(cwd, "orders.csv"), 300 * 2 ** 20);
  const { status, stderr } = replay(KEYED);
  assert.equal(status, 2);
  assert.match(stderr, /weigh 300 MB, and the most is 256 MB.*--sample/s);
});

for (const [line, message] of [
  ["keyed.sql", /Missing --source/],
  ["keyed.sql --source orders.csv", /--source takes SCHEMA\.TABLE=FILE, not "orders\.csv"/],
  ["keyed.sql --source raw.orders=orders.csv", /Missing --arrival/],
  [`keyed.sql --key id ${SOURCE}`, /--key describes the --source before it/],
  [`${KEYED} --key shop`, /--key is given twice for raw\.orders/],
  [`${KEYED} --sample 0`, /--sample takes a percentage/],
  [`${KEYED} --sample 0.0001`, /A sample of 0\.0001% of orders\.csv has no row/],
  [`${KEYED} --windows ,`, /--windows takes values/],
  [`${KEYED} --windows 3`, /`3` is not a duration.*--windows/s],
  [`${KEYED} --amount total`, /no column of numbers called `total`.*it has id, amount/s],
  [`${KEYED} --open 3d`, /--open needs --out/],
  [`${KEYED} --out .`, /is not empty/],
  ["keyed.sql --source raw.orders=orders.csv --arrival loded_at --out out", /--> orders\.csv.*`loaded_at`/s],
  ["keyed.sql --source raw.orders=none.csv --arrival loaded_at", /Could not read none\.csv/],
  ["keyed.sql --source raw.sales=orders.csv --arrival loaded_at", /it reads raw\.orders.*--source/s],
  [`none.sql ${SOURCE}`, /no file or folder called "none\.sql"/],
  [`orders.csv ${SOURCE}`, /neither a model's \.sql file nor a dbt project/],
  [`. ${SOURCE}`, /has no dbt_project\.yml/],
]) {
  test(`lookback replay ${line}: exit status 2, with the way forward`, (t) => {
    const { cwd, replay } = shop(t);
    const { status, stdout, stderr } = replay(line);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout, existsSync(join(cwd, "out"))], [2, "", false]);
  });
}
