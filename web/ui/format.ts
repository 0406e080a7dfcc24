import type { WindowUnit } from "../../lib/shared/generated/player.js";
import type { Language } from "./language.js";

/** A number, or the exact decimal text that the engine gives for one. */
type Amount = number | string;

const decimal = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const timestamp = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))?$/;
const dateLocales: Record<Language, string> = { en: "en-GB", fr: "fr" };

/** The milliseconds of a date or UTC timestamp as the engine writes them; NaN for any other text. */
export function parseTime(text: string | null): number {
  const [, date, time] = timestamp.exec(text ?? "") ?? [];
  return date ? Date.parse(`${date}T${time ?? "00:00"}Z`) : Number.NaN;
}

/** Numbers, money and times as one language writes them. Text that is none of these comes back unchanged. */
export class Formatter {
  readonly #language: Language;
  // Building an Intl formatter costs far more than using it, and a slider redraws on every frame.
  readonly #numbers = new Map<string, Intl.NumberFormat>();
  readonly #dates = new Map<string, Intl.DateTimeFormat>();

  constructor(language: Language) {
    this.#language = language;
  }

  number(amount: Amount, options: Intl.NumberFormatOptions = {}): string {
    if (typeof amount === "string" && !decimal.test(amount)) return amount;
    // Rounding must never turn a small gap into zero.
    const tiny = Number(amount) !== 0 && Math.abs(Number(amount)) < 0.01;
    const all = tiny ? { ...options, maximumSignificantDigits: 2 } : options;
    const format = cached(this.#numbers, all, () => new Intl.NumberFormat(this.#language, all));
    // Intl reads decimal text exactly, past the precision of a float.
    return format.format(amount as number);
  }

  /** Whole amounts have no decimals: "170 €", "$12.50". */
  money(amount: Amount, currency: string): string {
    if (!/^[a-z]{3}$/i.test(currency)) return `${this.number(amount)}\u00a0${currency}`;
    const options = { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" } as const;
    const text = this.number(amount, options);
    // English has no settled side for the euro sign; most of those who count in euros put it last.
    return text.replace(/^(-?)€(.*)$/, "$1$2\u00a0€");
  }

  /** "2 days"; a plain number for the unit `number`. */
  duration(amount: Amount, unit: WindowUnit): string {
    const options = unit === "number" ? {} : ({ style: "unit", unit, unitDisplay: "long" } as const);
    return this.number(amount, options).replace(" ", "\u00a0");
  }

  /** "2 Oct 08:00", in UTC. The year is left out when it is that of the time `near`. */
  time(text: string, near?: string): string {
    const at = parseTime(text);
    if (Number.isNaN(at)) return text;
    const clock = text.slice(11).replace(/^(\d\d:\d\d):00$/, "$1");
    const year = text.slice(0, 4) === near?.slice(0, 4) ? undefined : "numeric";
    const day = this.date(at, { day: "numeric", month: "short", year });
    return clock ? `${day}\u00a0${clock}` : day;
  }

  /** A row's name, into which the engine may have put a date or a timestamp. */
  name(label: string, near?: string): string {
    return label.replace(/(?<!\S)\d{4}-\d\d-\d\d(?: \d\d:\d\d:\d\d)?(?![^\s,)])/g, (time) => this.time(time, near));
  }

  /** The chosen fields of an instant, in UTC. */
  date(at: number, options: Intl.DateTimeFormatOptions): string {
    const create = () => new Intl.DateTimeFormat(dateLocales[this.#language], { ...options, timeZone: "UTC" });
    const text = cached(this.#dates, options, create).format(at).replaceAll(" ", "\u00a0");
    // French gives the first day of a month as an ordinal, which Intl does not.
    return this.#language === "fr" ? text.replace(/(?<![\d:])1(?=\u00a0\p{L})/u, "1er") : text;
  }

  list(items: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
    return new Intl.ListFormat(dateLocales[this.#language], { type }).format(items);
  }
}

const formatters = new Map<string, Formatter>();

export function formatter(language: Language): Formatter {
  return cached(formatters, language, () => new Formatter(language));
}

function cached<Value>(cache: Map<string, Value>, options: unknown, create: () => Value): Value {
  const key = JSON.stringify(options);
  const value = cache.get(key) ?? create();
  cache.set(key, value);
  return value;
}
