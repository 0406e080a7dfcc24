// The parts that run in Chromium. Each visit is a new browser, so nothing is cached, not even compiled code.

import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import { locateLesson, readScenario } from "../../lib/node/locate.js";
import { ROOT, RUNTIME } from "../../lib/node/paths.js";
import { chromiumPath, QUIET_CHROMIUM } from "../support/browsers.js";
import { PEER_FILES, PEER_MODULES } from "./inputs.js";
import { serveSlowly } from "./line.js";
import { median, requireAgreement } from "./table.js";

const FRAME_MS = 1000 / 60;
const BATCHES = ["seeds/raw_orders.csv", "steps/2-changes.csv", "steps/3-correction.csv"];

/** The slider, dragged from end to end. No position comes twice, so no answer can be remembered. */
const WINDOWS = Array.from({ length: 22 }, (_, days) => days).filter((days) => days !== 2);

/** @param {number} rounds */
export async function* firstAnswer(rounds) {
  const server = await serveBoth();
  const arrive = (/** @type {string} */ path) => visit(server, path, async (_, arrival) => arrival);
  // The host compresses each file once, and that is not part of the time.
  await arrive("index.html");
  await arrive("peer.html");
  const [own, peer] = [[], []];
  for (let round = 0; round < rounds; round++) {
    own.push(await arrive("index.html"));
    peer.push(await arrive("peer.html"));
  }
  await server.close();
  requireAgreement("the first figure", Number(own[0].figure), 170);
  const size = { own: [own[0].megabytes], against: [peer[0].megabytes] };
  yield { work: "Gzipped download for the first answer", unit: "MB", ...size, aim: 1 / 7 };
  const time = { own: own.map(({ ms }) => ms), against: peer.map(({ ms }) => ms) };
  yield { work: "Empty cache to first answer, at 20 Mbit/s", unit: "ms", ...time, aim: 1 / 5 };
}

/** @param {number} rounds */
export async function* movedControl(rounds) {
  const [server, files] = [await serveBoth(), await threeBatches()];
  const batches = BATCHES.map((path) => files[path]);
  const drag = (/** @type {string} */ path, /** @type {Function} */ moves, /** @type {object} */ input) =>
    visit(server, path, (page) => page.evaluate(moves, { ...input, windows: WINDOWS }));
  const [own, onPage, peer, tuned] = [[], [], [], []];
  for (let round = 0; round < rounds; round++) {
    own.push(await drag("index.html", playEach, { files }));
    onPage.push(await drag("index.html", slideToEach, {}));
    peer.push(await drag("peer.html", replayEach, { batches, tuned: false }));
    tuned.push(await drag("peer.html", replayEach, { batches, tuned: true }));
  }
  await server.close();

  const totals = ([moves]) => moves.map((move) => move.totals);
  for (const other of [peer, tuned]) requireAgreement("the revenues", totals(own), totals(other));
  const shown = totals(onPage).map((euros) => euros * 100);
  const afterChanges = totals(peer).map(([, [, unsafe]]) => Number(unsafe));
  requireAgreement("the figure on the page", shown, afterChanges);

  const times = (runs) => runs.map((moves) => median(moves.map((move) => move.ms)));
  yield { work: "A control moved", unit: "ms", own: times(own), against: times(peer), aim: 1 / 10 };
  yield { work: "… against the tuned peer", unit: "ms", own: times(own), against: times(tuned) };
  yield {
    work: "… on the page, audited, against a frame",
    unit: "ms",
    own: times(onPage),
    against: [FRAME_MS],
    aim: 1,
  };
}

