// What is saved of a replay: the exports' names and what was said of them, but none of their rows.

import type { Input } from "../../../lib/shared/generated/adopt.js";
import { flag, list, object, oneOf, optional, text, upTo } from "../../ui/store/checks.js";

export interface ReplaySettings {
  exports: Export[];
  every: string;
  at: string;
  /** The model's column to add up, if the model has it; empty for none. */
  amount?: string;
  /** The windows to play, in seconds, once the user has added one to those that the engine chose. */
  windows?: number[];
  /** The share of the rows that is replayed, when they are too many. */
  samplePercent?: number;
}

/** A file that holds the rows of one input. */
export interface Export {
  /** Tells it from another file of the same name. */
  id: string;
  /** The input that it fills; empty until one is found. */
  table: string;
  name: string;
  columns: string[];
  /** Empty if all its rows are there from the start. */
  arrival: string;
  key: string[];
  /** Until the user chooses `arrival`: how good a guess it is. See `Preview.is_arrival_doubtful`. */
  guess?: "likely" | "doubtful";
  /** See `Handover.hadReadingOptions`. */
  hadReadingOptions?: boolean;
}

export const readSettings = object<ReplaySettings>({
  exports: list(
    object<Export>({
      id: text,
      table: text,
      name: text,
      columns: list(text),
      arrival: text,
      key: list(text),
      guess: optional(oneOf(["likely", "doubtful"])),
      hadReadingOptions: optional(flag),
    }),
  ),
  every: text,
  at: text,
  amount: optional(text),
  windows: optional(list(upTo(Number.MAX_SAFE_INTEGER))),
  samplePercent: optional(upTo(100)),
});

/** The input that an export is most likely for, if there is a clue: the file's name, or else its columns. */
export function likeliestInput({ name, columns }: Export, inputs: Input[]): Input | undefined {
  const header = columns.map((column) => column.toLowerCase());
  const stem = name.toLowerCase().split(".")[0];
  const score = ({ table, columns }: Input) => {
    const used = columns.filter(({ used }) => used);
    const hasAll = used.every((column) => header.includes(column.name.toLowerCase()));
    const isNamed = table.toLowerCase().split(".").at(-1) === stem;
    return isNamed ? Number.MAX_SAFE_INTEGER : hasAll ? used.length : 0;
  };
  return inputs.filter((input) => score(input) > 0).sort((a, b) => score(b) - score(a))[0];
}
