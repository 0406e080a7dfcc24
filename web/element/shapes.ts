// Checks for JSON that comes from an attribute, a link or the browser's storage.

import type { Changes, Settings } from "./options.js";
import type { Edits } from "./source.js";

export function isText(json: unknown): json is string {
  return typeof json === "string";
}

export function isRecord(json: unknown, holds: (entry: unknown) => boolean): boolean {
  return typeof json === "object" && json !== null && !Array.isArray(json) && Object.values(json).every(holds);
}

export function isSettings(json: unknown): json is Settings {
  return isRecord(json, isText);
}

export function isChanges(json: unknown): json is Changes {
  return isEdits(json);
}

export function isEdits(json: unknown): json is Edits {
  return isRecord(json, (file) => file === null || isText(file));
}
