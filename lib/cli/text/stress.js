// The search, in words.

import { colourDiff, sayChanges, sayCost } from "./advice.js";
import { describeDrift } from "./drift.js";
import { count, indent, table, wrap } from "./layout.js";
import { BAD, bold, DOUBTFUL, dim, GOOD } from "./style.js";

/** @import { BrokenHistory, FaultVerdict, HistoryStep, Progress, Repair } from "../../shared/generated/search.js" */
/** @import { SourcePlan, StressPlan, StressReport } from "../../shared/generated/search.js" */

const SHAPES = { rows: "current rows", log: "a log of versions", fixed: "never changes" };
const NEEDS = {
  key: "a key",
  time: "a time that can be old or shared",
  "update-time": "an update time",
  "event-time": "an event time, besides those of the update and the arrival",
  "other-column": "a column besides the key",
  "deleted-flag": "a deleted flag",
  "arrival-or-log": "an arrival time, or --shape log",
  "nullable-column": "a column that may be null",
};
const SYMPTOMS = {
  differs: "differs from a full refresh",
  "rerun-changes": "changes when it is run again",
  "run-fails": "fails where a full refresh succeeds",
  "loses-rows": "loses rows between its batches, as a full refresh does",
  "versions-clash": "holds two versions of a key for the same time",
  "misses-change": "lacks a change of its source",
};
/** A history with more rows or runs than these is not listed. */
const LISTED = { rows: 40, runs: 10 };
const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });

/** @param {StressReport} report */
export function smallestHistory({ verdicts, smallest }) {
  return verdicts.find(({ fault }) => fault === smallest)?.history;
}

/** @param {Progress} progress */
export function describeProgress({ phase, histories, total }) {
  return `${phase === "repairs" ? "Trying a repair" : "Searching"}: ${histories} of ${total} histories`;
}

const NO_REPAIR = "No repair: none of the changes that Lookback tried makes it survive these faults.";

/** @param {StressReport} report */
export function describeSearch(report, hasTriedRepairs = true) {
  const { plan, verdicts, other_faults: others, repairs } = report;
  const history = smallestHistory(report);
  const width = Math.max(...[...verdicts, ...others].map(({ fault }) => fault.length));
  const blocks = [
    [bold(plan.model), ...indent([...plan.sources.flatMap(describeSource), ...describeBounds(plan)])],
    indent(verdicts.map((verdict) => describeVerdict(verdict, width))),
    indent(describeOthers(others, width)),
    indent(remarks(report).flatMap((remark) => wrap(`${DOUBTFUL} ${remark}`, 2))),
    ...(history ? describeHistory(history, plan) : []),
    ...repairs.map((repair) => describeRepair(repair, plan.model)),
    history && hasTriedRepairs && repairs.length === 0 ? wrap(NO_REPAIR) : [],
    conclusion(report, history),
  ];
  return blocks.filter((block) => block.length).flatMap((block, index) => (index ? ["", ...block] : block));
}

/** @param {StressReport} report */
export function whyInconclusive({ plan: { model }, doubt, verdicts, set_aside: { message } }) {
  const untested = verdicts.filter(({ status }) => status === "untested").map(({ fault }) => fault);
  switch (doubt) {
    case "failed":
      return [`${model} could not be built from the made-up rows:`, message ?? ""];
    case "order-dependent":
      return wrap(`The result of ${model} too often depended on the order of its rows: give it a tie-breaker.`);
    case "limit":
      return wrap(
        `${model}, or a model that it reads, has a limit that no history went past. A larger batch would lose ` +
          "rows to it. Take the limit out to search the rest.",
      );
    case "empty":
      return wrap(
        `No made-up row got through the filters of ${model} in most histories. If it reads a lookup table, load ` +
          "that in the first step and give it --shape fixed.",
      );
    default:
      return wrap(
        `No history could be made up for: ${untested.join(", ")}. Check the sources' roles and --run-every, or ` +
          "leave that out of --faults.",
      );
  }
}

/** @param {SourcePlan} source */
function describeSource({ table, key, unique, updated, arrival, deleted, shape, guessed }) {
  const mark = (/** @type {string} */ role) => (guessed.includes(role) ? "?" : "");
  const roles = Object.entries(shape === "fixed" ? {} : { key: key.join(","), updated, arrival, deleted });
  const described = roles.map(([role, column]) => `${column ? `${role} ${column}` : `no ${role}`}${mark(role)}`);
  if (shape !== "fixed") described.push(...unique.map((columns) => `one row per ${columns.join(",")}${mark("key")}`));
  const [first = "", ...rest] = wrap(`${table}: ${[SHAPES[shape] + mark("shape"), ...described].join(", ")}`, 4);
  return [first, ...indent(rest)];
}

/** @param {StressPlan} plan */
function describeBounds({ sources, run_every_seconds: period, max_late_seconds: late, seed }) {
  const guesses = sources.some(({ guessed }) => guessed.length) ? ["? marks a guess, which --source corrects."] : [];
  return [`${duration(period)} between runs, rows up to ${duration(late)} late, seed ${seed}.`, ...guesses].map(dim);
}

/** @param {number} seconds */
function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return count(seconds / size, unit);
}

/** @param {number} amount */
function countHistories(amount) {
  return amount === 1 ? "1 history" : `${amount.toLocaleString("en")} histories`;
}

/** @param {BrokenHistory} history */
function size({ rows, runs }) {
  return `${count(rows, "row")} and ${count(runs, "run")}`;
}

