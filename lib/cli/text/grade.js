// What `grade` prints.

import { english } from "../../shared/options.js";
import { describeCause } from "./causes.js";
import { count, indent, wrap } from "./layout.js";
import { BAD, bold, dim, GOOD } from "./style.js";

/** @import { Fault, Grade, GradedStep, WrongRow } from "../../shared/generated/lesson.js" */

/** @param {Grade} grade */
export function describeGrade(grade) {
  return [...grade.steps.map(describeStep), "", ...describeFeedback(grade), bold(verdict(grade))];
}

/**
 * @param {GradedStep} step
 * @param {number} index
 */
function describeStep({ name, hidden, passed, rows_read: read }, index) {
  const remark = dim(`(${hidden ? "hidden, " : ""}${count(read, "row")} read)`);
  return `${passed ? GOOD : BAD} ${index + 1}. ${english(name) || "Step"} ${remark}`;
}

/** @param {Grade} grade */
function describeFeedback({ feedback, steps, unlisted }) {
  const [first] = feedback;
  if (!first) return [];
  const name = english(steps[first.step - 1]?.name ?? {});
  const reasons = [...new Set(feedback.map(({ why }) => english(why).trim()))];
  return [
    `At step ${first.step}${name && `, ${name}`}:`,
    ...indent([
      ...feedback.flatMap(describeFault),
      ...(unlisted ? [`… and ${count(unlisted, "more fault")}`] : []),
      ...reasons.flatMap((reason) => wrap(reason, 2)).map(dim),
    ]),
    "",
  ];
}

/** @param {Grade} grade */
function verdict({ status, rows_read: read, par }) {
  const outcome = { passed: "Passed", "over-par": "Correct, and over par", failed: "Failed" }[status];
  return `${outcome}: ${count(read, "row")} read${par === null ? "" : `, and par is ${par.toLocaleString("en")}`}`;
}

/**
 * @param {Fault} fault
 * @returns {string[]}
 */
function describeFault(fault) {
  switch (fault.code) {
    case "missing-row":
      return describeRow(fault, `is missing from ${fault.table}`);
    case "extra-row":
      return describeRow(fault, `should not be in ${fault.table}`);
    case "wrong-value":
      return describeRow(fault, `is wrong in ${fault.table}`);
    case "duplicate-row":
      return describeRow(fault, `is in ${fault.table} ${fault.copies} times`);
    case "missing-column":
      return [`${fault.table} has no column ${fault.column}.`];
    case "missing-table":
      return [`Nothing built ${fault.table}.`];
    case "command-failed":
      return [`\`dbt ${fault.command}\` failed${fault.node ? ` at ${fault.node}` : ""}:`, ...indent([fault.message])];
    case "command-should-fail":
      return [`\`dbt ${fault.command}\` succeeded, and should have failed.`];
    case "source-changed":
      return [`The answer changed ${fault.table}, which is a source.`];
    case "step-failed":
      return ["The step cannot be played on the tables that the answer left:", ...indent([fault.message])];
    case "unsupported":
      return ["Lookback cannot run this answer, which may well be right:", ...indent([fault.message])];
  }
}

/**
 * @param {WrongRow} row
 * @param {string} state
 */
function describeRow({ label, key, columns, wrong_columns: wrong, found, expected, cause }, state) {
  const changes = columns.flatMap((column, index) =>
    wrong.includes(column) ? [`${column} is ${found?.[index]}, and should be ${expected?.[index]}.`] : [],
  );
  const sentences = [...changes, ...(cause ? describeCause(cause) : [])];
  return [`${english(label) || `The row ${key}`} ${state}.`, ...indent(sentences.flatMap((text) => wrap(text, 4)))];
}
