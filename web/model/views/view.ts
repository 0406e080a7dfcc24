import { nothing } from "lit";
import type { Formatter } from "../../../lib/shared/format.js";
import type { Messages as LabMessages } from "../../element/messages/index.js";
import { failure } from "../../element/views/failure.js";
import type { Messages } from "../messages/en.js";
import type { ModelSession } from "../session.js";

/** What every view is given. */
export interface ModelView {
  session: ModelSession;
  say: Messages;
  /** The player's words, for failures and causes. */
  labSay: LabMessages;
  format: Formatter;
  /** The section's width in pixels, since pictures are drawn to size. */
  width: number;
}

export function failed(thrown: unknown, { labSay }: ModelView, retry: () => void): unknown {
  return thrown ? failure(thrown, labSay, retry) : nothing;
}
