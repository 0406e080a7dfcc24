// What a loader did with a batch. The French is model-written.

import { count, number } from "./numbers.fr.js";

/** @type {typeof import("./loads.en.js").loads} */
export const loads = {
  typed: "modèle typé",
  approved: "approuvé par une personne",
  skipped: "Le chargement réussit, et n’écrit rien\u00a0: la table est nouvelle.",
  loaded: (loaded, sent) => `${count(loaded, "ligne chargée", "lignes chargées")} sur ${number(sent)}.`,
  lost: (values) => `${count(values, "valeur est perdue", "valeurs sont perdues")} (mise à l’écart ou à null).`,
  flagged: (rows) => `${count(rows, "ligne marquée comme supprimée", "lignes marquées comme supprimées")}.`,
};
