// What a loader did with a batch, in words.

import { LOADER_NAMES } from "../../shared/commands.js";
import { count } from "../../shared/sentences/numbers.en.js";
import { DOUBTFUL } from "./style.js";

/** @import { ColumnFate, LoadReport } from "../../shared/generated/player.js" */

/**
 * "Fivetran, merge; documented, not recorded".
 * @param {LoadReport} load
 */
export function loaderName({ tool, mode, typed, approved, evidence }) {
  const parts = [tool && LOADER_NAMES[tool], mode, typed && "typed model", approved && "approved"].filter(Boolean);
  return parts.join(", ") + (evidence === "documented" ? "; documented, not recorded" : "");
}

/**
 * What a load that succeeded did not pass on as it came.
 * @param {LoadReport} load
 */
export function describeLoad(load) {
  if (load.status === "skipped") return [`${DOUBTFUL} The table is new, and was left out.`];
  const named = (/** @type {ColumnFate} */ fate) => load.columns.filter((column) => column.fate === fate);
  const isNewTable = load.columns.every(({ fate }) => fate === "added" || fate === "left-out");
  const leftOut = load.rows_sent - load.rows_loaded;
  return [
    leftOut > 0 && `${leftOut} of ${count(load.rows_sent, "row")} left out, as discarded or duplicate.`,
    load.values_lost > 0 && `${count(load.values_lost, "value")} dropped or made null.`,
    load.rows_flagged > 0 && `${count(load.rows_flagged, "row")} flagged as deleted.`,
    ...(isNewTable ? [] : named("added").map(({ name }) => `The table gains the column ${name}.`)),
    ...named("retyped").map(({ name, type }) => `${name} is now of type ${type}.`),
    ...named("left-out").map(({ name }) => `The column ${name} is not in the table.`),
  ].flatMap((line) => (line ? [`${DOUBTFUL} ${line}`] : []));
}
