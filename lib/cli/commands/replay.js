import { fstatSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { readProject } from "../../node/project.js";
import { refuseSecrets } from "../../node/publish.js";
import { finish, readExports, withReplay } from "../../node/replay.js";
import { EngineError } from "../../shared/errors.js";
import { replayArguments } from "../../shared/replay/call.js";
import { EXIT, InputError, JSON_OUTPUT, UsageError, VARS } from "../command.js";
import { ExactNumber, note, print, printJson } from "../output.js";
import {
  describeOpened,
  describeReplay,
  describeTooLarge,
  describeWritten,
  sayProgress,
  wayForward,
} from "../text/replay.js";
import { warnOfUnusedVars } from "../vars.js";
import { checkFolder, FORCE, writeFolder } from "../write/index.js";

/** @import { Project } from "../../node/project.js" */
/** @import { Files, ReplayFix, ReplayOptions, ReplayPoint, ReplayResult, ReplayVerdict } from "../../shared/api.js" */
/** @import { ReplayProblem, ReplayScenario } from "../../shared/generated/replay.js" */
/** @import { Command, Input } from "../command.js" */
/** @import { Care } from "../write/index.js" */

/**
 * @typedef {object} Job
 * @property {Input} input
 * @property {ReplayOptions} options
 * @property {Project} project
 * @property {ReturnType<typeof replayArguments>} args
 * @property {Care} care
 */

/** @type {Record<ReplayVerdict["kind"], number>} */
const EXIT_BY_VERDICT = {
  right: EXIT.done,
  window: EXIT.failed,
  wider: EXIT.failed,
  "no-window": EXIT.failed,
  "refresh-wrong": EXIT.failed,
  "no-rows": EXIT.badInput,
  "one-run": EXIT.badInput,
};

/** @type {Command} */
export default {
  summary: "Play exports of your tables through your own model, once for each window",
  details:
    "Each row becomes visible at its --arrival time, and the model runs on schedule. After the last run its table is " +
    "compared with a full refresh. --arrival and --key describe the --source before them. Durations are written 0, " +
    "30m, 6h or 2d. The exit status is 1 if the model, as it is written, ends wrong.",
  operands: [{ name: "MODEL.sql|PROJECT", help: "one model, or the folder of a dbt project", required: true }],
  options: {
    model: { value: "M", help: "the incremental model, if the project has several" },
    source: {
      value: "SCHEMA.TABLE=FILE",
      help: "a table that the model reads, and its export: a file, a folder of parts, or - for standard input",
      repeated: true,
    },
    arrival: {
      value: "COLUMN",
      help: "when each row reached the warehouse; without it, all are there from the start",
      repeated: true,
    },
    key: { value: "COLUMN[,COLUMN]", help: "take rows with the same key as versions", repeated: true },
    every: { value: "DURATION", help: "the time between runs; 1d by default" },
    at: { value: "HH:MM", help: "the time of a run, in UTC; 00:00 by default" },
    windows: { value: "0,3d,10d", help: "the windows to put in the place of the model's own; up to eight by default" },
    amount: { value: "COLUMN", help: "a column of the model to add up" },
    vars: VARS,
    adapter: { value: "NAME", help: "duckdb, snowflake or bigquery; guessed from the SQL by default" },
    supply: { value: "ID=VALUE", help: "something that the model's files lack, when it is asked for", repeated: true },
    sample: { value: "PERCENT", help: "play only this share of each source that has an --arrival, in whole keys" },
    "no-fixes": { help: "do not look for a change that mends the model" },
    out: { value: "DIR", help: "a folder of its own, for the replay as a scenario; it will hold your rows" },
    open: { value: "WINDOW", help: "with --out: only write this window, or `own`, around its first wrong run" },
    force: FORCE,
    json: JSON_OUTPUT,
  },
  examples: [
    "replay daily_sales.sql --source raw.orders=orders.csv --arrival loaded_at --amount revenue",
    "replay . --model orders --source raw.orders=log.parquet --arrival _fivetran_synced --key id --source raw.shops=shops.csv",
    "replay daily_sales.sql --source raw.orders=orders.csv --arrival loaded_at --open 3d --out first-fault",
  ],

  async run(input) {
    const { out, open } = input.values;
    if (open && !out) throw new UsageError("--open needs --out: the folder to write the scenario in.");
    const options = await optionsOf(input);
    const force = input.switches.has("force");
    if (out) checkFolder(out, { force, inputs: [] });
    const project = await readProject(input.operands[0] ?? "");
    const { exports, paths } = await readExports(options, "Replay a part of the rows, with --sample PERCENT.");
    const inputs = [fstatSync(0, { bigint: true }), ...paths, ...inputsOf(project, out)];
    const args = replayArguments(project.files, exports, options);
    const job = { input, options, project, args, care: { force, inputs } };
    try {
      return await (open && out ? openWindow(job, open, out) : sweep(job, out));
    } catch (error) {
      const problem = error instanceof EngineError ? /** @type {ReplayProblem} */ (error.problem) : undefined;
      throw problem?.option ? new InputError(wayForward(problem)) : error;
    }
  },
};

/**
 * @param {Job} job
 * @param {string | undefined} out
 */
async function sweep(job, out) {
  const { input, options, project } = job;
  const show = (/** @type {string} */ line) => process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`);
  const { plan, result, scenario } = await withReplay(job.args, (engine) => {
    const [plan, scenario] = [engine.plan(), out ? engine.scenario() : undefined];
    if (plan.too_large) return { plan, scenario };
    const result = finish(engine, { ...options, onProgress: (_, report) => show(sayProgress(report, plan)) });
    return { plan, scenario, result: { ...result, fixes: result.fixes.map((fix) => inPlace(fix, project)) } };
  }).finally(() => show(""));
  await warnOfUnusedVars(input.values.vars, project.files);
  const unused = Object.keys(options.supply ?? {}).filter((id) => !plan.stand_ins.some((need) => need.id === id));
  for (const id of unused) note([`Warning: the model does not ask for "${id}", so --supply ${id} did nothing.`]);

  if (!result) note(describeTooLarge(plan, options.sample, out !== undefined));
  else if (input.switches.has("json")) printJson(withExactAmounts(result));
  else print(describeReplay(result, { folder: project.folder, hasTriedFixes: options.fixes !== false }));
  if (out && scenario) {
    await write(out, scenario, job);
    note(describeWritten(out, { sample: options.sample, isPlayable: result !== undefined }));
  }
  return result?.verdict ? EXIT_BY_VERDICT[result.verdict.kind] : EXIT.badInput;
}

/**
 * @param {Job} job
 * @param {string} window
 * @param {string} out
 */
async function openWindow(job, window, out) {
  const [[files, options], { sample }] = [job.args, job.options];
  const isOwn = window === "own";
  const { plan, opened } = await withReplay(
    [files, { ...options, windows: isOwn ? undefined : [window] }],
    (engine) => {
      const plan = engine.plan();
      const seconds = isOwn ? null : (plan.windows[0] ?? null);
      if (plan.too_large) return { plan };
      return { plan, opened: { seconds: seconds ?? plan.own_window_seconds, scenario: engine.open(seconds) } };
    },
  );
  if (!opened) {
    note(describeTooLarge(plan, sample, false));
    return EXIT.badInput;
  }
  const { seconds, scenario } = opened;
  await write(out, scenario, job);
  if (job.input.switches.has("json")) {
    printJson({ window_seconds: seconds, first_wrong_run: scenario.first_wrong_run, plan });
  } else {
    print(describeOpened(seconds, scenario, plan));
  }
  note(describeWritten(out, { sample, isPlayable: true }));
  return scenario.first_wrong_run === null ? EXIT.done : EXIT.failed;
}

/**
 * @param {string} out
 * @param {ReplayScenario} scenario
 * @param {Job} job
 */
async function write(out, scenario, { args: [given], care }) {
  const exports = Object.entries(scenario.exports).map(([path, from = ""]) => [path, given[from]]);
  await refuseSecrets(/** @type {Files} */ (scenario.files));
  writeFolder(out, { ...scenario.files, ...Object.fromEntries(exports) }, care);
}

/**
 * An --out inside the project may hold an earlier replay, which is listed with the project and is no part of it.
 * @param {Project} project
 * @param {string | undefined} out
 */
function inputsOf({ folder, places }, out) {
  const paths = [...places.values()].map((place) => resolve(folder, place));
  const isInside = out !== undefined && resolve(out).startsWith(join(resolve(folder), sep));
  return isInside ? paths.filter((path) => !path.startsWith(resolve(out) + sep)) : paths;
}

/**
 * A fix by the paths of the user's own files. The engine knows a lone model as `models/NAME.sql`.
 * @param {ReplayFix} fix
 * @param {Project} project
 * @returns {ReplayFix}
 */
function inPlace(fix, { places }) {
  let { diff } = fix;
  for (const [path, place] of places) {
    if (path === place) continue;
    // `patch` ends a name at the first space, unless a tab follows it.
    const name = place.includes(" ") ? `${place}\t` : place;
    diff = diff.replace(`--- a/${path}\n+++ b/${path}\n`, () => `--- a/${name}\n+++ b/${name}\n`);
  }
  const files = Object.entries(fix.files).map(([path, text]) => [places.get(path) ?? path, text]);
  return { ...fix, diff, files: Object.fromEntries(files) };
}

/** @param {ReplayResult} result */
function withExactAmounts(result) {
  const exact = (/** @type {string | null} */ text) => (text === null ? null : new ExactNumber(text));
  const point = (/** @type {ReplayPoint} */ one) => ({ ...one, amount_error: exact(one.amount_error) });
  const { windows, own, expected_amount: expected } = result;
  return { ...result, windows: windows.map(point), own: own && point(own), expected_amount: exact(expected) };
}

/**
 * @param {Input} input
 * @returns {Promise<ReplayOptions>}
 */
async function optionsOf({ values, repeated, switches }) {
  const { model, adapter, every, at, amount, vars } = values;
  const supplied = repeated.filter(([name]) => name === "supply").map(([, value]) => pair("supply", value, "ID=VALUE"));
  const sources = readSources(repeated.filter(([name]) => name !== "supply"));
  const sample = values.sample === undefined ? undefined : percentage(values.sample);
  const piped = sources.filter(({ file }) => file === "-");
  if (piped.length > 1) throw new UsageError("Only one --source can be read from standard input.");
  const input = piped.length > 0 ? await buffer(process.stdin) : undefined;
  return {
    ...{ model, adapter, every, at, amount, vars, sample },
    sources: sources.map((source) => (input && source.file === "-" ? { ...source, file: input } : source)),
    windows: values.windows === undefined ? undefined : list("windows", values.windows),
    supply: Object.fromEntries(supplied),
    fixes: !switches.has("no-fixes"),
  };
}

/** @param {Input["repeated"]} flags */
function readSources(flags) {
  /** @type {{ table: string, file: string, arrival?: string, key?: string[] }[]} */
  const sources = [];
  for (const [name, value] of flags) {
    const source = sources.at(-1);
    if (name === "source") {
      const [table, file] = pair(name, value, "SCHEMA.TABLE=FILE");
      if (!file) throw new UsageError(`--source ${value} names no file.`);
      sources.push({ table, file });
    } else if (!source) {
      throw new UsageError(`--${name} describes the --source before it, and there is none.`);
    } else if (name in source) {
      throw new UsageError(`--${name} is given twice for ${source.table}. Put a --source before each.`);
    } else {
      Object.assign(source, name === "key" ? { key: list(name, value) } : { arrival: value });
    }
  }
  if (sources.length === 0) {
    throw new UsageError("Missing --source SCHEMA.TABLE=FILE: a table that the model reads, and its export.");
  }
  if (!sources.some(({ arrival }) => arrival)) {
    throw new UsageError("Missing --arrival COLUMN, after a --source: when each of its rows reached the warehouse.");
  }
  return sources;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} form
 * @returns {[string, string]}
 */
function pair(name, text, form) {
  const at = text.indexOf("=");
  if (at < 1) throw new UsageError(`--${name} takes ${form}, not "${text}".`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}

/**
 * @param {string} name
 * @param {string} text
 */
function list(name, text) {
  const items = text.split(",").flatMap((item) => item.trim() || []);
  if (items.length === 0) throw new UsageError(`--${name} takes values with commas between them, not "${text}".`);
  return items;
}

/** @param {string} text */
function percentage(text) {
  const percent = Number(/^(\d*\.?\d+) ?%?$/.exec(text)?.[1]);
  if (percent > 0 && percent <= 100) return percent;
  throw new UsageError(`--sample takes a percentage above 0 and up to 100, such as 10, not "${text}".`);
}
