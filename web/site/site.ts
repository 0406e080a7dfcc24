import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LabOutcome } from "../element/events.js";
import type { LookbackLab } from "../element/lab.js";
import { type Language, languageNames, spokenLanguage, translate } from "../i18n/language.js";
import { markHistory } from "../store/visit.js";
import { panelFor } from "../workbench/panel.js";
import { Downloads } from "./downloads.js";
import { catalogue } from "./messages.js";
import { labFor, linkNotice, type Opening, readFragment } from "./opening.js";
import { preferredLanguage, prefersLargeText, rememberLanguage, rememberLargeText } from "./preference.js";
import { type Section, type SectionElement, sections } from "./sections.js";
import { Sharing } from "./sharing.js";

/** A section, with the lab that the page wrote for it if it is one. */
type Entry = Section & { written?: LookbackLab };

/** The shell around the labs: the header, the language, the address's fragment, and the take-aways. */
export class Site {
  readonly #main: HTMLElement;
  readonly #header = document.createElement("header");
  readonly #footer = document.createElement("footer");
  readonly #entries: [Entry, ...Entry[]];
  readonly #opened = new Map<Entry, SectionElement>();
  readonly #outcomes = new WeakMap<EventTarget, LabOutcome>();
  readonly #sharing = new Sharing(() => this.#draw());
  readonly #downloads = new Downloads(() => this.#draw());
  #current: Entry;
  /** The latest link, and the entry that it opened. */
  #opening: Opening & { entry: Entry };
  #unreachable = false;
  #language = preferredLanguage();
  #largeText = prefersLargeText();

  constructor(main: HTMLElement, [first, ...others]: [LookbackLab, ...LookbackLab[]]) {
    this.#main = main;
    this.#current = labEntry(first, others.length === 0);
    this.#opening = { entry: this.#current };
    const offered = sections.filter(({ id }) => id !== "lessons" || main.dataset.course !== "");
    this.#entries = [this.#current, ...others.map((lab) => labEntry(lab, false)), ...offered];
  }

  start(): void {
    this.#main.before(this.#header);
    this.#main.after(this.#footer);
    this.#main.addEventListener("lookback-outcome", ({ target, detail }) => {
      if (target) this.#outcomes.set(target, detail);
      this.#draw();
    });
    this.#main.addEventListener("lookback-section", () => this.#draw());
    const { opens } = this.#main.dataset;
    if (opens && !location.hash) history.replaceState(history.state, "", `#${opens}`);
    markHistory();
    const follow = async () => this.#show(await readFragment());
    addEventListener("hashchange", follow);
    void follow();
  }

  async #show(opening: Opening): Promise<void> {
    const { link } = opening;
    const id = link?.lesson ?? location.hash.slice(1).split(/[/?]/)[0];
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
    this.#language = spokenLanguage(link?.lang ?? /[?&]lang=(\w+)/.exec(location.hash)?.[1]) ?? this.#language;
    this.#unreachable = false;
    if (!this.#opened.has(current)) {
      try {
        const element = await current.create();
        // A second visit may have begun while the code was downloading.
        if (!this.#opened.has(current)) this.#opened.set(current, element);
      } catch {
        this.#unreachable = true;
      }
    }
    this.#draw();
  }

  #onScreen(): SectionElement["onScreen"] {
    const element = this.#opened.get(this.#current);
    if (!this.#current.written) return element?.onScreen;
    const outcome = element && this.#outcomes.get(element);
    return outcome ? { lab: element as LookbackLab, outcome, language: this.#language } : null;
  }

  #draw(): void {
    const say = catalogue[this.#language];
    const onScreen = this.#onScreen();
    const heading = this.#opened.get(this.#current)?.heading ?? onScreen?.outcome.title;
    const title = heading || translate(this.#current.label, this.#language);
    document.documentElement.classList.toggle("large", this.#largeText);
    // Setting it redraws every section, which may call for this drawing again.
    if (document.documentElement.lang !== this.#language) document.documentElement.lang = this.#language;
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

  #bar(onScreen: SectionElement["onScreen"]): TemplateResult {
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
      ${onScreen === undefined ? nothing : this.#sharing.render(onScreen, say)}
      <button class="button size" title=${say.largeText} aria-label=${say.largeText} aria-pressed=${this.#largeText}
        @click=${() => this.#toggleSize()}></button>
      <div class="segments" role="radiogroup" aria-label=${say.language}>
        ${(Object.keys(languageNames) as Language[]).map(choice)}
      </div>`;
  }

  #toggleSize(): void {
    this.#largeText = !this.#largeText;
    rememberLargeText(this.#largeText);
    this.#draw();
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
