// What a lesson's workbench holds besides its edits. It is stored in the browser, and is no part of a progress file.

import { isEdits } from "../../element/shapes.js";
import type { Edits } from "../../element/source.js";
import { store } from "../../ui/store/store.js";
import type { Snapshot } from "../../workbench/snapshot.js";
import type { Part } from "./file.js";

export interface Unfinished {
  /** Edits that were saved before being played. If they change rows, the scenario's own answers have yet to follow. */
  rows?: { typed: Edits; played: Edits };
  /** A cell's last keys, the open tab and file, and the prompt's lines. The workbench checks them. */
  view?: Partial<Pick<Snapshot, "cells" | "tab" | "path" | "line" | "lines">>;
}

export function readUnfinished(lesson: string, part: Part): Unfinished {
  const { rows, view } = Object(store.read("progress", idOf(lesson, part), JSON.parse));
  return {
    rows: isEdits(rows?.typed) && isEdits(rows.played) ? rows : undefined,
    view,
  };
}

export function writeUnfinished(lesson: string, part: Part, unfinished: Unfinished): void {
  store.write("progress", idOf(lesson, part), JSON.stringify(unfinished));
}

function idOf(lesson: string, part: Part): string {
  return `unfinished.${part}.${lesson}`;
}
