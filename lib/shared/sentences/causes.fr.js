// What became of a row, a table or a command, and why. The French is model-written.

import { isOnCutoff } from "./causes.js";
import { count } from "./numbers.fr.js";
import { quoted, sentence } from "./sentence.js";

/** @import { Cause, Expiry, LeftOut } from "../generated/player.js" */
/** @import { Show } from "./causes.js" */
/** @import { Sentence } from "./sentence.js" */

const JOINED = { arrived: "est arrivée plus tard", changed: "a changé", deleted: "a été supprimée" };
const GIVEN_TWICE = ["\u00a0: la source a fourni cette clé plusieurs fois dans une même exécution"];

/** @type {typeof import("./causes.en.js").outcome} */
export const outcome = {
  row: (key) => (key ? `La ligne ${key}` : "Une ligne"),
  state: { missing: "manque", stale: "n’est pas à jour", extra: "est de trop", repeated: "figure plusieurs fois" },
  kinds: {
    missing: (rows) => count(rows, "ligne manquante", "lignes manquantes"),
    stale: (rows) => count(rows, "ligne périmée", "lignes périmées"),
    extra: (rows) => `${count(rows, "ligne")} de trop`,
  },
  columnsMissing: (columns) => count(columns, "colonne manquante", "colonnes manquantes"),
  unavailable: (table = "La table") => `${table} n’a pas pu être comparée à une reconstruction complète.`,
  noModel: (step) => `Il n’y a pas de table incrémentale à vérifier à l’étape ${step}.`,
  failingRows: (rows) => `${count(rows, "ligne")} en échec`,
  documented: "d’après la documentation, non enregistré",
  playsAs: (tool) => `Imite ${tool} d’après sa documentation\u00a0; rien n’a été enregistré sur le vrai service.`,
};

/** @type {typeof import("./causes.en.js").causes} */
export const causes = {
  describe: describeCause,
  because: (subject, cause) => sentence`${subject}\u00a0: ${cause}`,
  cutShort: (error) => sentence`La recherche de la cause a été écourtée par une erreur\u00a0: ${error}`,
  atRisk: (expired, show) =>
    sentence`Une reconstruction complète perdrait ${[count(expired.at_risk, "ligne juste", "lignes justes")]}\u00a0: ${describeExpiry(expired, show)}.`,
  lost: (expired, show) =>
    sentence`Une reconstruction complète a perdu ${[count(expired.lost, "ligne juste", "lignes justes")]}\u00a0: ${describeExpiry(expired, show)}.`,
  duplicates: (keys) => `${count(keys, "clé figure", "clés figurent")} plusieurs fois dans la table.`,
  duplicatesAfterRefresh: (keys) => `Une reconstruction complète répéterait ${count(keys, "clé")}.`,
  kept: (rows) => `La table garde à dessein ${count(rows, "ligne")} que la source n’a plus.`,
};

