// What a learner sees of their progress: its name, its file, and whatever puts it at risk.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { textOf } from "../../engine/text.js";
import { ask } from "../../ui/ask.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import type { Course, Wording } from "../page.js";
import { filePicker } from "../parts.js";
import { type FileFault, NAME_LIMIT, type Progress, ProgressError, readProgress, writeProgress } from "./file.js";
import type { Imported, ProgressRecord } from "./record.js";

type News =
  | { imported: Imported }
  | { fault: FileFault; file: string }
  | { plain: "several" | "unchanged" | "nameless" | "erased" };

export class ProgressPanel {
  readonly #course: Course;
  #news?: News;

  constructor(course: Course) {
    this.#course = course;
  }

  async import([file, another]: File[], wording: Wording): Promise<void> {
    if (!file) return;
    try {
      const theirs = another ? undefined : await readProgress(file, textOf);
      if (!theirs) this.#tell({ plain: "several" });
      else if (await this.#mayMerge(theirs, wording)) this.#tell({ imported: this.#course.progress.import(theirs) });
      else this.#tell({ plain: "unchanged" });
    } catch (error) {
      if (!(error instanceof ProgressError)) throw error;
      this.#tell({ fault: error.fault, file: file.name });
    }
    this.#course.focus(".news");
  }

  render(wording: Wording): TemplateResult {
    const { progress } = this.#course;
    const say = wording.say.progress;
    const rename = ({ target }: { target: HTMLInputElement }) => {
      progress.name = target.value;
    };
    const save = () => {
      exportProgress(progress);
      this.#tell(progress.name.trim() ? undefined : { plain: "nameless" });
    };
    return html`<section class="progress">
      <h2>${say.title}</h2>
      <p class="muted">${say.lead}</p>
      <label class="field">${say.name}
        <input type="text" autocomplete="name" maxlength=${NAME_LIMIT} .value=${live(progress.name)} @input=${rename} />
      </label>
      <p class="row">
        <button class="button" @click=${save}>${icon("download")} ${say.export}</button>
        ${filePicker(say.import, (files) => this.import(files, wording))}
        <button class="button quiet" @click=${() => this.#erase(wording)}>${say.erase}</button>
      </p>
      <div class="news" role="status" tabindex="-1">${this.#news ? this.#words(this.#news, wording) : nothing}</div>
    </section>`;
  }

  /** Two people's work cannot be told apart once it is merged. */
  async #mayMerge({ name: theirs, lessons }: Progress, { say: { progress: say } }: Wording): Promise<boolean> {
    const { progress } = this.#course;
    const ours = progress.name.trim().replace(/\s+/g, " ");
    const isSameLearner = ours && ours.localeCompare(theirs, undefined, { sensitivity: "accent" }) === 0;
    if (isSameLearner || (!ours && progress.lessons().length === 0)) return true;
    const items = [say.whoseFile(theirs, lessons.size), say.whoseBrowser(ours)];
    return ask({ heading: say.merging, text: say.mergeWarning, items, confirm: say.merge });
  }

  async #erase({ say: { progress: say } }: Wording): Promise<void> {
    if (!(await ask({ heading: say.erasing, text: say.eraseWarning, confirm: say.eraseAll }))) return;
    this.#course.progress.erase();
    this.#tell({ plain: "erased" });
  }

  #words(news: News, { say: { progress: say, faults }, format, text }: Wording): TemplateResult {
    if ("plain" in news) return html`<p>${say[news.plain]}</p>`;
    if ("fault" in news)
      return html`<p class="notice"><span><code>${news.file}</code> ${faults[news.fault]} ${say.unchanged}</span></p>`;
    const { lessons, setAside } = news.imported;
    const entryOf = (name: string) => this.#course.entries.find((entry) => entry.name === name);
    const topics = setAside.map((name) => text(entryOf(name)?.lesson.topic ?? { en: name }));
    const elsewhere = lessons.filter((name) => !entryOf(name)).length;
    return html`<p>
      ${icon("right")} ${say.imported(lessons.length)}
      ${topics.length > 0 ? say.bothKept(format.list(topics)) : nothing}
      ${elsewhere > 0 ? say.elsewhere(elsewhere) : nothing}
    </p>`;
  }

  #tell(news: News | undefined): void {
    this.#news = news;
    this.#course.redraw();
  }
}

/** Stays in sight for as long as some work is in this page only. */
export function storageNotice(
  progress: ProgressRecord,
  { say: { progress: say } }: Wording,
): TemplateResult | typeof nothing {
  if (!progress.trouble) return nothing;
  return html`<div class="notice storage" role="alert">
    <p><strong>${say[progress.trouble]}</strong> ${say.inPageOnly}</p>
    <button class="button" @click=${() => exportProgress(progress)}>${icon("download")} ${say.exportNow}</button>
  </div>`;
}

function exportProgress(progress: ProgressRecord): void {
  const file = progress.export();
  const who =
    file.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "progress";
  download(`lookback-${who.slice(0, 60)}.json`, writeProgress(file), "application/json");
}
