import type { Catalogue } from "../../ui/language.js";
import { en, type Messages } from "./en.js";
import { fr } from "./fr.js";

export const catalogue: Catalogue<Messages> = { en, fr };
