// Which files of a user's dbt project are read. Only what dbt parses: never `profiles.yml`, nor compiled SQL.

export const PROJECT_FILE = "dbt_project.yml";
/** A larger seed is left out, and stands as an input. */
export const MAX_FILE_BYTES = 2_000_000;
export const MAX_PROJECT_BYTES = 50_000_000;

const SKIPPED =
  /(^|\/)(\.[^/]*|__MACOSX|target\/(compiled|run)|dbt_packages|dbt_modules|node_modules|venv|profiles\.ya?ml)(\/|$)/;
const WANTED = /\.(sql|ya?ml|csv)$/;

/**
 * Whether a file may be part of a project, or a folder hold one.
 * @param {string} path
 * @param {boolean} isFile
 */
export function isOfProject(path, isFile) {
  return !SKIPPED.test(path) && (!isFile || WANTED.test(path));
}
