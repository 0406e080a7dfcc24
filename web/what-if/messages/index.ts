import type { Catalogue } from "../../ui/language.js";
import { en, type Words } from "./en.js";
import { fr } from "./fr.js";

export type { Words };

export const catalogue: Catalogue<Words> = { en, fr };
