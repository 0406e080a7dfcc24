// Moves the focus, and the page with it, when what the user asked for appears away from the button that they pressed.

import type { LitElement } from "lit";
import type { Opened } from "./replay/replayer.js";
import type { ModelSession } from "./session.js";

export class Focus {
  readonly #host: LitElement;
  readonly #session: ModelSession;
  #hasArrived = false;
  #hadVerdict = false;
  #hadCurve = false;
  #opened?: Opened;

  constructor(host: LitElement, session: ModelSession) {
    this.#host = host;
    this.#session = session;
  }

  /** The user has come to another screen. */
  arrive(): void {
    this.#hasArrived = true;
  }

  /** Call it after each drawing. */
  follow(): void {
    if (this.#host.hidden) return;
    this.#followSearch();
    this.#followReplay();
    if (!this.#hasArrived) return;
    this.#hasArrived = false;
    this.#find("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #followSearch(): void {
    const heading = this.#find(".verdict:not(.answer) h2");
    const active = this.#host.shadowRoot?.activeElement;
    // The verdict is below the button that asked for it, and often below the screen.
    if (heading && !this.#hadVerdict && active?.closest(".launcher")) {
      heading.focus({ preventScroll: true });
      this.#find(".launcher")?.scrollIntoView({ block: "start" });
    }
    // A repair takes the verdict away, and with it the button that had the focus.
    if (!heading && this.#hadVerdict && this.#session.applied && !active) {
      this.#find(".launcher .button")?.focus();
      this.#find(".repaired")?.scrollIntoView({ block: "nearest" });
    }
    this.#hadVerdict = heading !== null;
  }

  #followReplay(): void {
    const { opened } = this.#session.replay;
    if (opened && opened !== this.#opened) {
      this.#find(".opened-point h2")?.focus({ preventScroll: true });
      this.#find(".opened-point")?.scrollIntoView({ block: "start" });
    } else if (!opened && this.#opened) this.#find(".curve .scroll")?.focus();
    this.#opened = opened;
    // A fix, or another window, starts the replay again at the top of the screen.
    const hasCurve = this.#find(".curve") !== null;
    if (!hasCurve && this.#hadCurve) this.arrive();
    this.#hadCurve = hasCurve;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector<HTMLElement>(selector);
  }
}
