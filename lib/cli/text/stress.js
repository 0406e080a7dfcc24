// The search, in words.

import { search as say } from "../../shared/sentences/search.en.js";
import { caveats, conclusion, faultOutcome, isTooLongToList, smallestHistory } from "../../shared/sentences/search.js";
import { colourDiff, sayChanges } from "./advice.js";
import { describeDrift } from "./drift.js";
import { indent, paragraphs, plain, table, wrap } from "./layout.js";
import { BAD, bold, DOUBTFUL, dim, GOOD } from "./style.js";

/** @import { BrokenHistory, Doubt, FaultVerdict, HistoryStep, Repair } from "../../shared/generated/search.js" */
/** @import { SourcePlan, StressPlan, StressReport } from "../../shared/generated/search.js" */

const SHAPES = { rows: "current rows", log: "a log of versions", fixed: "never changes" };
const SIGNS = { right: GOOD, wrong: BAD, warning: DOUBTFUL, neutral: dim("-") };

/** @param {StressReport} report */
export function describeSearch(report, hasTriedRepairs = true) {
  const { plan, verdicts, other_faults: others, repairs } = report;
  const history = smallestHistory(report);
  const width = Math.max(...[...verdicts, ...others].map(({ fault }) => fault.length));
  const [tone, headline] = conclusion(report, say);
  const blocks = [
    [bold(plan.model), ...indent([...plan.sources.flatMap(describeSource), ...describeBounds(plan)])],
    indent(verdicts.map((verdict) => describeVerdict(verdict, width))),
    indent(describeOthers(others, width)),
    indent(remarks(report)),
    ...(history ? describeHistory(history, plan) : []),
    ...repairs.map((repair) => describeRepair(repair, plan.model)),
    repairs.length > 0 ? wrap(say.needsRefresh) : [],
    history && hasTriedRepairs && repairs.length === 0 ? wrap(`No repair. ${say.noRepair}`) : [],
    [`${SIGNS[tone]} ${headline}${report.status === "survived" ? ` ${say.noProof}` : ""}`],
  ];
  return paragraphs(blocks);
}

/** @param {StressReport} report */
export function whyInconclusive({ doubt, verdicts, set_aside: { message } }) {
  if (!doubt) return [];
  const untested = verdicts.filter(({ status }) => status === "untested").map(({ fault }) => fault);
  /** @type {Partial<Record<Doubt, string>>} */
  const remedies = {
    empty: "If it reads a lookup table, load that in the first step and give it --shape fixed.",
    "no-history": `Check the sources' roles and --run-every, or leave ${untested.join(", ")} out of --faults.`,
  };
  const reason = wrap(`${say.doubts[doubt]} ${remedies[doubt] ?? ""}`);
  return doubt === "failed" && message ? [...reason, message] : reason;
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
function describeBounds(plan) {
  const guesses = plan.sources.some(({ guessed }) => guessed.length)
    ? ["? marks a guess, which --source corrects."]
    : [];
  return [`${plain(say.bounds(plan))} The seed is ${plan.seed}.`, ...guesses].map(dim);
}

/**
 * @param {FaultVerdict} verdict
 * @param {number} width
 */
function describeVerdict(verdict, width) {
  const [tone, text] = faultOutcome(verdict, say);
  return `${SIGNS[tone]} ${verdict.fault.padEnd(width)}  ${tone === "neutral" ? dim(text) : text}`;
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
      history ? `${DOUBTFUL} ${fault.padEnd(width)}  Would also break it, with ${say.size(history)}.` : [],
    ),
    ...notes.flatMap((note) => wrap(note, 2)).map(dim),
  ];
}

/** @param {StressReport} report */
function remarks(report) {
  const { plan, status, other_faults: others, set_aside: aside } = report;
  const untried = plan.faults.filter(({ chosen, needs }) => !chosen && !needs).map(({ fault }) => fault);
  const isPartial = status === "survived" && others.length === 0 && untried.length > 0;
  const all = [
    ...(isPartial ? [`Not tried: ${untried.join(", ")}. --faults adds them.`] : []),
    ...caveats(report, say),
  ];
  const failure = status !== "inconclusive" && aside.message?.split("\n")[0];
  return [...all.flatMap((remark) => wrap(`${DOUBTFUL} ${remark}`, 2)), ...indent(failure ? wrap(failure, 4) : [])];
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
  const listed = isTooLongToList(history)
    ? [`It has ${say.size(history)}, too many to list. --out writes it as a scenario.`]
    : runs;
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
    bold(say.repaired(repair)),
    ...indent([...wrap(sayChanges(repair, model), 2), dim(say.cost(repair)), ...colourDiff(repair.diff)]),
  ];
}
