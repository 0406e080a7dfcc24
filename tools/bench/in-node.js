// The parts that run in Node. Each round is a new process, and the two sides take turns, so that a busy moment slows
// them alike.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../lib/node/paths.js";
import { Failure } from "../support/run.js";
import { history, orders, PEER_MODULES } from "./inputs.js";
import { median, requireAgreement } from "./table.js";

/** @import { Part } from "./table.js" */

/** Makes any Node process end by telling its peak memory, in kibibytes. */
const METER = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const MILLION = 1e6;
const MOST_MEGABYTES = 600;
const WINDOWS = [0, 1, 2, 3, 7, 14, 30];

/** How often each write is repeated, for its time to stand out from that of reading the file. */
const REPEATS = { append: 1000, "delete+insert": 50, merge: 50 };

/** @type {Part} */
export async function* millionRows(rounds) {
  const folder = orders(MILLION);
  const [whole, alone, peers, tuned] = inTurns(rounds, [
    () => lookback("play", folder, "--no-audit", "--tables", "revenue", "--json"),
    () => timedPlay(folder),
    () => peer("play", folder),
    () => peer("play", folder, "tuned"),
  ]);
  const total = JSON.parse(whole[0].stdout).steps.at(-1).tables.revenue.rows[0][0];
  for (const [run] of [peers, tuned]) requireAgreement("the total", total, /"cents": "(\d+)"/.exec(run.stdout)?.[1]);

  const engineTime = (/** @type {Run} */ run) => timesOf(run, "load")[0] + timesOf(run, "runs")[0];
  const [process, engine] = [figures(whole, "ms"), figures(alone, "engineMs")];
  yield { work: "A million rows, whole process", unit: "ms", own: process, against: figures(peers, "ms"), aim: 1 / 2 };
  yield { work: "… against the tuned peer", unit: "ms", own: process, against: figures(tuned, "ms") };
  const memory = { own: figures(whole, "megabytes"), against: figures(peers, "megabytes") };
  yield { work: "… peak memory", unit: "MB", ...memory, aim: MOST_MEGABYTES / median(memory.against) };
  yield { work: "A million rows, engine alone", unit: "ms", own: engine, against: peers.map(engineTime), aim: 1 };
  yield { work: "… against the tuned peer", unit: "ms", own: engine, against: tuned.map(engineTime) };
}

/** @type {Part} */
export async function* strategies(rounds) {
  const folder = orders(MILLION);
  const writes = Object.entries(REPEATS);
  const [peers, once, ...repeated] = inTurns(rounds, [
    () => peer("strategies", folder),
    () => timedPlay(folder, "--strategy", "append", "--runs", "1"),
    ...writes.map(
      ([name, runs]) =>
        () =>
          timedPlay(folder, "--strategy", name, "--runs", `${runs + 1}`),
    ),
  ]);
  for (const [at, [name, runs]] of writes.entries()) {
    const line = peers[0].stdout.split("\n").find((line) => line.startsWith(`total after ${name} `));
    requireAgreement(`the total after ${name}`, repeated[at][0].total, /"(\d+)"}/.exec(line ?? "")?.[1]);
    const own = repeated[at].map((run) => (run.engineMs - median(figures(once, "engineMs"))) / runs);
    const against = peers.map((run) => median(timesOf(run, name)));
    yield { work: `50,000 rows into a million: ${name}`, unit: "ms", own, against, aim: 1 };
  }
}

/** @type {Part} */
export async function* advisor(rounds) {
  const folder = orders(MILLION);
  const columns = ["--filter", "source_updated_at", "--arrival", "ingested_at", "--amount", "amount_cents"];
  const advise = (/** @type {string[]} */ ...more) =>
    lookback("window", join(folder, "year.csv"), ...columns, ...more, "--json");
  const [own, keyed, peers] = inTurns(rounds, [
    advise,
    () => advise("--key", "order_id"),
    () => peer("window", folder),
  ]);

  const { windows } = JSON.parse(advise("--windows", WINDOWS.map((days) => `${days}d`).join()).stdout);
  const counted = [...peers[0].stdout.matchAll(/"missed_\d+d": "(\d+)"/g)].map((match) => Number(match[1]));
  const missed = windows.map((/** @type {{ missed_rows: number }} */ point) => point.missed_rows);
  requireAgreement("the missed rows", missed, counted);

  const against = figures(peers, "ms");
  yield { work: "The advisor on a million rows", unit: "ms", own: figures(own, "ms"), against, aim: 1 / 3 };
  yield { work: "… with `--key`, which the peer does not do", unit: "ms", own: figures(keyed, "ms"), against };
}

