// A change to a model, in French. Model-written.

import { type Words, words } from "../../lib/changes.js";
import type { Change, Window } from "../engine/report.js";

const periods: Record<string, string> = {
  second: "de sa seconde",
  minute: "de sa minute",
  hour: "de son heure",
  day: "de son jour",
  week: "de sa semaine",
  month: "de son mois",
  quarter: "de son trimestre",
  year: "de son année",
};

export function describeChange(change: Change, length: (window: Window) => string): Words {
  switch (change.change) {
    case "column":
      return words`Filtrer sur ${change.column}.`;
    case "watermark":
      return words`Filtrer sur ${change.column}, à partir de sa plus grande valeur dans la table.`;
    case "operator":
      return words`Comparer avec ${change.operator}.`;
    case "window":
      return [`Prendre une fenêtre de ${length(change.window)}.`];
    case "round":
      return [`Arrondir le seuil au début ${periods[change.period] ?? "de sa période"}.`];
    case "coalesce":
      return {
        watermark: words`Donner une valeur au seuil quand la table est vide.`,
        filter: words`Lire aussi les lignes où ${change.column} est null.`,
        key: words`Mettre une valeur à la place d’un ${change.column} null, car il fait partie de la clé.`,
      }[change.place];
    case "both-sides":
      return words`Lire aussi une ligne quand celle qui lui est jointe dans ${change.table} a un nouveau ${change.column}.`;
    case "reread":
      return words`Relire toutes les lignes de chaque ${change.columns.join(", ")} qui en a une nouvelle.`;
    case "lookback":
      return change.window
        ? [`Laisser les fonctions de fenêtre remonter ${length(change.window)} avant les lignes écrites.`]
        : words`Laisser les fonctions de fenêtre voir les lignes précédentes, et n’écrire que les nouvelles.`;
    case "key":
      return change.strategy
        ? words`Prendre la stratégie ${change.strategy}, avec ${change.columns.join(", ")} pour ${"unique_key"}.`
        : words`Prendre ${change.columns.join(", ")} pour ${"unique_key"}.`;
    case "newer-only":
      return words`Avec ${"merge"}, ne remplacer une ligne que par une version dont ${change.column} est au moins aussi grand.`;
    case "deleted-flag":
      return words`Garder chaque ligne avec son ${change.column}. Les requêtes sur la table devront filtrer sur cette colonne.`;
    case "predicate":
      return words`Retirer la condition ${change.sql}.`;
    case "config":
      return words`Retirer la configuration ${change.name}.`;
    case "full-refresh":
      return words`Après l’étape ${[String(change.step)]}, exécuter le modèle avec ${"--full-refresh"}.`;
  }
}
