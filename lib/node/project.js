// Reads a user's own model or dbt project, as the page does when one is dropped on it.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { scenarioError } from "../shared/errors.js";
import { isOfProject, MAX_FILE_BYTES, MAX_PROJECT_BYTES, PROJECT_FILE } from "../shared/project.js";
import { withTexts } from "./engine.js";

/** @import { Files } from "../shared/api.js" */

/**
 * @typedef {object} Project
 * @property {Files} files by the paths that the engine knows them by
 * @property {string} folder the one that holds the project, or the lone model
 * @property {Map<string, string>} places each file's path from that folder
 */

/**
 * @param {string} given a model's `.sql` file, or a project's folder or its dbt_project.yml
 * @returns {Promise<Project>}
 */
export async function readProject(given) {
  const status = statSync(given, { throwIfNoEntry: false });
  if (!status) throw scenarioError(`There is no file or folder called "${given}".`);
  const isProjectFile = basename(given) === PROJECT_FILE;
  const folder = status.isDirectory() ? given : dirname(given);
  const places = status.isDirectory() || isProjectFile ? placesInProject(folder) : placeOfModel(given, status.size);
  const read = [...places].map(([path, place]) => /** @type {const} */ ([path, readFileSync(join(folder, place))]));
  // Seeds stay bytes, since only the engine reads them.
  const code = await withTexts(Object.fromEntries(read.filter(([path]) => !path.endsWith(".csv"))));
  return { files: { ...Object.fromEntries(read), ...code }, folder, places };
}

/**
 * @param {string} file
 * @param {number} size
 */
function placeOfModel(file, size) {
  if (!/\.sql$/i.test(file)) throw scenarioError(`${file} is neither a model's .sql file nor a dbt project's folder.`);
  if (size > MAX_FILE_BYTES) throw scenarioError(`${file} is over ${MAX_FILE_BYTES / 1e6} MB, too large for a model.`);
  const name = basename(file).slice(0, -".sql".length);
  return new Map([[`models/${name.replace(/[^\p{L}\p{N}_-]/gu, "_")}.sql`, basename(file)]]);
}

/** @param {string} folder */
function placesInProject(folder) {
  if (!existsSync(join(folder, PROJECT_FILE))) {
    throw scenarioError(`${folder} has no ${PROJECT_FILE}. Give the top folder of a dbt project, or one .sql file.`);
  }
  const found = listProject(folder, "", []);
  if (found.reduce((sum, { size }) => sum + size, 0) > MAX_PROJECT_BYTES) {
    throw scenarioError(
      `The SQL, YAML and CSV files in ${folder} weigh over ${MAX_PROJECT_BYTES / 1e6} MB. ` +
        `Give a copy that has only ${PROJECT_FILE}, the models and the macros.`,
    );
  }
  return new Map(found.map(({ path }) => [path, path]));
}

/**
 * @param {string} root
 * @param {string} prefix the subfolder to list
 * @param {string[]} ancestors real paths, since a link may lead back up
 * @returns {{ path: string, size: number }[]}
 */
function listProject(root, prefix, ancestors) {
  const real = realpathSync(join(root, prefix));
  if (ancestors.includes(real)) return [];
  const names = readdirSync(real).sort();
  return names.flatMap((name) => {
    const path = prefix + name;
    if (!isOfProject(path, false)) return [];
    const entry = statSync(join(root, path), { throwIfNoEntry: false });
    if (entry?.isDirectory()) return listProject(root, `${path}/`, [...ancestors, real]);
    return entry?.isFile() && isOfProject(path, true) && entry.size <= MAX_FILE_BYTES ? { path, size: entry.size } : [];
  });
}
