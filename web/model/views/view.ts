import type { Formatter } from "../../../lib/shared/format.js";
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
