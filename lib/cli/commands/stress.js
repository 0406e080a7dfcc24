import { existsSync } from "node:fs";
import { join } from "node:path";
import { freeing, withEngine } from "../../node/engine.js";
import { inputsOf, isScenario, locate, readScenario } from "../../node/locate.js";
import { refuseSecrets } from "../../node/publish.js";
import { search as say } from "../../shared/sentences/search.en.js";
import { smallestHistory } from "../../shared/sentences/search.js";
import { EXIT, JSON_OUTPUT, SCENARIO, UsageError, VARS } from "../command.js";
import { note, print, printJson } from "../output.js";
import { shellWord } from "../text/shell.js";
import { describeSearch, whyInconclusive } from "../text/stress.js";
import { warnOfUnusedVars } from "../vars.js";
import { checkFolder, FORCE, writeFolder } from "../write/index.js";

/** @import { Files } from "../../shared/api.js" */
/** @import { Shape, SourceOptions, StressOptions } from "../../shared/generated/search.js" */
/** @import { Stress } from "../../shared/wasm/search.js" */

const HISTORIES_AT_A_TIME = 20;
const EXIT_BY_STATUS = { survived: EXIT.done, broken: EXIT.failed, inconclusive: EXIT.badInput };
/** @type {Shape[]} */
const SHAPES = ["rows", "log", "fixed"];

/** @type {import("../command.js").Command} */
export default {
  summary: "Search for a history of the sources that breaks an incremental model",
  details:
    "It makes up histories, and checks that after each run the table equals a full refresh and that running " +
    "again changes nothing. The exit status is 1 if one breaks the model, and 2 if too few could be judged. --key, " +
    "--updated, --arrival, --deleted and --shape describe the --source before them; what is not given is guessed, " +
    "and `none` says that there is no such column.",
  operands: [{ ...SCENARIO, help: `${SCENARIO.help}; or a dbt project that declares its types`, required: true }],
  options: {
    model: { value: "M", help: "the incremental model, if there are several; or a snapshot" },
    source: { value: "T", help: "a source or a seed of the model", repeated: true },
    key: { value: "C", help: "the columns that identify a row, as a,b", repeated: true },
    updated: { value: "C", help: "when the row last changed at the source", repeated: true },
    arrival: { value: "C", help: "when the row reached the warehouse", repeated: true },
    deleted: { value: "C", help: "what marks a row as deleted", repeated: true },
    shape: { value: "S", help: "rows (current rows), log (of versions) or fixed (never changes)", repeated: true },
    faults: {
      value: "a,b",
      help:
        "late, update, backdated, tie, moved, retry, null-value, null-value:COLUMN, soft-delete, hard-delete, " +
        "future, empty-start, outage; or all, or none. By default the first four, and soft-delete for a source " +
        "with a deleted flag; the others are then tried too, and only listed",
    },
    "max-late": { value: "30d", help: "the most that a row can be late" },
    "run-every": { value: "1d", help: "the time between two runs; by default it is read from the model" },
    histories: { value: "N", help: "how many distinct histories to play; 2000 by default, and at least 20 a fault" },
    seed: { value: "N", help: "the same seed plays the same histories; 1 by default" },
    vars: VARS,
    "no-repairs": { help: "do not look for a small change that mends the model" },
    out: { value: "DIR", help: "a folder of its own, for the smallest history as a scenario" },
    force: FORCE,
    json: JSON_OUTPUT,
  },
  examples: [
    "stress orders --model orders_unsafe",
    "stress orders --model orders_current --faults hard-delete --out broken",
    "stress . --model tickets --source raw.ticket_log --key ticket_id --shape log --max-late 5d",
  ],

  async run({ operands: [scenario = ""], values, repeated, switches }) {
    /** @type {StressOptions} */
    const options = {
      model: values.model,
      sources: readSources(repeated),
      faults: values.faults === undefined ? undefined : list(values.faults),
      max_late: values["max-late"],
      run_every: values["run-every"],
      vars: values.vars,
      histories: wholeNumber("--histories", values.histories),
      seed: wholeNumber("--seed", values.seed),
      repairs: !switches.has("no-repairs"),
    };
    const { files, inputs } = await readProject(scenario);
    const care = { force: switches.has("force"), inputs };
    if (values.out) checkFolder(values.out, care);
    const report = await withEngine(
      "full",
      (/** @type {{ Stress: new (files: Files, options: StressOptions) => Stress }} */ wasm) =>
        freeing(new wasm.Stress(files, options), finish),
    );
    await warnOfUnusedVars(values.vars, files);

    const history = smallestHistory(report);
    if (switches.has("json")) printJson(report);
    else print(describeSearch(report, options.repairs && !history?.drift?.snapshot));
    if (report.status === "inconclusive") note(whyInconclusive(report));
    if (values.out && history) {
      await refuseSecrets(/** @type {Files} */ (history.files));
      writeFolder(values.out, /** @type {Files} */ (history.files), care);
    }
    if (values.out) {
      const written = `Wrote the history in ${values.out}. See it with: lookback serve ${shellWord(values.out)}`;
      note([history ? written : `No history broke the model, so nothing was written in ${values.out}.`]);
    }
    return EXIT_BY_STATUS[report.status];
  },
};

/**
 * A dbt project without a scenario has no step to play: its types come from its seeds and its properties.
 * @param {string} given
 * @returns {Promise<{ files: Files, inputs: string[] }>}
 */
async function readProject(given) {
  const isProject = !isScenario(given) && existsSync(join(given, "dbt_project.yml"));
  const located = isProject ? { name: given, path: given, packed: false } : locate(given);
  const files = await readScenario(located);
  const inputs = inputsOf(located, Object.keys(files));
  return { files: isProject ? { ...files, "scenario.yml": "format: 1\nsteps: [{}]\n" } : files, inputs };
}

/** @param {Stress} search */
function finish(search) {
  const show = (/** @type {string} */ line) => process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`);
  try {
    for (let progress = search.advance(0); !progress.done; progress = search.advance(HISTORIES_AT_A_TIME)) {
      show(say.progress(progress));
    }
  } finally {
    show("");
  }
  return search.report();
}

/**
 * Roles that come before any --source describe the first one; with no --source at all, the model's only source.
 * @param {[string, string][]} flags
 */
function readSources(flags) {
  /** @type {SourceOptions[]} */
  const sources = [];
  for (const [name, value] of flags) {
    let source = sources.at(-1);
    if (!source || (name === "source" && source.table)) {
      source = { table: "" };
      sources.push(source);
    }
    if (name in source) throw new UsageError(`--${name} is given twice for one source. Put --source T before each.`);
    Object.assign(source, readRole(name, value));
  }
  return sources;
}

/**
 * @param {string} name
 * @param {string} value
 */
function readRole(name, value) {
  if (name === "source") return { table: value };
  if (name === "key") return { key: value === "none" ? [] : list(value) };
  if (name !== "shape") return { [name]: value === "none" ? "" : value };
  const shape = SHAPES.find((known) => known === value);
  if (!shape) throw new UsageError(`--shape takes rows, log or fixed, not "${value}".`);
  return { shape };
}

/** @param {string} text */
function list(text) {
  return text.split(",").flatMap((item) => item.trim() || []);
}

/**
 * @param {string} flag
 * @param {string | undefined} text
 */
function wholeNumber(flag, text) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new UsageError(`${flag} takes a whole number up to ${2 ** 32 - 1}, not "${text}".`);
}
