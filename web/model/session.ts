// What the user has brought and said, and what the engine makes of it.

import type { Files } from "../../lib/api.js";
import { EngineError } from "../../lib/errors.js";
import { withRemote } from "../engine/remote.js";
import { BringError, bring, type Found, MAX_SAMPLE_BYTES } from "./bring.js";
import type { Adoption, Answers, ColumnType } from "./report.js";
import { Search } from "./search/search.js";
import type { Adopter } from "./wasm.js";

/** The model is read again once typing has paused for this long. */
const PAUSE_MS = 400;

const noAnswers = (): Answers => ({ model: null, adapter: null, needs: {}, as_inputs: [], columns: {}, samples: {} });

export class Session {
  readonly search: Search;
  /** The name of the folder or the zip. A pasted model has none. */
  project?: string;
  answers = noAnswers();
  adoption?: Adoption;
  /** Whether `adoption` is older than the last change. */
  reading = false;
  failure?: unknown;
  /** Why the last file that was offered was not taken. */
  refusal?: BringError["fault"];
  /** The files that a repair has edited, until the next change. */
  repaired?: string[];

  readonly #redraw: () => void;
  #files: Files = {};
  #samples: Files = {};
  #pastedPath = "models/my_model.sql";
  #work = new AbortController();
  #pause?: ReturnType<typeof setTimeout>;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.search = new Search(redraw);
  }

  /** The file in the editor. */
  get path(): string {
    return this.project === undefined ? this.#pastedPath : (this.adoption?.path ?? "");
  }

  get text(): string {
    return this.textOf(this.path);
  }

  textOf(path: string): string {
    const content = this.#files[path] ?? "";
    return (typeof content === "string" ? content : new TextDecoder().decode(content)).replace(/\r\n?/g, "\n");
  }

  /** The latest adoption, if the model runs. */
  get scenario(): Files | undefined {
    return (!this.reading && (this.adoption?.files as Files | null)) || undefined;
  }

  write(text: string): void {
    // What was said of one model does not hold for the next.
    if (this.project === undefined && !isEditOf(this.text, text)) this.#forget();
    this.change({ [this.path]: text }, PAUSE_MS);
  }

  change(files: Files, delay = 0): void {
    Object.assign(this.#files, files);
    this.read(delay);
  }

  repair(files: Files): void {
    this.change(files);
    this.repaired = Object.keys(files);
  }

  paste(text: string, name = "my_model"): void {
    this.#pastedPath = `models/${name.replace(/\W/g, "_")}.sql`;
    this.#start(undefined, { [this.#pastedPath]: text });
  }

  async open(found: Found[] | Promise<Found[]>): Promise<void> {
    try {
      const brought = await bring(await found);
      if ("text" in brought) this.paste(brought.text, brought.name);
      else this.#start(brought.name, brought.files);
    } catch (error) {
      this.#refuse(error);
    }
  }

  choose(model: string): void {
    this.answers.model = model;
    this.search.forget();
    this.read();
  }

  answer(changes: Partial<Answers>): void {
    Object.assign(this.answers, changes);
    this.read();
  }

  supply(id: string, value: string): void {
    this.answers.needs[id] = value;
    this.read(PAUSE_MS);
  }

  setColumn(table: string, column: string, type: ColumnType | null): void {
    this.answer({ columns: { ...this.answers.columns, [table]: { ...this.answers.columns[table], [column]: type } } });
  }

  cutAt(parent: string, asInput: boolean): void {
    const others = this.answers.as_inputs.filter((name) => name !== parent);
    this.answer({ as_inputs: asInput ? [...others, parent] : others });
  }

  async setSample(table: string, file?: File): Promise<void> {
    try {
      if (file && file.size > MAX_SAMPLE_BYTES) throw new BringError("large-sample");
      const bytes = file && new Uint8Array(await file.arrayBuffer());
      delete this.#samples[this.answers.samples[table] ?? ""];
      delete this.answers.samples[table];
      if (file && bytes) {
        const path = `.samples/${table}/${file.name}`;
        this.#samples[path] = bytes;
        this.answers.samples[table] = path;
      }
      this.read();
    } catch (error) {
      this.#refuse(error);
    }
  }

  read(delay = 0): void {
    clearTimeout(this.#pause);
    this.search.reset();
    this.refusal = this.repaired = undefined;
    this.reading = this.project !== undefined || this.text.trim() !== "";
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    if (this.reading) this.#pause = setTimeout(() => this.#adopt(signal), delay);
    else this.adoption = this.failure = undefined;
    this.#redraw();
  }

  async #adopt(signal: AbortSignal): Promise<void> {
    try {
      const files = { ...this.#files, ...this.#samples };
      const adoption = await withRemote<Adopter, Adoption>("full", "Adopter", [files], signal, (adopter) =>
        adopter.call("adopt", this.answers),
      );
      if (signal.aborted) return;
      [this.adoption, this.failure] = [adoption, undefined];
      await this.search.prepare(adoption);
    } catch (error) {
      if (error instanceof EngineError && error.code === "cancelled") return;
      [this.adoption, this.failure] = [undefined, error];
    }
    if (!signal.aborted) this.reading = false;
    this.#redraw();
  }

  #start(project: string | undefined, files: Files): void {
    [this.project, this.#files, this.adoption] = [project, files, undefined];
    this.#forget();
    this.read();
  }

  #forget(): void {
    [this.answers, this.#samples] = [noAnswers(), {}];
    this.search.forget();
  }

  #refuse(error: unknown): void {
    this.refusal = error instanceof BringError ? error.fault : "unreadable";
    this.#redraw();
  }
}

/** Whether `after` is an edit of `before`, and not another model: most of its lines are the same. */
function isEditOf(before: string, after: string): boolean {
  const [known, lines] = [new Set(before.split("\n")), after.split("\n").filter((line) => line.trim())];
  return (
    Math.abs(before.length - after.length) <= 1 || 2 * lines.filter((line) => known.has(line)).length > lines.length
  );
}
