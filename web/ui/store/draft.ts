// What someone is working on in one section, in one visit.
//
//   const draft = new Draft("model", readWork); // readWork(json: unknown) checks it, and throws if it is unfit
//   if (draft.work) show(draft.work); // after a reload or Back
//   draft.save(work); // on each change; `undefined` when there is nothing to keep
//   html`<lookback-offer .draft=${draft} .open=${show}></lookback-offer>` // the work of other visits: see offer.ts
//
// Each visit writes an entry of its own, so no visit and no tab replaces the work of another.

import { type Kind, store, type Trouble } from "./store.js";
import { leaveVisit, randomName, siteName, visit } from "./visit.js";

export const DRAFT_KINDS = ["workshop", "model", "advisor"] as const satisfies Kind[];

type DraftKind = (typeof DRAFT_KINDS)[number];

interface Entry<Work> {
  /** When it last changed, in milliseconds. */
  at: number;
  work: Work;
  /** The name under which its data files are kept. */
  files?: string;
}

export interface Saved<Work> extends Entry<Work> {
  id: string;
}

interface Options {
  /** What the work is on. Only work on the same subject is offered. */
  subject?: string;
  /** Tells apart several drafts of one visit. */
  slot?: string;
}

const everyDraft = new Set<Draft<unknown>>();

export class Draft<Work> {
  readonly #kind: DraftKind;
  readonly #check: (json: unknown) => Work;
  readonly #prefix: string;
  readonly #slot: string;
  readonly #unwatch: () => void;
  /** The entry as this page last read or wrote it. */
  #text?: string;
  /** What the browser then held, which is older if it refused the write. */
  #stored?: string;

  constructor(kind: DraftKind, check: (json: unknown) => Work, { subject = "", slot = "" }: Options = {}) {
    this.#kind = kind;
    this.#check = check;
    this.#prefix = `${siteName} ${encodeURIComponent(subject)} `;
    this.#slot = slot;
    this.#stored = store.readStored(kind, this.#id, String);
    this.#text = this.#entry(this.#id) && store.read(kind, this.#id, String);
    everyDraft.add(this);
    this.#unwatch = store.watch(({ elsewhere }) => elsewhere && this.#defend());
  }

  /** When the page no longer shows it. Its work stays saved. */
  close(): void {
    everyDraft.delete(this);
    this.#unwatch();
  }

  /** This visit's work. */
  get work(): Work | undefined {
    return this.#own?.work;
  }

  save(work: Work | undefined): void {
    const own = this.#own;
    if (JSON.stringify(work) === JSON.stringify(own?.work)) return;
    this.#set(work === undefined ? undefined : { at: Date.now(), work, files: own?.files });
    if (work === undefined) void release(own?.files);
  }

  /** The work of other visits, latest first, without repeats. */
  others(): Saved<Work>[] {
    const seen = new Set([contentOf(this.#own)]);
    return this.#all()
      .sort((a, b) => b.at - a.at)
      .filter((saved) => !seen.has(contentOf(saved)) && seen.add(contentOf(saved)));
  }

  /** Makes other work this visit's. The present work joins the others. */
  take({ id, ...entry }: Saved<Work>): Work {
    this.setAside();
    this.#set(entry);
    if (!store.trouble(this.#kind)) store.remove(this.#kind, id);
    return entry.work;
  }

  /** Starts on something else. The present work joins the others, with its data files. */
  setAside(): void {
    if (this.#text) store.write(this.#kind, this.#prefix + randomName(), this.#text);
    this.#set(undefined);
  }

  discard(unwanted: Saved<Work>): void {
    for (const saved of this.#all()) {
      if (contentOf(saved) === contentOf(unwanted)) store.remove(this.#kind, saved.id);
    }
    void release(unwanted.files);
  }

  /** Whether data files are kept with this visit's work. */
  get keepsFiles(): boolean {
    return this.#own?.files !== undefined;
  }

  /** Keeps data files with work that has been saved. Call it only when the reader asks. Resolves to why it failed. */
  async keepFiles(files: File[]): Promise<Trouble | undefined> {
    const name = `${siteName} ${randomName()}`;
    const trouble = await (await import("./files.js")).putFiles(name, files);
    if (trouble) return trouble;
    await this.#attach(name);
    await release(name);
    return undefined;
  }

  async keptFiles(): Promise<File[] | undefined> {
    const name = this.#own?.files;
    return name === undefined ? undefined : (await import("./files.js")).getFiles(name);
  }

  forgetFiles(): Promise<void> {
    return this.#attach(undefined);
  }

  async #attach(files: string | undefined): Promise<void> {
    const own = this.#own;
    if (own) this.#set({ ...own, files });
    await release(own?.files);
  }

  get #id(): string {
    return `${this.#prefix}${visit()}.${this.#slot}`;
  }

  get #own(): Entry<Work> | undefined {
    return this.#text ? this.#parse(this.#text) : undefined;
  }

  #all(): Saved<Work>[] {
    return store.ids(this.#kind).flatMap((id) => {
      const entry = id.startsWith(this.#prefix) && id !== this.#id && this.#entry(id);
      return entry ? [{ ...entry, id }] : [];
    });
  }

  #entry(id: string): Entry<Work> | undefined {
    return store.read(this.#kind, id, (text) => this.#parse(text));
  }

  #parse(text: string): Entry<Work> | undefined {
    try {
      const { at, work, files } = JSON.parse(text);
      const valid = typeof at === "number" && new Date(at).getTime() >= 0 && typeof (files ?? "") === "string";
      const checked = valid ? this.#check(work) : undefined;
      return checked === undefined ? undefined : { at, work: checked, files: files ?? undefined };
    } catch {
      // Any page of the origin can write to the storage, so an entry that is unfit counts as none.
      return undefined;
    }
  }

  #set(entry: Entry<Work> | undefined): void {
    this.#defend();
    this.#text = entry && JSON.stringify(entry);
    this.#write();
  }

  #write(): void {
    if (this.#text) store.write(this.#kind, this.#id, this.#text);
    else store.remove(this.#kind, this.#id);
    this.#stored = store.readStored(this.#kind, this.#id, String);
  }

  /** Another tab may have taken this entry, or may write to it: a duplicated tab starts with the same visit. */
  #defend(): void {
    const stored = store.readStored(this.#kind, this.#id, String);
    if (stored === this.#stored || stored === this.#text) return;
    if (stored === undefined) {
      this.#write();
      return;
    }
    leaveVisit();
    for (const draft of everyDraft) draft.#write();
  }
}

function contentOf(entry: Entry<unknown> | undefined): string {
  return JSON.stringify([entry?.work, entry?.files]);
}

/** Deletes data files that no work refers to any longer. */
async function release(name: string | undefined): Promise<void> {
  if (name === undefined) return;
  const refers = (kind: Kind, id: string) => store.read(kind, id, (text) => JSON.parse(text).files) === name;
  if (DRAFT_KINDS.some((kind) => store.ids(kind).some((id) => refers(kind, id)))) return;
  await (await import("./files.js")).deleteFiles(name);
}
