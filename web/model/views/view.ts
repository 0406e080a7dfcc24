import type { Formatter } from "../../../lib/shared/format.js";
import type { Messages } from "../messages/en.js";
import type { ModelSession } from "../session.js";

/** What every view is given. */
export interface ModelView {
  session: ModelSession;
  say: Messages;
  format: Formatter;
}
