import { isChanges, isEdits, isText } from "../element/shapes.js";
import type { Edits } from "../element/source.js";
import type { Version } from "./draft.js";
import type { TypedCell } from "./views/cells.js";
import type { Delay } from "./views/rows.js";
import { TABS, type Tab } from "./views/toolbar.js";

/** What a workbench holds besides the edits that its host knows of, as JSON. */
export interface Snapshot {
  /** The edits to the last key press, when they are ahead of the host's. */
  typed?: Edits;
  /** The last keys in the grid, which are not in the edits yet. */
  cells: TypedCell[];
  /** What is typed in the form for a new file. */
  name?: string;
  delay?: Delay;
  past: Version[];
  future: Version[];
  /** The prompt's unfinished line, and those before it. */
  line: string;
  lines: string[];
  tab: Tab;
  path?: string;
}

/** The browser gives a whole site about five million characters. */
const MOST_CHARACTERS = 100_000;

/** The last items that are small enough to store. The very last is always among them. */
export function latest<Item>(items: Item[]): Item[] {
  let size = 0;
  const lastLeftOut = items.findLastIndex((item, at) => {
    size += JSON.stringify(item).length;
    return size > MOST_CHARACTERS && at < items.length - 1;
  });
  return items.slice(lastLeftOut + 1);
}

/** It comes from storage, so each part that is unfit is left out. */
export function readSnapshot(json: unknown): Snapshot {
  const { typed, cells, name, delay, past, future, line, lines, tab, path }: Record<string, unknown> = Object(json);
  const listOf = <Item>(list: unknown, holds: (item: unknown) => item is Item) =>
    Array.isArray(list) ? list.filter(holds) : [];
  return {
    typed: isEdits(typed) ? typed : undefined,
    cells: listOf(cells, isTypedCell),
    name: isText(name) ? name : undefined,
    delay: isDelay(delay) ? delay : undefined,
    past: listOf(past, isVersion),
    future: listOf(future, isVersion),
    line: isText(line) ? line : "",
    lines: listOf(lines, isText),
    tab: TABS.find((known) => known === tab) ?? "files",
    path: isText(path) ? path : undefined,
  };
}

function isVersion(json: unknown): json is Version {
  const { edits, move } = Object(json);
  return isEdits(edits) && (move === undefined || (isChanges(move?.from) && isChanges(move.to)));
}

function isIndex(json: unknown): json is number {
  return Number.isInteger(json) && Number(json) >= 0;
}

function isDelay(json: unknown): json is Delay {
  const { path, position, days, columns } = Object(json);
  return [path, days].every(isText) && Array.isArray(columns) && [position, ...columns].every(isIndex);
}

function isTypedCell(json: unknown): json is TypedCell {
  const { cell, step, text } = Object(json);
  return [text, cell?.path].every(isText) && [step, cell.row, cell.column].every(isIndex);
}
