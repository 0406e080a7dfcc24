// Progress in the site's store. Each lesson has its own entry, which is read again before every change, so two tabs never
// write over each other.

import { store, type Trouble } from "../../ui/store/store.js";
import { type LessonWork, NO_WORK, type Progress, readWork } from "./file.js";
import { merge } from "./merge.js";

const NAME = "name";
const LESSON = "lesson.";

export interface Imported {
  lessons: string[];
  /** The lessons in which a version had to be set aside. */
  setAside: string[];
}

export class ProgressRecord {
  /** What the browser held when each entry was last written from here. */
  readonly #seen = new Map<string, string | undefined>();
  #exportedSinceChange = false;

  constructor(changed: () => void) {
    store.watch(({ elsewhere }) => {
      if (elsewhere) this.#joinOtherTab();
      changed();
    });
    addEventListener("beforeunload", (event) => {
      if (store.trouble("progress") && !this.#exportedSinceChange) event.preventDefault();
    });
  }

  /** Why work is, or would be, in this page only. */
  get trouble(): Trouble | undefined {
    return store.blocked ? "blocked" : store.trouble("progress");
  }

  get name(): string {
    return store.read("progress", NAME, String) ?? "";
  }

  set name(name: string) {
    this.#write(NAME, name);
  }

  work(lesson: string): LessonWork {
    return store.read("progress", LESSON + lesson, parse) ?? NO_WORK;
  }

  change(lesson: string, change: (work: LessonWork) => Partial<LessonWork>): void {
    const work = this.work(lesson);
    const text = JSON.stringify({ ...work, ...change(work) });
    if (text !== JSON.stringify(work)) this.#write(LESSON + lesson, text);
  }

  /** Every lesson with any work, even one that this copy of the course does not have. */
  lessons(): string[] {
    return store.ids("progress").flatMap((id) => (id.startsWith(LESSON) ? [id.slice(LESSON.length)] : []));
  }

  export(): Progress {
    this.#exportedSinceChange = true;
    const lessons = new Map(this.lessons().map((lesson) => [lesson, this.work(lesson)]));
    return { name: this.name.trim(), exported: new Date(), lessons };
  }

  /** A name that is already here stays. */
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
    if (name && !this.name.trim()) this.name = name;
    return { lessons: [...lessons.keys()], setAside };
  }

  /** For the next learner on a shared computer. */
  erase(): void {
    for (const id of store.ids("progress")) store.remove("progress", id);
  }

  #write(id: string, text: string): void {
    this.#exportedSinceChange = false;
    store.write("progress", id, text);
    this.#seen.set(id, store.readStored("progress", id, String));
  }

  /** The other tab never saw what this one could not store. */
  #joinOtherTab(): void {
    for (const lesson of this.lessons()) {
      const id = LESSON + lesson;
      if (!store.isUnsaved("progress", id) || store.readStored("progress", id, String) === this.#seen.get(id)) continue;
      const theirs = store.readStored("progress", id, parse);
      if (theirs) this.change(lesson, (ours) => merge(theirs, ours));
    }
  }
}

function parse(text: string): LessonWork {
  return readWork(JSON.parse(text));
}
