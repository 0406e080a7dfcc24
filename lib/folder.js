// Reads a scenario's folder. It is a real dbt project, so it may also hold build output, databases and secrets.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { scenarioError } from "./errors.js";

/** @import { Files } from "./api.js" */

const ROOT_FILES = /^((scenario|dbt_project|packages|dependencies|selectors)\.yml|\.dbtignore)$/;
const DBT_FILES = /\.(sql|ya?ml|csv|md|py|jinja2?|j2)$/i;
const DATA_FILES = /\.(sql|ya?ml|csv|tsv|txt|jsonl?|ndjson|parquet|xlsx)$/i;
const DATABASES = /\.(duckdb|ddb|db|sqlite3?|wal)$/i;

/** Each kind of dbt file has a folder of this name, unless the setting beside it names others. */
const DBT_FOLDERS = { models: "model", seeds: "seed", snapshots: "snapshot", macros: "macro", tests: "test" };
/** Only at the root: `models/logs` may well hold models. */
const GENERATED_FOLDERS = /^(target|logs|dbt_packages|dbt_modules|dbt_internal_packages)$/;
const TOOL_FOLDERS = /(^|\/)(node_modules|__pycache__)$/;
/** A folder that holds one of these is a virtual environment, a cache, or dbt's output under another name. */
const TOOL_MARKS = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "partial_parse.msgpack"];

/** Beside a lesson.yml, these are no part of the scenario. */
const LESSON_FILES = /^(lesson\.yml|lesson\.[\w-]+\.md|(exercise|solution)\/.*)$/;

/** A file that nothing names is read only so that the engine can suggest it for a mistyped path. */
const UNNAMED_FILE_BYTES = 256 * 1024;

/** The engine's own limit, which it could only apply once the files were in memory. */
const MOST_MB = 256;

/**
 * The files to play.
 * @param {string} folder
 * @returns {Files}
 */
export function readFolder(folder) {
  const isNeeded = neededIn(folder);
  const isLesson = existsSync(join(folder, "lesson.yml"));
  const isSpare = (/** @type {string} */ path) =>
    DATA_FILES.test(path) &&
    !(isLesson && LESSON_FILES.test(path)) &&
    statSync(join(folder, path)).size <= UNNAMED_FILE_BYTES;
  return read(
    folder,
    listFiles(folder).filter((path) => isNeeded(path) || isSpare(path)),
  );
}

/**
 * The files to publish: those that dbt reads and those that scenario.yml names, and no other.
 * @param {string} folder
 * @returns {Files}
 */
export function readFolderToPublish(folder) {
  return readToPublish(folder, publishedPaths(folder));
}

/**
 * What a lesson adds to its scenario: lesson.yml, its texts, its exercise and its solution.
 * @param {string} folder
 * @returns {Files}
 */
export function readLessonFolder(folder) {
  return readToPublish(folder, lessonPaths(folder));
}

/** @param {string} folder */
export function lessonPaths(folder) {
  const isNeeded = neededIn(join(folder, "exercise"));
  const isPart = (/** @type {string} */ path) => {
    const inside = /^(?:exercise|solution)\/(.*)/.exec(path)?.[1];
    return inside === undefined ? LESSON_FILES.test(path) : inside === "exercise.yml" || isNeeded(inside);
  };
  return listFiles(folder).filter(isPart);
}

/**
 * @param {string} folder
 * @param {string[]} paths
 */
