import { type Language, spokenLanguage } from "../i18n/language.js";

const key = "lookback.language";
const sizeKey = "lookback.text";

/** The language that the reader chose here before, else the first of the browser's that the site speaks. */
export function preferredLanguage(): Language {
  const tags = [withStorage((storage) => storage.getItem(key)), ...navigator.languages];
  return tags.map(spokenLanguage).find(Boolean) ?? "en";
}

/** Only for the reader's own choice: a link's language lasts for that visit. */
export function rememberLanguage(language: Language): void {
  withStorage((storage) => storage.setItem(key, language));
}

export function prefersLargeText(): boolean {
  return withStorage((storage) => storage.getItem(sizeKey)) === "large";
}

export function rememberLargeText(large: boolean): void {
  withStorage((storage) => storage.setItem(sizeKey, large ? "large" : "usual"));
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    // Storage is blocked or full, and the choice holds until the page closes.
    return undefined;
  }
}
