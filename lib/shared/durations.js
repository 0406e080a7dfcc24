// Lengths of time, which the engine gives in seconds. Only the engine reads one from text.

/** @import { Formatter } from "./format.js" */

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** @type {[number, "day" | "hour" | "minute" | "second"][]} */
export const UNITS = [
  [DAY, "day"],
  [HOUR, "hour"],
  [60, "minute"],
  [1, "second"],
];

/**
 * The largest unit in which a duration is whole.
 * @param {number} seconds
 */
function unitOf(seconds) {
  return UNITS.find(([size]) => seconds % size === 0) ?? /** @type {const} */ ([1, "second"]);
}

/**
 * A duration as the engine's options take it: `36h`.
 * @param {number} seconds
 */
export function durationOption(seconds) {
  const [size, unit] = unitOf(seconds);
  return `${seconds / size}${unit[0]}`;
}

/**
 * "76 hours": a setting, which must not be rounded.
 * @param {number} seconds
 * @param {Formatter} format
 */
export function exactDuration(seconds, format) {
  const [size, unit] = unitOf(seconds);
  return format.duration(seconds / size, unit);
}

/**
 * "36 hours", or "3 days 4 hours": at most two units, rounded up so that it is never too little.
 * @param {number} seconds
 * @param {Formatter} format
 * @param {Intl.NumberFormatOptions["unitDisplay"]} [display]
 * @returns {string}
 */
export function roundedDuration(seconds, format, display) {
  if (seconds < 0) return `−${roundedDuration(-seconds, format, display)}`;
  if (seconds > DAY && seconds < 2 * DAY && seconds % HOUR === 0)
    return format.duration(seconds / HOUR, "hour", display);
  const at = UNITS.findIndex(([size]) => seconds >= size);
  const [size, unit] = UNITS[at] ?? [DAY, "day"];
  const whole = format.duration(Math.floor(seconds / size), unit, display);
  if (seconds % size === 0) return whole;
  const [small, smallUnit] = UNITS[at + 1] ?? [1, "second"];
  if (seconds % small !== 0) return roundedDuration(Math.ceil(seconds / small) * small, format, display);
  return `${whole} ${format.duration((seconds % size) / small, smallUnit, display)}`;
}