function readToPublish(folder, paths) {
  const root = realpathSync(folder);
  const candidates = new Set(listFiles(folder).map((path) => join(root, path)));
  for (const path of paths) {
    const real = realpathSync(join(folder, path));
    if (!candidates.has(real)) {
      throw scenarioError(`${path} is a link to ${real}, which is not part of the scenario. Copy it in to publish it.`);
    }
    if (
      ROOT_FILES.test(path.replace(/^(exercise|solution)\//, "")) &&
      /:\/\/[^\s/{}]+@/.test(textOf(folder, path).replaceAll("://git@", ""))
    ) {
      throw scenarioError(`${path} has a URL with a password or a token in it. Take that out to publish it.`);
    }
  }
  return read(folder, paths);
}

/** @param {string} folder */
export function publishedPaths(folder) {
  return listFiles(folder).filter(neededIn(folder));
}

/**
 * @param {string} folder
 * @param {string[]} paths
 */
function read(folder, paths) {
  let size = 0;
  for (const path of paths) {
    size += statSync(join(folder, path)).size;
    if (size > MOST_MB * 2 ** 20) {
      throw scenarioError(`With ${path}, this is a scenario of more than ${MOST_MB} MB. Keep a sample of the rows.`);
    }
  }
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/**
 * Only the engine parses YAML. To choose its files it is enough to look for their paths in the text.
 * @param {string} folder
 * @returns {(path: string) => boolean}
 */
function neededIn(folder) {
  const withoutComments = (/** @type {string} */ name) => textOf(folder, name).replace(/(^|\s)#.*/g, "$1");
  const project = withoutComments("dbt_project.yml");
  const scenario = withoutComments("scenario.yml").replaceAll("\\", "/");
  const prefixes = Object.entries(DBT_FOLDERS).flatMap(([usual, kind]) => {
    const setting = new RegExp(`^\\W?${kind}-paths\\W?\\s*:(.*(?:\\s*\\n[ \\t\\]-].*)*)`, "m").exec(project)?.[1];
    const names = setting?.split(/[[\],"'\r\n]|^\s*- /m).map((name) => name.trim()) ?? [usual];
    return names.filter(Boolean).map((name) => posix.normalize(`/${name}/`));
  });
  const isNamed = (/** @type {string} */ path) => {
    const literal = path.replace(/[^\w/]/g, (character) => (character < "\x7f" ? `\\${character}` : character));
    return (
      scenario.includes(path) && new RegExp(`:\\s*(&\\S+\\s+)?["']?(\\./)?${literal}($|[\\s"'}\\],])`).test(scenario)
    );
  };
  return (path) =>
    ROOT_FILES.test(path) ||
    (DBT_FILES.test(path) && prefixes.some((prefix) => `/${path}`.startsWith(prefix))) ||
    isNamed(path);
}

/**
 * Every file that could be part of the scenario, in a stable order.
 * @param {string} root
 * @param {string} [prefix] the subfolder to list
 * @param {string[]} [ancestors] real paths, since a link may lead back up
 * @returns {string[]}
 */
function listFiles(root, prefix = "", ancestors = []) {
  const real = realpathSync(join(root, prefix));
  if (ancestors.includes(real)) return [];
  const names = readdirSync(real).sort();
  if (prefix && TOOL_MARKS.some((mark) => names.includes(mark))) return [];
  return names.flatMap((name) => {
    const path = prefix + name;
    if (name.startsWith(".") && !ROOT_FILES.test(path.replace(/^exercise\//, ""))) return [];
    const entry = statSync(join(root, path), { throwIfNoEntry: false });
    if (entry?.isDirectory()) {
      const skipped = GENERATED_FOLDERS.test(path) || TOOL_FOLDERS.test(path);
      return skipped ? [] : listFiles(root, `${path}/`, [...ancestors, real]);
    }
    return entry?.isFile() && !DATABASES.test(name) && !holdsProfiles(root, path) ? [path] : [];
  });
}

/**
 * Deeper down, `profiles.yml` may only describe a model called "profiles".
 * @param {string} root
 * @param {string} path
 */
function holdsProfiles(root, path) {
  if (!/(^|\/)profiles\.ya?ml$/i.test(path)) return false;
  return !path.includes("/") || /\boutputs\W?\s*:/.test(textOf(root, path));
}

/**
 * @param {string} folder
 * @param {string} path
 */
function textOf(folder, path) {
  return existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : "";
}
