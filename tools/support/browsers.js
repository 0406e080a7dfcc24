import { existsSync } from "node:fs";
import { Failure, findProgram } from "./run.js";

/** Keeps Chromium from calling home while it is tested. */
export const QUIET_CHROMIUM = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function chromiumPath() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
  return locate("CHROMIUM", names, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
}

export function chromedriverPath() {
  return locate("CHROMEDRIVER", ["chromedriver"]);
}

export function firefoxPath() {
  return locate("FIREFOX", ["firefox", "firefox-esr"], "/Applications/Firefox.app/Contents/MacOS/firefox");
}

/**
 * @param {string} variable the setting that overrides the search
 * @param {string[]} names
 * @param {string} [usualPlace] where it is on a system that keeps it off the PATH
 */
function locate(variable, names, usualPlace = "") {
  const path = process.env[variable] || findProgram(...names) || usualPlace;
  if (existsSync(path)) return path;
  throw new Failure(`These tests need ${names[0]}. Install it, or set ${variable} to its path.`);
}
