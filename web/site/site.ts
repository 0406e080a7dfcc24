import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LabOutcome } from "../element/events.js";
import type { LookbackLab } from "../element/lab.js";
import { type Language, languageNames, spokenLanguage, translate } from "../i18n/language.js";
import { panelFor } from "../workbench/panel.js";
import { Downloads } from "./downloads.js";
import { catalogue } from "./messages.js";
import { labFor, linkNotice, type Opening, readFragment } from "./opening.js";
import { preferredLanguage, rememberLanguage } from "./preference.js";
import { type Section, sections } from "./sections.js";
import { type OnScreen, Sharing } from "./sharing.js";

/** A section, with the lab that the page wrote for it if it is one. */
type Entry = Section & { written?: LookbackLab };

/** The shell around the labs: the header, the language, the address's fragment, and the take-aways. */
export class Site {
  readonly #main: HTMLElement;
  readonly #header = document.createElement("header");
  readonly #footer = document.createElement("footer");
  readonly #entries: [Entry, ...Entry[]];
  readonly #opened = new Map<Entry, HTMLElement>();
  readonly #outcomes = new WeakMap<EventTarget, LabOutcome>();
  readonly #sharing = new Sharing(() => this.#draw());
  readonly #downloads = new Downloads(() => this.#draw());
  #current: Entry;
  /** The latest link, and the entry that it opened. */
  #opening: Opening & { entry: Entry };
  #unreachable = false;
  #language = preferredLanguage();

  constructor(main: HTMLElement, [first, ...others]: [LookbackLab, ...LookbackLab[]]) {
    this.#main = main;
    this.#current = labEntry(first, others.length === 0);
    this.#opening = { entry: this.#current };
    this.#entries = [this.#current, ...others.map((lab) => labEntry(lab, false)), ...sections];
  }

  start(): void {
    this.#main.before(this.#header);
    this.#main.after(this.#footer);
    this.#main.addEventListener("lookback-outcome", ({ target, detail }) => {
      if (target) this.#outcomes.set(target, detail);
      this.#draw();
    });
    const follow = async () => this.#show(await readFragment());
    addEventListener("hashchange", follow);
    void follow();
  }

  async #show(opening: Opening): Promise<void> {
    const { link } = opening;
    const id = link?.lesson ?? location.hash.slice(1);
    const entry = this.#entries.find((candidate) => candidate.id === id && (candidate.written || !link));
    const current = entry ?? this.#entries[0];
    // Moving between sections keeps a lab as a link set it. Any other address starts that lab afresh.
    if (link || !entry) {
      if (this.#opening.link) this.#opened.delete(this.#opening.entry);
      this.#opening = { ...opening, entry: current };
    }
    if (link && current.written) {
      const lab = labFor(current.written, link, () => this.#show({ fault: "unfit" }));
      this.#opened.set(current, lab);
    }
    this.#current = current;
    this.#language = spokenLanguage(link?.lang) ?? this.#language;
    this.#unreachable = false;
    if (!this.#opened.has(current)) {
      try {
        this.#opened.set(current, await current.create());
      } catch {
        this.#unreachable = true;
      }
    }
    this.#draw();
  }

  #onScreen(): OnScreen | undefined {
    const lab = this.#opened.get(this.#current) as LookbackLab | undefined;
    const outcome = lab && this.#current.written && this.#outcomes.get(lab);
    return outcome && { lab, outcome, language: this.#language };
  }

  #draw(): void {
    const say = catalogue[this.#language];
    const onScreen = this.#onScreen();
    const title = onScreen?.outcome.title || translate(this.#current.label, this.#language);
    document.documentElement.lang = this.#language;
    document.title = `${title} · Lookback`;
    for (const [entry, element] of this.#opened) element.hidden = entry !== this.#current;

    const notice = this.#unreachable
      ? html`<p class="notice" role="alert">${say.sectionFailed}</p>`
      : linkNotice(this.#opening.entry === this.#current ? this.#opening : {}, say);
    render(this.#bar(onScreen), this.#header);
    const contents = this.#entries.map((entry) => {
      const element = this.#opened.get(entry);
      return element && entry.written ? [element, panelFor(element as LookbackLab)] : (element ?? nothing);
    });
    render([notice, ...contents], this.#main);
    render(onScreen ? this.#downloads.render(onScreen) : nothing, this.#footer);
  }

  #bar(onScreen: OnScreen | undefined): TemplateResult {
    const say = catalogue[this.#language];
    const link = (entry: Entry) =>
      html`<a href="#${entry.id}" aria-current=${entry === this.#current ? "page" : nothing}
        >${translate(entry.label, this.#language)}</a>`;
    const choice = (language: Language) => html`<label>
      <input class="unseen" type="radio" name="language" lang=${language} aria-label=${languageNames[language]}
        .checked=${live(language === this.#language)} @change=${() => this.#choose(language)} />
      <span aria-hidden="true">${language.toUpperCase()}</span>
    </label>`;
    return html`
      <span class="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="3.5" cy="10" r="3.5" /><path d="M10 1h2v4h8v10h-8v4h-2z" /></svg>
        Lookback
      </span>
      <nav aria-label=${say.sections}>${this.#entries.map(link)}</nav>
      ${this.#current.written ? this.#sharing.render(onScreen, say) : nothing}
      <div class="segments" role="radiogroup" aria-label=${say.language}>
        ${(Object.keys(languageNames) as Language[]).map(choice)}
      </div>`;
  }

  #choose(language: Language): void {
    this.#language = language;
    rememberLanguage(language);
    this.#draw();
  }
}

function labEntry(written: LookbackLab, alone: boolean): Entry {
  const id = written.lesson ?? "scenario";
  const workshop = Object.entries(catalogue).map(([language, say]) => [language, say.workshop]);
  return {
    id,
    label: alone
      ? Object.fromEntries(workshop)
      : { en: id.replace(/[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase()) },
    written,
    create: async () => written.cloneNode(true) as LookbackLab,
  };
}
