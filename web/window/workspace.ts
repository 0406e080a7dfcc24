// The reader's work and data, and what becomes of them: saved, kept on request, set aside, or brought again.

import { Draft } from "../ui/store/draft.js";
import { KeepFilesChoice } from "../ui/store/keep-files.js";
import { couldTake, type Data, isSameTable, noWork, readWork, settingsFor } from "./work.js";

/** Files, or pasted text. */
type Content = File[] | string;

export class AdvisorWorkspace {
  readonly draft = new Draft("advisor", readWork);
  readonly keepChoice: KeepFilesChoice;
  work = this.draft.work ?? noWork();
  /** The data that was open before this, whose settings may suit this too. */
  earlier?: Data;

  /** All that was brought since the page loaded, by `id`, so that work that was set aside opens with its data. */
  readonly #contents = new Map<string, Content>();

  constructor(redraw: () => void) {
    this.keepChoice = new KeepFilesChoice(this.draft, redraw);
  }

  get content(): Content | undefined {
    return this.work.data && this.#contents.get(this.work.data.id);
  }

  save(): void {
    this.draft.save(JSON.stringify(this.work) === JSON.stringify(noWork()) ? undefined : this.work);
  }

  hold(data: Data, content?: Content): void {
    this.work.data = data;
    if (content !== undefined) this.#contents.set(data.id, content);
  }

  /** Lets go of the data. With what was said of it, it stays on offer. */
  release(): void {
    const { data } = this.work;
    if (!data) return;
    this.keepChoice.leave();
    const isWorthKeeping = { file: data.columns, pasted: true, sample: data.isChanged }[data.kind];
    if (data.box) this.#contents.set(data.id, data.box);
    if (isWorthKeeping) {
      // Text in a box may be read later, and no copy of it must then stay behind.
      this.draft.save({ ...this.work, unread: "", data: { ...data, box: undefined } });
      this.draft.setAside();
    } else if (this.keepChoice.isOn) this.keepChoice.keep(undefined);
    if (data.columns) this.earlier = data;
    this.work.data = undefined;
  }

  /** Once the data's header is known: gives it the earlier settings if they are its own, and says so. */
  recognise(data: Data): boolean {
    const { earlier } = this;
    if (!earlier) return false;
    if (!isSameTable(earlier, data)) {
      const isOffered = earlier.isChanged && couldTake(earlier, data) && ![earlier.kind, data.kind].includes("sample");
      if (!isOffered) this.earlier = undefined;
      return false;
    }
    this.takeEarlier(data);
    const twin = this.draft.others().find(({ work }) => work.data?.id === earlier.id);
    if (twin?.files) this.keep(true);
    if (twin) this.draft.discard(twin);
    return true;
  }

  takeEarlier(data: Data): void {
    if (this.earlier) Object.assign(data, settingsFor(this.earlier, data));
    this.earlier = undefined;
  }

  keep(isWanted: boolean): void {
    const { content } = this;
    const files = typeof content === "string" ? [new File([content], "pasted")] : content;
    this.keepChoice.keep(isWanted ? files : undefined);
  }

  /** Fetches the data, if the reader had it kept. */
  async recall(): Promise<void> {
    const { data } = this.work;
    if (!data || this.content !== undefined || !this.draft.keepsFiles) return;
    const files = await this.draft.keptFiles();
    const content = data.kind === "pasted" ? await files?.[0]?.text() : files;
    if (content !== undefined) this.#contents.set(data.id, content);
    else if (data === this.work.data) this.keepChoice.keep(undefined);
  }
}
