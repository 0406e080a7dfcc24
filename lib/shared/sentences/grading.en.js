// What is wrong with an answer to an exercise, other than a row.

import { quoted, sentence } from "./sentence.js";

/** @import { Fault, WrongRow } from "../generated/lesson.js" */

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
