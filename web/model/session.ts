// What the user has brought and said, and what the engine makes of it.

import type { Files } from "../../lib/shared/api.js";
import { EngineError } from "../../lib/shared/errors.js";
import type { Adoption, Answers, ColumnType, Input, Restated } from "../../lib/shared/generated/adopt.js";
import type { Repair } from "../../lib/shared/generated/search.js";
import type { Adopter } from "../../lib/shared/wasm/adopt.js";
import { type Remote, withRemote } from "../engine/remote.js";
import type { Found } from "../ui/drop.js";
import type { Handover } from "../window/handover.js";
import { BringError, bring, MAX_SAMPLE_BYTES } from "./bring.js";
import { projectOf } from "./project.js";
import { dailyRevenue, exampleSettings, MADE_UP } from "./replay/example.js";
import { Exports } from "./replay/exports.js";
import { Replayer } from "./replay/replayer.js";
import { Search } from "./search.js";
import type { SharedModel } from "./share/model.js";
import {
  type Applied,
  type Edit,
  hasModel,
  isBare,
  isEditOf,
  type LeftOut,
  type ModelWork,
  type NewColumn,
  noWork,
} from "./work.js";
import { ModelWorkspace } from "./workspace.js";

/** The model is read again once typing has paused for this long. */
const PAUSE_MS = 400;

export class ModelSession {
  readonly workspace: ModelWorkspace;
  readonly search: Search;
  readonly exports: Exports;
  readonly replay: Replayer;
  adoption?: Adoption;
  /** Whether `adoption` is older than the last change. */
  reading = false;
  /** Whether files that the user had kept are being fetched. */
  isRecalling = false;
  failure?: unknown;
  /** Does again what failed. */
  retry: () => unknown = () => this.read();
  /** Why the last file that was offered was not taken. */
  refusal?: BringError["fault"];
  /** By input: the sample that it had before, which can be put back. */
  removedSamples = new Map<string, File>();

