// Where the reader was on each page of the history. The browser cannot restore that itself: it scrolls at once, and a
// page of the course is drawn later, piece by piece.

/** A block of the page, and how far its top is above the window's. The blocks before it may have another height next time. */
interface ScrollAnchor {
  block: number;
  offset: number;
}

/** What an entry of the history keeps, under `history.state.reading`. */
interface Bookmark extends Partial<ScrollAnchor> {
  id: number;
}

/** Browsers limit how often the history may be written. */
const REST_MS = 200;
const READER_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

export class ReadingPlace {
  readonly #blocks: () => Element[];
  /** By entry. An entry that has just been left can no longer be written to. */
  readonly #places = new Map<number, ScrollAnchor>();
  #id?: number;
  /** The place to stay at while the page takes shape, until the reader moves. */
  #held?: ScrollAnchor;
  #rest?: ReturnType<typeof setTimeout>;

  constructor(host: Element, blocks: () => Element[]) {
    this.#blocks = blocks;
    new ResizeObserver(() => this.restore()).observe(host);
    addEventListener("scroll", () => this.#note());
    for (const type of READER_MOVES) addEventListener(type, () => this.release(), { capture: true, passive: true });
  }

  /** Takes up the current entry of the history, and says whether the reader is coming back to it. */
  arrive(): boolean {
    const { id, block = 0, offset = -Infinity }: Partial<Bookmark> = history.state?.reading ?? {};
    const isBack = id !== undefined && id !== this.#id;
    this.leave();
    this.#id = isBack ? id : Math.random();
    if (isBack) this.#held = this.#places.get(id) ?? { block, offset };
    else write({ id: this.#id });
    return isBack;
  }

  /** For an entry of another section. */
  leave(): void {
    clearTimeout(this.#rest);
    this.#id = this.#held = undefined;
  }

  release(): void {
    this.#held = undefined;
  }

  restore(): void {
    if (!this.#held) return;
    const box = this.#blocks()[this.#held.block]?.getBoundingClientRect();
    if (box?.height) scrollTo(0, Math.max(0, scrollY + box.top + this.#held.offset));
  }

  #note(): void {
    const id = this.#id;
    if (id === undefined || this.#held) return;
    const boxes = this.#blocks().map((block) => block.getBoundingClientRect());
    const block = boxes.findIndex(({ bottom }) => bottom > 0);
    const box = boxes[block];
    if (!box) return;
    const place = { block, offset: -box.top };
    this.#places.set(id, place);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => write({ id, ...place }), REST_MS);
  }
}

function write(reading: Bookmark): void {
  history.replaceState({ ...history.state, reading }, "");
}
