// From a scenario's files to a project that real dbt plays. It reads and writes nothing, so the CLI and the page share it.

import { scenarioError } from "../errors.js";
import { readme } from "./readme.js";

/** @import { Files } from "../api.js" */

/** The packages whose macros Lookback has built in, and that real dbt must fetch. */
const PACKAGES = { dbt_utils: "1.3.0", audit_helper: "0.12.2" };

/**
 * @param {Files} scenario with each text as a string, which is then written in UTF-8 as dbt needs it
 * @param {Record<string, string>} replay the files of lib/shared/export/replay, by name
 * @param {string} [vars] a YAML map that overrides the project's vars
 * @returns {Files}
 */
export function exportProject(scenario, replay, vars = "") {
  const files = Object.fromEntries(Object.entries(scenario).filter(([path]) => isExported(path)));
  const { project, profile } = withProfile(requiredText(files, "dbt_project.yml"));
  refuseOverlap(requiredText(files, "scenario.yml"));
  const { "requirements.txt": requirements = "", ...scripts } = replay;
  return {
    ...files,
    ...undeclaredPackages(files),
    "dbt_project.yml": project,
    "profiles.yml": profiles(profile),
    "requirements.txt": requirements,
    "README.md": readme(vars.trim() !== ""),
    ".gitignore": ".venv/\n.user.yml\n__pycache__/\ndbt_packages/\nlogs/\ntarget/\nwarehouse.duckdb*\n",
    ...Object.fromEntries(Object.entries(scripts).map(([name, text]) => [`replay/${name}`, text])),
    "replay/vars.yml": `# Overrides the vars of dbt_project.yml. A step's own --vars still wins.\n${vars.trimEnd() || "{}"}\n`,
  };
}

/**
 * No YAML reader is at hand here. The replay has one, and stops at an overlap that is spelt some other way.
 * @param {string} scenario the text of scenario.yml
 */
function refuseOverlap(scenario) {
  const key = /^(?:[ -]*|[^#]*[{,] *)["']?overlap["']? *: *(?:true\b|\{ *(?:\}|["']?lock)|(?:#.*)?$)/i;
  const at = scenario.split(/\r?\n/).findIndex((line) => key.test(line));
  if (at < 0) return;
  throw scenarioError(
    `scenario.yml:${at + 1}: runs that overlap cannot be exported: the replay runs one command at a time, on DuckDB, ` +
      "which refuses a second writer. Remove `overlap` to replay them in turn.",
  );
}

/**
 * The page's control settings as a YAML map. They arrive as text, and a number must stay a number in Jinja.
 * @param {Record<string, string>} settings
 */
export function varsOf(settings) {
  const isPlain = (/** @type {string} */ value) => /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$/.test(value);
  return Object.entries(settings)
    .map(([name, value]) => `${JSON.stringify(name)}: ${isPlain(value) ? value : JSON.stringify(value)}`)
    .join("\n");
}

/**
 * A scenario may come from a stranger's link. Its paths must stay in the folder, and out of the replay's code.
 * @param {string} path
 */
function isExported(path) {
  const parts = path.split("/");
  if (parts.some((part) => /^$|[. ]$|[\\:\p{Cc}]/u.test(part))) {
    throw scenarioError(`${JSON.stringify(path)} cannot be exported. Use a plain path such as models/orders.sql.`);
  }
  if (/^(replay|target|logs)(\/|$)/i.test(path)) {
    throw scenarioError(`${path} cannot be exported: the replay needs the name ${parts[0]}. Rename it.`);
  }
  const isHidden = parts.some((part) => part.startsWith(".")) && path !== ".dbtignore";
  return !isHidden && !/^(profiles\.ya?ml|requirements\.txt|readme\.md)(\/|$)/i.test(path);
}

/**
 * @param {Files} files
 * @param {string} path
 */
function requiredText(files, path) {
  const content = files[path];
  if (content === undefined) throw scenarioError(`The scenario has no ${path}, so there is nothing to export.`);
  if (typeof content !== "string") throw scenarioError(`${path} is not text, so there is nothing to export.`);
  return textOf(content);
}

/** @param {string | Uint8Array} content */
function textOf(content) {
  return typeof content === "string" ? content.replace(/^\uFEFF/, "") : "";
}

/**
 * dbt wants the project to name a profile. One that is named already is kept.
 * @param {string} project the text of dbt_project.yml
 */
function withProfile(project) {
  const start = /^(?:(?:[ \t]*(?:#.*)?|---.*|%.*)\r?\n)*([ \t]*)(\{?)/.exec(project);
  const [head = "", indent = "", brace = ""] = start ?? [];
  const key = brace ? "[{,]\\s*" : `^${indent}`;
  const named = new RegExp(`${key}["']?profile["']?[ \\t]*:\\s*("[^"]*"|'[^']*'|[^\\s,}]+)`, "m").exec(project)?.[1];
  if (named) return { project, profile: named };
  const separator = brace ? ", " : `${project.includes("\r\n") ? "\r\n" : "\n"}${indent}`;
  return { project: `${head}profile: lookback${separator}${project.slice(head.length)}`, profile: "lookback" };
}

/** @param {string} name as YAML spells it */
function profiles(name) {
  return `# For running dbt by hand. The replay does not read this file, and never leaves DuckDB.
${name}:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: warehouse.duckdb
      threads: 1
      settings: {TimeZone: UTC}
`;
}

/**
 * @param {Files} files
 * @returns {Files}
 */
function undeclaredPackages(files) {
  if ("packages.yml" in files || "dependencies.yml" in files) return {};
  const sources = Object.entries(files).flatMap(([path, content]) =>
    /\.(sql|ya?ml)$/.test(path) ? textOf(content) : [],
  );
  const entries = Object.entries(PACKAGES)
    .filter(([name]) => sources.some((text) => new RegExp(`\\b${name}\\.\\w+\\s*\\(`).test(text)))
    .map(([name, version]) => `  - package: dbt-labs/${name}\n    version: ${version}\n`);
  return entries.length ? { "packages.yml": `packages:\n${entries.join("")}` } : {};
}
