// A model as a link carries it: its code and what was supplied for it, but no row and no secret.

import type { Answers } from "../../../lib/shared/generated/adopt.js";
import { object, optional, record, text } from "../../ui/store/checks.js";
import { readAnswers, readSearch, type SearchSettings } from "../work.js";

export interface SharedModel {
  /** The model's own file. */
  path: string;
  /** That file alone; or for a project, all that the model rests on. */
  files: Record<string, string>;
  /** The project's name, if it came from one. */
  project?: string;
  answers: Answers;
  search: SearchSettings;
}

const readFields = object<SharedModel>({
  path: text,
  files: record(text),
  project: optional(text),
  answers: readAnswers,
  search: readSearch,
});

/** Throws if it is unfit, since anyone can write a link. */
export function readSharedModel(json: unknown): SharedModel {
  const model = readFields(json);
  if (!Object.hasOwn(model.files, model.path)) throw new TypeError("The link lacks its model.");
  return model;
}
