import type { LabOutcome } from "../element/events.js";
import type { LookbackLab } from "../element/lab.js";
import type { LookbackWorkbench } from "./element.js";

/** Has a lab play a workbench's edits, and both show the same step. `outcome` is the lab's last, if it has had one. */
export function link(bench: LookbackWorkbench, lab: LookbackLab, outcome?: LabOutcome): void {
  const follow = ({ vars, step }: LabOutcome) => Object.assign(bench, { settings: vars, step: step - 1 });
  lab.editor = bench;
  if (outcome) follow(outcome);
  lab.addEventListener("lookback-outcome", ({ detail }) => follow(detail));
  bench.addEventListener("lookback-edits", ({ detail }) => lab.revise(detail));
  bench.addEventListener("lookback-settings", ({ detail }) => lab.moveControls(detail));
  bench.addEventListener("lookback-step", ({ detail }) => lab.showStep(detail));
}
