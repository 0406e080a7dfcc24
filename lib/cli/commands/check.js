import { check } from "../../node/api.js";
import { checkLesson, readLessonMaterial } from "../../node/lesson.js";
import { inputsOf, isScenario, locate, locateLesson, readScenario } from "../../node/locate.js";
import { EXIT, JSON_OUTPUT, SCENARIO, VARS } from "../command.js";
import { note, print, printJson } from "../output.js";
import { describeChecks } from "../text/checks.js";
import { warnOfUnusedVars } from "../vars.js";
import { FORCE, writeFile } from "../write/index.js";

const DEFAULT_LESSON = "orders";

/** @type {import("../command.js").Command} */
export default {
  summary: "Run a scenario's checks",
  details: "The exit status is 1 if any check fails.",
  operands: [{ ...SCENARIO, help: `${SCENARIO.help}; ${DEFAULT_LESSON} by default` }],
  options: {
    vars: VARS,
    lesson: { help: "also prove a lesson's quotes, its exercise and its solution" },
    output: { value: "FILE", help: "also write the report to this file, as JSON" },
    force: FORCE,
    json: JSON_OUTPUT,
  },
  examples: [
    "check",
    "check orders --vars '{filter_column: ingested_at}'",
    "check ./demo --output report.json",
    "check ./my-lesson --lesson",
  ],

  async run({ operands: [given], values, switches }) {
    if (given === undefined && isScenario(".")) {
      note([`Checking the lesson "${DEFAULT_LESSON}". For the scenario in this folder, run \`lookback check .\``]);
    }
    const scenario = given === undefined ? locateLesson(DEFAULT_LESSON) : locate(given);
    const files = await readScenario(scenario);
    const { vars } = values;
    const report = await (switches.has("lesson") ? checkLesson(scenario, vars) : check(files, { vars }));
    await warnOfUnusedVars(vars, files);
    if (report.checks.length === 0) note(["This scenario has no checks. Add them to a step, under `checks`."]);
    if (values.output) {
      const lesson = switches.has("lesson") ? await readLessonMaterial(scenario) : {};
      const inputs = inputsOf(scenario, Object.keys({ ...files, ...lesson }));
      const care = { force: switches.has("force"), inputs, isOwn: isReport };
      writeFile(values.output, `${JSON.stringify(report, null, 2)}\n`, care);
    }
    if (switches.has("json")) printJson(report);
    else print(describeChecks(report));
    return report.status === "passed" ? EXIT.done : EXIT.failed;
  },
};

/** @param {string} text */
function isReport(text) {
  return /^\{\s*"format": ?\d+,\s*"status": ?"(passed|failed)",/.test(text) && text.includes('"checks":');
}
