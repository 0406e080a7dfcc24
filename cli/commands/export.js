import { join } from "node:path";
import { withLab } from "../../lib/engine.js";
import { EngineError } from "../../lib/errors.js";
import { locate, readScenarioToPublish } from "../../lib/locate.js";
import { exportProject } from "../../web/export/project.js";
import { readReplay } from "../../web/export/replay-files.js";
import { EXIT, SCENARIO, VARS } from "../command.js";
import { note, print, requireEmptyFolder, writeAll } from "../output.js";
import { count, indent } from "../text/layout.js";
import { shellWord } from "../text/shell.js";

/** @import { Files } from "../../lib/api.js" */

/** @type {import("../command.js").Command} */
export default {
  summary: "Write a project that replays the scenario on real dbt and DuckDB",
  details:
    "It has the scenario's files, a profile, pinned requirements and a replay script, which needs Python 3.11 or " +
    "later. Your own profile, hidden files and databases are left out.",
  operands: [{ ...SCENARIO, required: true }],
  options: { out: { value: "DIR", help: "a new or empty folder", required: true }, vars: VARS },
  examples: ["export orders --out orders-dbt", "export orders --out wider --vars '{lookback_days: 16}'"],

  async run({ operands: [scenario = ""], values: { out = "", vars } }) {
    const files = readScenarioToPublish(locate(scenario));
    requireEmptyFolder(out);
    const project = exportProject(files, readReplay(), vars);
    await tryOut(files, vars);
    writeAll(out, project);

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
