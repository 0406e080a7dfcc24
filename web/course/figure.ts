import { html, nothing, type TemplateResult } from "lit";
import type { Edits } from "../element/source.js";
import { icon } from "../ui/icons.js";
import type { Desk } from "./desk.js";
import { type Entry, loadFigure, ownFigure } from "./library.js";
import type { Course, Voice } from "./page.js";
import { Pending } from "./pending.js";
import { isEmpty } from "./progress/file.js";
import { takeBack } from "./progress/merge.js";
import { setAsideNotices } from "./progress/panel.js";
import type { LessonRoute } from "./route.js";
import { Stage } from "./stage.js";

const USUAL_PANELS = "default model tables checks";

/** A lesson's live figure, which the learner can open in a workbench. */
export class FigurePanel {
  readonly stage: Stage;
  readonly #entry: Entry;
  readonly #course: Course;
  #desk?: Pending<Desk>;
  #open = false;

  constructor(entry: Entry, { step, vars }: LessonRoute, course: Course) {
    this.#entry = entry;
    this.#course = course;
    const src = ownFigure(entry)?.href;
    const setup = { ...(src ? { src } : { lesson: entry.name }), panels: entry.lesson.panels ?? USUAL_PANELS };
    this.stage = new Stage({ ...setup, step, vars, edits: this.#work().figure }, course.redraw);
  }

  flush(): void {
    this.#desk?.value?.flush();
  }

  render(voice: Voice): TemplateResult {
    const say = voice.say.figure;
    const { figure: edits, set_aside } = this.#work();
    // Only a desk follows edits that change.
    if (!isEmpty(edits) || set_aside.some(({ part }) => part === "figure")) this.#prepare();
    this.#desk?.value?.show(edits);
    const edited = html`<p class="muted">${say.edited}</p>
      <button class="button quiet" @click=${() => this.#restore()}>${say.restore}</button>`;
    return html`<section class="live" tabindex="-1">
      <h2 class="unseen">${say.label}</h2>
      ${this.stage.misplaced ? html`<p class="notice" role="alert">${say.misplaced}</p>` : nothing}
      ${this.stage.lab}
      <div class="row">
        <button class="button open" aria-expanded=${this.#open} @click=${() => this.#toggle()}>
          ${icon("code")} ${this.#open ? say.close : say.open}
        </button>
        ${isEmpty(edits) ? html`<p class="muted">${say.invitation}</p>` : edited}
      </div>
      ${setAsideNotices(this.#entry.name, "figure", this.#course, voice)}
      <div ?hidden=${!this.#open}>${this.#desk?.render(voice, ({ bench }) => bench)}</div>
    </section>`;
  }

  #toggle(): void {
    this.#open = !this.#open;
    this.#prepare();
    this.#course.redraw();
  }

  #restore(): void {
    this.flush();
    this.#course.store.change(this.#entry.name, (work) => takeBack(work, { part: "figure", edits: {} }));
    this.#course.focus(".live .open");
  }

  #prepare(): void {
    this.#desk ??= new Pending(async () => {
      const [{ Desk }, files] = await Promise.all([import("./desk.js"), loadFigure(this.#entry)]);
      const save = (figure: Edits) => this.#course.store.change(this.#entry.name, () => ({ figure }));
      return new Desk({ files, stage: this.stage, save });
    }, this.#course.redraw);
  }

  #work() {
    return this.#course.store.work(this.#entry.name);
  }
}
