// What a reader does to the rows of the timeline: points at one, moves it, deletes it, or adds another.

import { nothing, type SVGTemplateResult, svg } from "lit";
import { parseTime } from "../../../lib/shared/format.js";
import type { Timeline, TimelinePoint } from "../../../lib/shared/generated/player.js";
import { whatIfsIn } from "../options.js";
import { rowName, type Scene } from "./scene.js";
import { type Span, strideOf, textWidth, writeTime } from "./timeline-layout.js";
import { describe, lateness, markersHeight, type Spot } from "./timeline-markers.js";

/** The timeline as it was last drawn. */
interface Plot {
  timeline: Timeline;
  spots: Spot[];
  span: Span;
  room: number;
  /** The y of the drawing's upper edge. */
  top: number;
  xOf(at: number): number;
  scene: Scene;
}

/** A pointer that is down: on a row, or else on empty room. */
interface Press {
  x: number;
  point?: TimelinePoint;
  /** The row's setting when it was taken hold of. */
  before?: string;
  hasMoved?: boolean;
}

/** In the drawing's units: how far from a row a press still takes it, and how far it strays before it is a drag. */
const reach = { mouse: 14, finger: 24, slip: 5 };

/** A finger never leaves as a mouse does, so what it pointed at is shown for this long. */
const LINGER_MS = 5000;