  readonly #redraw: () => void;
  readonly #restated = new WeakMap<Repair, Restated | null | undefined>();
  #work = new AbortController();
  #pause?: ReturnType<typeof setTimeout>;
  #recalling?: Promise<void>;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.workspace = new ModelWorkspace(redraw);
    this.search = new Search(this.workspace, redraw);
    this.exports = new Exports(this.workspace, () => this.read(), redraw);
    this.replay = new Replayer(redraw);
    const saved = this.workspace.draft.work;
    if (saved) this.resume(saved);
  }

  get work(): ModelWork {
    return this.workspace.work;
  }

  /** The name of the folder or the zip. A pasted model has none. */
  get project(): string | undefined {
    return this.work.project?.name;
  }

  get answers(): Answers {
    return this.work.answers;
  }

  /** The file in the editor. */
  get path(): string {
    return this.work.path;
  }

  get text(): string {
    return this.textOf(this.path);
  }

  textOf(path: string): string {
    return textIn(this.work.texts[path] ?? this.workspace.project[path]);
  }

  /** The latest adoption, if the model runs. */
  get scenario(): Files | undefined {
    return (!this.reading && (this.adoption?.files as Files | null)) || undefined;
  }

  get hasModel(): boolean {
    return hasModel(this.work);
  }

  /** Whether there is a model, and an export for each input. An error may come of guessed types, which they replace. */
  get canReplay(): boolean {
    const { adoption } = this;
    return (
      adoption !== undefined && (adoption.obstacle?.code ?? "fails") === "fails" && !!this.exports.complete(adoption)
    );
  }

  /** The last repair, while it stands as it was applied. */
  get applied(): Applied | undefined {
    const last = this.work.applied.at(-1);
    if (!last) return undefined;
    const now = this.#present(last.after);
    return JSON.stringify([now.files, now.needs]) === JSON.stringify([last.after.files, last.after.needs])
      ? last
      : undefined;
  }

  /** The name of the file that gave an input its rows, if that was not kept over a reload. */
  awaitedBy({ table, written, sample }: Input): string | undefined {
    const isItsSeed = (path: string) => written.startsWith("ref(") && path.endsWith(`/${table}.csv`);
    const path = this.answers.samples[table] ?? this.work.project?.seeds.find(isItsSeed);
    return sample || !path || path in this.workspace.data ? undefined : fileName(path);
  }

  /** Goes on with saved work. */
  resume(work: ModelWork): void {
    this.adoption = undefined;
    try {
      this.#takeUp(work);
      this.read();
    } catch (error) {
      this.#refuse(error);
    }
  }

  write(text: string): void {
    if (this.project === undefined) this.#follow(text);
    this.work.texts[this.path] = text;
    this.read(PAUSE_MS);
  }

  /** A repair in the user's own text: null if it cannot be put there, and undefined while that is being worked out. */
  restated(repair: Repair): Restated | null | undefined {
    if (Object.keys(repair.vars).length > 0) return null;
    if (!this.#restated.has(repair)) {
      this.#restated.set(repair, undefined);
      // The repair is proved either way: one that cannot be restated is shown as a change to make by hand.
      void this.#ask(this.#work.signal, (adopter, answers) => adopter.call("restate", answers, repair.files))
        .catch(() => null)
        .then((restated) => {
          this.#restated.set(repair, restated ?? null);
          this.#redraw();
        });
    }
    return this.#restated.get(repair);
  }

  apply({ files, needs, diff }: Restated): void {
    const after = { files, needs } as Edit;
    this.work.applied.push({ before: this.#present(after), after, diff });
    this.#edit(after);
  }

  undoRepair(): void {
    const last = this.work.applied.pop();
    if (last) this.#edit(last.before);
  }

  paste(text: string, name = "my_model"): void {
    const path = `models/${name.replace(/\W/g, "_")}.sql`;
    this.#turnTo({ ...noWork(), path, texts: { [path]: text } });
    this.adoption = undefined;
    this.read();
  }

  async open(found: Found[] | Promise<Found[]>): Promise<void> {
    try {
      const brought = await bring(await found);
      if ("text" in brought) this.paste(brought.text, brought.name);
      else await this.#openProject(brought.name, brought.files);
    } catch (error) {
      // The files may be fine: it is the engine that could not be had.
      if (error instanceof EngineError && error.code !== "scenario") {
        [this.failure, this.retry] = [error, () => this.open(found)];
        return this.#redraw();
      }
      this.#refuse(error);
    }
  }

  /** Takes a drop that may hold a model, a project, or exports. A zip is a project until there is a model. */
  async openOrAdd(dropping: Promise<Found[]>): Promise<void> {
    const found = await dropping.catch(() => []);
    const isCode = ([path]: Found) => /\.(sql|ya?ml)$/i.test(path) || (/\.zip$/i.test(path) && !this.hasModel);
    if (found.length === 0 || found.some(isCode)) return this.open(dropping);
    for (const [, file] of found) await this.exports.add(file);
  }

  startReplayExample(): void {
    const path = "models/daily_revenue.sql";
    this.#turnTo({ ...noWork(), path, texts: { [path]: dailyRevenue }, replay: exampleSettings() });
    this.adoption = undefined;
    this.read();
  }

  /** Takes the advisor's table. The replay's example makes way for it. */
  takeOver(handover: Handover): void {
    if (isBare(this.work) && this.exports.all.some(({ id }) => id === MADE_UP)) this.paste("");
    this.exports.takeOver(handover);
  }

  /** Makes the model of a link the user's own. */
  async takeShared({ path, files, project, answers, search }: SharedModel): Promise<void> {
    try {
      if (project === undefined) this.#turnTo({ ...noWork(), path, texts: { ...files } });
      else await this.#openProject(project, files);
      Object.assign(this.work, structuredClone({ answers, search }));
      this.adoption = undefined;
      this.read();
    } catch (error) {
      this.#refuse(error);
    }
  }

  answer(changes: Partial<Answers>): void {
    Object.assign(this.answers, changes);
    this.read();
  }

  supply(id: string, value: string): void {
    this.answers.needs[id] = value;
    this.read(PAUSE_MS);
  }

  setColumn(table: string, column: string, type: ColumnType | null | undefined): void {
    const { [column]: _before, ...others } = this.answers.columns[table] ?? {};
    const columns = type === undefined ? others : { ...this.answers.columns[table], [column]: type };
    if (type !== null) this.work.leftOut = this.work.leftOut.filter((it) => it.table !== table || it.name !== column);
    this.answer({ columns: { ...this.answers.columns, [table]: columns } });
  }

  leaveOut(table: string, name: string): void {
    this.work.leftOut.push({ table, name, type: this.answers.columns[table]?.[name] ?? undefined });
    this.setColumn(table, name, null);
  }

  putBack({ table, name, type }: LeftOut): void {
    this.setColumn(table, name, type);
  }

  typeColumn(table: string, column: NewColumn): void {
    this.work.newColumns[table] = column;
    this.workspace.save();
    this.#redraw();
  }

  addColumn(table: string): void {
    const column = this.work.newColumns[table];
    delete this.work.newColumns[table];
    if (column) this.setColumn(table, column.name.trim(), column.type);
  }

  cutAt(parent: string, asInput: boolean): void {
    const others = this.answers.as_inputs.filter((name) => name !== parent);
    this.answer({ as_inputs: asInput ? [...others, parent] : others });
  }

  async setSample(table: string, file?: File): Promise<void> {
    try {
      if (file && file.size > MAX_SAMPLE_BYTES) throw new BringError("large-sample");
      const bytes = file && new Uint8Array(await file.arrayBuffer());
      const [{ data, keepChoice }, before = ""] = [this.workspace, this.answers.samples[table]];
      if (data[before]) this.removedSamples.set(table, new File([data[before] as BlobPart], fileName(before)));
      else this.removedSamples.delete(table);
      delete data[before];
      delete this.answers.samples[table];
      if (file && bytes) {
        const path = `.samples/${table}/${file.name}`;
        data[path] = bytes;
        this.answers.samples[table] = path;
      }
      this.read();
      if (keepChoice.isOn) this.workspace.keep(true);
    } catch (error) {
      this.#refuse(error);
    }
  }

  read(delay = 0): void {
    this.workspace.save();
    clearTimeout(this.#pause);
    this.search.reset();
    this.replay.reset();
    this.refusal = undefined;
    this.reading = this.project !== undefined || this.text.trim() !== "";
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    if (this.reading) this.#pause = setTimeout(() => this.#adopt(signal), delay);
    else this.adoption = this.failure = undefined;
    this.#redraw();
  }

  async #ask<Answer>(
    signal: AbortSignal,
    call: (adopter: Remote<Adopter>, answers: Answers) => Promise<Answer>,
  ): Promise<Answer> {
    await this.#recalling;
    const { data } = this.workspace;
    const samples = Object.entries(this.answers.samples).filter(([, path = ""]) => path in data);
    const answers = { ...this.answers, samples: Object.fromEntries(samples) };
    return withRemote<Adopter, Answer>("full", "Adopter", [this.#files], signal, (adopter) => call(adopter, answers));
  }

  /** All that was brought, but the exports. */
  get #files(): Files {
    const { project, data } = this.workspace;
    return { ...project, ...data, ...this.work.texts };
  }

  async #planReplay(adoption: Adoption): Promise<void> {
    if (!this.exports.settings) return;
    this.exports.match(adoption);
    const [given, { settings }] = [this.exports.complete(adoption), this.exports];
    if (!given || !settings || !this.canReplay) return;
    this.#redraw();
    const answers = { ...this.answers, model: adoption.model, adapter: adoption.adapter.name, samples: {} };
    await this.replay.prepare({ files: this.#files, answers, given, settings });
  }

  async #adopt(signal: AbortSignal): Promise<void> {
    try {
      const adoption = await this.#ask(signal, (adopter, answers) => adopter.call("adopt", answers));
      if (signal.aborted) return;
      [this.adoption, this.failure] = [adoption, undefined];
      this.work.path = adoption.path;
      await this.#planReplay(adoption);
      if (signal.aborted) return;
      await this.search.prepare(adoption, this.replay.plan?.lateness_seconds ?? undefined);
    } catch (error) {
      if (error instanceof EngineError && error.code === "cancelled") return;
      [this.adoption, this.failure, this.retry] = [undefined, error, () => this.read()];
    }
    if (!signal.aborted) this.reading = false;
    this.#redraw();
  }

  /** What was said of one model does not hold for the next. It is set aside, and comes back with its model. */
  #follow(text: string): void {
    const isEdit = isEditOf(this.text, text);
    if (isEdit && this.text.trim()) return;
    const earlier = this.workspace.takeBack(text);
    if (earlier) this.#takeUp(earlier);
    else if (!isEdit) this.#turnTo({ ...noWork(), path: this.path });
  }

  /** The project that is open keeps what was supplied for it when it is brought again. */
  async #openProject(name: string, files: Files): Promise<void> {
    const sort = (adopter: Remote<Adopter>) => adopter.call("storable");
    const storable = await withRemote("full", "Adopter", [files], undefined, sort);
    const { workspace, work } = this;
    const project = projectOf(name, storable, (path) => textIn(files[path]));
    const isKnown = name === work.project?.name && project.dbtName === work.project.dbtName;
    const samples = Object.entries(workspace.data).filter(([path]) => isKnown && !work.project?.seeds.includes(path));
    const isKept = isKnown && workspace.keepChoice.isOn;
    this.#turnTo({ ...(isKnown ? structuredClone(work) : noWork()), project, path: "", texts: {}, applied: [] });
    workspace.project = files;
    workspace.data = Object.fromEntries([...samples, ...project.seeds.map((path) => [path, files[path]])]);
    this.adoption = undefined;
    this.read();
    if (isKept) workspace.keep(true);
  }

  #turnTo(work: ModelWork): void {
    this.workspace.turnTo(work);
    this.removedSamples.clear();
  }

  #takeUp(work: ModelWork): void {
    this.workspace.resume(work);
    this.removedSamples.clear();
    // A kept file that cannot be read is asked for again, like one that was not kept.
    this.isRecalling = true;
    this.#recalling = this.workspace
      .recall()
      .catch(() => {})
      .then(() => {
        this.isRecalling = false;
        this.#redraw();
      });
  }

  /** What the files and the answers that an edit concerns now hold. */
  #present({ files, needs }: Edit): Edit {
    const value = (id: string) => this.answers.needs[id] ?? this.adoption?.needs.find((it) => it.id === id)?.value;
    return {
      files: Object.fromEntries(Object.keys(files).map((path) => [path, this.textOf(path)])),
      needs: Object.fromEntries(Object.keys(needs).map((id) => [id, value(id) ?? ""])),
    };
  }

  #edit({ files, needs }: Edit): void {
    Object.assign(this.work.texts, files);
    Object.assign(this.answers.needs, needs);
    this.read();
  }

  #refuse(error: unknown): void {
    this.refusal = error instanceof BringError ? error.fault : "unreadable";
    this.#redraw();
  }
}

function textIn(content: Files[string] = ""): string {
  return typeof content === "string" ? content.replace(/\r\n?/g, "\n") : "";
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
