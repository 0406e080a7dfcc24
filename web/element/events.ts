import type { Mark, Verdict, View } from "../../lib/shared/generated/player.js";
import { type Language, translate } from "../ui/language.js";
import { isWhatIf, type Settings } from "./options.js";

/** The `detail` of a `lookback-outcome` event: what is on screen. */
export interface LabOutcome {
  title: string;
  /** The value of every control, and of each what-if that is set. */
  vars: Settings;
  /** The step on screen, from 1. */
  step: number;
  /** The state of the model over all steps. */
  verdict: Verdict;
  /** The sign of this step, which covers all that the figure shows. */
  mark: Mark;
  /** The headline figures at this step, with their exact values. */
  figures: { label: string; value: string | null }[];
}

/** The `detail` of a `lookback-error` event. */
export interface LabError {
  code: "attribute" | "scenario" | "download" | "csp" | "panic";
  /** In English. */
  message: string;
}

/** `played` are the settings that `view` answers. */
export function outcomeOf(view: View, played: Settings, stepIndex: number, language: Language): LabOutcome {
  const figures = view.steps[stepIndex]?.figures ?? [];
  return {
    title: translate(view.title, language),
    vars: Object.fromEntries([
      ...view.controls.map((control) => [control.var, control.value]),
      ...Object.entries(played).filter(([name]) => isWhatIf(name)),
    ]),
    step: stepIndex + 1,
    verdict: view.verdict,
    mark: view.steps[stepIndex]?.mark ?? "blank",
    figures: figures.map(({ label, value }) => ({ label: translate(label, language), value })),
  };
}

declare global {
  interface GlobalEventHandlersEventMap {
    "lookback-outcome": CustomEvent<LabOutcome>;
    "lookback-error": CustomEvent<LabError>;
  }
}
