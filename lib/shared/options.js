/** @import { PlayOptions } from "./api.js" */
/** @import { Text } from "./wasm/player.js" */

/**
 * The API's options as the wasm takes them.
 * @param {PlayOptions} options
 */
export function playOptions({ vars, tables, audit = true }) {
  return { ...checkOptions({ vars }), tables, audit };
}

/** @param {PlayOptions} options */
export function checkOptions({ vars }) {
  return { vars: vars === undefined || typeof vars === "string" ? vars : JSON.stringify(vars) };
}

/**
 * A text in English, or else in the language that its author gave.
 * @param {Text} text
 */
export function english(text) {
  return text.en ?? Object.values(text)[0] ?? "";
}
