import { html, type TemplateResult } from "lit";
import fr from "../../docs/teaching.fr.md" with { type: "text" };
import en from "../../docs/teaching.md" with { type: "text" };
import { markdown } from "./markdown.js";
import type { Course, Page, Wording } from "./page.js";
import { backToList } from "./parts.js";
import { reading } from "./reading.js";

/** The teacher's guide: the very text of the manual. */
export class GuidePage implements Page {
  readonly #course: Course;

  constructor(course: Course) {
    this.#course = course;
  }

  heading({ say }: Wording): string {
    return say.guide.title;
  }

  render(wording: Wording): TemplateResult {
    const context = { ...reading(this.#course.entries, wording), level: 1 };
    return html`<p class="trail">${backToList(wording)}</p>
      <div class="prose guide">${markdown({ en, fr }[wording.language], context)}</div>`;
  }
}
