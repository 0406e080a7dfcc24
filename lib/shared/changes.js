// A change to a model, in English. The command line and the page both say it.

/** @import { Change, Window } from "./generated/player.js" */

/**
 * A sentence in pieces. What is code came from the user's project, and stays text.
 * @typedef {(string | { code: string })[]} Words
 */

/**
 * A template whose plain strings are code. Pass `Words` for anything else.
 * @param {TemplateStringsArray} texts
 * @param {(string | Words)[]} values
 * @returns {Words}
 */
export function words(texts, ...values) {
  return texts.flatMap((text, index) => {
    const value = values[index] ?? [];
    return [text, ...(typeof value === "string" ? [{ code: value }] : value)];
  });
}

/**
 * @param {Change} change
 * @param {(window: Window) => string} length
 * @returns {Words}
 */
export function describeChange(change, length) {
  switch (change.change) {
    case "column":
      return words`Filter on ${change.column}.`;
    case "watermark":
      return words`Replace the cutoff with the greatest ${change.column} in the table, and a fallback for when that is empty.`;
    case "operator":
      return words`Compare with ${change.operator}.`;
    case "window":
      return [`Use a window of ${length(change.window)}.`];
    case "round":
      return [`Round the cutoff down to the start of its ${change.period}.`];
    case "coalesce":
      return {
        watermark: words`Give the watermark a value for when the table is empty.`,
        filter: words`Also read the rows whose ${change.column} is null.`,
        key: words`Put a value in place of a null ${change.column}, since it is part of the key.`,
      }[change.place];
    case "both-sides":
      return words`Also read a row when its partner in ${change.table} has a new ${change.column}.`;
    case "reread":
      return words`Reread all the rows of each ${change.columns.join(", ")} that has a new one.`;
    case "lookback":
      return change.window
        ? [`Let the window functions see ${length(change.window)} further back than the rows that are written.`]
        : words`Let the window functions see the earlier rows, and write only the new ones.`;
    case "key":
      return change.strategy
        ? words`Use the strategy ${change.strategy}, with ${change.columns.join(", ")} as the ${"unique_key"}.`
        : words`Make ${change.columns.join(", ")} the ${"unique_key"}.`;
    case "newer-only":
      return words`Let ${"merge"} replace a row only with a version whose ${change.column} is at least as great.`;
    case "deleted-flag":
      return words`Keep every row with its ${change.column}. Queries of the table must then filter on that column.`;
    case "predicate":
      return words`Drop the condition ${change.sql}.`;
    case "config":
      return words`Drop the config ${change.name}.`;
    case "full-refresh":
      return words`After step ${[String(change.step)]}, run the model with ${"--full-refresh"}.`;
  }
}
