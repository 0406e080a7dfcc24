// What the reader has chosen, and what the engine has answered. The views draw it and call it.

import { cancelled, EngineError } from "../../lib/errors.js";
import { blockOptions } from "../../lib/window/block.js";
import { durationOption, timeOfDay } from "../../lib/window/figures.js";
import { Remote } from "../engine/remote.js";
import type { Dialect, Options, Point, Preview, Report, SampleShape, SqlRequest } from "./report.js";
import type { WindowAdvisor, WindowWriter } from "./wasm.js";

export type Route = "file" | "warehouse" | "sample";

/** What is typed to get a query, beside the model's options. */
export interface Place {
  table: string;
  model: string;
  zone: string;
}

const DAY = 86_400;

export class Session {
  route: Route = "file";
  /** Today's window, in seconds. */
  current = 3 * DAY;
  /** The unit in which it is shown, in seconds. */
  unit = DAY;
  /** Another window that is being tried. The whole answer is then about it. */
  tried?: number;
  dialect: Dialect = "duckdb";
  /** What the model reads, for a block that looks there for the groups that changed. */
  source?: string;
  shape: SampleShape = { usual_minutes: 20, late_percent: 4, late_days: 12, worsens: false };

  /** The name of the data that is open. */
  name?: string;
  preview?: Preview;
  options: Options = {};
  report?: Report;
  /** The `is_incremental()` block for the window that the report judges. */
  block?: { sql: string } | { failure: unknown };
  /** Why there is no report. */
  failure?: unknown;
  /** From 0 to 1 while the engine works. */
  progress?: number;

  place: Place = { table: "", model: "", zone: "UTC" };
  queryOptions: Options = {};
  query?: { sql: string } | { failure: unknown };

  readonly #redraw: () => void;
  /** Absent while the sample has yet to be made. */
  #file?: Blob;
  #advisor?: Promise<Remote<WindowAdvisor>>;
  #writer?: Promise<Remote<WindowWriter>>;
  /** Counts the changes, so that an answer to an older question is dropped. */
  #question = 0;
  #cancelledAt = -1;
  #running = false;
  #queries = 0;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** The window that the answer is about. */
  get window(): number {
    return this.tried ?? this.current;
  }

  /** The point of that window; while that is being worked out, the last one. */
  get point(): Point | undefined {
    const { windows = [], current } = this.report ?? {};
    return windows.find((point) => point.window_seconds === this.window) ?? current ?? undefined;
  }

  go(route: Route): void {
    this.close();
    this.route = route;
    if (route === "sample") this.reshape({});
    if (route === "warehouse") void this.writeQuery();
  }

  open(name: string, content: Blob): void {
    if (this.route === "sample") this.route = "file";
    this.close();
    this.name = name;
    this.#file = content;
    void this.ask();
  }

  close(): void {
    this.#release();
    this.#file = this.name = this.progress = this.preview = this.report = this.block = this.failure = undefined;
    this.options = {};
    this.tried = undefined;
    this.#redraw();
  }

  /** Replaces the sample, and keeps the last answer on screen meanwhile. */
  reshape(change: Partial<SampleShape>): void {
    this.shape = { ...this.shape, ...change };
    this.name = "sample.csv";
    this.options.rows ??= "versions";
    this.#file = undefined;
    void this.ask();
  }

  change(options: Options): void {
    this.options = { ...this.options, ...options };
    // Another order makes other rows unreadable, which the reader has not agreed to leave out.
    if (options.date_order) this.options.skip_bad_rows = false;
    if (options.sheet !== undefined && options.sheet !== this.preview?.sheets[0]) {
      this.preview = undefined;
      this.options = { ...this.options, grain: undefined, group_by: undefined, period_of: undefined };
    }
    void this.ask();
  }

  /** Moves to a window that the report has, which needs no engine. `ask` then brings the rest up to date. */
  slide(seconds: number): void {
    this.tried = seconds === this.current ? undefined : seconds;
    this.#redraw();
  }

  tryWindow(seconds: number): void {
    this.slide(seconds);
    void this.ask();
  }

  setCurrent(seconds: number, unit: number): void {
    [this.current, this.unit] = [seconds, unit];
    this.slide(seconds);
    void this.ask();
    if (this.route === "warehouse") void this.writeQuery();
  }

  setDialect(dialect: Dialect): void {
    this.dialect = dialect;
    void this.ask();
    if (this.route === "warehouse") void this.writeQuery();
  }

  setSource(source: string | undefined): void {
    this.source = source;
    void this.ask();
  }