export class RowGestures {
  readonly #redraw: () => void;
  #plot!: Plot;
  #press?: Press;
  #isUnderPointer = false;
  /** The rows under the pointer and with the keyboard's focus, by `nameOf`. */
  #pointed?: string;
  #focused?: string;
  /** Where a click would add a row. A finger must tap there once more, since its first tap may have been a stray one. */
  #offer?: { at: string; byTouch: boolean };
  #linger?: ReturnType<typeof setTimeout>;
  #held?: { span: Span; subject: string };
  /** The time of each moved row as written. Putting it back there is no what-if. */
  readonly #origins = new Map<string, string>();
  /** The last row that was moved, and whether the larger engine then found it to be computed. */
  #moved?: { point: TimelinePoint; isFixed?: boolean };

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** The rows, each where the reader has put it, which can be ahead of the engine's answer. */
  points({ points }: Timeline, { settings, played }: Scene): TimelinePoint[] {
    const ahead = (point: TimelinePoint) => {
      const name = point.move_by ?? "";
      const at = settings[name] === played[name] ? undefined : (settings[name] ?? this.#origins.get(name));
      if (!at) return point;
      const { happened, arrived } = point;
      return {
        ...point,
        at,
        happened: happened === point.at ? at : happened,
        arrived: arrived === point.at ? at : arrived,
      };
    };
    return points.map(ahead).filter((point) => !Number.isNaN(parseTime(point.at)));
  }

  /** The axis holds still under the hand, and afterwards for as long as it has room for all `times` of this `subject`. */
  span(fitted: Span, times: number[], subject: string, { settings }: Scene): Span {
    const held = this.#held;
    const isInUse = this.#isUnderPointer || this.#focused || whatIfsIn(settings).length > 0;
    const hasRoom = held && times.every((at) => at >= held.span.start && at <= held.span.end);
    if (held?.subject === subject && (this.#press || (isInUse && hasRoom))) return held.span;
    this.#held = { span: fitted, subject };
    return fitted;
  }

  isActive(point: TimelinePoint): boolean {
    return nameOf(point) === (this.#pointed ?? this.#focused);
  }

  /** Takes the new drawing. The result listens to its pointer events. */
  attach(plot: Plot): this {
    this.#plot = plot;
    const moved = this.#moved;
    const name = moved?.point.move_by ?? "";
    const isFixed = ({ point }: Spot) => point.key === moved?.point.key && !point.move_by;
    const isFound = plot.spots.some(({ point }) => point.move_by === name);
    if (moved && plot.scene.played[name] && !moved.isFixed && !isFound && plot.spots.some(isFixed)) {
      moved.isFixed = true;
      this.#press = undefined;
      queueMicrotask(() => plot.scene.change({ [name]: null }));
    }
    return this;
  }

  /** What to say in the legend's place. */
  hint({ say, whatIfs }: Scene): string | undefined {
    if (whatIfs?.isEnlarging) return say.whatIf.loading;
    if (this.#moved?.isFixed) return say.timeline.fixed;
    return this.#focused && !this.#pointed ? say.timeline.keys : undefined;
  }

  render(): SVGTemplateResult {
    const { timeline, spots, xOf, scene } = this.#plot;
    // In an order that no move changes, so that the focus stays with its row.
    const grips = [...spots].sort((one, other) => nameOf(one.point).localeCompare(nameOf(other.point)));
    const movable = grips.filter(({ point }) => scene.whatIfs && point.move_by);
    const stop =
      movable.find(({ point }) => nameOf(point) === this.#focused) ??
      movable.find(({ point }) => point.fate === "left-out") ??
      movable[0];
    const active = spots.find(({ point }) => this.isActive(point));
    const added = scene.settings[timeline.add_by ?? ""];
    const ghost = added ?? this.#offer?.at;
    const x = xOf(parseTime(ghost ?? null));
    const say = scene.say.timeline;
    const time = (at: string) => scene.format.time(at, scene.step.at);
    const reading = (point: TimelinePoint) => [rowName(point, scene), time(point.at), ...lateness(point, scene)];
    const offer = this.#offer && [this.#offer.byTouch ? say.tapAgain : say.add, time(this.#offer.at)];
    return svg`${grips.map((spot) => this.#grip(spot, movable.includes(spot), spot === stop))}
      ${ghost ? svg`<g class="ghost" transform="translate(${x} -23)"><circle r="10" /><path d="M-4 0h8M0-4v8M0 10v13" /></g>` : nothing}
      ${offer ? this.#readout(offer, x, 0) : active ? this.#readout(reading(active.point), active.x, active.y) : nothing}`;
  }

  handleEvent(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const { spots, room, top, scene } = this.#plot;
    const plot = event.currentTarget as SVGElement;
    const target = event.target as Element;
    const box = plot.getBoundingClientRect();
    const scale = room / box.width;
    const [x, y] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale + top];
    const byTouch = event.pointerType !== "mouse";
    const distance = (spot: Spot) => Math.hypot(Math.max(0, Math.abs(spot.x - x) - spot.width / 2 + 4), spot.y - y);
    const isOnHandle = Boolean(target.closest(".handle"));
    // Of rows that overlap, the nearest is taken, and of those as near the one that is drawn on top.
    const [nearest] = spots
      .filter((spot) => !isOnHandle && distance(spot) < reach[byTouch ? "finger" : "mouse"])
      .reverse()
      .sort((one, other) => distance(one) - distance(other));
    const isFree = !nearest && !isOnHandle && y > -markersHeight && y < reach.slip;
    const press = this.#press;
    this.#isUnderPointer = true;
    const before = JSON.stringify([this.#pointed, this.#offer]);

    if (event.type === "pointerdown") {
      clearTimeout(this.#linger);
      if (event.button !== 0 || !(nearest || isFree)) return;
      const point = nearest?.point;
      this.#press = { x, point, before: scene.settings[point?.move_by ?? ""] };
      this.#moved = undefined;
      this.#point(point);
      if (point) this.#offer = undefined;
      plot.setPointerCapture(event.pointerId);
    } else if (event.type === "pointermove" && press) {
      press.hasMoved ||= Math.abs(x - press.x) > reach.slip;
      if (press.point && press.hasMoved) this.#drag(press.point, x - press.x);
    } else if (event.type === "pointermove") {
      this.#point(nearest?.point);
      this.#offer = isFree && !event.buttons ? this.#offerAt(x, false) : undefined;
    } else if (event.type === "pointerup") {
      this.#press = undefined;
      if (press && !press.point && !press.hasMoved) this.#add(x, byTouch);
      if (byTouch) this.#linger = setTimeout(() => this.#leave(), LINGER_MS);
    } else if (event.type === "pointercancel" || !byTouch) {
      // A swipe that turns out to be a scroll changes nothing.
      this.#letGo();
      this.#leave();
    }
    if (press !== this.#press || before !== JSON.stringify([this.#pointed, this.#offer])) this.#redraw();
  }

  #grip({ point, x, y, width, isNamed }: Spot, isMovable: boolean, isStop: boolean): SVGTemplateResult {
    const { span, scene } = this.#plot;
    const [wide, high] = [width + 6, isNamed ? 27 : width + 6];
    const focus = (event: FocusEvent) => {
      const isByKey = event.type === "focus" && (event.target as Element).matches(":focus-visible");
      this.#focused = isByKey ? nameOf(point) : undefined;
      if (isByKey) scene.whatIfs?.prepare();
      if (isByKey) this.#pointed = this.#offer = undefined;
      this.#redraw();
    };
    const ifMovable = (value: unknown) => (isMovable ? value : nothing);
    return svg`<rect class="grip ${this.isActive(point) ? "active" : ""}" x=${x - wide / 2} y=${y - high / 2} width=${wide} height=${high}
      rx=${point.fate === "left-out" ? 5 : high / 2} data-row=${nameOf(point)}
      role=${ifMovable("slider")} tabindex=${ifMovable(isStop ? 0 : -1)} aria-label=${ifMovable(rowName(point, scene))}
      aria-valuemin=${ifMovable(Math.round(span.start))} aria-valuemax=${ifMovable(Math.round(span.end))}
      aria-valuenow=${ifMovable(parseTime(point.at))} aria-valuetext=${ifMovable(describe(point, scene))}
      @focus=${ifMovable(focus)} @blur=${ifMovable(focus)} @keydown=${(event: KeyboardEvent) => this.#key(event, point)} />`;
  }

  /** Words above a marker, clear of the finger that holds it. */
  #readout(words: string[], x: number, y: number): SVGTemplateResult {
    const text = words.join(" · ");
    const width = textWidth(text) * 1.08 + 14;
    if (width > this.#plot.room && words.length > 1) return this.#readout(words.slice(1), x, y);
    const left = Math.max(0, Math.min(x - width / 2, this.#plot.room - width));
    return svg`<g class="readout" aria-hidden="true" transform="translate(${left} ${Math.min(y - 38, 3 - markersHeight)})">
      <rect width=${width} height="21" rx="5" /><text x=${width / 2} y="14.5">${text}</text>
    </g>`;
  }

  #point(point: TimelinePoint | undefined): void {
    this.#pointed = point && nameOf(point);
    if (point?.move_by) this.#plot.scene.whatIfs?.prepare();
  }

  #stride(like: string): number {
    return strideOf(this.#plot.span, !like.includes(":"));
  }

  /** Whole strides from where the row was, so that it keeps its time of day, and no further than the axis goes. */
  #drag(point: TimelinePoint, distance: number): void {
    const { span, room } = this.#plot;
    const [from, stride] = [parseTime(point.at), this.#stride(point.at)];
    const wanted = Math.round((distance * (span.end - span.start)) / room / stride);
    const [least, most] = [Math.ceil((span.start - from) / stride), Math.floor((span.end - from) / stride)];
    this.#move(point, Math.max(least, Math.min(most, wanted)));
  }

  #move(point: TimelinePoint, strides: number): void {
    const { scene } = this.#plot;
    const name = point.move_by;
    if (!name || !scene.whatIfs) return;
    if (!scene.settings[name] && !this.#press?.before) this.#origins.set(name, point.at);
    const at = writeTime(parseTime(point.at) + strides * this.#stride(point.at), point.at);
    const value = at === this.#origins.get(name) ? null : at;
    this.#moved = { point };
    if (value !== (scene.settings[name] ?? null)) scene.change({ [name]: value });
  }

  #leave(): void {
    this.#isUnderPointer = false;
    if (this.#moved?.isFixed) this.#moved = undefined;
    this.#pointed = this.#offer = undefined;
    this.#redraw();
  }

  #letGo(): void {
    const { point, before = null, hasMoved } = this.#press ?? {};
    this.#press = undefined;
    const { scene } = this.#plot;
    if (hasMoved && point?.move_by && scene.whatIfs) scene.change({ [point.move_by]: before });
  }

  #offerAt(x: number, byTouch: boolean): { at: string; byTouch: boolean } | undefined {
    const { timeline, span, room, scene } = this.#plot;
    const like = timeline.points[0]?.at.slice(0, 19);
    if (!scene.whatIfs || !timeline.add_by || !like) return undefined;
    const stride = this.#stride(like);
    const at = Math.round((span.start + (x / room) * (span.end - span.start)) / stride) * stride;
    return { at: writeTime(at, like), byTouch };
  }

  #add(x: number, byTouch: boolean): void {
    const { timeline, xOf, scene } = this.#plot;
    const offered = this.#offer;
    const isConfirmed = offered && Math.abs(xOf(parseTime(offered.at)) - x) < reach.finger;
    const offer = byTouch && isConfirmed ? offered : this.#offerAt(x, byTouch);
    this.#offer = byTouch && !isConfirmed ? offer : undefined;
    if (!offer || !timeline.add_by) return;
    scene.whatIfs?.prepare();
    if (!this.#offer) scene.change({ [timeline.add_by]: offer.at });
  }

  #key(event: KeyboardEvent, gripped: TimelinePoint): void {
    const { spots, scene } = this.#plot;
    // Of many rows only some are drawn, and a move may change which.
    const point = spots.find((spot) => nameOf(spot.point) === this.#focused)?.point ?? gripped;
    const root = (event.target as Element).getRootNode() as ShadowRoot;
    const focus = (selector: string) => root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    const move = (strides: number) => () => {
      this.#focused = nameOf(point);
      this.#pointed = undefined;
      this.#move(point, strides);
    };
    const turn = (by: number) => () => {
      const inTime = spots.filter((spot) => spot.point.move_by).sort((one, other) => one.x - other.x);
      const names = [...new Set(inTime.map((spot) => nameOf(spot.point)))];
      focus(`[data-row="${CSS.escape(names.at((names.indexOf(nameOf(point)) + by) % names.length) ?? "")}"]`);
    };
    const remove = () => {
      if (!point.delete_by) return;
      focus(".opener");
      scene.change({ [point.delete_by]: String(scene.stepIndex + 1) });
    };
    const moves = { ArrowLeft: move(-1), ArrowRight: move(1), PageDown: move(-7), PageUp: move(7) };
    const act = { ...moves, ArrowUp: turn(-1), ArrowDown: turn(1), Delete: remove, Backspace: remove }[event.key];
    if (event.key === "Escape") this.#letGo();
    if (!act || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    act();
  }
}

/** What tells a row from the others, wherever it is moved. */
function nameOf({ move_by, key, at }: TimelinePoint): string {
  return move_by ?? `${key} ${at}`;
}
