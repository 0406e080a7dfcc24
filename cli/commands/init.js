import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readFolder, readLessonFolder } from "../../lib/folder.js";
import { ROOT } from "../../lib/paths.js";
import { EXIT, InputError } from "../command.js";
import { print, writeWhole } from "../output.js";
import { indent } from "../text/layout.js";
import { shellWord } from "../text/shell.js";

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
      ...readFolder(join(ROOT, "cli/starter")),
      ...(isLesson ? readLessonFolder(join(ROOT, "cli/starter-lesson")) : {}),
      [SCHEMA]: readFileSync(join(ROOT, "schema", SCHEMA)),
    };
    const taken = Object.keys(files).filter((path) => existsSync(join(folder, path)));
    if (taken.length) {
      throw new InputError(`${folder} already has ${taken.join(", ")}. Nothing was written: choose a new folder.`);
    }
    for (const [path, content] of Object.entries(files)) writeWhole(join(folder, path), content);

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
