import type { LabOutcome } from "../element/events.js";
import type { LookbackLab } from "../element/lab.js";

type Setup = Pick<LookbackLab, "lesson" | "src" | "files" | "panels" | "edits" | "step" | "vars" | "preview">;

/** A lab, and what it shows. */
export class Stage {
  readonly lab = document.createElement("lookback-lab");
  outcome?: LabOutcome;
  /** Whether a link asked for a step or a setting that the scenario lacks. */
  misplaced = false;

  constructor(setup: Setup, changed: () => void) {
    const lab = Object.assign(this.lab, setup);
    lab.addEventListener("lookback-outcome", ({ detail }) => {
      this.outcome = detail;
      changed();
    });
    lab.addEventListener("lookback-error", ({ detail }) => {
      if (detail.code !== "attribute" || !(lab.step || lab.vars)) return;
      this.misplaced = !this.outcome;
      Object.assign(lab, { step: undefined, vars: undefined });
      changed();
    });
  }
}
