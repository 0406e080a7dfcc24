// The user's model and data files, and what becomes of them: saved, kept on request, set aside, or taken up again.

import type { Files } from "../../lib/shared/api.js";
import { Draft } from "../ui/store/draft.js";
import { KeepFilesChoice } from "../ui/store/keep-files.js";
import { unpack } from "./project.js";
import { MADE_UP, madeUpOrders } from "./replay/example.js";
import type { Export } from "./replay/settings.js";
import { hasAnswers, isBare, isBlank, isEditOf, type ModelWork, noWork, readWork, withoutSecrets } from "./work.js";

/** An export is kept under this and its id, beside the seeds and samples. */
const EXPORTS = ".exports/";

export class ModelWorkspace {
  readonly draft = new Draft("model", readWork);
  readonly keepChoice: KeepFilesChoice;
  work = noWork();
  /** The project's files, as they were brought. */
  project: Files = {};
  /** Seeds and samples, by path. */
  data: Files = {};

  /** The data files of the work that this page has set aside, by that work's JSON. */
  readonly #aside = new Map<string, Files>();
  /** Every export that was brought since the page loaded, by its id. Only a replay reads one. */
  readonly #exports = new Map<string, File>();

  constructor(redraw: () => void) {
    this.keepChoice = new KeepFilesChoice(this.draft, redraw);
  }

  save(): void {
    this.draft.save(isBlank(this.work) ? undefined : withoutSecrets(this.work));
  }

  /** Nothing if it was not kept over a reload. */
  exportFile({ id, name }: Export): File | undefined {
    if (id === MADE_UP && !this.#exports.has(id)) this.#exports.set(id, new File([madeUpOrders()], name));
    return this.#exports.get(id);
  }

  holdExport({ id }: Export, file: File): void {
    this.#exports.set(id, file);
  }

  /** The user's exports of the present work that are at hand, under the names by which they are kept. */
  get ownExports(): File[] {
    return (this.work.replay?.exports ?? []).flatMap(({ id }) => {
      const file = id === MADE_UP ? undefined : this.#exports.get(id);
      return file ? new File([file], EXPORTS + id) : [];
    });
  }

  /** Starts on other work. The present work stays on offer, and its exports go along unless the other has its own. */
  turnTo(work: ModelWork): void {
    this.keepChoice.leave();
    const { replay } = this.work;
    const exports = replay?.exports.filter(({ id }) => id !== MADE_UP) ?? [];
    if (isBare(this.work) && (exports.length === 0 || !work.replay)) this.draft.save(undefined);
    if (replay && exports.length > 0) work.replay ??= structuredClone({ ...replay, exports });
    this.#aside.set(JSON.stringify(this.draft.work), this.data);
    this.draft.setAside();
    [this.work, this.project, this.data] = [work, {}, {}];
  }

  /** Takes up work that is already the draft's own. Throws if its project is damaged. */
  resume(work: ModelWork): void {
    this.keepChoice.leave();
    this.#aside.set(JSON.stringify(readWork(withoutSecrets(this.work))), this.data);
    [this.work, this.project, this.data] = [work, {}, this.#aside.get(JSON.stringify(work)) ?? {}];
    if (work.project) this.project = unpack(work.project);
  }

  /** Takes back the pasted model that this page set aside, if `text` is that model again, as after an undo. */
  takeBack(text: string): ModelWork | undefined {
    const earlier = this.draft.others().find(({ work }) => {
      const own = work.texts[work.path];
      return !work.project && own && this.#aside.has(JSON.stringify(work)) && isEditOf(own, text);
    });
    if (!earlier) return undefined;
    // The editor can redo its text, and exports that only came along are still with the earlier work.
    const settings = (work: ModelWork) => JSON.stringify(readWork(work).replay);
    if (!hasAnswers(this.work) && settings(this.work) === settings(earlier.work)) this.draft.save(undefined);
    return this.draft.take(earlier);
  }

  keep(isWanted: boolean): void {
    const files = Object.entries(this.data).map(([path, content]) => new File([content as BlobPart], path));
    files.push(...this.ownExports);
    this.keepChoice.keep(isWanted && files.length > 0 ? files : undefined);
  }

  /** Fetches the data files, if the user had them kept. */
  async recall(): Promise<void> {
    const { data, work } = this;
    if (!this.draft.keepsFiles) return;
    for (const file of (await this.draft.keptFiles()) ?? []) {
      const entry = work.replay?.exports.find(({ id }) => EXPORTS + id === file.name);
      if (entry && !this.#exports.has(entry.id)) this.holdExport(entry, new File([file], entry.name));
      if (!file.name.startsWith(EXPORTS)) data[file.name] ??= new Uint8Array(await file.arrayBuffer());
    }
  }
}
