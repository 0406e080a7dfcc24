// What the reader has chosen, and what the engine has answered. The views draw it and call it.

import { durationOption } from "../../lib/shared/durations.js";
import { cancelled, EngineError } from "../../lib/shared/errors.js";
import type {
  Dialect,
  Options,
  Point,
  Preview,
  Reason,
  Report,
  SampleShape,
  SqlRequest,
} from "../../lib/shared/generated/window.js";
import type { WindowAdvisor, WindowProblem } from "../../lib/shared/wasm/window.js";
import { timeOfDay } from "../../lib/shared/window/figures.js";
import type { Remote } from "../engine/remote.js";
import type { Found } from "../ui/drop.js";
import { randomName } from "../ui/store/visit.js";
import { Engine, type Sql } from "./engine.js";
import { handOver } from "./handover.js";
import { type AdvisorWork, type Data, type DataOrigin, nameOfTable, type WarehouseTable } from "./work.js";
import { AdvisorWorkspace } from "./workspace.js";

/** These are about which column is which, so the text itself has been read. */
const ABOUT_COLUMNS: Reason["code"][] = ["no_column", "ambiguous_column"];

export class AdvisorSession {
  readonly workspace: AdvisorWorkspace;
  preview?: Preview;
  report?: Report;
  /** The `is_incremental()` block for the window that the report judges. */
  block?: Sql;
  query?: Sql;
  /** Why there is no report. */
  failure?: unknown;
  /** From 0 to 1 while the engine works. */
  progress?: number;
  /** Whether data that the reader had kept is being fetched. */
  isRecalling = false;

