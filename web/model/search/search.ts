// The search, as the page drives it: what to search, how far it has come, and what it has found.

import { EngineError } from "../../../lib/errors.js";
import { type Remote, withRemote } from "../../engine/remote.js";
import type { Adoption } from "../report.js";
import type { Fault, Progress, SourceOptions, StressOptions, StressPlan, StressReport } from "./report.js";
import type { Stress } from "./wasm.js";

/** Each call to the worker is sized to take about this long, so that Stop is heard soon. */
const SLICE_MS = 150;

export class Search {
  plan?: StressPlan;
  /** Present while it runs. */
  progress?: Progress;
  report?: StressReport;
  failure?: unknown;
  /** The fault whose history is in the player. */
  shown?: Fault;
  /** The column that `null-value` strikes; empty for any. */
  nullColumn = "";

  readonly #redraw: () => void;
  #adoption?: Adoption;
  #options: StressOptions = {};
  #roles = new Map<string, SourceOptions>();
  #faults?: Fault[];
  #work = new AbortController();
  #stopping = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get faults(): Fault[] {
    return this.#faults ?? this.plan?.faults.filter(({ chosen }) => chosen).map(({ fault }) => fault) ?? [];
  }

  /** Drops what was found, which no longer answers the question on screen. */
  reset(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.progress = this.report = this.failure = this.shown = undefined;
  }

  /** Drops what was said of another model. */
  forget(): void {
    this.#roles.clear();
    this.nullColumn = "";
    this.#options.run_every = undefined;
  }

  /** Works out the plan for a model, keeping those of the user's roles whose columns it still has. */
  async prepare(adoption: Adoption): Promise<void> {
    this.#adoption = adoption;
    const columns = (table: string) =>
      adoption.inputs.find((it) => it.table === table)?.columns.map(({ name }) => name);
    for (const [table, { key = [], updated, arrival, deleted }] of this.#roles) {
      const [known, named] = [columns(table), [...key, updated, arrival, deleted]];
      if (!known || named.some((name) => name && !known.includes(name))) this.#roles.delete(table);
    }
    const all = adoption.inputs.flatMap(({ table, columns }) => columns.map(({ name }) => `${table}.${name}`));
    if (!all.includes(this.nullColumn)) this.nullColumn = "";
    this.plan = adoption.files ? this.plan : undefined;
    await this.#replan();
  }

  /** A role that the search refuses is taken back, so that the roles on screen are those in force. */
  async setRoles(table: string, roles: Partial<SourceOptions>): Promise<void> {
    const before = this.#roles.get(table) ?? { table };
    this.#roles.set(table, { ...before, ...roles });
    await this.#replan();
    if (this.failure) this.#roles.set(table, before);
  }

  tick(fault: Fault, isChosen: boolean): void {
    const others = this.faults.filter((other) => other !== fault);
    this.#faults = isChosen ? [...others, fault] : others;
    this.reset();
    this.#redraw();
  }

  strike(column: string): void {
    this.nullColumn = column;
    void this.#replan();
  }

  bound(options: StressOptions): void {
    Object.assign(this.#options, options);
    void this.#replan();
  }

  show(fault: Fault): void {
    this.shown = fault;
    this.#redraw();
  }

  fail(error: unknown): void {
    this.failure = error;
    this.#redraw();
  }

  async run(): Promise<void> {
    this.reset();
    this.#stopping = false;
    this.progress = { phase: "search", histories: 0, total: this.plan?.histories ?? 1, broken: false, done: false };
    this.#redraw();
    await this.#use(async (call) => {
      for (let count = 1; this.progress && !this.progress.done && !this.#stopping; ) {
        const [before, began] = [this.progress.phase, performance.now()];
        this.progress = await call((stress) => stress.call("advance", count));
        count = Math.ceil(Math.min(2 * count, (count * SLICE_MS) / Math.max(1, performance.now() - began)));
        // The verdict need not wait for the repairs.
        if (before === "search" && this.progress.phase === "repairs")
          this.#found(await call((it) => it.call("report")));
        this.#redraw();
      }
      this.#found(await call((stress) => stress.call("report")));
    });
  }

  /** Ends the search and keeps what it found. Asked again, it does not wait for the history that is being played. */
  stop(): void {
    if (this.#stopping) this.reset();
    this.#stopping = true;
    this.#redraw();
  }

  #found(report: StressReport): void {
    this.report = report;
    this.shown ??= report.smallest ?? undefined;
  }

  async #replan(): Promise<void> {
    this.reset();
    await this.#use(async (call) => {
      this.plan = await call((stress) => stress.call("plan"));
    });
  }

  /** Runs a task on a new search. Its `call` throws as soon as the question has changed. */
  async #use(task: (call: Caller) => Promise<void>): Promise<void> {
    const [{ signal }, adoption] = [this.#work, this.#adoption];
    if (!adoption?.files) return;
    const named = (fault: Fault) => (fault === "null-value" && this.nullColumn ? `${fault}:${this.nullColumn}` : fault);
    const options = { ...this.#options, model: adoption.model, sources: [...this.#roles.values()] };
    try {
      const args = [adoption.files, { ...options, faults: this.#faults?.map(named), other_faults: true }];
      await withRemote<Stress, void>("full", "Stress", args, signal, (stress) =>
        task(async (ask) => {
          const answer = await ask(stress);
          signal.throwIfAborted();
          return answer;
        }),
      );
    } catch (error) {
      if (signal.aborted || (error instanceof EngineError && error.code === "cancelled")) return;
      this.failure = error;
    }
    this.progress = undefined;
    this.#redraw();
  }
}

type Caller = <Answer>(ask: (stress: Remote<Stress>) => Promise<Answer>) => Promise<Answer>;
