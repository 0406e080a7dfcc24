// The search, as the page drives it: what to search, how far it has come, and what it has found.

import { DAY, HOUR } from "../../lib/shared/durations.js";
import { EngineError } from "../../lib/shared/errors.js";
import type { Adoption } from "../../lib/shared/generated/adopt.js";
import type {
  Fault,
  Progress,
  SourceOptions,
  StressOptions,
  StressPlan,
  StressReport,
} from "../../lib/shared/generated/search.js";
import type { Stress } from "../../lib/shared/wasm/search.js";
import { type Remote, withRemote } from "../engine/remote.js";
import type { SearchSettings } from "./work.js";
import type { ModelWorkspace } from "./workspace.js";

/** Each call to the worker is sized to take about this long, so that Stop is heard soon. */
const SLICE_MS = 150;
/** The most that the search takes as a bound on lateness. */
const MOST_LATE = 3650 * DAY;
const COLUMN_ROLES = ["updated", "arrival", "deleted"] as const;

export class Search {
  plan?: StressPlan;
  /** Present while it runs. */
  progress?: Progress;
  report?: StressReport;
  failure?: unknown;
  /** Why the last role that was chosen for a table was taken back. */
  refusal?: { table: string; message: string };
  /** The fault whose history is in the player. */
  shown?: Fault;
  /** A short history to try what-ifs on, when none breaks the model. */
  example?: Record<string, string>;
  /** The longest that a row of the user's exports took to arrive, in seconds. */
  lateness?: number;

  readonly #workspace: ModelWorkspace;
  readonly #redraw: () => void;
  #adoption?: Adoption;
  #work = new AbortController();
  #stopping = false;
  /** The most that is known on the present question, for a search that is stopped before it knows as much. */
  #known?: StressReport;

  constructor(workspace: ModelWorkspace, redraw: () => void) {
    this.#workspace = workspace;
    this.#redraw = redraw;
  }