/** @type {Part} */
export async function* replay(rounds) {
  const folder = history();
  const works = { keyed: "100,000 rows, 90 runs, 8 windows: a keyed model", daily: "… a daily aggregate" };
  for (const [model, work] of Object.entries(works)) {
    const [own, peers] = inTurns(rounds, [
      () => JSON.parse(measure("tools/bench/timed-replay.js", [join(folder, "history.csv"), model]).stdout),
      () => JSON.parse(peer(`replay-${model}`, folder).stdout),
    ]);
    requireAgreement(`the runs of the ${model} model`, own[0].runs, peers[0].runs);
    requireAgreement(`the wrong rows and amounts of the ${model} model`, own[0].points, peers[0].points);
    yield { work, unit: "ms", own: figures(own, "engineMs"), against: figures(peers, "engineMs"), aim: 1 };
  }
}

/** @type {Part} */
export async function* scaling(rounds) {
  const small = orders(MILLION / 10);
  const [fewRows, manyRows, fewRuns, manyRuns] = inTurns(rounds, [
    () => timedPlay(small),
    () => timedPlay(orders(MILLION)),
    () => timedPlay(small, "--runs", "50"),
    () => timedPlay(small, "--runs", "500"),
  ]);
  for (const { work, many, few } of [
    { work: "A million rows against 100,000", many: manyRows, few: fewRows },
    { work: "500 runs against 50, on 100,000 rows", many: manyRuns, few: fewRuns },
  ]) {
    yield { work, unit: "ms", own: figures(many, "engineMs"), against: figures(few, "engineMs"), aim: 12 };
    yield { work: "… memory", unit: "MB", own: figures(many, "grownBy"), against: figures(few, "grownBy"), aim: 12 };
  }
}

/** @typedef {{ stdout: string, ms: number, megabytes: number }} Run */
/** @typedef {Run & { engineMs: number, grownBy: number, total: string }} TimedRun */

/**
 * The runs of each job.
 * @template {Run[]} Runs
 * @param {number} rounds
 * @param {[...{ [At in keyof Runs]: () => Runs[At] }]} jobs
 */
function inTurns(rounds, jobs) {
  const results = Array.from({ length: rounds }, () => jobs.map((job) => job()));
  return /** @type {{ [At in keyof Runs]: Runs[At][] }} */ (jobs.map((_, at) => results.map((round) => round[at])));
}

/**
 * @template T
 * @param {T[]} runs
 * @param {keyof T} name
 */
function figures(runs, name) {
  return runs.map((run) => Number(run[name]));
}

/**
 * The times that the peer printed for a piece of work.
 * @param {Run} run
 * @param {string} name
 */
function timesOf({ stdout }, name) {
  const lines = stdout.split("\n").map((line) => line.split(" "));
  return lines.filter(([first]) => first === name).map(([, time]) => Number(time));
}

/** @param {string[]} args */
function lookback(...args) {
  return measure("bin/lookback.js", args);
}

/** @param {string[]} args */
function peer(...args) {
  return measure("tools/bench/duckdb-peer.cjs", args);
}

/**
 * @param {string[]} args
 * @returns {TimedRun}
 */
function timedPlay(...args) {
  const run = measure("tools/bench/timed-play.js", args);
  return { ...run, ...JSON.parse(run.stdout) };
}

/**
 * @param {string} script
 * @param {string[]} args
 * @returns {Run}
 */
function measure(script, args) {
  const env = { ...process.env, NODE_PATH: PEER_MODULES };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", METER, join(ROOT, script), ...args], {
    env,
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  if (status !== 0) throw new Failure(stderr);
  return { stdout, ms, megabytes: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}
