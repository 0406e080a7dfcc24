// What a fix or a repair changes, and what it costs.

import { html, type TemplateResult } from "lit";
import { describeChange as english, type Words, words } from "../../../lib/shared/changes.js";
import type { Fix } from "../../../lib/shared/generated/player.js";
import { formatter } from "../../ui/format.js";
import type { Language } from "../../ui/language.js";
import { describeChange as french } from "./french.js";

const catalogue = {
  en: {
    change: english,
    inModel: (model: string) => words`In ${model}:`,
    set: (name: string, value: string) => words`The var ${name} becomes ${value}.`,
    cost: (now: string, before: string) => `Source rows read by all the runs: ${now} instead of ${before}.`,
    sameCost: "The runs read as many source rows as before.",
  },
  // Model-written.
  fr: {
    change: french,
    inModel: (model: string) => words`Dans ${model}\u00a0:`,
    set: (name: string, value: string) => words`La variable ${name} passe à ${value}.`,
    cost: (now: string, before: string) =>
      `Lignes source lues par l’ensemble des exécutions\u00a0: ${now} au lieu de ${before}.`,
    sameCost: "Les exécutions lisent autant de lignes source qu’avant.",
  },
};

type Described = Pick<Fix, "model" | "changes" | "vars" | "rows_read" | "rows_read_before">;

/** `table` is the model that it mends, which may be a child of the one that it changes. */
export function whatChanges({ model, changes, vars }: Described, table: string, language: Language): TemplateResult {
  const [say, format] = [catalogue[language], formatter(language)];
  const sentences: Words[] = [
    ...(model === table ? [] : [say.inModel(model)]),
    ...changes.map((change) => say.change(change, ({ amount, unit }) => format.duration(amount, unit))),
    ...Object.entries(vars).map(([name, value = ""]) => say.set(name, value)),
  ];
  const piece = (part: Words[number]) => (typeof part === "string" ? part : html`<code>${part.code}</code>`);
  return html`${sentences.map((sentence, index) => [index ? " " : "", ...sentence.map(piece)])}`;
}

export function cost({ rows_read, rows_read_before }: Described, language: Language): string {
  const [say, format] = [catalogue[language], formatter(language)];
  if (rows_read === rows_read_before) return say.sameCost;
  return say.cost(format.number(rows_read), format.number(rows_read_before));
}