  readonly #redraw: () => void;
  readonly #engine = new Engine();
  /** Counts the changes, so that an answer to an older question is dropped. */
  #question = 0;
  #cancelledAt = -1;
  /** Whether there is a change that the engine has not been asked about. */
  #isAhead = false;
  #answering?: Promise<void>;
  #querying?: Promise<void>;
  /** Whether the box closes as soon as its text has been read. */
  #isSubmitted = false;
  #isReshaped = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.workspace = new AdvisorWorkspace(redraw);
    void this.resume(this.work);
  }

  get work(): AdvisorWork {
    return this.workspace.work;
  }

  get options(): Options {
    return this.work.data?.options ?? {};
  }

  /** Whether there is data to read. After a reload, `work.data` may be only a name and settings. */
  get isOpen(): boolean {
    return this.work.data?.kind === "sample" || this.workspace.content !== undefined;
  }

  /** The window that the answer is about. */
  get window(): number {
    return this.work.data?.tried ?? this.work.current;
  }

  /** The point of that window; while that is being worked out, the last one. */
  get point(): Point | undefined {
    const { windows = [], current } = this.report ?? {};
    return windows.find((point) => point.window_seconds === this.window) ?? current ?? undefined;
  }

  /** Goes on with saved work. */
  async resume(work: AdvisorWork): Promise<void> {
    this.#clear();
    this.workspace.keepChoice.leave();
    [this.workspace.work, this.workspace.earlier, this.query, this.isRecalling] = [work, undefined, undefined, true];
    await this.workspace.recall();
    this.isRecalling = false;
    this.#askAll();
  }

  go(route: DataOrigin): void {
    this.close();
    this.work.route = route;
    if (route === "sample") {
      this.workspace.hold({ kind: "sample", name: "sample.csv", id: "sample", size: 0, options: { rows: "versions" } });
    }
    this.#askAll();
  }

  /** Opens one file, or the parts of one table. */
  open(found: Found[]): void {
    if (this.work.route === "sample") this.work.route = "file";
    this.close();
    // A file that is kept in the browser keeps only its name, and the engine goes by its whole path.
    const files = found
      .toSorted(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
      .map(([path, file]) => new File([file], path, { lastModified: file.lastModified }));
    const name = nameOfTable(files.map((file) => file.name));
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const id = [name, size, files[0]?.lastModified].join(" ");
    this.workspace.hold({ kind: "file", name, id, size, options: {} }, files);
    void this.ask();
  }

  /** Notes what is in the box: text to be read, or the pasted data that is being mended. */
  type(text: string): void {
    if (this.work.data?.box === undefined) this.work.unread = text;
    else this.work.data.box = text;
    this.#changed();
  }

  /** Reads what is in the box. */
  read(name: string): void {
    const { data: before, unread } = this.work;
    const text = before?.box ?? unread;
    const data: Data = { kind: "pasted", name, id: randomName(), size: text.length, options: {}, box: text };
    if (before?.box === undefined) {
      this.close();
      this.work.unread = "";
    } else {
      this.#clear();
      data.id = before.id;
      if (before.columns) this.workspace.earlier = before;
    }
    this.workspace.hold(data, text);
    this.#isSubmitted = true;
    void this.ask();
    if (before?.id === data.id && this.workspace.keepChoice.isOn) this.workspace.keep(true);
  }

  /** Puts the pasted data back in its box. */
  mend(): void {
    const [{ data }, { content }] = [this.work, this.workspace];
    if (data && typeof content === "string") data.box ??= content;
    this.#changed();
  }

  close(): void {
    this.#clear();
    this.workspace.release();
    this.#changed();
  }

  /** Replaces the sample, and keeps the last answer on screen meanwhile. */
  reshape(change: Partial<SampleShape>): void {
    Object.assign(this.work.shape, change);
    this.#isReshaped = true;
    void this.ask();
  }

  change(options: Options): void {
    this.note(options);
    // Another order makes other rows unreadable, which the reader has not agreed to leave out.
    if (options.date_order) this.note({ skip_bad_rows: false });
    if (options.sheet !== undefined && options.sheet !== this.preview?.sheets[0]) this.preview = undefined;
    void this.ask();
  }

  /** Takes what is still being typed. `ask` then brings the answer up to date. */
  note(options: Options): void {
    const { data } = this.work;
    if (data) Object.assign(data, { options: { ...data.options, ...options }, isChanged: true });
    this.#noted();
  }

  noteSource(source: string | undefined): void {
    this.work.source = source;
    this.#noted();
  }

  /** Moves to a window that the report has, which needs no engine. `ask` then brings the rest up to date. */
  slide(seconds: number): void {
    if (this.work.data) this.work.data.tried = seconds === this.work.current ? undefined : seconds;
    this.#noted();
  }

  tryWindow(seconds: number): void {
    this.slide(seconds);
    void this.ask();
  }

  setCurrent(seconds: number, unit: number): void {
    [this.work.current, this.work.unit] = [seconds, unit];
    this.slide(seconds);
    this.#askAll();
  }

  setDialect(dialect: Dialect): void {
    this.work.dialect = dialect;
    this.#askAll();
  }

  /** Gives the data the settings of the data before it. */
  takeEarlier(): void {
    if (this.work.data) this.workspace.takeEarlier(this.work.data);
    void this.ask();
  }

  /** Answers the latest question. Changes made meanwhile are answered together, afterwards. */
  ask(): Promise<void> {
    this.#question++;
    this.#isAhead = false;
    this.#changed();
    this.#answering ??= this.#answerAll();
    return this.#answering;
  }

  /** Resolves once the report, the block and the query answer all that is on screen. */
  async settle(): Promise<void> {
    while (this.#isAhead || this.#answering || this.#querying) {
      await Promise.all([this.#isAhead ? this.ask() : this.#answering, this.#querying]);
    }
  }

  /** Stops the engine at once. The file stays open, and `ask` starts again. */
  cancel(): void {
    this.#release();
    this.#cancelledAt = this.#question;
    this.#fail(cancelled());
  }

  /** After a cancellation or a failed download. */
  retry(): void {
    this.#release();
    void this.ask();
  }

  async missedRows(): Promise<Uint8Array<ArrayBuffer> | undefined> {
    try {
      this.#showProgress(0);
      return await (await this.#engine.advisor)?.call("missed", this.#request(), (done) => this.#showProgress(done));
    } catch (failure) {
      if (!isCancellation(failure)) this.#fail(failure);
      return undefined;
    } finally {
      this.#showProgress(undefined);
    }
  }

  /** Goes on to "Your model" with this table, and with what has been said of it. */
  async addModel(): Promise<void> {
    const [{ data }, { options }] = [this.work, this];
    try {
      const file = data && (await this.#oneFile(data));
      if (!file) return;
      const { arrival, key = [], every, at, amount, zone, arrival_zone, date_order, decimal_mark } = options;
      const reading = [zone, arrival_zone, date_order, decimal_mark, options.skip_bad_rows, options.leave_out?.length];
      const [columns, hadReadingOptions] = [data.columns ?? [], reading.some(Boolean)];
      handOver({ file, columns, arrival, key, every, at, amount, hadReadingOptions });
    } catch (failure) {
      if (!isCancellation(failure)) this.#fail(failure);
    }
  }

  writeQuery(options: Options = {}, place: Partial<WarehouseTable> = {}): void {
    const { work } = this;
    Object.assign(work.queryOptions, options);
    Object.assign(work.place, place);
    this.#changed();
    const { filter, arrival } = work.queryOptions;
    const request: SqlRequest = { kind: arrival ? "summary" : "drift", dialect: work.dialect, ...work.place };
    const isComplete = work.place.table && filter && (arrival || work.place.model);
    const asked = { ...work.queryOptions, current: durationOption(work.current) };
    const querying = Promise.resolve(isComplete ? this.#engine.sql(request, asked) : undefined).then((query) => {
      if (this.#querying === querying) [this.query, this.#querying] = [query, undefined];
      this.#redraw();
    });
    this.#querying = querying;
  }

  /** Leaves a file that cannot be used for the query, with the names that it has taught us. */
  moveToWarehouse(): void {
    const { filter, arrival, amount, every, at, operator, anchor } = this.options;
    this.go("warehouse");
    this.writeQuery({ filter, arrival, amount, every, at, operator, anchor, leave_out: undefined });
  }

  leaveOut(days: string[]): void {
    const { leave_out = [] } = this.preview?.is_summary ? this.work.queryOptions : this.options;
    this.#changeOrRewrite({ leave_out: [...leave_out, ...days] });
  }

  /** Leaves future dates out of the watermark. */
  unfreeze(): void {
    this.#changeOrRewrite({ anchor: "past" });
  }

  /** A file is asked again. A summary needs another query, which starts from what the summary says of the last. */
  #changeOrRewrite(options: Options): void {
    const setup = this.report?.setup;
    if (!setup?.is_summary) {
      this.change(options);
      return;
    }
    const { columns, operator, anchor } = setup;
    const name = (role: "filter" | "arrival" | "amount") => columns[role] ?? this.work.queryOptions[role];
    const names = { filter: name("filter"), arrival: name("arrival"), amount: name("amount") };
    const schedule = { every: durationOption(setup.every_seconds), at: timeOfDay(setup.at_seconds), operator, anchor };
    this.go("warehouse");
    this.writeQuery({ ...names, ...schedule, ...options }, { zone: setup.zone ?? this.work.place.zone });
  }

  /** A replay takes one file for a table, so parts, and one sheet among several, are written out as CSV. */
  async #oneFile({ name }: Data): Promise<File | undefined> {
    const { content } = this.workspace;
    if (typeof content === "string") return new File([content], "pasted.csv");
    const [first, ...others] = content ?? [];
    if (!first) return undefined;
    if (others.length === 0 && (this.preview?.sheets.length ?? 0) < 2) {
      return new File([first], first.name.slice(first.name.lastIndexOf("/") + 1));
    }
    try {
      this.#showProgress(0);
      const advisor = await this.#engine.advisor;
      const csv = await advisor?.call("share", { sheet: this.options.sheet }, 100, (done) => this.#showProgress(done));
      return csv && new File([csv], `${name.split(/[./]/)[0]}.csv`);
    } finally {
      this.#showProgress(undefined);
    }
  }

  #askAll(): void {
    void this.ask();
    if (this.work.route === "warehouse") this.writeQuery();
  }

  #noted(): void {
    this.#isAhead = true;
    this.#changed();
  }

  #changed(): void {
    this.workspace.save();
    this.#redraw();
  }

  #request(): Options {
    return { ...this.options, current: durationOption(this.window) };
  }

  #release(): void {
    this.#question++;
    this.#engine.close();
  }

  #clear(): void {
    this.#release();
    this.progress = this.preview = this.report = this.block = this.failure = undefined;
    this.#isSubmitted = false;
  }

  async #answerAll(): Promise<void> {
    // The changes of one event make one question.
    await Promise.resolve();
    for (let asked = 0; this.isOpen && asked !== this.#question && this.#cancelledAt !== this.#question; ) {
      asked = this.#question;
      const isLatest = () => asked === this.#question;
      this.#showProgress(0);
      await this.#answer(isLatest).catch((failure) => isLatest() && this.#fail(failure));
      if (isLatest()) this.#closeBox();
    }
    this.#answering = undefined;
    this.#showProgress(undefined);
  }

  async #answer(isLatest: () => boolean): Promise<void> {
    const { data, dialect, source } = this.work;
    if (!data) return;
    const advisor = await this.#advisorOf(data, isLatest);
    if (!advisor || (!this.preview && !(await this.#look(advisor, data, isLatest)))) return;
    const report = await advisor.call("report", this.#request(), (done) => this.#showProgress(done));
    // A name that no warehouse could have is no reason to withhold the answer.
    const block = await this.#engine.block(report, dialect, source);
    if (isLatest()) Object.assign(this, { report, block, failure: undefined });
  }

  async #advisorOf(data: Data, isLatest: () => boolean): Promise<Remote<WindowAdvisor> | undefined> {
    const { content } = this.workspace;
    if (content !== undefined) {
      return (
        this.#engine.advisor ??
        this.#engine.open(data.name, typeof content === "string" ? new Blob([content]) : content)
      );
    }
    if (this.#engine.advisor && !this.#isReshaped) return this.#engine.advisor;
    const sample = await this.#engine.sample(this.work.shape);
    if (!isLatest()) return undefined;
    this.#isReshaped = false;
    return this.#engine.open(data.name, sample);
  }

  /** Reads the header, and settles which column is which: as was said before of this table, or else by a guess. */
  async #look(advisor: Remote<WindowAdvisor>, data: Data, isLatest: () => boolean): Promise<boolean> {
    const { earlier } = this.workspace;
    let preview = await advisor.call("preview", { sheet: data.options.sheet });
    const sheet = !data.columns && earlier?.name === data.name ? earlier.options.sheet : undefined;
    if (sheet && preview.sheets.includes(sheet)) {
      preview = await advisor.call("preview", { sheet });
      data.options.sheet = sheet;
    }
    if (!isLatest()) return false;
    const isKnown = JSON.stringify(data.columns) === JSON.stringify(preview.columns);
    [this.preview, data.columns] = [preview, preview.columns];
    if (!isKnown && !this.workspace.recognise(data)) data.options = { ...data.options, ...guesses(preview) };
    // A summary has no header to be known by, and names its own columns.
    const { filter, arrival, amount } = guesses(preview);
    if (preview.is_summary && filter) data.options = { ...data.options, filter, arrival, amount };
    this.#changed();
    return true;
  }

  /** Pasted text stays in its box until nothing in it stands in the way. It is then data, and no longer saved. */
  #closeBox(): void {
    const { data } = this.work;
    const code = reasonOf(this.failure)?.code;
    if (!data || !this.#isSubmitted || (this.failure && !(code && ABOUT_COLUMNS.includes(code)))) return;
    this.#isSubmitted = false;
    if (data.box === this.workspace.content) data.box = undefined;
    this.#changed();
  }

  #showProgress(done: number | undefined): void {
    this.progress = done;
    this.#redraw();
  }

  #fail(failure: unknown): void {
    this.failure = failure;
    this.report = this.block = undefined;
    this.#showProgress(undefined);
  }
}

function guesses({ guess, is_arrival_doubtful, columns }: Preview): Options {
  // A name that the header repeats is none of the columns, and the engine then asks which is meant.
  const isDoubtful = is_arrival_doubtful && columns.includes(guess.arrival ?? "");
  return {
    filter: guess.filter ?? undefined,
    // Any later time could pass for an arrival, and would clear windows that lose rows: so the reader is asked.
    arrival: isDoubtful ? undefined : (guess.arrival ?? undefined),
    amount: guess.amount ?? undefined,
    key: [],
    grain: undefined,
    group_by: undefined,
    period_of: undefined,
  };
}

function reasonOf(failure: unknown): Reason | undefined {
  return failure instanceof EngineError ? (failure.problem as WindowProblem | undefined)?.reason : undefined;
}

export function isCancellation(failure: unknown): boolean {
  return failure instanceof EngineError && failure.code === "cancelled";
}
