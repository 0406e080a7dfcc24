// What crates/wasm exports, seen from JavaScript.

import type { CheckReport, Outcome, View } from "./report.js";

/** A text by language code. */
export type Text = View["title"];

/** A scenario that has been read. Its constructor takes the scenario's files. */
export interface Lab {
  title(): Text;
  play(options: { vars?: string; tables?: string[]; audit?: boolean }): Outcome;
  check(options: { vars?: string }): CheckReport;
  view(settings: Record<string, string>): View;
  sketch(settings: Record<string, string>): View;
  free(): void;
}
