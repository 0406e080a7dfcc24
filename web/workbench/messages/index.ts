import type { Text } from "../../../lib/shared/wasm/player.js";
import type { Catalogue, Language } from "../../ui/language.js";
import { en, type Messages } from "./en.js";
import { fr } from "./fr.js";

export type { Messages };

export const catalogue: Catalogue<Messages> = { en, fr };

/** For a text that is written into the scenario, and must follow the page's language from then on. */
export function inEveryLanguage(phrase: (say: Messages, language: Language) => string): Text {
  return Object.fromEntries(
    Object.entries(catalogue).map(([language, say]) => [language, phrase(say, language as Language)]),
  );
}