  get #settings(): SearchSettings {
    return this.#workspace.work.search;
  }

  get faults(): Fault[] {
    return this.#settings.faults ?? this.plan?.faults.filter(({ chosen }) => chosen).map(({ fault }) => fault) ?? [];
  }

  /** The column that `null-value` strikes; empty for any. */
  get nullColumn(): string {
    return this.#adoption ? this.settingsFor(this.#adoption).nullColumn : "";
  }

  /** Whether the exports set the bound on lateness, as they do until the user chooses one. */
  get isBoundByData(): boolean {
    return this.lateness !== undefined && this.#settings.maxLate === undefined;
  }

  /** The settings in force. One whose column the model lacks waits, since a column may be gone only during an edit. */
  settingsFor(adoption: Adoption): SearchSettings {
    const { nullColumn, maxLate } = this.#settings;
    const all = adoption.inputs.flatMap(({ table, columns }) => columns.map(({ name }) => `${table}.${name}`));
    return {
      ...this.#settings,
      roles: this.#roles(adoption),
      nullColumn: all.includes(nullColumn) ? nullColumn : "",
      maxLate: maxLate ?? (this.lateness === undefined ? undefined : `${boundOf(this.lateness)} seconds`),
    };
  }

  optionsFor(adoption: Adoption): StressOptions {
    const { roles, faults, nullColumn, maxLate, runEvery, histories } = this.settingsFor(adoption);
    return {
      model: adoption.model,
      sources: roles,
      faults: faults?.map((fault) => (fault === "null-value" && nullColumn ? `${fault}:${nullColumn}` : fault)),
      other_faults: true,
      max_late: maxLate,
      run_every: runEvery[adoption.model],
      histories,
    };
  }

  #roles({ inputs }: Adoption): SourceOptions[] {
    return this.#settings.roles.flatMap(({ table, shape, key, ...single }) => {
      const input = inputs.find((it) => it.table === table);
      const fits = (name: string) => !name || input?.columns.some((column) => column.name === name);
      const fitting = Object.entries(single).filter(([, name = ""]) => fits(name));
      return input ? [{ table, shape, key: key?.every(fits) ? key : undefined, ...Object.fromEntries(fitting) }] : [];
    });
  }

  /** Drops what was found, which no longer answers the question on screen. */
  reset(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.progress = this.report = this.#known = this.failure = this.refusal = this.shown = this.example = undefined;
  }

  async prepare(adoption: Adoption, lateness: number | undefined): Promise<void> {
    [this.#adoption, this.lateness] = [adoption, lateness];
    this.plan = adoption.files ? this.plan : undefined;
    await this.#replan();
    // A column may have changed its type since it was given a role.
    const { roles } = this.#settings;
    const without = (own: SourceOptions, role: string) =>
      roles.map((it) => (it === own ? { ...own, [role]: undefined } : it));
    for (const own of roles) {
      for (const role of COLUMN_ROLES.filter((role) => own[role])) await this.#fallBack(own.table, without(own, role));
    }
  }

  async setRoles(table: string, roles: Partial<SourceOptions>): Promise<void> {
    const before = this.#settings.roles;
    const own = { ...before.find((it) => it.table === table), ...roles, table };
    this.#settings.roles = [...before.filter((it) => it.table !== table), own];
    await this.#replan();
    await this.#fallBack(table, before);
  }

  /** If the search has refused the roles and takes these, they stand, so that the roles on screen are those in force. */
  async #fallBack(table: string, roles: SourceOptions[]): Promise<void> {
    const [settings, { failure }] = [this.#settings, this];
    if (!(failure instanceof EngineError && failure.problem)) return;
    const refused = settings.roles;
    settings.roles = roles;
    await this.#replan();
    if (this.failure) settings.roles = refused;
    else this.refusal = { table, message: failure.message };
    this.#workspace.save();
    this.#redraw();
  }

  tick(fault: Fault, isChosen: boolean): void {
    const others = this.faults.filter((other) => other !== fault);
    this.#settings.faults = isChosen ? [...others, fault] : others;
    this.#workspace.save();
    this.reset();
    this.#redraw();
  }

  set(changes: Partial<SearchSettings>): void {
    Object.assign(this.#settings, changes);
    void this.#replan();
  }

  runEvery(period: string): void {
    this.set({ runEvery: { ...this.#settings.runEvery, [this.#adoption?.model ?? ""]: period } });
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
    const known = this.#known;
    this.reset();
    [this.#known, this.#stopping] = [known, false];
    this.progress = { phase: "search", histories: 0, total: this.plan?.histories ?? 1, broken: false, done: false };
    this.#redraw();
    await this.#use(async (call) => {
      for (let count = 1; this.progress && !this.progress.done && !this.#stopping; ) {
        const [before, began] = [this.progress, performance.now()];
        this.progress = await call((stress) => stress.call("advance", count));
        count = Math.ceil(Math.min(2 * count, (count * SLICE_MS) / Math.max(1, performance.now() - began)));
        // The verdict need not wait for the repairs.
        if (before.phase === "search" && this.progress.phase === "repairs")
          this.#found(await call((it) => it.call("report")));
        else if (this.progress.broken && !before.broken) this.#learn(await call((it) => it.call("report")));
        this.#redraw();
      }
      const report = await call((stress) => stress.call("report"));
      if (report.status === "survived") this.example = await call((stress) => stress.call("example"));
      this.#found(report);
    });
  }

  /** Ends the search and keeps what it found. Asked again, it does not wait for the history that is being played. */
  stop(): void {
    const known = this.#known;
    if (this.#stopping) {
      this.reset();
      if (known) this.#found(known);
    }
    this.#stopping = true;
    this.#redraw();
  }

  #found(report: StressReport): void {
    this.report = this.#learn(report);
    this.shown ??= this.report.smallest ?? undefined;
  }

  /** The same question plays the same histories in the same order, so the search that went further knows more. */
  #learn(report: StressReport): StressReport {
    const known = this.#known;
    const isBehind = known && !report.complete && (known.complete || known.histories > report.histories);
    this.#known = isBehind ? known : report;
    return this.#known;
  }

  async #replan(): Promise<void> {
    this.#workspace.save();
    this.reset();
    await this.#use(async (call) => {
      this.plan = await call((stress) => stress.call("plan"));
    });
  }

  /** Runs a task on a new search. Its `call` throws as soon as the question has changed. */
  async #use(task: (call: Caller) => Promise<void>): Promise<void> {
    const [{ signal }, adoption] = [this.#work, this.#adoption];
    if (!adoption?.files) return;
    const options = this.optionsFor(adoption);
    try {
      await withRemote<Stress, void>("full", "Stress", [adoption.files, options], signal, (stress) =>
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

/** Rounded up to whole hours, or beyond two days to whole days, so that a history's times stay easy to read. */
function boundOf(lateness: number): number {
  const unit = lateness > 2 * DAY ? DAY : HOUR;
  return Math.min(MOST_LATE, Math.max(1, Math.ceil(lateness / unit)) * unit);
}

type Caller = <Answer>(ask: (stress: Remote<Stress>) => Promise<Answer>) => Promise<Answer>;
