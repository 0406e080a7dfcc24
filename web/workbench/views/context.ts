import type { TemplateResult } from "lit";
import type { Formatter } from "../../../lib/shared/format.js";
import type { Changes } from "../../element/options.js";
import type { Edits } from "../../element/source.js";
import type { Files } from "../../engine/client.js";
import type { Channel } from "../channel.js";
import type { EditedFiles } from "../draft.js";
import type { Inspector } from "../inspector.js";
import type { Messages } from "../messages/index.js";
import type { Viewpoint } from "../wasm.js";

/** What each view of the workbench draws from, and may do. */
export interface ViewContext {
  draft: EditedFiles;
  inspector: Inspector;
  /** For what the reader asks outright: a change of rows, a line at the prompt. */
  actions: Channel;
  editable?: string[];
  step: number;
  say: Messages;
  format: Formatter;
  /** The scenario as it is now, with the edits in it. */
  files(): Files;
  viewpoint(): Viewpoint;
  stepChooser(): unknown;
  failure(thrown: unknown): TemplateResult;
  /** `typedIn` is the file, when the change is a key press. */
  edit(edits: Edits, typedIn?: string): void;
  /** Has the draft played as it is now. */
  report(): void;
  /** See `LookbackWorkbench.settled`. */
  settled(): Promise<void>;
  /** Resolves once the outline has the rows that were last reported. */
  rowsRead(): Promise<void>;
  /** What the latest typing in a data file did to the scenario's own answers, if anything. */
  restated(): string;
  /** Edits the files and moves some controls, as one change to undo. */
  apply(edits: Edits, changes: Changes): void;
  goTo(step: number): void;
  /** Shows a file in the editor. */
  open(path: string): void;
  redraw(): void;
  /** Redraws, then looks for an element. */
  find<Found extends HTMLElement>(selector: string): Promise<Found | null>;
}

export async function focusOn(context: ViewContext, selector: string): Promise<void> {
  (await context.find(selector))?.focus();
}
