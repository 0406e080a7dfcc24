import type { Draft } from "./draft.js";
import type { Trouble } from "./store.js";

type FileStore = Pick<Draft<unknown>, "keepsFiles" | "keepFiles" | "forgetFiles">;

/** The state of the tick box by which the reader asks for data files to be kept with a draft. */
export class KeepFilesChoice {
  /** Why the browser did not take the files. */
  trouble?: Trouble;

  readonly #draft: FileStore;
  readonly #redraw: () => void;
  /** The last request, until it has been carried out. */
  #request?: { files?: File[] };
  #queue = Promise.resolve();

  constructor(draft: FileStore, redraw: () => void) {
    this.#draft = draft;
    this.#redraw = redraw;
  }

  get isOn(): boolean {
    return this.#request ? this.#request.files !== undefined : this.#draft.keepsFiles;
  }

  get isBusy(): boolean {
    return this.#request !== undefined;
  }

  /** Keeps these files in place of any others; with none, removes what was kept. */
  keep(files?: File[]): void {
    const request = { files };
    [this.#request, this.trouble] = [request, undefined];
    // Copying a large file takes a while, and must not end after a later request to remove it.
    this.#queue = this.#queue.then(async () => {
      const trouble = files && (await this.#draft.keepFiles(files));
      if (!files || trouble) await this.#draft.forgetFiles();
      if (this.#request === request) [this.#request, this.trouble] = [undefined, trouble];
      this.#redraw();
    });
    this.#redraw();
  }

  /** For when the draft turns to other work, to which a copy that is under way does not belong. */
  leave(): void {
    if (this.#request) this.keep(undefined);
    this.trouble = undefined;
  }
}