/** The workshop's project, doing no more and no less than the peer: three batches, two models and their totals. */
async function threeBatches() {
  const all = Object.entries(await readScenario(locateLesson("orders")));
  const total = (/** @type {string} */ model) =>
    `(select sum(amount_cents) from {{ ref('${model}') }} where not is_deleted) as ${model}`;
  const dbt = ["seed", "run --exclude daily_revenue"];
  const steps = BATCHES.map((batch) => ({ files: { [BATCHES[0]]: batch }, dbt }));
  return {
    ...Object.fromEntries(all.map(([path, contents]) => [path, Buffer.from(contents).toString()])),
    "models/totals.sql": `select ${total("orders_current")}, ${total("orders_unsafe")}`,
    "scenario.yml": JSON.stringify({ format: 1, steps }),
  };
}

/** Like the element, it opens the scenario once in the engine's worker. Every move reads the batches again. */
async function playEach({ files, windows }) {
  const worker = new Worker("/pkg/core.worker.js");
  const reply = () => new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
  const send = async (request) => {
    worker.postMessage({ object: 1, ...request });
    return (await reply()).data.value;
  };
  await reply();
  await send({ kind: "start", wasm: await (await fetch("/pkg/core.wasm")).arrayBuffer() });
  await send({ kind: "create", className: "Lab", args: [files] });
  const moves = [];
  for (const days of windows) {
    const start = performance.now();
    const options = { vars: `lookback_days: ${days}`, audit: false, tables: ["totals"] };
    const { steps } = await send({ kind: "call", method: "play", args: [options] });
    moves.push({ ms: performance.now() - start, totals: steps.map((step) => step.tables.totals.rows[0]) });
  }
  return moves;
}

async function slideToEach({ windows }) {
  const lab = document.querySelector("lookback-lab");
  const slider = lab.shadowRoot.querySelector("input[type=range]");
  const moves = [];
  for (const days of windows) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const drawn = new Promise((resolve) => lab.addEventListener("lookback-outcome", resolve, { once: true }));
    const start = performance.now();
    slider.value = days;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    const { detail } = await drawn;
    moves.push({ ms: performance.now() - start, totals: Number(detail.figures[0].value) });
  }
  return moves;
}

async function replayEach({ batches, tuned, windows }) {
  const moves = [];
  for (const days of windows) {
    const start = performance.now();
    const totals = await window.replay(batches, days, tuned);
    moves.push({ ms: performance.now() - start, totals });
  }
  return moves;
}

async function serveBoth() {
  const bundle = { bundle: true, minify: true, format: "esm", write: false, nodePaths: [PEER_MODULES] };
  const { outputFiles } = await esbuild.build({ ...bundle, entryPoints: [join(ROOT, "tools/bench/duckdb-page.js")] });
  const texts = {
    "/peer.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="peer.js"></script>',
    "/peer.js": outputFiles[0].text,
  };
  return serveSlowly(texts, (path) => {
    if (path.startsWith("/duckdb/")) return join(PEER_FILES, basename(path));
    return path.startsWith("/pkg/") ? join(RUNTIME, path.slice("/pkg/".length)) : join(ROOT, basename(path));
  });
}

/**
 * Opens a page, waits for its first answer, and hands it to `use`.
 * @template Result
 * @param {Awaited<ReturnType<typeof serveSlowly>>} server
 * @param {string} path
 * @param {(page: import("playwright-core").Page, arrival: object) => Promise<Result>} use
 */
async function visit(server, path, use) {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET_CHROMIUM });
  try {
    const [page, sentBefore] = [await browser.newPage(), server.sent()];
    await page.addInitScript(() => {
      window.answer = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`${location.pathname} gave no answer.`)), 60_000);
        const painted = ({ detail }) =>
          requestAnimationFrame(() => resolve({ ms: performance.now(), figure: detail?.figures[0].value }));
        for (const type of ["lookback-outcome", "answered"]) addEventListener(type, painted);
      });
    });
    await page.goto(server.url + path, { waitUntil: "commit" });
    const answer = await page.evaluate(() => window.answer);
    return await use(page, { ...answer, megabytes: (server.sent() - sentBefore) / 1e6 });
  } finally {
    await browser.close();
  }
}
