import type { Catalogue } from "../../ui/language.js";
import { en, type PictureMessages } from "./en.js";
import { fr } from "./fr.js";

export type { PictureMessages };

export const catalogue: Catalogue<PictureMessages> = { en, fr };
