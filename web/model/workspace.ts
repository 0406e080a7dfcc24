// The user's model and data files, and what becomes of them: saved, kept on request, set aside, or taken up again.

import type { Files } from "../../lib/shared/api.js";
import { Draft } from "../ui/store/draft.js";
import { KeepFilesChoice } from "../ui/store/keep-files.js";
import { unpack } from "./project.js";
import {
  hasAnswers,
  isBareExample,
  isBlank,
  isEditOf,
  type ModelWork,
  noWork,
  readWork,
  withoutSecrets,
} from "./work.js";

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

  constructor(redraw: () => void) {
    this.keepChoice = new KeepFilesChoice(this.draft, redraw);
  }

  save(): void {
    this.draft.save(isBlank(this.work) ? undefined : withoutSecrets(this.work));
  }

  /** Starts on other work. The present work stays on offer. */
  turnTo(work: ModelWork): void {
    this.keepChoice.leave();
    if (isBareExample(this.work)) this.draft.save(undefined);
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
    // The editor can redo its text.
    if (!hasAnswers(this.work)) this.draft.save(undefined);
    return this.draft.take(earlier);
  }

  keep(isWanted: boolean): void {
    const files = Object.entries(this.data).map(([path, content]) => new File([content as BlobPart], path));
    this.keepChoice.keep(isWanted && files.length > 0 ? files : undefined);
  }

  /** Fetches the data files, if the user had them kept. */
  async recall(): Promise<void> {
    const { data } = this;
    if (!this.draft.keepsFiles) return;
    for (const file of (await this.draft.keptFiles()) ?? [])
      data[file.name] ??= new Uint8Array(await file.arrayBuffer());
  }
}
