// The site's one store, in the browser's storage. Only the site imports it: an embedded element stores nothing.
//
//   store.write("progress", "lesson.orders", JSON.stringify(work)); // stored at once
//   store.read("progress", "lesson.orders", (text) => readWork(JSON.parse(text))); // undefined if that throws
//   store.watch(() => redraw());
//
// Every tab sees the same entries, so read one again before changing it. What belongs to one tab is a `Draft`.

/** Each kind of entry, with the version of its format. It is in the key, so a later version's entries are never met. */
const VERSIONS = { preference: 1, progress: 1, workshop: 1, model: 1, advisor: 1 };

export type Kind = keyof typeof VERSIONS;

export type Trouble = "blocked" | "full";

/** Called after a change here, or in another tab. */
type Watcher = (change: { elsewhere: boolean }) => void;

const prefix = (kind: Kind): string => `lookback.${kind}.${VERSIONS[kind]}.`;

class Store {
  /** What the browser refused. It is read from here, and tried again with each change. */
  readonly #unsaved = new Map<string, string>();
  readonly #watchers = new Set<Watcher>();
  #refusal?: Trouble;
  #stopped = false;

  constructor() {
    addEventListener("storage", () => this.#tell(true));
  }

  /** Whether the browser lets the page store anything. */
  get blocked(): boolean {
    return !storage();
  }

  /** Why some entry of these kinds is in this page only, if one is. */
  trouble(...kinds: Kind[]): Trouble | undefined {
    const unsaved = [...this.#unsaved.keys()];
    return kinds.some((kind) => unsaved.some((key) => key.startsWith(prefix(kind)))) ? this.#refusal : undefined;
  }

  /** Anything may have been stored, so `parse` must check it, and throw if it is unfit. */
  read<Value>(kind: Kind, id: string, parse: (text: string) => Value): Value | undefined {
    return parsed(this.#unsaved.get(prefix(kind) + id), parse) ?? this.readStored(kind, id, parse);
  }

  /** The entry as other tabs see it: without a change that could not be stored. */
  readStored<Value>(kind: Kind, id: string, parse: (text: string) => Value): Value | undefined {
    return parsed(storage()?.getItem(prefix(kind) + id), parse);
  }

  /** Whether the entry has a change that could not be stored. */
  isUnsaved(kind: Kind, id: string): boolean {
    return this.#unsaved.has(prefix(kind) + id);
  }

  ids(kind: Kind): string[] {
    const keys = new Set([...Object.keys(storage() ?? {}), ...this.#unsaved.keys()]);
    return [...keys].flatMap((key) => (key.startsWith(prefix(kind)) ? [key.slice(prefix(kind).length)] : [])).sort();
  }

  write(kind: Kind, id: string, text: string): void {
    if (this.#stopped) return;
    this.#unsaved.set(prefix(kind) + id, text);
    this.#flush();
  }

  remove(kind: Kind, id: string): void {
    this.#unsaved.delete(prefix(kind) + id);
    storage()?.removeItem(prefix(kind) + id);
    this.#flush();
  }

  /** For a page that is about to go, and must leave nothing behind. */
  stopWriting(): void {
    this.#stopped = true;
    this.#unsaved.clear();
  }

  /** Returns the function that stops watching. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #flush(): void {
    for (const [key, text] of this.#unsaved) {
      try {
        localStorage.setItem(key, text);
        this.#unsaved.delete(key);
      } catch (error) {
        this.#refusal = troubleOf(error);
      }
    }
    this.#tell(false);
  }

  #tell(elsewhere: boolean): void {
    for (const watcher of this.#watchers) watcher({ elsewhere });
  }
}

export const store = new Store();

export function troubleOf(error: unknown): Trouble {
  return (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
}

/** Nothing, where the browser blocks it. */
export function storage(): Storage | undefined {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    return undefined;
  }
}

/** An entry that cannot be read counts as none. */
function parsed<Value>(text: string | null | undefined, parse: (text: string) => Value): Value | undefined {
  try {
    return typeof text === "string" ? parse(text) : undefined;
  } catch {
    return undefined;
  }
}
