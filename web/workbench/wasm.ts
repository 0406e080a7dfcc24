// The workbench's class in crates/wasm, seen from JavaScript.

import type { Changed, Inspection, Outline, Reply, TableFixes } from "../../lib/shared/generated/workbench.js";
import type { Text } from "../../lib/shared/wasm/player.js";
import type { Settings } from "../element/options.js";
import type { Edits } from "../element/source.js";

/** What the reader is looking at. The step counts from 0, among those that are shown. */
export interface Viewpoint {
  edits: Edits;
  settings: Settings;
  step: number;
}

export type RowChange =
  | { kind: "set"; path: string; row: number; column: number; text: string }
  | { kind: "add"; path: string }
  | { kind: "delete"; path: string; row: number }
  | { kind: "delay"; path: string; row: number; days: number; columns: number[]; name: Text }
  | { kind: "add-step"; name: Text };

/** Its constructor takes the scenario's unedited files. */
export interface Workbench {
  outline(viewpoint: Viewpoint): Outline | null;
  inspect(viewpoint: Viewpoint, path: string): Inspection;
  change(viewpoint: Viewpoint, change: RowChange): Changed;
  restate(settled: Edits, edits: Edits): Changed;
  fixes(viewpoint: Viewpoint): TableFixes[];
  prompt(viewpoint: Viewpoint, earlier: string[], line: string): Reply;
}
