// The advisor's figures as one language writes them.

/** @import { Report } from "../generated/window.js" */

const DAY = 86_400;

/** @type {[number, "day" | "hour" | "minute" | "second"][]} */
export const UNITS = [
  [DAY, "day"],
  [3600, "hour"],
  [60, "minute"],
  [1, "second"],
];

/**
 * The largest unit in which a duration is whole.
 * @param {number} seconds
 */
export function unitOf(seconds) {
  return UNITS.find(([size]) => seconds % size === 0) ?? /** @type {const} */ ([1, "second"]);
}

/**
 * A duration as the engine's options take it.
 * @param {number} seconds
 */
export function durationOption(seconds) {
  const [size, unit] = unitOf(seconds);
  return `${seconds / size}${unit[0]}`;
}

/**
 * So many seconds after midnight, as `06:30`.
 * @param {number} seconds
 */
export function timeOfDay(seconds) {
  return new Date((seconds % DAY) * 1000).toISOString().slice(11, 16);
}

export class Figures {
  #locale;
  // Building an Intl formatter costs far more than using it, and a slider redraws on every frame.
  /** @type {Map<string, Intl.NumberFormat>} */
  #numbers = new Map();
  #dates;

  /** @param {string} locale */
  constructor(locale) {
    this.#locale = locale;
    this.#dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  }

  /**
   * @param {number | string} value decimal text is read exactly
   * @param {Intl.NumberFormatOptions} [options]
   */
  number(value, options = {}) {
    const key = JSON.stringify(options);
    const format = this.#numbers.get(key) ?? new Intl.NumberFormat(this.#locale, options);
    this.#numbers.set(key, format);
    return format.format(/** @type {number} */ (value));
  }

  /**
   * @param {string} value
   * @param {Report} report
   */
  amount(value, { setup: { currency } }) {
    const number = this.number(value, { minimumFractionDigits: value.includes(".") ? 2 : 0, maximumFractionDigits: 6 });
    if (!currency) return number;
    const leads = this.#locale.startsWith("en") && /[$£¥]/.test(currency);
    return leads ? number.replace(/^-?/, (sign) => sign + currency) : `${number}\u00a0${currency}`;
  }

  /**
   * Two digits, or more where rounding would turn "nearly all" into "all".
   * @param {number} part
   * @param {number} whole
   */
  share(part, whole) {
    const share = whole === 0 ? 0 : part / whole;
    const nines = share < 1 ? Math.ceil(-Math.log10(1 - share)) : 0;
    return this.number(share, { style: "percent", maximumSignificantDigits: Math.max(2, nines) });
  }

  /** @param {number | string} percent */
  percent(percent) {
    return this.number(Number(percent) / 100, { style: "percent", maximumFractionDigits: 6 });
  }

  /**
   * "36 hours", or "3 days 4 hours": at most two units, rounded up so that it is never too little.
   * @param {number} seconds
   * @param {"long" | "short" | "narrow"} [unitDisplay]
   * @returns {string}
   */
  duration(seconds, unitDisplay = "long") {
    const part = (/** @type {number} */ count, /** @type {string} */ unit) =>
      this.number(count, { style: "unit", unit, unitDisplay }).replace(" ", "\u00a0");
    if (seconds < 0) return `−${this.duration(-seconds, unitDisplay)}`;
    if (seconds > DAY && seconds < 2 * DAY && seconds % 3600 === 0) return part(seconds / 3600, "hour");
    const at = UNITS.findIndex(([size]) => seconds >= size);
    const [size, unit] = UNITS[at] ?? [DAY, "day"];
    if (seconds % size === 0) return part(seconds / size, unit);
    const [smallSize, smallUnit] = UNITS[at + 1] ?? [1, "second"];
    if (seconds % smallSize !== 0) return this.duration(Math.ceil(seconds / smallSize) * smallSize, unitDisplay);
    return `${part(Math.floor(seconds / size), unit)} ${part((seconds % size) / smallSize, smallUnit)}`;
  }

  /** @param {string} time a date or a time as the engine writes it */
  date(time) {
    const at = Date.parse(`${time.slice(0, 10)}T00:00Z`);
    return Number.isNaN(at) ? time : this.#dates.format(at).replaceAll(" ", "\u00a0");
  }

  /** @param {string[]} items */
  list(items) {
    return new Intl.ListFormat(this.#locale).format(items);
  }
}
