// How the command line and the page name what a step runs.

/** @import { CommandOutcome } from "./generated/player.js" */

export const LOADER_NAMES = { dlt: "dlt", fivetran: "Fivetran", airbyte: "Airbyte" };
/** @type {Record<string, string>} */
export const DOCUMENTED_WAREHOUSES = { snowflake: "Snowflake", bigquery: "BigQuery" };

/** @param {CommandOutcome} outcome */
export function isLoad({ command }) {
  return command.startsWith("load ");
}

/** @param {CommandOutcome} outcome */
export function commandLine(outcome) {
  return isLoad(outcome) ? outcome.command : `dbt ${outcome.command}`;
}
