import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Language } from "../../lib/shared/format.js";
import type { Text } from "../../lib/shared/wasm/player.js";

/** Each language that the interface speaks, under its own name. */
export const languageNames: Record<Language, string> = { en: "English", fr: "Français" };

export type { Language };

/** The same messages in every language. Type a translation as `typeof en`, and `tsc` finds its gaps. */
export type Catalogue<Messages> = Record<Language, Messages>;

/** The language of a tag such as `fr-CA`, if the interface speaks it. */
export function spokenLanguage(tag: string | null | undefined): Language | undefined {
  const primary = tag?.toLowerCase().split(/[-_]/)[0] ?? "";
  return Object.hasOwn(languageNames, primary) ? (primary as Language) : undefined;
}

/** A scenario's text in this language, else in English, else in any that it has. "25 000" stays on one line. */
export function translate(text: Text, language: Language): string {
  const written = text[language] ?? text.en ?? Object.values(text)[0] ?? "";
  return written.replace(/\b\d{1,3}( \d{3})+\b/g, (number) => number.replaceAll(" ", "\u00a0"));
}

/** Follows the `lang` attribute nearest to an element, across shadow roots. */
export class PageLanguage implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #observer: MutationObserver;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    this.#observer = new MutationObserver(() => host.requestUpdate());
    host.addController(this);
  }

  get value(): Language {
    const tagged = lineage(this.#host).find((element) => element.getAttribute("lang"));
    return spokenLanguage(tagged?.getAttribute("lang")) ?? "en";
  }

  hostConnected(): void {
    for (const element of lineage(this.#host)) {
      this.#observer.observe(element, { attributeFilter: ["lang"] });
    }
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}

/** An element, then its ancestors. */
function lineage(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return [element, ...(parent ? lineage(parent) : [])];
}
