import type { Text } from "../../lib/shared/wasm/player.js";
import type { SectionElement } from "../element/section.js";

/** A part of the site, with an entry in the header. It opens at `#id`, which it may follow with `/` or `?`. */
export interface Section {
  id: string;
  label: Text;
  /** Called on the first visit, so it can import its code then. The element is kept, hidden, between visits. */
  create(): Promise<SectionElement>;
}

/** The sections that follow the page's own labs. */
export const sections: Section[] = [
  {
    id: "lessons",
    label: { en: "Lessons", fr: "Leçons" },
    create: async () => new (await import("../course/element.js")).LookbackCourse(),
  },
  {
    id: "your-data",
    label: { en: "Your data", fr: "Vos données" },
    create: async () => new (await import("../window/element.js")).LookbackAdvisor(),
  },
  {
    id: "your-model",
    label: { en: "Your model", fr: "Votre modèle" },
    create: async () => new (await import("../model/element.js")).LookbackModel(),
  },
];
