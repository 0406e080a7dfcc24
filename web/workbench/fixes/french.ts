// A change to a model, in French. Model-written.

import { type Words, words } from "../../../lib/shared/changes.js";
import type { Change, Window } from "../../../lib/shared/generated/player.js";

const periods: Record<string, string> = {
  second: "de sa seconde",
  minute: "de sa minute",
  hour: "de son heure",
  day: "de sa journée",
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
      return words`Remplacer le seuil par le plus grand ${change.column} de la table, avec une valeur de repli si elle est vide.`;
    case "operator":
      return words`Comparer avec ${change.operator}.`;
    case "window":
      return [`Prendre une fenêtre de ${length(change.window)}.`];
    case "round":
      return [`Arrondir le seuil au début ${periods[change.period] ?? "de sa période"}.`];
    case "coalesce":
      return {
        watermark: words`Donner une valeur au seuil quand la table est vide.`,
        filter: words`Lire aussi les lignes où ${change.column} vaut null.`,
        key: words`Remplacer null par une valeur dans ${change.column}, qui fait partie de la clé.`,
      }[change.place];
    case "both-sides":
      return words`Lire aussi une ligne quand celle qui lui est jointe dans ${change.table} a une nouvelle valeur de ${change.column}.`;
    case "reread":
      return words`Pour chaque valeur de ${change.columns.join(", ")} qui reçoit une nouvelle ligne, relire toutes ses lignes.`;
    case "lookback":
      return change.window
        ? [`Laisser les fonctions de fenêtre voir jusqu’à ${length(change.window)} avant les lignes écrites.`]
        : words`Laisser les fonctions de fenêtre voir les lignes précédentes, et n’écrire que les nouvelles.`;
    case "key":
      return change.strategy
        ? words`Passer à la stratégie ${change.strategy}, avec ${change.columns.join(", ")} comme ${"unique_key"}.`
        : words`Prendre ${change.columns.join(", ")} comme ${"unique_key"}.`;
    case "newer-only":
      return words`Avec ${"merge"}, ne remplacer une ligne que par une version dont la valeur de ${change.column} est au moins aussi grande.`;
    case "deleted-flag":
      return words`Garder toutes les lignes, avec la colonne ${change.column}. Les requêtes sur la table devront filtrer sur cette colonne.`;
    case "predicate":
      return words`Retirer la condition ${change.sql}.`;
    case "config":
      return words`Retirer la configuration ${change.name}.`;
    case "full-refresh":
      return words`Après l’étape ${[String(change.step)]}, exécuter le modèle avec ${"--full-refresh"}.`;
  }
}
