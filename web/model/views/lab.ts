// A history in the player, with its what-ifs at hand.

import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Files } from "../../../lib/shared/api.js";

const PANELS = "figures steps timeline explanation what-if rows model";

/** Two reports of one search give equal texts in new objects, which must not undo what the reader has tried. */
function signatureOf(files: Files): string {
  return JSON.stringify(
    Object.entries(files).map(([path, content]) => [path, typeof content === "string" ? content : content.length]),
  );
}

interface History {
  files: Files;
  step?: number;
  vars?: Record<string, string>;
  /** Finding its what-ifs takes dozens of replays, so over an export they wait to be asked for. */
  isLarge?: boolean;
}

export function lab({ files, step, vars, isLarge }: History): unknown {
  // What was tried on one history names rows and runs that the next does not have.
  return keyed(
    signatureOf(files),
    html`<lookback-lab .files=${files} .step=${step} .vars=${vars} panels=${PANELS} .eager=${true}
      ?what-if-open=${!isLarge}></lookback-lab>`,
  );
}