/**
 * @param {FaultVerdict} verdict
 * @param {number} width
 */
function describeVerdict({ fault, status, histories, set_aside: aside, needs, reached, history }, width) {
  const line = (/** @type {string} */ sign, /** @type {string} */ text) => `${sign} ${fault.padEnd(width)}  ${text}`;
  if (history) return line(BAD, `broken by ${size(history)}: it ${SYMPTOMS[history.symptom]}`);
  if (needs) return line(dim("-"), dim(`not applicable: it needs ${NEEDS[needs]}`));
  if (status === "masked") return line(dim("-"), dim("not judged: ordinary rows break the model already"));
  if (status === "untested") {
    const played = histories + aside.empty + aside.order_dependent + aside.failed;
    return line(DOUBTFUL, `untested: ${histories} of ${countHistories(played)} could be judged`);
  }
  const survived = `survived ${countHistories(histories)}`;
  return reached ? line(GOOD, survived) : line(DOUBTFUL, `${survived}, but it never changed the model's result`);
}

/**
 * @param {FaultVerdict[]} others
 * @param {number} width
 */
function describeOthers(others, width) {
  const named = (/** @type {string} */ wanted) =>
    others.flatMap(({ fault, status }) => (status === wanted ? fault : []));
  const [broken, survived, untested] = [named("broken"), named("survived"), named("untested")];
  if (!broken.length && !survived.length && !untested.length) return [];
  const notes = [
    survived.length > 0 && `Survived a short search: ${survived.join(", ")}.`,
    untested.length > 0 && `Could not be judged: ${untested.join(", ")}.`,
    broken.length > 0 && `If your sources can do this, add it to --faults: its history is then shown.`,
  ].filter((note) => typeof note === "string");
  return [
    "Other faults, which do not decide the verdict:",
    ...others.flatMap(({ fault, history }) =>
      history ? `${DOUBTFUL} ${fault.padEnd(width)}  would also break it, with ${size(history)}` : [],
    ),
    ...notes.flatMap((note) => wrap(note, 2)).map(dim),
  ];
}

/** @param {StressReport} report */
function remarks({
  plan,
  status,
  other_faults: others,
  clock_columns: clock,
  order_dependent: unordered,
  set_aside: aside,
}) {
  const where = unordered?.length ? `, in ${unordered.join(", ")}` : "";
  const untried = plan.faults.filter(({ chosen, needs }) => !chosen && !needs).map(({ fault }) => fault);
  return [
    status === "survived" &&
      !others.length &&
      untried.length > 0 &&
      `Not tried: ${untried.join(", ")}. --faults adds them.`,
    clock.length > 0 && `Not compared, as they only say when the model ran: ${clock.join(", ")}.`,
    unordered && `The result can change with the order of the input rows${where}. That is not counted as a fault.`,
    aside.failed > 0 &&
      status !== "inconclusive" &&
      `Set aside, as a full refresh fails too: ${countHistories(aside.failed)}. ${aside.message?.split("\n")[0]}`,
  ].filter((remark) => typeof remark === "string");
}

/**
 * @param {BrokenHistory} history
 * @param {StressPlan} plan
 */
function describeHistory(history, { model, sources }) {
  const { steps, drift, message } = history;
  const outcome = message
    ? [`${BAD} The run fails:`, ...indent([message])]
    : drift && describeDrift(model, drift, undefined);
  const runs = steps.flatMap((step, index) => [`Run ${index + 1}, at ${step.at}`, ...indent(changes(step, sources))]);
  const isLong = history.rows > LISTED.rows || history.runs > LISTED.runs;
  const listed = isLong ? [`It has ${size(history)}, too many to list. --out writes it as a scenario.`] : runs;
  return [[bold("The smallest history"), ...indent(listed)], indent(outcome ?? [])];
}

/**
 * @param {HistoryStep} step
 * @param {SourcePlan[]} sources
 */
function changes(step, sources) {
  if (!step.changes.length) return [dim("nothing new")];
  return sources.flatMap(({ table: name, columns }) => {
    const rows = step.changes
      .filter((change) => change.table === name)
      .map(({ action, faults, cells }) => {
        const notable = faults.filter((fault) => fault !== action);
        return [notable.length ? `${action} (${notable.join(", ")})` : action, ...cells];
      });
    return rows.length ? table([{ name, type: "text" }, ...columns], rows) : [];
  });
}

/**
 * @param {Repair} repair
 * @param {string} model
 */
function describeRepair(repair, model) {
  return [
    bold(`With this change, it survives ${countHistories(repair.histories)}`),
    ...indent([
      ...wrap(sayChanges(repair, model), 2),
      dim(sayCost(repair, "in one history")),
      ...colourDiff(repair.diff),
    ]),
  ];
}

/**
 * @param {StressReport} report
 * @param {BrokenHistory | null | undefined} history
 */
function conclusion({ plan: { model }, status, doubt, histories }, history) {
  if (history) return [`${BAD} ${model} is broken by a history of ${size(history)}.`];
  if (doubt === "limit") return [`${DOUBTFUL} Inconclusive: no history was large enough to test ${model}.`];
  if (status === "inconclusive") return [`${DOUBTFUL} Inconclusive: too few histories put ${model} to the test.`];
  return [`${GOOD} ${model} survived ${countHistories(histories)}. That is evidence, not proof.`];
}
