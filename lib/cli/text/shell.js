/**
 * A path as it must be typed in a command that we suggest.
 * @param {string} path
 */
export function shellWord(path) {
  if (/^[\w./:@-]+$/.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