/** @type {(cause: Cause, show: Show) => Sentence[]} */
function describeCause(cause, show) {
  switch (cause.code) {
    case "before-cutoff":
      return [
        isOnCutoff(cause)
          ? sentence`${cause.column} (${show(cause.value)}) tombe pile sur le seuil, que ${quoted(">")} exclut.`
          : sentence`${cause.column} (${show(cause.value)}) précède le seuil (${show(cause.cutoff)}).`,
        ...describeCircumstance(cause, show),
      ];
    case "partial-group":
      return [
        sentence`le calcul n’a vu qu’une partie de son groupe.`,
        sentence`Dans une autre ligne, ${cause.column} (${show(cause.value)}) ne passe pas le seuil (${show(cause.cutoff)}).`,
      ];
    case "partial-partition":
      return [
        cause.partition
          ? sentence`${cause.config} remplace chaque ${cause.partition} en entier, et le seuil (${show(cause.cutoff)}) est tombé à l’intérieur de cette période.`
          : sentence`${cause.config} remplace toute la table par les lignes qui passent le filtre.`,
      ];
    case "overwritten":
      return [
        sentence`la table avait la bonne version, et une exécution qui ne l’a pas relue l’a écrasée par une autre.`,
        sentence`Le modèle ne choisit que parmi les versions de son lot.`,
      ];
    case "rejected-by-condition":
      return [
        sentence`${cause.condition ? sentence`la condition ${quoted(cause.condition)}` : ["une exécution incrémentale"]} a écarté cette ligne${cause.held ? [", parce que la table en a déjà une version"] : []}.`,
      ];
    case "read-back":
      return [
        cause.holds && cause.matched_with
          ? sentence`une exécution a relu ${cause.column} dans la table elle-même et l’a jointe à ${cause.matched_with}, alors que cette colonne contient ${cause.holds}.`
          : sentence`une exécution a calculé ${cause.into} à partir de la colonne ${cause.column}, relue dans la table elle-même.`,
      ];
    case "branches-differ":
      return [
        cause.condition
          ? sentence`le calcul n’a vu que les lignes qui vérifient ${quoted(cause.condition)}.`
          : sentence`sur les mêmes sources, la branche incrémentale et la requête complète divergent sur cette ligne.`,
      ];
    case "future-watermark":
      return [
        sentence`le watermark de ${cause.column} est dans le futur (${show(cause.watermark)}), et aucune ligne ordinaire ne passe le filtre.`,
      ];
    case "joined-row-changed":
      return [
        sentence`sa ligne dans ${cause.table} ${[JOINED[cause.change]]}, et le filtre ne regarde pas cette table.`,
      ];
    case "null-key":
      return [
        sentence`une partie de sa clé (${cause.column}) vaut null et ne correspond à rien, donc chaque exécution l’ajoute de nouveau.`,
      ];
    case "written-twice":
      return [
        sentence`une exécution a réécrit cette ligne sans retirer sa version précédente.`,
        ...describeRepeat(cause, show),
      ];
    case "hidden-by-predicate":
      return [
        sentence`${"incremental_predicates"} (${quoted(cause.predicate)}) a caché cette ligne à l’écriture, qui a ajouté sa clé de nouveau.`,
      ];
    case "kept-out-by-config":
      return [sentence`l’écriture a laissé cette ligne fausse à cause de ${cause.config} (${quoted(cause.value)}).`];
    case "old-type":
      return [
        sentence`le modèle fournit ${cause.column} en ${[cause.selected]}, et l’écriture l’a convertie au type de la table, ${[cause.stored]}.`,
      ];
    case "hook":
      return [
        cause.added
          ? sentence`le ${cause.config} ${quoted(cause.sql)} a ajouté cette ligne.`
          : sentence`le ${cause.config} ${quoted(cause.sql)} a supprimé ou modifié cette ligne, et aucune exécution ne l’a réécrite.`,
      ];
    case "changed-outside":
      return [sentence`une instruction étrangère aux exécutions du modèle a modifié la table.`];
    case "model-edited":
      return [
        sentence`aucune exécution n’est revenue sur cette ligne depuis la modification de ${cause.files.join(", ")}.`,
      ];
    case "var-changed":
      return [
        sentence`aucune exécution n’est revenue sur cette ligne depuis que la variable ${cause.name} ${cause.was ? sentence`ne vaut plus ${cause.was}` : ["est définie"]}.`,
      ];
    case "surplus-copy":
      return [sentence`un lot contenait sa clé plusieurs fois, et aucune exécution n’a retiré le doublon.`];
    case "aged":
      return [
        sentence`${cause.columns.length > 0 ? sentence`l’horloge a fait changer ${cause.columns.join(", ")}` : ["les lignes que fournit le modèle dépendent de l’horloge"]}, et aucune exécution n’est revenue sur cette ligne.`,
      ];
    case "moved":
      return [
        sentence`dans ${cause.table}, ${cause.column} a changé pour une ligne (${show(cause.from)} → ${show(cause.to)}), et aucune exécution n’a réécrit ce que la table garde pour l’ancienne valeur.`,
      ];
    case "left-parent":
      return [
        sentence`sa ligne dans ${cause.table} a disparu, mais pas celle de ${cause.parent}.`,
        sentence`Une écriture ne remplace que les clés (${cause.key}) de son lot.`,
      ];
    case "duplicate-key":
      return [
        sentence`plusieurs lignes ont cette clé (${cause.key}), et une écriture a remplacé celle-ci par une autre.`,
      ];
    case "deleted-at-source":
      return [
        sentence`${cause.table} n’a plus cette ligne, et une exécution incrémentale ne suit pas les suppressions.`,
      ];
    case "emptied-group":
      return [sentence`son groupe s’est vidé, donc aucun lot ne porte sa clé, et rien ne remplace cette ligne.`];
    case "expired-at-source":
      return [sentence`${describeExpiry(cause, show)}.`];
    case "no-longer-selected":
      return [
        sentence`${cause.table} a toujours cette ligne, mais le modèle ne la sélectionne plus, et rien ne la remplace.`,
      ];
    case "not-backfilled":
      return [
        sentence`cette ligne a été écrite avant l’ajout de ${cause.column}, et dbt ne complète pas l’historique.`,
      ];
    case "period-not-run":
      return [sentence`aucune exécution réussie n’a couvert la période de ${cause.column} (${show(cause.value)}).`];
    case "null-watermark":
      return [
        sentence`le seuil sur ${cause.column} vaut null, comme le maximum d’une table vide, et rien ne passe le filtre.`,
      ];
    case "null-filter-value":
      return [sentence`${cause.column} vaut null, et ne passe donc jamais le filtre.`];
    case "inherited":
      return [sentence`l’erreur vient de ${cause.parent}, que ce modèle lit.`];
    case "awaiting-run":
      return [sentence`aucune exécution n’a encore traité cette ligne. La prochaine le fera.`];
    case "missed-by-next-run":
      return [sentence`cette ligne a changé depuis la dernière exécution, et la prochaine ne la corrige pas.`];
    case "run-failed":
      return [
        cause.upcoming
          ? sentence`aucune exécution n’a encore traité cette ligne, et la prochaine de ${cause.model} échoue.`
          : sentence`une exécution de ${cause.model} a échoué.`,
      ];
    case "unknown":
      return [sentence`cette exécution ne permet pas à Lookback de dire pourquoi.`];
    case "column-dropped":
      return [sentence`La table n’a pas la colonne ${cause.column}, que le modèle fournit.`];
    case "repeated-by-refresh":
      return [
        sentence`${cause.table} contient ${cause.key} plusieurs fois, et une reconstruction complète répéterait cette ligne.`,
      ];
    case "lost-between-batches":
      return [
        sentence`Même une reconstruction complète perd ${[count(cause.rows, "ligne")]}\u00a0: chaque lot sélectionne selon ${cause.selected_by ?? "event_time"} en UTC, et remplace sa période selon ${cause.column}${cause.zone ? [` (${cause.zone})`] : []}.`,
      ];
    case "several-current":
      return [
        sentence`${cause.key} a ${[count(cause.versions, "version courante", "versions courantes")]}${cause.repeated ? GIVEN_TWICE : []}.`,
      ];
    case "overlapping-versions":
      return [
        sentence`${cause.key} a deux versions en vigueur du ${show(cause.from)} au ${show(cause.until)}${cause.repeated ? GIVEN_TWICE : []}.`,
      ];
  }
}

