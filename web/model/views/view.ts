import type { Formatter } from "../../ui/format.js";
import type { Language } from "../../ui/language.js";
import type { Messages } from "../messages/en.js";
import type { Session } from "../session.js";

/** What every view is given. */
export interface View {
  session: Session;
  say: Messages;
  format: Formatter;
  language: Language;
}

/** A length of time, in the largest unit that divides it. */
export function lengthOf(seconds: number, format: Formatter): string {
  if (seconds % 86_400 === 0) return format.duration(seconds / 86_400, "day");
  return seconds % 3600 === 0 ? format.duration(seconds / 3600, "hour") : format.duration(seconds / 60, "minute");
}
