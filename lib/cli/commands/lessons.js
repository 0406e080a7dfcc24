import { lessons } from "../../node/api.js";
import { EXIT, JSON_OUTPUT } from "../command.js";
import { print, printJson } from "../output.js";
import { bold } from "../text/style.js";

/** @type {import("../command.js").Command} */
export default {
  summary: "List the shipped lessons",
  operands: [],
  options: { json: JSON_OUTPUT },
  examples: ["lessons"],

  async run({ switches }) {
    const list = await lessons();
    const width = Math.max(...list.map(({ name }) => name.length));
    if (switches.has("json")) printJson(list);
    else print(list.map(({ name, title }) => `${bold(name.padEnd(width))}  ${title}`));
    return EXIT.done;
  },
};
