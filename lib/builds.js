// Which build of the engine a scenario needs. That must be known before any engine is there to read its YAML, so the
// answer errs towards `full`, which plays everything.

/** A key that only the full build reads, in block or flow style, quoted or not; or a `mode` that may be `merge`. */
const FULL_ONLY =
  /(?:^|[{,[])[ ?-]*["']?(?:(?:pictures|overlap|contract|key|columns|approve|when)["']? *:|mode["']? *:(?! *["']?(?:append|replace)\b))/m;

/**
 * The smallest build of the engine that can play a scenario.
 * @param {import("./api.js").Files} files
 * @returns {"core" | "full"}
 */
export function buildFor(files) {
  const needsFull = (/** @type {[string, string | Uint8Array]} */ [path, content]) =>
    /\.(parquet|xlsx)$/i.test(path) || (path === "scenario.yml" && FULL_ONLY.test(plain(content)));
  return Object.entries(files).some(needsFull) ? "full" : "core";
}

/**
 * The build for `play`. Fixes are edits of a model, which only `full` can make.
 * @param {import("./api.js").Files} files
 * @param {{ audit?: boolean }} options
 */
export function buildToPlay(files, { audit = true }) {
  return audit ? "full" : buildFor(files);
}

/**
 * The ASCII of a file in UTF-8 or UTF-16.
 * @param {string | Uint8Array} content
 */
function plain(content) {
  return (typeof content === "string" ? content : new TextDecoder().decode(content)).replace(/[^\n\r -~]/g, "");
}
