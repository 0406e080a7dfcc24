// Progress in the browser's storage. Each lesson has its own entry, which is read again before every change, so two
// tabs never write over each other. What cannot be stored stays in memory, and is tried again with the next change.

import { NO_WORK, type Progress, readWork, VERSION, type Work } from "./file.js";
import { merge } from "./merge.js";

const PREFIX = `lookback.progress.${VERSION}.`;
const NAME = `${PREFIX}name`;
const LESSON = `${PREFIX}lesson.`;

export type Trouble = "blocked" | "full";

export interface Imported {
  lessons: string[];
  /** The lessons in which a version had to be set aside. */
  setAside: string[];
  /** The name that the file's replaced. */
  formerName?: string;
}

export class Store {
  /** Why some work is in this page only. */
  trouble?: Trouble;

  readonly #changed: () => void;
  readonly #unsaved = new Map<string, string>();
  #exportedSinceChange = false;

  constructor(changed: () => void) {
    this.#changed = changed;
    if (!storage()) this.trouble = "blocked";
    addEventListener("storage", ({ key }) => this.#fromAnotherTab(key));
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved.size > 0 && !this.#exportedSinceChange) event.preventDefault();
    });
  }

  get name(): string {
    return this.#read(NAME) ?? "";
  }

  set name(name: string) {
    this.#write(NAME, name);
  }

  work(lesson: string): Work {
    return parsed(this.#read(LESSON + lesson));
  }

  change(lesson: string, change: (work: Work) => Partial<Work>): void {
    const work = this.work(lesson);
    const text = JSON.stringify({ ...work, ...change(work) });
    if (text !== JSON.stringify(work)) this.#write(LESSON + lesson, text);
  }

  /** Every lesson with any work, even one that this copy of the course does not have. */
  lessons(): string[] {
    const keys = new Set([...Object.keys(storage() ?? {}), ...this.#unsaved.keys()]);
    return [...keys].flatMap((key) => (key.startsWith(LESSON) ? [key.slice(LESSON.length)] : [])).sort();
  }

  export(): Progress {
    this.#exportedSinceChange = true;
    const lessons = new Map(this.lessons().map((lesson) => [lesson, this.work(lesson)]));
    return { name: this.name.trim(), exported: new Date(), lessons };
  }

  import({ name, lessons }: Progress): Imported {
    const setAside: string[] = [];
    for (const [lesson, theirs] of lessons) {
      const ours = this.work(lesson);
      const merged = merge(ours, theirs);
      if (JSON.stringify(merged.set_aside) !== JSON.stringify(ours.set_aside) && merged.set_aside.length > 0) {
        setAside.push(lesson);
      }
      this.change(lesson, () => merged);
    }
    const former = this.name.trim();
    if (name) this.name = name;
    return {
      lessons: [...lessons.keys()],
      setAside,
      formerName: name && former && name !== former ? former : undefined,
    };
  }

  /** For the next learner on a shared computer. */
  erase(): void {
    for (const key of [NAME, ...this.lessons().map((lesson) => LESSON + lesson)]) storage()?.removeItem(key);
    this.#unsaved.clear();
    this.trouble = storage() ? undefined : "blocked";
    this.#changed();
  }

  #read(key: string): string | null | undefined {
    return this.#unsaved.get(key) ?? storage()?.getItem(key);
  }

  #write(key: string, text: string): void {
    this.#unsaved.set(key, text);
    this.#exportedSinceChange = false;
    this.trouble = undefined;
    for (const entry of this.#unsaved) {
      try {
        localStorage.setItem(...entry);
        this.#unsaved.delete(entry[0]);
      } catch (error) {
        this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
    this.#changed();
  }

  #fromAnotherTab(key: string | null): void {
    if (key !== null && !key.startsWith(PREFIX)) return;
    const ours = key?.startsWith(LESSON) ? this.#unsaved.get(key) : undefined;
    // The other tab never saw what this one could not store.
    if (key && ours) this.#unsaved.set(key, JSON.stringify(merge(parsed(storage()?.getItem(key)), parsed(ours))));
    this.#changed();
  }
}

function storage(): Storage | undefined {
  try {
    localStorage.getItem(NAME);
    return localStorage;
  } catch {
    return undefined;
  }
}

function parsed(text: string | null | undefined): Work {
  try {
    return text ? readWork(JSON.parse(text)) : NO_WORK;
  } catch {
    return NO_WORK;
  }
}
