import { buildFor } from "../lib/builds.js";
import { withLab } from "../lib/engine.js";
import { nameInUrl, readScenarioToPublish } from "../lib/locate.js";
import { english } from "../lib/options.js";
import { packScenario } from "../lib/packed.js";
import { note } from "./output.js";

const BROKEN = new Set(["error", "unsupported"]);

/**
 * Packs a scenario for readers, once it has played as their page will play it.
 * @param {import("../lib/locate.js").Located} scenario
 */
export async function prepare(scenario) {
  const files = readScenarioToPublish(scenario);
  const view = await withLab(files, (lab) => lab.view({}));
  for (const flaw of flaws(view)) note([`Warning: in ${scenario.name}, ${flaw}`]);
  return {
    name: nameInUrl(scenario),
    title: english(view.title) || scenario.name,
    build: buildFor(files),
    paths: Object.keys(files),
    packed: packScenario(files),
  };
}

/**
 * What readers will see fail. It may be the point of the lesson, so it stops nothing.
 * @param {import("../web/engine/report.js").View} view
 */
function flaws({ checks, steps }) {
  // A test that fails is an ordinary outcome.
  const broken = steps
    .flatMap(({ commands }) => commands)
    .find(({ ok, nodes }) => !ok && (nodes.length === 0 || nodes.some(({ status }) => BROKEN.has(status))));
  // A query may well fail before the step that builds its table.
  const queries = steps.map(({ figures, tables }) => [...figures, ...tables]);
  const hopeless = queries.at(-1)?.filter((_, index) => queries.every((step) => step[index]?.error)) ?? [];
  return [
    ...(checks.status === "passed" ? [] : ["some checks fail. `lookback check` says which."]),
    ...(broken ? [`\`${broken.command}\` fails. \`lookback play\` says why.`] : []),
    ...hopeless.map(({ label, error }) => `the query of "${english(label)}" fails at every step:\n${error}`),
  ];
}
