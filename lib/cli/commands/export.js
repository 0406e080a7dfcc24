import { join } from "node:path";
import { exportProject, withLab } from "../../node/engine.js";
import { inputsOf, locate } from "../../node/locate.js";
import { readScenarioToPublish } from "../../node/publish.js";
import { EngineError } from "../../shared/errors.js";
import { count } from "../../shared/sentences/numbers.en.js";
import { EXIT, SCENARIO, VARS } from "../command.js";
import { note, print } from "../output.js";
import { indent } from "../text/layout.js";
import { shellWord } from "../text/shell.js";
import { checkFolder, FORCE, writeFolder } from "../write/index.js";

/** @import { Files } from "../../shared/api.js" */

/** @type {import("../command.js").Command} */
export default {
  summary: "Write a project that replays the scenario on real dbt and DuckDB",
  details:
    "It has the files that `lookback pack` would publish, a profile, pinned requirements and a replay script, which " +
    "needs Python 3.11 or later.",
  operands: [{ ...SCENARIO, required: true }],
  options: {
    out: { value: "DIR", help: "a new or empty folder, or that of an earlier export", required: true },
    vars: VARS,
    force: FORCE,
  },
  examples: ["export orders --out orders-dbt", "export orders --out wider --vars '{lookback_days: 16}'"],

  async run({ operands: [scenario = ""], values: { out = "", vars }, switches }) {
    const located = locate(scenario);
    const files = await readScenarioToPublish(located);
    const care = { force: switches.has("force"), inputs: inputsOf(located, Object.keys(files)) };
    checkFolder(out, care);
    const project = await exportProject(files, vars);
    await tryOut(files, vars);
    writeFolder(out, project, care);

    print([
      `Wrote ${count(Object.keys(project).length, "file")} in ${out}. Replay it on real dbt with:`,
      ...indent([`python3 ${shellWord(join(out.startsWith("-") ? process.cwd() : "", out, "replay"))}`]),
    ]);
    return EXIT.done;
  },
};

/**
 * A mistake is better found now than after installing dbt. A limit of Lookback's is a reason to export.
 * @param {Files} files
 * @param {string | undefined} vars
 */
async function tryOut(files, vars) {
  try {
    await withLab(files, (lab) => lab.play({ vars, tables: [], audit: false }));
  } catch (error) {
    if (!(error instanceof EngineError && error.problem?.unsupported)) throw error;
    note(["Lookback cannot play this scenario to its end, but real dbt may:", error.message]);
  }
}
