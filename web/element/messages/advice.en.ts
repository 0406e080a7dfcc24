import { html } from "lit";
import type { Phrase } from "./en.js";

export const advice = {
  window: (length: string) => `A\u00a0window of ${length}`,
  setting: (control: string, value: Phrase) => html`setting “${control}” to ${value}`,
  also: (value: Phrase) => html`to ${value}`,
  or: " or ",
  windowCatches: (window: Phrase) => html`${window} would have caught it.`,
  bothCatch: (window: Phrase, settings: Phrase) => html`${window} would have caught it; so would ${settings}.`,
  settingsRepair: (settings: Phrase) => html`You can put this step right by ${settings}.`,
  stillEscapes: "The window is wide enough for these rows only: one that comes later still would escape.",
  replay: "The controls replay history from the first run.",
  afterwards: (length: string) => `After the miss, catching up takes a window of ${length}.`,
  afterwardsOrRefresh: (length: string) =>
    `After the miss, catching up takes a window of ${length}, or a full refresh.`,
  tooLarge: "No fix was tried: this scenario is too large to replay again.",
  refresh: "On a table that is already wrong, follow the change with a full refresh.",
};
