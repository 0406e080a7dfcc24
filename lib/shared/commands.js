// How the command line and the page name what a step runs, and how it ends.

/** @import { CommandOutcome, NodeStatus } from "./generated/player.js" */

export const LOADER_NAMES = { dlt: "dlt", fivetran: "Fivetran", airbyte: "Airbyte" };
/** @type {Record<string, string>} */
export const DOCUMENTED_WAREHOUSES = { snowflake: "Snowflake", bigquery: "BigQuery" };

/** @type {Record<NodeStatus, "fine" | "doubtful" | "failed">} */
export const NODE_ENDINGS = {
  success: "fine",
  pass: "fine",
  warn: "doubtful",
  skipped: "doubtful",
  "no-op": "doubtful",
  error: "failed",
  fail: "failed",
  "partial success": "failed",
  unsupported: "failed",
};

/** @param {CommandOutcome} outcome */
export function isLoad({ command }) {
  return command.startsWith("load ");
}

/** @param {CommandOutcome} outcome */
export function commandLine(outcome) {
  return isLoad(outcome) ? outcome.command : `dbt ${outcome.command}`;
}
