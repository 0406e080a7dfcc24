import { html, type TemplateResult } from "lit";
import fr from "../../docs/teaching.fr.md" with { type: "text" };
import en from "../../docs/teaching.md" with { type: "text" };
import { markdown } from "./markdown.js";
import type { Course, Page, Voice } from "./page.js";
import { backToList } from "./parts.js";
import { reading } from "./reading.js";

/** The teacher's guide: the very text of the manual. */
export class GuidePage implements Page {
  readonly #course: Course;

  constructor(course: Course) {
    this.#course = course;
  }

  heading({ say }: Voice): string {
    return say.guide.title;
  }

  render(voice: Voice): TemplateResult {
    const context = { ...reading(this.#course.entries, voice), level: 1 };
    return html`<p class="trail">${backToList(voice)}</p>
      <div class="prose guide">${markdown({ en, fr }[voice.language], context)}</div>`;
  }
}
