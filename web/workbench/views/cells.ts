import type { Changed } from "../../../lib/shared/generated/workbench.js";
import type { Edits } from "../../element/source.js";
import { EngineError } from "../../engine/client.js";
import { sameEdits } from "../draft.js";
import type { ViewContext } from "./context.js";

interface Cell {
  path: string;
  /** Its position in the file. */
  row: number;
  column: number;
}

export interface TypedCell {
  cell: Cell;
  step: number;
  text: string;
}

/** One stay in a cell. Each key is applied to the edits from before the first, so the stay is one change to undo. */
interface Entry extends TypedCell {
  /** The text that the draft holds. */
  written?: string;
  /** The text that the cell had. */
  original?: string;
  change?: { from: Edits; to: Changed };
}

/** Typing in the grid. The draft follows each key, and the scenario is played when the cell is left. */
export class CellTyping {
  readonly #done: (result: Changed | { failure: unknown }, context: ViewContext) => void;
  #open?: Entry;
  /** The entries that the grid's own rows do not show yet. */
  readonly #ahead = new Set<Entry>();
  readonly #commits = new Set<Promise<void>>();

  constructor(done: (result: Changed | { failure: unknown }, context: ViewContext) => void) {
    this.#done = done;
  }

  /** Whether the draft may hold a text that is not yet to be played. */
  get isPending(): boolean {
    return Boolean(this.#open) || this.#commits.size > 0;
  }

  /** What was typed and is not in the draft, since the engine has yet to answer. */
  get unwritten(): TypedCell[] {
    return [...this.#ahead].flatMap(({ cell, step, text, written }) => (text === written ? [] : { cell, step, text }));
  }

  resume(typed: TypedCell, context: ViewContext): void {
    this.#open = { ...typed };
    this.#ahead.add(this.#open);
    void this.commit(context);
  }

  text(cell: Cell, step: number): string | undefined {
    return [...this.#ahead].findLast((entry) => entry.step === step && isSame(entry.cell, cell))?.text;
  }

  type(cell: Cell, original: string, text: string, context: ViewContext): void {
    if (this.#open && !isSame(this.#open.cell, cell)) void this.commit(context);
    this.#open ??= { cell, step: context.step, text, written: original, original };
    this.#open.text = text;
    this.#ahead.add(this.#open);
    context.redraw();
    // A text that is refused may only be unfinished.
    write(this.#open, context).catch(() => {});
  }

  /** Resolves once all that was typed has been handed on. */
  async commit(context: ViewContext): Promise<void> {
    const entry = this.#open;
    this.#open = undefined;
    if (entry) {
      const commit = this.#finish(entry, context).then(() => {
        this.#commits.delete(commit);
        context.report();
        void this.#catchUp(entry, context);
      });
      this.#commits.add(commit);
    }
    await Promise.all(this.#commits);
  }

  async #finish(entry: Entry, context: ViewContext): Promise<void> {
    try {
      await write(entry, context);
      if (entry.change) this.#done(entry.change.to, context);
    } catch (failure) {
      // The first part of a text that is refused was never meant.
      const isRefused = failure instanceof EngineError && failure.code === "scenario";
      if (isRefused && isLatest(entry, context)) context.draft.retract();
      this.#done({ failure }, context);
    }
  }

  async #catchUp(entry: Entry, context: ViewContext): Promise<void> {
    await context.rowsRead();
    this.#ahead.delete(entry);
    context.redraw();
  }
}

function write(entry: Entry, context: ViewContext): Promise<void> {
  const { draft } = context;
  return context.actions.run(async (engine) => {
    while (entry.written !== entry.text) {
      const [{ text, cell, step }, present] = [entry, draft.edits];
      const earlier = isLatest(entry, context) ? entry.change : undefined;
      const from = earlier?.from ?? present;
      const to = await engine.call(
        "change",
        { ...context.viewpoint(), edits: from, step },
        { kind: "set", ...cell, text },
      );
      // The answer holds all the edits, and would wipe out any that came meanwhile.
      if (draft.edits !== present) continue;
      if (earlier) draft.retract();
      const isAsItWas = earlier && text === entry.original;
      entry.change = !isAsItWas && draft.set(to.edits) ? { from, to } : undefined;
      entry.written = text;
      context.redraw();
    }
  });
}

function isLatest({ change }: Entry, { draft }: ViewContext): boolean {
  return change !== undefined && sameEdits(change.to.edits, draft.edits);
}

function isSame(one: Cell, other: Cell): boolean {
  return one.path === other.path && one.row === other.row && one.column === other.column;
}