/** @type {(cause: LeftOut, show: Show) => Sentence[]} */
function describeCircumstance({ circumstance, column }, show) {
  if (!circumstance) return [];
  switch (circumstance.code) {
    case "unstamped":
      return [sentence`Sa ligne dans ${circumstance.table} a changé, mais pas ${column}.`];
    case "moved":
      return [sentence`À la source, cette date a reculé (${show(circumstance.from)} → ${show(circumstance.to)}).`];
    case "deleted":
      return [sentence`Une ligne qui entrait dans son calcul a été supprimée de ${circumstance.table}.`];
    case "dropped":
      return [sentence`Une ligne qui entrait dans son calcul a changé dans ${circumstance.table}, et n’y entre plus.`];
    case "neighbour":
      return [sentence`D’autres lignes dont elle dépend ont changé depuis son calcul.`];
    case "joined":
      return [sentence`Il s’agit du filtre sur ${circumstance.table}, l’une des tables jointes.`];
    case "failed-run":
      return [
        sentence`L’exécution du ${show(circumstance.at)}, dont la fenêtre contenait encore cette ligne, a échoué.`,
      ];
  }
}

/** @type {(cause: Extract<Cause, { code: "written-twice" }>, show: Show) => Sentence[]} */
function describeRepeat({ unread_config: unread, pre_hook: hook, rounded }, show) {
  if (unread)
    return [
      sentence`${unread} n’est défini que sous ${"is_incremental()"}, qui est faux quand dbt lit les configurations.`,
    ];
  if (hook) return [sentence`Le pre-hook ${quoted(hook)} ne l’a pas supprimée.`];
  if (!rounded) return [];
  return [
    sentence`Elle a repassé le filtre parce que le watermark de ${rounded.column} (${show(rounded.watermark)}) a été tronqué (${show(rounded.cutoff)}).`,
  ];
}

/** @type {(expiry: Expiry, show: Show) => Sentence} */
function describeExpiry({ table, column, kept_from: from }, show) {
  return sentence`${table} a purgé son historique${from ? sentence` dont ${column} précède le ${show(from)}` : []}`;
}
