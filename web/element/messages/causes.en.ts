import { html } from "lit";
import type { SourceChange } from "../../../lib/shared/generated/player.js";
import type { Phrase } from "./en.js";
import { count } from "./numbers.en.js";

const joined = { arrived: "arrived later", changed: "changed", deleted: "was deleted" };

export const causes = {
  beforeCutoff: (row: Phrase, column: Phrase, value: string, cutoff: string) =>
    html`${row}: ${column} (${value}) is before the cutoff (${cutoff}).`,
  onCutoff: (row: Phrase, column: Phrase, value: string) =>
    html`${row}: ${column} (${value}) is exactly on the cutoff, which <code>&gt;</code> leaves out.`,
  partialGroup: (row: Phrase, column: Phrase, value: string, cutoff: string) =>
    html`${row}: a run saw only part of its group. Another row’s ${column} (${value}) does not pass the cutoff (${cutoff}).`,
  futureWatermark: (row: Phrase, column: Phrase, watermark: string) =>
    html`${row}: the watermark on ${column} is in the future (${watermark}), so no ordinary row passes the filter.`,
  joinedRowChanged: (row: Phrase, table: Phrase, change: SourceChange) =>
    html`${row}: its row in ${table} ${joined[change]}, and the filter does not look at that table.`,
  nullKey: (row: Phrase, column: Phrase) =>
    html`${row}: part of its key is null (${column}), which matches nothing, so each run adds it again.`,
  writtenTwice: (row: Phrase) => html`${row}: a run wrote it again without removing its earlier version.`,
  duplicateKey: (row: Phrase, key: Phrase) =>
    html`${row}: several rows share its key (${key}), and a write replaced it with another.`,
  emptiedGroup: (row: Phrase) =>
    html`${row}: no row is left in its group, so no batch has its key, and nothing replaces it.`,
  deletedAtSource: (row: Phrase, table: Phrase) =>
    html`${row}: ${table} no longer has it, and an incremental run does not follow deletes.`,
  atRisk: (rows: number, table: Phrase, since: string) =>
    html`A full refresh would lose ${count(rows, "row", "rows")} that the table has right: ${table} has expired its rows${since && ` from before ${since}`}.`,
  lost: (rows: number, table: Phrase, since: string) =>
    html`A full refresh has lost ${count(rows, "row", "rows")} that the table had right: ${table} has expired its rows${since && ` from before ${since}`}.`,
  overwritten: (row: Phrase) =>
    html`${row}: the table had the right version, and a run that did not reread it wrote another over it. The model chooses only among the versions in its batch.`,
  noLongerSelected: (row: Phrase, table: Phrase) =>
    html`${row}: ${table} still has it, but the model no longer selects it, so nothing replaces it.`,
  notBackfilled: (row: Phrase, column: Phrase) =>
    html`${row}: it was written before ${column} was added, and dbt does not backfill.`,
  aged: (row: Phrase, columns: Phrase) =>
    html`${row}: ${columns ? html`the clock has changed its ${columns}` : "the rows that the model gives depend on the clock"}, and no run has revisited it.`,
  partialPartition: (row: Phrase, config: Phrase, partition: Phrase, cutoff: string) =>
    html`${row}: ${config} replaces each ${partition} whole, and the cutoff (${cutoff}) fell inside this one.`,
  wholeTable: (row: Phrase, config: Phrase) =>
    html`${row}: ${config} replaces the whole table with the rows that pass the filter.`,
  rejected: (row: Phrase, condition: Phrase, held: boolean) =>
    html`${row}: ${condition || "an incremental run"} left it out${held ? ", because the table already holds a version of it" : ""}.`,
  readBack: (row: Phrase, column: Phrase, into: Phrase) =>
    html`${row}: a run computed ${into} from the ${column} that it read back from the table itself.`,
  mistaken: (row: Phrase, column: Phrase, matched: Phrase, holds: Phrase) =>
    html`${row}: a run read ${column} back from the table itself and joined it to ${matched}, but it holds ${holds}.`,
  onlyFrom: (row: Phrase, condition: Phrase) =>
    html`${row}: a run computed it from only the rows that meet ${condition}.`,
  branchesDiffer: (row: Phrase) =>
    html`${row}: on the same sources, the incremental branch and the full query disagree about it.`,
  hidden: (row: Phrase, predicate: Phrase) =>
    html`${row}: <code>incremental_predicates</code> (${predicate}) hid it from the write, which added its key again.`,
  byConfig: (row: Phrase, config: Phrase, value: Phrase) =>
    html`${row}: the write left it wrong because of ${config} (${value}).`,
  oldType: (row: Phrase, column: Phrase, selected: string, stored: string) =>
    html`${row}: the model gives ${column} as ${selected}, and the write cast it to the table’s ${stored}.`,
  hook: (row: Phrase, config: Phrase, sql: Phrase, added: boolean) =>
    html`${row}: the ${config} ${sql} ${added ? "added it" : "deleted or changed it, and no run has written it back"}.`,
  surplusCopy: (row: Phrase) => html`${row}: one batch had its key more than once, and no run has removed the copy.`,
  changedOutside: (row: Phrase) => html`${row}: a statement outside the model’s runs changed the table.`,
  edited: (row: Phrase, files: Phrase) => html`${row}: no run has revisited it since the edit of ${files}.`,
  varChanged: (row: Phrase, name: Phrase, was: Phrase) =>
    html`${row}: no run has revisited it since the var ${name} ${was ? html`stopped being ${was}` : "was set"}.`,
  moved: (row: Phrase, column: Phrase, from: string, to: string) =>
    html`${row}: a source row’s ${column} moved from ${from} to ${to}, and no run has rewritten what the table holds for the old value.`,
  leftParent: (row: Phrase, table: Phrase, parent: Phrase, key: Phrase) =>
    html`${row}: its row in ${table} is gone, and its row in ${parent} is not. A write replaces only the keys (${key}) that its batch has.`,
  missedByNextRun: (row: Phrase) => html`${row}: it changed after the last run, and the next one leaves it wrong.`,
  runFailed: (row: Phrase, model: Phrase, upcoming: boolean) =>
    upcoming
      ? html`${row}: no run has taken it in yet, and the next run of ${model} fails.`
      : html`${row}: a run of ${model} failed.`,
  unread: (config: Phrase) =>
    html`${config} is set only under <code>is_incremental()</code>, which is false when dbt reads configs.`,
  notDeleted: (sql: Phrase) => html`The pre-hook ${sql} did not delete it.`,
  rounded: (watermark: string, cutoff: string) =>
    `It passed the filter again because the watermark (${watermark}) was rounded down (${cutoff}).`,
  unstamped: (table: Phrase) => html`Its row in ${table} changed, and that column did not.`,
  movedBack: (from: string) => `At the source, that time moved back from ${from}.`,
  partDeleted: (table: Phrase) => html`A row that it was computed from has been deleted from ${table}.`,
  partDropped: (table: Phrase) =>
    html`A row that it was computed from has changed in ${table}, and no longer counts towards it.`,
  neighbour: "Other rows that it depends on have changed since it was computed.",
  filterOn: (table: Phrase) => html`That is the filter on ${table}, one of the tables that it is joined from.`,
  failedRun: (at: string) => `The run of ${at}, whose window still held it, failed.`,
  repeatedByRefresh: (table: Phrase, key: Phrase) =>
    html`${table} holds ${key} more than once, and a full refresh would repeat it.`,
  lostBetweenBatches: (rows: number, selectedBy: Phrase, column: Phrase, zone: string | null) =>
    html`Even a full refresh loses ${count(rows, "row", "rows")}: each batch selects by ${selectedBy} in UTC, and replaces its period by ${column}${zone ? ` in ${zone}` : ""}.`,
  severalCurrent: (key: Phrase, versions: number, repeated: boolean) =>
    html`${key} has ${versions} current versions${repeated ? ": the source gave that key more than once in one run" : ""}.`,
  overlapping: (key: Phrase, from: string, until: string) =>
    html`${key} has two versions in force from ${from} to ${until}.`,
  columnDropped: (column: Phrase) => html`The table lacks the column ${column}, which the model gives.`,
  periodNotRun: (row: Phrase, column: Phrase, value: string) =>
    html`${row}: no successful run has covered the period of its ${column} (${value}).`,
  nullWatermark: (row: Phrase, column: Phrase) =>
    html`${row}: the cutoff on ${column} is null, as a maximum over an empty table is, so no row passes the filter.`,
  nullValue: (row: Phrase, column: Phrase) => html`${row}: its ${column} is null, so it never passes the filter.`,
  inherited: (row: Phrase, parent: Phrase) => html`${row}: the fault comes from ${parent}, which this model reads.`,
  awaitingRun: (row: Phrase) => html`${row}: no run has taken it in yet. The next one will.`,
  unknown: (row: Phrase) => html`${row}. Lookback cannot tell why from this run.`,
};
