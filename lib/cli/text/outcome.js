// What `play` prints.

import { commandLine, DOCUMENTED_WAREHOUSES, NODE_ENDINGS } from "../../shared/commands.js";
import { outcome as say } from "../../shared/sentences/causes.en.js";
import { count } from "../../shared/sentences/numbers.en.js";
import { describeFixes } from "./advice.js";
import { describeDrift, driftCounts, historyAtStake, refreshIsWrong } from "./drift.js";
import { indent, paragraphs } from "./layout.js";
import { describeLoad, loaderName } from "./load.js";
import { BAD, bold, DOUBTFUL, dim, GOOD } from "./style.js";
import { describeTables } from "./tables.js";

/** @import { CommandOutcome, NodeOutcome, Outcome, StepOutcome } from "../../shared/generated/player.js" */

const TURNS = {
  first: "",
  together: "started with the one above: read before it wrote",
  waited: "waited for the lock",
  refused: "started with the one above: refused",
};

/**
 * @param {string} title
 * @param {Outcome} outcome
 * @param {boolean} chosen whether the tables in it were asked for by name
 */
export function describeOutcome(title, { adapter, steps }, chosen) {
  const audited = new Set(
    steps.flatMap(({ drift = {} }) => Object.keys(drift).filter((model) => !drift[model]?.snapshot)),
  );
  const warehouse = DOCUMENTED_WAREHOUSES[adapter];
  return paragraphs([
    title ? [bold(title)] : [],
    warehouse ? [dim(say.playsAs(warehouse))] : [],
    ...steps.map((step, index) => [
      bold(`Step ${index + 1} of ${steps.length}${step.name ? `: ${step.name}` : ""}`),
      ...indent(describeStep(step, steps[index - 1], { chosen, audited })),
    ]),
    ...[...audited].map((model) => describeFixes(model, steps)),
    summary(steps),
  ]);
}

/**
 * @param {StepOutcome} step
 * @param {StepOutcome | undefined} previous
 * @param {Parameters<typeof describeTables>[2]} tables
 */
function describeStep(step, previous, tables) {
  const audits = Object.entries(step.drift ?? {}).flatMap(([model, now]) =>
    now ? describeDrift(model, now, previous?.drift?.[model]) : [],
  );
  return paragraphs([step.commands.flatMap(describeCommand), ...describeTables(step, previous, tables), audits]);
}

/** @param {CommandOutcome} outcome */
function describeCommand(outcome) {
  const { ok, nodes, message, unsupported, load, overlap } = outcome;
  const statuses = nodes.map(({ status }) => status);
  const tally = [...new Set(statuses)].map((kind) => `${statuses.filter((status) => status === kind).length} ${kind}`);
  const result = unsupported ? "unsupported by Lookback" : load ? loaderName(load) : tally.join(", ");
  const remark = [result, overlap && TURNS[overlap]].filter(Boolean).join("; ");
  return [
    `${ok ? GOOD : BAD} ${commandLine(outcome)}${remark && dim(`  (${remark})`)}`,
    ...indent(message ? [message] : load ? describeLoad(load) : []),
    ...indent(nodes.filter(({ status }) => NODE_ENDINGS[status] !== "fine").flatMap(describeNode)),
  ];
}

/** @param {NodeOutcome} node */
function describeNode({ name, status, failures, message }) {
  // A limit of Lookback is no fault of the project.
  const mark = NODE_ENDINGS[status] === "failed" && status !== "unsupported" ? BAD : DOUBTFUL;
  const rows = failures ? `, ${say.failingRows(failures)}` : "";
  return [`${mark} ${name}: ${status}${rows}`, ...indent(message && !failures ? [message] : [])];
}

/** @param {StepOutcome[]} steps */
function summary(steps) {
  const commands = steps.flatMap((step) => step.commands);
  const failed = commands.filter(({ ok }) => !ok).length;
  const audits = steps.at(-1)?.drift;
  const histories = Object.keys(audits ?? {}).map((model) => history(model, steps));
  if (audits && histories.length === 0) histories.push(`${DOUBTFUL} ${say.noModel(steps.length)}`);
  return [
    bold(`${count(steps.length, "step")}, ${count(commands.length, "command")}, ${failed} failed`),
    ...indent(histories),
  ];
}

/**
 * @param {string} model
 * @param {StepOutcome[]} steps
 */
function history(model, steps) {
  const audits = steps.map((step) => step.drift?.[model]);
  const wrongAt = audits.map((drift) => drift?.standing === "wrong");
  const last = audits.at(-1);
  if (!last || last.unavailable) return `${DOUBTFUL} ${model} ends without an audit`;
  if (last.standing === "wrong") {
    return `${BAD} ${model} has been wrong since step ${wrongAt.lastIndexOf(false) + 2}: ${driftCounts(last)}`;
  }
  if (last.standing === "history-at-stake") return `${DOUBTFUL} ${model} ${historyAtStake(last)}`;
  if (last.standing === "refresh-wrong") return refreshIsWrong(model, last);
  const earlier = wrongAt.includes(true) ? `, but was wrong at step ${wrongAt.lastIndexOf(true) + 1}` : "";
  const sound = last.snapshot ? "ends with one version of each key at a time" : "ends equal to a full refresh";
  const state = `${model} ${last.standing === "behind" ? "waits for its next run" : sound}${earlier}`;
  const lastRun = steps
    .flatMap(({ commands }) => commands.flatMap(({ nodes }) => nodes))
    .findLast(({ name }) => name === model);
  return !lastRun || NODE_ENDINGS[lastRun.status] === "fine"
    ? `${GOOD} ${state}`
    : `${DOUBTFUL} ${state}; its last run ended as ${lastRun.status}`;
}
