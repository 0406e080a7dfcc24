import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runtimeFile } from "../../node/engine.js";
import { inputsOf, locate } from "../../node/locate.js";
import { escapeHtml } from "../../shared/html.js";
import { count } from "../../shared/sentences/numbers.en.js";
import { EXIT, SCENARIO } from "../command.js";
import { note, print } from "../output.js";
import { prepare } from "../publish.js";
import { fileSize, indent } from "../text/layout.js";
import { addToFolder, FORCE } from "../write/index.js";

/** @type {import("../command.js").Command} */
export default {
  summary: "Write a scenario as one file, with the runtime beside it, for a static site",
  details:
    "Only the files that contribute something to the scenario are packed. It stops at one that .gitignore lists, or " +
    "that has a secret in a URL. Several scenarios can share one folder.",
  operands: [{ ...SCENARIO, required: true }],
  options: { out: { value: "DIR", help: "a folder that your site serves as it is", required: true }, force: FORCE },
  examples: ["pack ./demo --out docs/lookback"],

  async run({ operands: [scenario = ""], values: { out = "" }, switches }) {
    const located = locate(scenario);
    const { name, title, paths, packed } = await prepare(located);
    const runtime = runtimeFiles().map((file) => [file, readFileSync(runtimeFile(file))]);
    const frame = readFileSync(runtimeFile("embed.html"), "utf8").replace(/lesson="\w+"/, `src="${name}.json"`);
    const files = { ...Object.fromEntries(runtime), [`${name}.json`]: packed, [`${name}.html`]: frame };
    const care = { force: switches.has("force"), inputs: inputsOf(located, paths), isOwn: isPackedFile };
    const other = addToFolder(out, files, care, { file: `${name}.json`, source: located.path });
    if (other) note([`Warning: ${name}.json was packed from ${other} before. To publish both, rename one folder.`]);

    const target = join(out, `${name}.json`);
    const size = fileSize(Buffer.byteLength(packed));
    print([
      `Wrote ${target} (${size}). Your readers can see these ${count(paths.length, "file")}:`,
      ...indent(paths),
      "",
      `The runtime is beside it. With URL for the address of ${out} on your site, embed it with:`,
      ...indent([
        '<script type="module" src="URL/lookback-lab.js"></script>',
        `<lookback-lab src="URL/${name}.json">${escapeHtml(title)}</lookback-lab>`,
      ]),
      `Where scripts are not allowed, put URL/${name}.html in an iframe.`,
    ]);
    return EXIT.done;
  },
};

/** Any scenario may need the larger engine, once a reader tries a what-if. */
function runtimeFiles() {
  /** @type {{ element: string[], full: string[] }} */
  const { element, full } = JSON.parse(readFileSync(runtimeFile("manifest.json"), "utf8"));
  return [...element, ...full];
}

/**
 * Knows a file by its content, in a folder that has no record of what was written there: a site's build may copy all
 * but hidden files.
 * @param {string} text
 * @param {string} path
 */
function isPackedFile(text, path) {
  if (path.endsWith(".json")) return /^\{\s*"lookback": ?\d+,\s*"files":/.test(text);
  if (path.endsWith(".html")) return markupOf(text) === markupOf(readFileSync(runtimeFile("embed.html"), "utf8"));
  if (path.endsWith(".txt")) return /^Lookback\s+MIT License/.test(text);
  if (/\.(wasm|worker\.js)$/.test(path)) return text.includes("blameForTrap");
  // The scripts are minified, and load chunks that are named by a hash.
  return (
    /(from|import\(?)"\.\/(chunk|lab)-[A-Z0-9]{8}\.js"/.test(text) && (path !== "site.js" || text.includes("lookback-"))
  );
}

/**
 * A frame's page, whatever its scenario and its line ends.
 * @param {string} page
 */
function markupOf(page) {
  return page.replace(/<lookback-lab (lesson|src)="[^"]*"/, "").replace(/\s+/g, "");
}
