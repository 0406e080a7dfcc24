// What a section of the site tells the site about itself.

import type { Language } from "../ui/language.js";
import type { LabOutcome } from "./events.js";
import type { LookbackLab } from "./lab.js";
import type { LinkState } from "./link.js";

/** A section's element. If it has pages of its own, it fires `lookback-section` whenever these change. */
export interface SectionElement extends HTMLElement {
  /** For the window's title. */
  heading?: string;
  /** The lab that can be shared: null while it loads. */
  onScreen?: OnScreen | null;
  /** Whether it has something to share that is more than a lab: false while that loads. */
  canShare?: boolean;
}

/** The lab that the reader is looking at. */
export interface OnScreen {
  lab: LookbackLab;
  outcome: LabOutcome;
  language: Language;
  /** The address of a state in a section, from its `#`, when the lab is not one of the page's own. */
  fragment?(state: LinkState): Promise<string>;
}
