import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { COURSE_INDEX, writeCourse } from "../../lib/course.js";
import { runtimeFile } from "../../lib/engine.js";
import { lessonPaths, publishedPaths } from "../../lib/folder.js";
import { escapeHtml } from "../../lib/html.js";
import { publishLesson } from "../../lib/lesson.js";
import { locate, readScenarioToPublish } from "../../lib/locate.js";
import { packScenario } from "../../lib/packed.js";
import { ROOT, RUNTIME } from "../../lib/paths.js";
import { startServerNear } from "../../lib/server.js";
import { EXIT, InputError, SCENARIO, UsageError } from "../command.js";
import { note, print } from "../output.js";

/** @import { Located } from "../../lib/locate.js" */
/** @import { ServerOptions } from "../../lib/server.js" */

const POLL_MS = 400;
const FIGURE = "scenario.json";

/** @type {import("../command.js").Command} */
export default {
  summary: "Preview a scenario or a lesson in the browser, reloading on each edit",
  details: "Only this machine can reach the server. It runs until you press Ctrl+C.",
  operands: [{ ...SCENARIO, help: `${SCENARIO.help}; without one, Lookback's own site is served` }],
  options: { port: { value: "N", help: "the port; by default 8080, or any other if that one is taken" } },
  examples: ["serve ./demo", "serve --port 4000"],

  async run({ operands: [given], values }) {
    const port = values.port === undefined ? undefined : Number(values.port);
    if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(port) <= 65535)) {
      throw new UsageError(`--port takes a number up to 65535, not "${values.port}".`);
    }
    runtimeFile("site.js");
    const site = given === undefined ? { mounts: { "/": ROOT, "/pkg/": RUNTIME } } : preview(locate(given));
    const server = await startServerNear({ ...site, port }).catch((error) => {
      const reason = error.code === "EADDRINUSE" ? "is taken" : `cannot be used (${error.code})`;
      throw new InputError(`Port ${port} ${reason}. Choose another with --port.`);
    });
    print([`${given === undefined ? "Lookback" : "The preview"} is at ${server.url} (Ctrl+C stops it).`]);
    return EXIT.done;
  },
};

/**
 * Serves the scenario exactly as `pack` and `bundle` would publish it, and nothing else of its folder.
 * @param {Located} scenario
 * @returns {ServerOptions}
 */
function preview(scenario) {
  const course = async () => {
    const lesson = await publishLesson(scenario);
    return writeCourse(lesson ? [{ ...lesson, figure: FIGURE }] : []);
  };
  /** @type {(path: string) => Promise<[type: string, body: string | undefined]>} */
  const answer = async (path) => {
    if (path === "/") return ["text/html", previewPage(scenario.name, revision(scenario), await content(scenario))];
    if (path === "/revision") return ["text/plain", revision(scenario)];
    if (path === `/${FIGURE}`) return ["application/json", packScenario(readScenarioToPublish(scenario))];
    return ["application/json", path.startsWith("/course") ? (await course()).get(path.slice(1)) : undefined];
  };
  return {
    mounts: { "/pkg/": RUNTIME },
    intercept(path, response) {
      if (path.startsWith("/pkg/")) return false;
      answer(path).then(
        ([type, body]) => response.writeHead(body ? 200 : 404, { "Content-Type": `${type}; charset=utf-8` }).end(body),
        (error) => {
          note([error.message]);
          response.writeHead(500).end();
        },
      );
      return true;
    },
  };
}

/**
 * The page's <main>. A lesson that cannot be read shows its mistake, as the element does for a scenario.
 * @param {Located} scenario
 */
async function content(scenario) {
  try {
    const name = (await publishLesson(scenario))?.described.name;
    const course = name ? `data-course="${COURSE_INDEX}" data-opens="lessons/${escapeHtml(name)}"` : 'data-course=""';
    return `<main ${course}><lookback-lab src="${FIGURE}" layout="page"></lookback-lab></main>`;
  } catch (error) {
    return `<main><pre role="alert">${escapeHtml(/** @type {Error} */ (error).message)}</pre></main>`;
  }
}

/**
 * Changes with any edit. The page asks for it, since file watchers miss the way some editors and drives save.
 * @param {Located} scenario
 */
function revision({ path, packed }) {
  try {
    const paths = packed ? [path] : [...publishedPaths(path), ...lessonPaths(path)].map((file) => join(path, file));
    const state = paths.map((file) => [file, statSync(file).ctimeMs, statSync(file).size]);
    return createHash("sha256").update(JSON.stringify(state)).digest("hex");
  } catch {
    return "unreadable";
  }
}

/**
 * @param {string} name
 * @param {string} shown the revision that the page shows
 * @param {string} main
 */
function previewPage(name, shown, main) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${escapeHtml(name)} · Lookback preview</title>
<script type="module" src="pkg/site.js"></script>
${main}
<script type="module">
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ${POLL_MS}));
    const now = await fetch("revision").then((response) => response.text(), () => "${shown}");
    if (now !== "${shown}") break;
  }
  location.reload();
</script>
`;
}
