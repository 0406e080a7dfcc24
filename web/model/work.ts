// What "Your model" saves: the model, and all that was supplied for it. Data files are saved apart, and only on request.

import type { Answers, ColumnType } from "../../lib/shared/generated/adopt.js";
import type { Fault, SourceOptions } from "../../lib/shared/generated/search.js";
import { list, matching, nullable, object, oneOf, optional, record, text, upTo } from "../ui/store/checks.js";
import { example } from "./example.js";
import { dailyRevenue } from "./replay/example.js";
import { type ReplaySettings, readSettings } from "./replay/settings.js";

export const COLUMN_TYPES: ColumnType[] = ["boolean", "integer", "decimal", "double", "text", "date", "timestamp"];

export interface ModelWork {
  project?: Project;
  /** The file in the editor. A project has none until it has been read. */
  path: string;
  /** What was typed or repaired, by path. It lies over the project's files. */
  texts: Record<string, string>;
  answers: Answers;
  /** By input: the column that is being typed, and has yet to be added. */
  newColumns: Record<string, NewColumn>;
  leftOut: LeftOut[];
  /** The repairs that were applied, the latest last. */
  applied: Applied[];
  search: SearchSettings;
  /** Present once there is an export. */
  replay?: ReplaySettings;
}

export interface Project {
  /** The name of the folder or the zip. */
  name: string;
  /** The name in its `dbt_project.yml`. */
  dbtName: string;
  /** Its code, as `pack` writes it. */
  code: string;
  /** The paths of its seeds, which are data. */
  seeds: string[];
}

export interface NewColumn {
  name: string;
  type: ColumnType;
}

export interface LeftOut {
  table: string;
  name: string;
  /** The type that the user had given it. */
  type?: ColumnType;
}

/** New texts for the user's own files, and new values for what they supplied. */
export interface Edit {
  files: Record<string, string>;
  needs: Record<string, string>;
}

export interface Applied {
  before: Edit;
  after: Edit;
  diff: string;
}

export interface SearchSettings {
  roles: SourceOptions[];
  faults?: Fault[];
  /** The column that `null-value` strikes; empty for any. */
  nullColumn: string;
  maxLate?: string;
  /** By model, since the default is read from the model. */
  runEvery: Record<string, string>;
  histories?: number;
}

export function noWork(): ModelWork {
  return {
    path: "models/my_model.sql",
    texts: {},
    answers: { model: null, adapter: null, needs: {}, as_inputs: [], columns: {}, samples: {} },
    newColumns: {},
    leftOut: [],
    applied: [],
    search: { roles: [], nullColumn: "", runEvery: {} },
  };
}

export function hasAnswers({ answers, newColumns, search }: ModelWork): boolean {
  const blank = noWork();
  return JSON.stringify([answers, newColumns, search]) !== JSON.stringify([blank.answers, {}, blank.search]);
}

export function hasModel(work: ModelWork): boolean {
  return work.project !== undefined || Boolean(work.texts[work.path]?.trim());
}

export function isBlank(work: ModelWork): boolean {
  return !hasModel(work) && !hasAnswers(work) && !work.replay;
}

/** Whether it has no model of the user's own: none, or an example as it came. */
export function isBare(work: ModelWork): boolean {
  return !hasAnswers(work) && (!hasModel(work) || [example, dailyRevenue].includes(work.texts[work.path] ?? ""));
}

/** Whether a need is a variable that dbt itself treats as a secret. */
export function isSecret(id: string): boolean {
  return id.includes("DBT_ENV_SECRET");
}

export function withoutSecrets(work: ModelWork): ModelWork {
  const needs = Object.entries(work.answers.needs).filter(([id]) => !isSecret(id));
  return { ...work, answers: { ...work.answers, needs: Object.fromEntries(needs) } };
}

/** A few words that tell this work from other work: a pasted model goes by the first table that it reads. */
export function nameOf({ project, path, texts }: ModelWork): string {
  const [, table] = /\b(?:ref|source)\([^)]{0,200}?(\w{1,60})['"]\s*\)/.exec(texts[path] ?? "") ?? [];
  const file = path.split("/").at(-1);
  return project?.name ?? (table ? `${file} (${table})` : `${file}`);
}

/** Whether `after` is an edit of `before`, and not another model: it keeps half of the text, or is mostly its lines. */
export function isEditOf(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [known, lines] = [new Set(before.split("\n")), after.split("\n").filter((line) => line.trim())];
  return 2 * (head + tail) >= before.length - 1 || 2 * lines.filter((line) => known.has(line)).length > lines.length;
}

const FAULTS: Record<Fault, true> = {
  ordinary: true,
  late: true,
  update: true,
  backdated: true,
  tie: true,
  moved: true,
  retry: true,
  "null-value": true,
  "soft-delete": true,
  "hard-delete": true,
  future: true,
  "empty-start": true,
  outage: true,
  combined: true,
};

const [word, columnType] = [optional(text), oneOf(COLUMN_TYPES)];
const duration = matching(/^[1-9]\d{0,7} seconds$/);
const edit = object<Edit>({ files: record(text), needs: record(text) });

export const readAnswers = object<Answers>({
  model: nullable(text),
  adapter: nullable(text),
  needs: record(text),
  as_inputs: list(text),
  columns: record(record(nullable(columnType))),
  samples: record(text),
});

export const readSearch = object<SearchSettings>({
  roles: list(
    object<SourceOptions>({
      table: text,
      key: optional(list(text)),
      updated: word,
      arrival: word,
      deleted: word,
      shape: optional(oneOf(["rows", "log", "fixed"])),
    }),
  ),
  faults: optional(list(oneOf(Object.keys(FAULTS) as Fault[]))),
  nullColumn: text,
  maxLate: optional(duration),
  runEvery: record(duration),
  histories: optional(upTo(1_000_000)),
});

export const readWork = object<ModelWork>({
  project: optional(object<Project>({ name: text, dbtName: text, code: text, seeds: list(text) })),
  path: text,
  texts: record(text),
  answers: readAnswers,
  newColumns: record(object<NewColumn>({ name: text, type: columnType })),
  leftOut: list(object<LeftOut>({ table: text, name: text, type: optional(columnType) })),
  applied: list(object<Applied>({ before: edit, after: edit, diff: text })),
  search: readSearch,
  replay: optional(readSettings),
});
