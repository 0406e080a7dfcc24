import { type Language, spokenLanguage } from "../ui/language.js";
import { storage, store } from "../ui/store/store.js";

/** Where version 0.1 kept each preference. It is read until the reader chooses again. */
export const FORMER_KEYS = { language: "lookback.language", text: "lookback.text" };

/** The language that the reader chose here before, else the first of the browser's that the site speaks. */
export function preferredLanguage(): Language {
  return [read("language"), ...navigator.languages].map(spokenLanguage).find(Boolean) ?? "en";
}

/** Only for the reader's own choice: a link's language lasts for that visit. */
export function rememberLanguage(language: Language): void {
  store.write("preference", "language", language);
}

export function prefersLargeText(): boolean {
  return read("text") === "large";
}

export function rememberLargeText(large: boolean): void {
  store.write("preference", "text", large ? "large" : "usual");
}

function read(name: keyof typeof FORMER_KEYS): string | null | undefined {
  return store.read("preference", name, String) ?? storage()?.getItem(FORMER_KEYS[name]);
}
