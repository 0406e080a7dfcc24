import { html } from "lit";
import type { Phrase } from "../../element/messages/en.js";

export const en = {
  controls: {
    "@column": "Filter column",
    "@window": "Lookback window",
    "@operator": "Comparison",
    "@strategy": "Strategy",
    "@key": "Unique key",
    "@every": "The job runs every",
  } as Record<string, string>,
  noKey: "none",
  keyless: "merge without a key",
  everyStep: "step",
  everyNote: "Rows still arrive at their steps.",
  runAt: (step: number) => `The run of step ${step}`,
  runs: { "": "as written", skip: "skipped", twice: "twice", "full-refresh": "full refresh" } as Record<string, string>,
  setting: (name: string, value: Phrase) => html`${name}: ${value}`,

  rows: {
    at: (step: number) => `The source at step ${step}`,
    which: "Row to delete",
    delete: "Delete it",
    moved: (row: string, column: Phrase, time: string) => html`${row}: ${column} moved to ${time}`,
    added: (row: string, step: number, time: string) => `${row} added at step ${step}, dated ${time}`,
    deleted: (row: string, step: number) => `${row} deleted at step ${step}`,
  },

  inForce: "What-ifs that are on",
  idle: (name: Phrase) => html`${name} does nothing here`,
  undo: "Undo",

  strip: {
    heading: (step: number) => `Step ${step}, for each window`,
    range: (from: string, to: string) => `${from} to ${to}`,
    playing: "Replaying the history for each…",
    unplayable: "Cannot be played",
  },

  pin: {
    now: "Now",
    pin: "Pin to compare",
    instead: "Pin this instead",
    pinned: "Pinned",
    restore: "Go back to it",
    unpin: "Unpin",
    asWritten: "The scenario as written",
    noStep: "It has no such step.",
    unplayable: "It cannot be played with the files as they now are.",
  },

  model: {
    reads: (path: Phrase) => html`${path} as it now reads`,
    copy: "Copy",
    copyFile: (path: string) => `Copy ${path}`,
    copied: "Copied.",
    byHand: "It is selected: copy it with your keyboard or menu.",
  },
};

export type Words = typeof en;
