// What a learner sees of their progress: its name, its file, and whatever puts it at risk.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import type { Course, Voice } from "../page.js";
import { filePicker } from "../parts.js";
import { type FileFault, NAME_LIMIT, type Part, ProgressError, readProgress, writeProgress } from "./file.js";
import { discard, takeBack } from "./merge.js";
import type { Imported, Store } from "./store.js";

type News = { imported: Imported } | { fault: FileFault; file: string } | { plain: "several" | "nameless" | "erased" };

export class ProgressPanel {
  readonly #course: Course;
  #news?: News;
  #erasing = false;

  constructor(course: Course) {
    this.#course = course;
  }

  async import([file, another]: File[]): Promise<void> {
    if (!file) return;
    try {
      this.#tell(another ? { plain: "several" } : { imported: this.#course.store.import(await readProgress(file)) });
    } catch (error) {
      if (!(error instanceof ProgressError)) throw error;
      this.#tell({ fault: error.fault, file: file.name });
    }
    this.#course.focus(".news");
  }

  render(voice: Voice): TemplateResult {
    const { store } = this.#course;
    const say = voice.say.progress;
    const rename = ({ target }: { target: HTMLInputElement }) => {
      store.name = target.value;
    };
    const save = () => {
      exportProgress(store);
      this.#tell(store.name.trim() ? undefined : { plain: "nameless" });
    };
    return html`<section class="progress">
      <h2>${say.title}</h2>
      <p class="muted">${say.lead}</p>
      <label class="field">${say.name}
        <input type="text" autocomplete="name" maxlength=${NAME_LIMIT} .value=${live(store.name)} @input=${rename} />
      </label>
      <p class="row">
        <button class="button" @click=${save}>${icon("download")} ${say.export}</button>
        ${filePicker(say.import, (files) => this.import(files))}
        <button class="button quiet erase" aria-expanded=${this.#erasing} @click=${() => this.#ask(!this.#erasing)}>${say.erase}</button>
      </p>
      ${this.#erasing ? this.#confirmation(voice) : nothing}
      <div class="news" role="status" tabindex="-1">${this.#news ? this.#words(this.#news, voice) : nothing}</div>
    </section>`;
  }

  #confirmation({ say: { progress: say } }: Voice): TemplateResult {
    const erase = () => {
      this.#course.store.erase();
      this.#ask(false);
      this.#tell({ plain: "erased" });
    };
    return html`<div class="notice">
      <p>${say.eraseWarning}</p>
      <p class="row">
        <button class="button" @click=${() => this.#ask(false)}>${say.keep}</button>
        <button class="button" @click=${erase}>${say.eraseAll}</button>
      </p>
    </div>`;
  }

  #words(news: News, { say: { progress: say, faults }, format, text }: Voice): TemplateResult {
    if ("plain" in news) return html`<p>${say[news.plain]}</p>`;
    if ("fault" in news)
      return html`<p class="notice"><span><code>${news.file}</code> ${faults[news.fault]} ${say.unchanged}</span></p>`;
    const { lessons, setAside, formerName } = news.imported;
    const entryOf = (name: string) => this.#course.entries.find((entry) => entry.name === name);
    const topics = setAside.map((name) => text(entryOf(name)?.lesson.topic ?? { en: name }));
    const elsewhere = lessons.filter((name) => !entryOf(name)).length;
    return html`<p>
      ${icon("right")} ${say.imported(lessons.length)}
      ${topics.length > 0 ? say.bothKept(format.list(topics)) : nothing}
      ${elsewhere > 0 ? say.elsewhere(elsewhere) : nothing}
      ${formerName ? say.renamed(formerName) : nothing}
    </p>`;
  }

  #ask(erasing: boolean): void {
    this.#erasing = erasing;
    this.#course.focus(".erase");
  }

  #tell(news: News | undefined): void {
    this.#news = news;
    this.#course.redraw();
  }
}

/** Stays in sight for as long as some work is in this page only. */
export function storageNotice(store: Store, { say: { progress: say } }: Voice): TemplateResult | typeof nothing {
  if (!store.trouble) return nothing;
  return html`<div class="notice storage" role="alert">
    <p><strong>${say[store.trouble]}</strong> ${say.inPageOnly}</p>
    <button class="button" @click=${() => exportProgress(store)}>${icon("download")} ${say.exportNow}</button>
  </div>`;
}

/** The versions of one workbench's edits that an import or the solution replaced. */
export function setAsideNotices(lesson: string, part: Part, { store }: Course, voice: Voice): TemplateResult[] {
  const say = voice.say.progress;
  const versions = store.work(lesson).set_aside.filter((version) => version.part === part);
  return versions.map(
    (version) => html`<div class="aside row">
      <p>${say.setAside} <code>${Object.keys(version.edits).join(", ")}</code></p>
      <button class="button" @click=${() => store.change(lesson, (work) => takeBack(work, version))}>${say.swap}</button>
      <button class="button quiet" @click=${() => store.change(lesson, (work) => discard(work, version))}>${say.discard}</button>
    </div>`,
  );
}

function exportProgress(store: Store): void {
  const progress = store.export();
  const who =
    progress.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "progress";
  download(`lookback-${who.slice(0, 60)}.json`, writeProgress(progress), "application/json");
}
