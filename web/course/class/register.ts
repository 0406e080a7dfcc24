// A class's progress files, graded again. What a file says of its own grades counts for nothing.

import { filesUnder } from "../../../lib/packed.js";
import type { Edits } from "../../element/source.js";
import type { Files } from "../../engine/client.js";
import { type Mark, mark } from "../grading.js";
import { type Entry, loadMaterial } from "../library.js";
import { type FileFault, isEmpty, type Progress, ProgressError, readProgress, type Work } from "../progress/file.js";
import { unpacked } from "./archive.js";

/** The better of what was in a learner's editor and what they once had graded as correct. */
export interface Answer {
  edits: Edits;
  mark: Mark;
}

export interface Learner extends Progress {
  file: string;
  /** By lesson, as they are graded. */
  answers: Map<string, Answer>;
}

const BEST_FIRST: Mark["status"][] = ["passed", "over-par", "failed", "endless", "broken"];

export class Register {
  learners: Learner[] = [];
  /** The files of the last drop that were not taken. */
  refused: { file: string; fault: FileFault | "twice" }[] = [];
  /** What stopped the grading, through no fault of an answer. */
  failure?: unknown;

  readonly #entries: Entry[];
  readonly #changed: () => void;
  readonly #exercises = new Map<Entry, Files>();
  /** Many learners hand in the same answer. */
  readonly #marks = new Map<string, Mark>();
  #grading = false;

  constructor(entries: Entry[], changed: () => void) {
    this.#entries = entries.filter(({ exercise }) => exercise);
    this.#changed = changed;
  }

  /** The lessons in which someone has an answer. */
  lessons(): Entry[] {
    return this.#entries.filter((entry) => this.learners.some((learner) => hasAnswer(learner, entry)));
  }

  /** The answers that await their grade. */
  waiting(): [Learner, Entry][] {
    return this.learners.flatMap((learner) =>
      this.#entries
        .filter((entry) => hasAnswer(learner, entry) && !learner.answers.has(entry.name))
        .map((entry): [Learner, Entry] => [learner, entry]),
    );
  }

  /** How many of a learner's lessons this copy of the course does not have. */
  unknownLessons({ lessons }: Learner): number {
    const isKnown = (name: string) => this.#entries.some((entry) => entry.name === name);
    return [...lessons].filter(([name, work]) => attempts(work).length > 0 && !isKnown(name)).length;
  }

  async add(files: File[]): Promise<void> {
    this.refused = [];
    const refuse = (file: File, error: unknown) => {
      if (!(error instanceof ProgressError)) throw error;
      this.refused.push({ file: file.name, fault: error.fault });
      return [];
    };
    const opened = files.map((file) => unpacked(file).catch((error) => refuse(file, error)));
    for (const file of (await Promise.all(opened)).flat()) {
      try {
        const learner = { ...(await readProgress(file)), file: file.name, answers: new Map() };
        const isSame = (other: Learner) => identity(other) === identity(learner);
        if (this.learners.some(isSame)) this.refused.push({ file: file.name, fault: "twice" });
        else this.learners.push(learner);
      } catch (error) {
        refuse(file, error);
      }
    }
    this.learners.sort((a, b) => a.name.localeCompare(b.name) || a.file.localeCompare(b.file));
    await this.grade();
  }

  remove(learner: Learner): void {
    this.learners = this.learners.filter((other) => other !== learner);
    this.#changed();
  }

  /** Grades one answer at a time, until none is waiting. */
  async grade(): Promise<void> {
    this.failure = undefined;
    this.#changed();
    if (this.#grading) return;
    this.#grading = true;
    try {
      for (let [next] = this.waiting(); next; [next] = this.waiting()) {
        const [learner, entry] = next;
        const answers: Answer[] = [];
        for (const edits of attempts(learner.lessons.get(entry.name)))
          answers.push({ edits, mark: await this.#mark(entry, edits) });
        const rank = ({ mark }: Answer) => BEST_FIRST.indexOf(mark.status);
        learner.answers.set(
          entry.name,
          answers.reduce((best, other) => (rank(other) < rank(best) ? other : best)),
        );
        this.#changed();
      }
    } catch (failure) {
      this.failure = failure;
    }
    this.#grading = false;
    this.#changed();
  }

  async #mark(entry: Entry, edits: Edits): Promise<Mark> {
    const exercise = this.#exercises.get(entry) ?? filesUnder(await loadMaterial(entry), "exercise");
    this.#exercises.set(entry, exercise);
    const key = JSON.stringify([entry.name, edits]);
    const given = this.#marks.get(key) ?? (await mark(exercise, edits));
    this.#marks.set(key, given);
    return given;
  }
}

export function hasAnswer({ lessons }: Learner, { name }: Entry): boolean {
  return attempts(lessons.get(name)).length > 0;
}

/** Correct answers, within par or not. */
export function solved({ answers }: Learner): number {
  return [...answers.values()].filter(({ mark }) => mark.status === "passed" || mark.status === "over-par").length;
}

function attempts(work: Work | undefined): Edits[] {
  return [work?.exercise ?? {}, work?.best?.edits ?? {}].filter((edits) => !isEmpty(edits));
}

function identity({ name, exported, lessons }: Progress): string {
  return JSON.stringify([name, exported, [...lessons]]);
}