  /** Answers the latest question. Changes made meanwhile are answered together, afterwards. */
  async ask(): Promise<void> {
    this.#question++;
    if (this.#running) return;
    this.#running = true;
    for (let asked = 0; this.name !== undefined && asked !== this.#question && this.#cancelledAt !== this.#question; ) {
      asked = this.#question;
      const isLatest = () => asked === this.#question;
      this.#showProgress(0);
      await this.#answer(isLatest).catch((failure) => isLatest() && this.#fail(failure));
    }
    this.#running = false;
    this.#showProgress(undefined);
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

  async missedRows(window: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    try {
      this.#showProgress(0);
      return await (await this.#advisor)?.call("missed", this.#request(window), (done) => this.#showProgress(done));
    } catch (failure) {
      if (!isCancellation(failure)) this.#fail(failure);
      return undefined;
    } finally {
      this.#showProgress(undefined);
    }
  }

  async writeQuery(options: Options = {}, place: Partial<Place> = {}): Promise<void> {
    this.queryOptions = { ...this.queryOptions, ...options };
    this.place = { ...this.place, ...place };
    const { filter, arrival } = this.queryOptions;
    const request: SqlRequest = { kind: arrival ? "summary" : "drift", dialect: this.dialect, ...this.place };
    const asked = ++this.#queries;
    const write = async () => ({
      sql: await (await this.#writing()).call("sql", request, {
        ...this.queryOptions,
        current: durationOption(this.current),
      }),
    });
    this.#redraw();
    const isComplete = this.place.table && filter && (arrival || this.place.model);
    const query = isComplete ? await write().catch((failure: unknown) => ({ failure })) : undefined;
    if (asked === this.#queries) this.query = query;
    this.#redraw();
  }

  /** Leaves a file that cannot be used for the query, with the names that it has taught us. */
  moveToWarehouse(): void {
    const { filter, arrival, amount, every, at, operator, anchor } = this.options;
    this.queryOptions = { filter, arrival, amount, every, at, operator, anchor };
    this.go("warehouse");
  }

  leaveOut(days: string[]): void {
    const { leave_out = [] } = this.preview?.is_summary ? this.queryOptions : this.options;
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
    const name = (role: "filter" | "arrival" | "amount") => columns[role] ?? this.queryOptions[role];
    this.queryOptions = {
      ...this.queryOptions,
      ...{ filter: name("filter"), arrival: name("arrival"), amount: name("amount"), operator, anchor },
      every: durationOption(setup.every_seconds),
      at: timeOfDay(setup.at_seconds),
      ...options,
    };
    this.place = { ...this.place, zone: setup.zone ?? this.place.zone };
    this.go("warehouse");
  }

  #request(window = this.window): Options {
    return { ...this.options, current: durationOption(window) };
  }

  #release(): void {
    this.#question++;
    this.#closeAdvisor();
  }

  #closeAdvisor(): void {
    void this.#advisor?.then((advisor) => advisor.close()).catch(() => {});
    this.#advisor = undefined;
  }

  #writing(): Promise<Remote<WindowWriter>> {
    this.#writer ??= Remote.create<WindowWriter>("full", "WindowWriter", []).catch((failure) => {
      this.#writer = undefined;
      throw failure;
    });
    return this.#writer;
  }

  async #answer(isLatest: () => boolean): Promise<void> {
    const writer = await this.#writing();
    if (!this.#file && isLatest()) {
      const sample = await writer.call("sample", this.shape);
      if (!isLatest()) return;
      this.#closeAdvisor();
      this.#file = new Blob([sample]);
    }
    if (!isLatest()) return;
    this.#advisor ??= Remote.create<WindowAdvisor>("full", "WindowAdvisor", [this.name, this.#file]);
    const advisor = await this.#advisor;
    if (!this.preview) {
      const preview = await advisor.call("preview", this.options);
      if (!isLatest()) return;
      const { filter, arrival, amount } = preview.guess;
      this.preview = preview;
      this.options = {
        ...this.options,
        filter: filter ?? undefined,
        // Any later time could pass for an arrival, and would clear windows that lose rows: so the reader is asked.
        arrival: preview.is_arrival_doubtful ? undefined : (arrival ?? undefined),
        amount: amount ?? undefined,
        key: [],
      };
    }
    const report = await advisor.call("report", this.#request(), (done) => this.#showProgress(done));
    const model = blockOptions(report, report.current?.window_seconds ?? 0);
    const writing = model && writer.call("sql", { kind: "block", dialect: this.dialect, source: this.source }, model);
    // A name that no warehouse could have is no reason to withhold the answer.
    const block = await writing?.then(
      (sql) => ({ sql }),
      (failure: unknown) => ({ failure }),
    );
    if (isLatest()) Object.assign(this, { report, block, failure: undefined });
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

export function isCancellation(failure: unknown): boolean {
  return failure instanceof EngineError && failure.code === "cancelled";
}
