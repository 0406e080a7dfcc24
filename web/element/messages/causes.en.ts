import { html } from "lit";
import type { Phrase } from "./en.js";
import { count } from "./numbers.en.js";

export const causes = {
  beforeCutoff: (row: Phrase, column: Phrase, value: string, cutoff: string) =>
    html`${row}: ${column} (${value}) is before the cutoff (${cutoff}).`,
  onCutoff: (row: Phrase, column: Phrase, value: string) =>
    html`${row}: ${column} (${value}) is exactly on the cutoff, which <code>&gt;</code> leaves out.`,
  partialGroup: (row: Phrase, column: Phrase, value: string, cutoff: string) =>
    html`${row}: it was computed from only part of its group. Another row’s ${column} (${value}) does not pass the cutoff (${cutoff}). Select whole groups: a wider window only moves the cut.`,
  futureWatermark: (row: Phrase, column: Phrase, watermark: string) =>
    html`${row}: the watermark on ${column} is in the future (${watermark}), so no ordinary row passes the filter.`,
  joinedRowChanged: (row: Phrase, table: Phrase) =>
    html`${row}: its row in ${table} changed, and the filter does not look at that table.`,
  nullKey: (row: Phrase) => html`${row}: part of its key is null, which matches nothing, so each run adds it again.`,
  writtenTwice: (row: Phrase) => html`${row}: a run wrote it again without removing its earlier version.`,
  duplicateKey: (row: Phrase) => html`${row}: several rows share its key, and a write replaced it with another.`,
  emptiedGroup: (row: Phrase) =>
    html`${row}: no row is left in its group, so no batch has its key, and nothing replaces it.`,
  deletedAtSource: (row: Phrase, table: Phrase) =>
    html`${row}: ${table} no longer has it, and an incremental run does not follow deletes.`,
  atRisk: (rows: number, table: Phrase, since: string) =>
    html`A full refresh would lose ${count(rows, "row", "rows")} that the table has right: ${table} has expired its rows${since && ` from before ${since}`}.`,
  lost: (rows: number, table: Phrase, since: string) =>
    html`A full refresh has lost ${count(rows, "row", "rows")} that the table had right: ${table} has expired its rows${since && ` from before ${since}`}.`,
  overwritten: (row: Phrase) =>
    html`${row}: the table had the right version, and a run that did not reread it wrote another over it.`,
  noLongerSelected: (row: Phrase, table: Phrase) =>
    html`${row}: ${table} still has it, but the model no longer selects it, so nothing replaces it.`,
  notBackfilled: (row: Phrase, column: Phrase) =>
    html`${row}: it was written before ${column} was added, and dbt does not backfill.`,
  aged: (column: Phrase) =>
    html`A full refresh would change ${column}: it depends on the clock, and rows keep the value of the day they were written.`,
  columnDropped: (column: Phrase) => html`The table lacks the column ${column}, which the model gives.`,
  periodNotRun: (row: Phrase, column: Phrase, value: string) =>
    html`${row}: no successful run has covered the period of its ${column} (${value}).`,
  nullWatermark: (row: Phrase, column: Phrase) =>
    html`${row}: the cutoff on ${column} is null, as a maximum over an empty table is, so no row passes the filter.`,
  nullValue: (row: Phrase, column: Phrase) => html`${row}: its ${column} is null, so it never passes the filter.`,
  inherited: (row: Phrase, parent: Phrase) => html`${row}: the fault comes from ${parent}, which this model reads.`,
  awaitingRun: (row: Phrase) => html`${row}: the source has changed since the model last ran with success.`,
  unknown: (row: Phrase) => html`${row}. Lookback cannot tell why from this run.`,
};
