import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readFolder, readLessonFolder } from "../../node/folder.js";
import { ROOT } from "../../node/paths.js";
import { EXIT } from "../command.js";
import { print } from "../output.js";
import { indent } from "../text/layout.js";
import { shellWord } from "../text/shell.js";
import { writeNew } from "../write/index.js";

const SCHEMA = "scenario.schema.json";

/** @type {import("../command.js").Command} */
export default {
  summary: "Write a starter scenario that already works",
  details: "It is a small dbt project in which a late payment is missed. No file that exists is replaced.",
  operands: [{ name: "DIR", help: "the folder to write it in", required: true }],
  options: { lesson: { help: "make it a lesson, with a text, an exercise and a solution" } },
  examples: ["init demo", "init --lesson my-lesson"],

  async run({ operands: [folder = ""], switches }) {
    const isLesson = switches.has("lesson");
    const files = {
      ...(await readFolder(join(ROOT, "lib/cli/starter"))),
      ...(isLesson ? await readLessonFolder(join(ROOT, "lib/cli/starter-lesson")) : {}),
      [SCHEMA]: readFileSync(join(ROOT, "schema", SCHEMA)),
    };
    writeNew(folder, files);

    const word = shellWord(folder || ".");
    const check = `lookback check ${word}${isLesson ? " --lesson" : ""}`;
    print([
      `Wrote a ${isLesson ? "lesson" : "scenario"} in ${folder || "this folder"}:`,
      ...indent(Object.keys(files)),
      "",
      "Next, preview it as you edit, run its checks, and pack it for your site:",
      ...indent([`lookback serve ${word}`, check, `lookback pack ${word} --out docs/lookback`]),
    ]);
    return EXIT.done;
  },
};
