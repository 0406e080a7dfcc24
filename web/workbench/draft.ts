import type { Changes } from "../element/options.js";
import type { Edits } from "../element/source.js";
import type { Files } from "../engine/client.js";

/** Keys pressed in one file with no longer pause than this are undone together. */
const PAUSE_MS = 1200;
const KEPT_VERSIONS = 200;

export function sameEdits(a: Edits, b: Edits): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}

/** Controls and what-ifs that a change moved along with the files. */
interface Move {
  from: Changes;
  to: Changes;
}

/** Where Undo or Redo leads, and what it does to the controls on the way. */
export interface Version {
  edits: Edits;
  move?: Move;
}

/** A scenario's files, as `withTexts` gives them, and the reader's edits to them, with one history for every kind of change. */
export class EditedFiles {
  readonly #files: Files;
  #past: Version[] = [];
  #future: Version[] = [];
  #typing?: { path: string; at: number };
  edits: Edits;

  constructor(files: Files, edits: Edits) {
    this.#files = files;
    this.edits = edits;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  paths(): string[] {
    return Object.keys({ ...this.#files, ...this.edits }).filter((path) => this.edits[path] !== null);
  }

  isEdited(path: string): boolean {
    return Object.hasOwn(this.edits, path);
  }

  isOriginal(path: string): boolean {
    return Object.hasOwn(this.#files, path);
  }

  text(path: string): string {
    return this.isEdited(path) ? (this.edits[path] ?? "") : (this.#original(path) ?? "");
  }

  /** The edits that there would be with this text in a file. A file that is as it was needs none. */
  withFile(path: string, text: string | undefined): Edits {
    const { [path]: _, ...others } = this.edits;
    return text === undefined || text === this.#original(path) ? others : { ...others, [path]: text };
  }

  /** Says whether anything changed. `typedIn` is the file, when the change is a key press. */
  set(edits: Edits, typedIn?: string, move?: Move): boolean {
    if (!move && sameEdits(edits, this.edits)) return false;
    const at = performance.now();
    const continues = typedIn && this.#typing?.path === typedIn && at - this.#typing.at < PAUSE_MS;
    if (!continues) this.#past = [...this.#past.slice(-KEPT_VERSIONS), { edits: this.edits, move: reversed(move) }];
    this.#typing = typedIn ? { path: typedIn, at } : undefined;
    this.#future = [];
    this.edits = edits;
    return true;
  }

  /** Takes the latest change back, leaving nothing to redo. */
  retract(): void {
    this.edits = this.#past.pop()?.edits ?? this.edits;
  }

  get history(): { past: Version[]; future: Version[] } {
    return { past: this.#past, future: this.#future };
  }

  set history({ past, future }: { past: Version[]; future: Version[] }) {
    this.#past = past;
    this.#future = future;
  }

  /** Puts `amended` in the place of a version, wherever it now is in the history. */
  amend(version: Edits, amended: Edits): void {
    const swap = (edits: Edits) => (edits === version ? amended : edits);
    for (const kept of [...this.#past, ...this.#future]) kept.edits = swap(kept.edits);
    this.edits = swap(this.edits);
  }

  /** Like `redo`, it gives the positions that controls must take. */
  undo(): Changes | undefined {
    return this.#travel(this.#past, this.#future);
  }

  redo(): Changes | undefined {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: Version[], to: Version[]): Changes | undefined {
    const version = from.pop();
    if (!version) return undefined;
    to.push({ edits: this.edits, move: reversed(version.move) });
    this.edits = version.edits;
    this.#typing = undefined;
    return version.move?.to;
  }

  /** As the engine reads it: no byte-order mark, and `\n` at the end of each line. */
  #original(path: string): string | undefined {
    const content = this.isOriginal(path) ? this.#files[path] : undefined;
    const text = content instanceof Uint8Array ? "" : content;
    return text?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  }
}

function reversed(move: Move | undefined): Move | undefined {
  return move && { from: move.to, to: move.from };
}
