// What is wrong with an answer to an exercise.

import { outcome } from "./causes.en.js";
import { number } from "./numbers.en.js";
import { quoted, sentence } from "./sentence.js";

/** @import { Fault, WrongRow } from "../generated/lesson.js" */

/** @param {Extract<Fault, WrongRow>} fault */
export function rowFault({ code, wrong_columns: columns, copies }) {
  if (code === "wrong-value") return columns.length === 1 ? "has a wrong value" : "has wrong values";
  if (code === "duplicate-row") return `is there ${copies === 2 ? "twice" : `${number(copies)} times`}`;
  return code === "missing-row" ? outcome.state.missing : outcome.state.extra;
}

/**
 * @param {Exclude<Fault, WrongRow>} fault
 * @returns {import("./sentence.js").Sentence}
 */
export function describeFault(fault) {
  switch (fault.code) {
    case "missing-table":
      return sentence`Nothing built ${fault.table}.`;
    case "missing-column":
      return sentence`${fault.table} has no column ${fault.column}.`;
    case "command-failed":
      return sentence`${quoted(`dbt ${fault.command}`)} failed${fault.node ? sentence` on ${fault.node}` : []}.`;
    case "command-should-fail":
      return sentence`${quoted(`dbt ${fault.command}`)} succeeded, and should have failed.`;
    case "source-changed":
      return sentence`The answer changed the source ${fault.table}, which must be left as it is.`;
    case "step-failed":
      return sentence`This step cannot be played on the tables that the answer left.`;
    case "unsupported":
      return sentence`The answer uses something that Lookback does not support. Real dbt may run it: try another way of writing it.`;
  }
}
