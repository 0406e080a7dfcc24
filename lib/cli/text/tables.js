// The tables of a step, as `play` prints them.

import { isDeepStrictEqual } from "node:util";
import { count } from "../../shared/sentences/numbers.en.js";
import { indent, table, wrap } from "./layout.js";
import { dim } from "./style.js";

/** @import { Rows, StepOutcome } from "../../shared/generated/player.js" */

const ROWS_SHOWN = 10;
const WIDTH_WITHOUT_TERMINAL = 120;
const MARGIN = 4;

/**
 * Blocks of lines. Unless tables were `chosen`, only the start of each is drawn, and only the audited ones if any are.
 * @param {StepOutcome} step
 * @param {StepOutcome | undefined} previous
 * @param {{ chosen: boolean, audited: Set<string> }} options
 */
export function describeTables({ tables }, previous, { chosen, audited }) {
  const before = previous?.tables ?? {};
  const changed = Object.keys(tables).filter((name) => !isDeepStrictEqual(tables[name], before[name]));
  // A model with a schema of its own is the table `schema.model`.
  const isAudited = (/** @type {string} */ name) =>
    [...audited].some((model) => (model in tables ? name === model : name.endsWith(`.${model}`)));
  const drawn = changed.filter((name) => chosen || audited.size === 0 || isAudited(name));
  const mentioned = {
    [drawn.length ? "Also changed" : "Changed"]: changed
      .filter((name) => !drawn.includes(name))
      .map((name) => `${name} (${size(tables[name])})`),
    Dropped: Object.keys(before).filter((name) => !(name in tables)),
  };
  return [
    ...drawn.map((name) => describeTable(name, tables[name], chosen)),
    Object.entries(mentioned)
      .filter(([, list]) => list.length)
      .flatMap(([state, list]) => wrap(`${state}: ${list.join(", ")}`, MARGIN).map(dim)),
  ];
}

/** @param {Rows | null | undefined} content */
function size(content) {
  return content ? count(content.rows.length, "row") : "can no longer be read";
}

/**
 * @param {string} name
 * @param {Rows | null | undefined} content
 * @param {boolean} whole
 */
function describeTable(name, content, whole) {
  const heading = `${name} ${dim(`(${size(content)})`)}`;
  if (!content) return [heading];
  if (whole) return [heading, ...indent(table(content.columns, content.rows))];

  const rows = content.rows.slice(0, ROWS_SHOWN);
  const room = (process.stdout.columns || WIDTH_WITHOUT_TERMINAL) - MARGIN;
  const draw = (/** @type {number} */ columns) =>
    table(
      content.columns.slice(0, columns),
      rows.map((cells) => cells.slice(0, columns)),
    );
  let columns = 1;
  while (columns < content.columns.length && draw(columns + 1).every((line) => line.length <= room)) columns++;
  const hidden = Object.entries({ row: content.rows.length - rows.length, column: content.columns.length - columns })
    .filter(([, amount]) => amount > 0)
    .map(([noun, amount]) => count(amount, `more ${noun}`));
  const rest = hidden.length ? [dim(`… and ${hidden.join(" and ")}: --tables ${name} shows them all`)] : [];
  return [heading, ...indent([...draw(columns), ...rest])];
}
