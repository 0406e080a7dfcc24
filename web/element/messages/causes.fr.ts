// The French is model-written.
import { html } from "lit";
import type { causes as english } from "./causes.en.js";
import { count } from "./numbers.fr.js";

const joined = { arrived: "est arrivée plus tard", changed: "a changé", deleted: "a été supprimée" };

export const causes: typeof english = {
  beforeCutoff: (row, column, value, cutoff) => html`${row}\u00a0: ${column} (${value}) précède le seuil (${cutoff}).`,
  onCutoff: (row, column, value) =>
    html`${row}\u00a0: ${column} (${value}) tombe pile sur le seuil, que <code>&gt;</code> exclut.`,
  partialGroup: (row, column, value, cutoff) =>
    html`${row}\u00a0: le calcul n’a vu qu’une partie de son groupe. Dans une autre ligne, ${column} (${value}) ne passe pas le seuil (${cutoff}).`,
  futureWatermark: (row, column, watermark) =>
    html`${row}\u00a0: le watermark de ${column} est dans le futur (${watermark}), et aucune ligne ordinaire ne passe le filtre.`,
  joinedRowChanged: (row, table, change) =>
    html`${row}\u00a0: sa ligne dans ${table} ${joined[change]}, et le filtre ne regarde pas cette table.`,
  nullKey: (row, column) =>
    html`${row}\u00a0: une partie de sa clé (${column}) vaut null et ne correspond à rien, donc chaque exécution l’ajoute de nouveau.`,
  writtenTwice: (row) => html`${row}\u00a0: une exécution a réécrit cette ligne sans retirer sa version précédente.`,
  duplicateKey: (row, key) =>
    html`${row}\u00a0: plusieurs lignes ont cette clé (${key}), et une écriture a remplacé celle-ci par une autre.`,
  emptiedGroup: (row) =>
    html`${row}\u00a0: son groupe s’est vidé, donc aucun lot ne porte sa clé, et rien ne remplace cette ligne.`,
  deletedAtSource: (row, table) =>
    html`${row}\u00a0: ${table} n’a plus cette ligne, et une exécution incrémentale ne suit pas les suppressions.`,
  atRisk: (rows, table, since) =>
    html`Une reconstruction complète perdrait ${count(rows, "ligne juste", "lignes justes")}\u00a0: ${table} a purgé son historique${since && ` antérieur au ${since}`}.`,
  lost: (rows, table, since) =>
    html`Une reconstruction complète a perdu ${count(rows, "ligne juste", "lignes justes")}\u00a0: ${table} a purgé son historique${since && ` antérieur au ${since}`}.`,
  overwritten: (row) =>
    html`${row}\u00a0: la table avait la bonne version, et une exécution qui ne l’a pas relue l’a écrasée par une autre. Le modèle ne choisit que parmi les versions de son lot.`,
  noLongerSelected: (row, table) =>
    html`${row}\u00a0: ${table} a toujours cette ligne, mais le modèle ne la sélectionne plus, et rien ne la remplace.`,
  notBackfilled: (row, column) =>
    html`${row}\u00a0: cette ligne a été écrite avant l’ajout de ${column}, et dbt ne complète pas l’historique.`,
  aged: (row, columns) =>
    html`${row}\u00a0: ${columns ? html`l’horloge a fait changer ${columns}` : "les lignes que fournit le modèle dépendent de l’horloge"}, et aucune exécution n’est revenue sur cette ligne.`,
  partialPartition: (row, config, partition, cutoff) =>
    html`${row}\u00a0: ${config} remplace chaque ${partition} en entier, et le seuil (${cutoff}) est tombé à l’intérieur de cette période.`,
  wholeTable: (row, config) =>
    html`${row}\u00a0: ${config} remplace toute la table par les lignes qui passent le filtre.`,
  rejected: (row, condition, held) =>
    html`${row}\u00a0: ${condition ? html`la condition ${condition}` : "une exécution incrémentale"} a écarté cette ligne${held ? ", parce que la table en a déjà une version" : ""}.`,
  readBack: (row, column, into) =>
    html`${row}\u00a0: une exécution a calculé ${into} à partir de la colonne ${column}, relue dans la table elle-même.`,
  mistaken: (row, column, matched, holds) =>
    html`${row}\u00a0: une exécution a relu ${column} dans la table elle-même et l’a jointe à ${matched}, alors que cette colonne contient ${holds}.`,
  onlyFrom: (row, condition) => html`${row}\u00a0: le calcul n’a vu que les lignes qui vérifient ${condition}.`,
  branchesDiffer: (row) =>
    html`${row}\u00a0: sur les mêmes sources, la branche incrémentale et la requête complète divergent sur cette ligne.`,
  hidden: (row, predicate) =>
    html`${row}\u00a0: <code>incremental_predicates</code> (${predicate}) a caché cette ligne à l’écriture, qui a ajouté sa clé de nouveau.`,
  byConfig: (row, config, value) =>
    html`${row}\u00a0: l’écriture a laissé cette ligne fausse à cause de ${config} (${value}).`,
  oldType: (row, column, selected, stored) =>
    html`${row}\u00a0: le modèle fournit ${column} en ${selected}, et l’écriture l’a convertie au type de la table, ${stored}.`,
  hook: (row, config, sql, added) =>
    html`${row}\u00a0: le ${config} ${sql} a ${added ? "ajouté cette ligne" : "supprimé ou modifié cette ligne, et aucune exécution ne l’a réécrite"}.`,
  surplusCopy: (row) =>
    html`${row}\u00a0: un lot contenait sa clé plusieurs fois, et aucune exécution n’a retiré le doublon.`,
  changedOutside: (row) => html`${row}\u00a0: une instruction étrangère aux exécutions du modèle a modifié la table.`,
  edited: (row, files) =>
    html`${row}\u00a0: aucune exécution n’est revenue sur cette ligne depuis la modification de ${files}.`,
  varChanged: (row, name, was) =>
    html`${row}\u00a0: aucune exécution n’est revenue sur cette ligne depuis que la variable ${name} ${was ? html`ne vaut plus ${was}` : "est définie"}.`,
  moved: (row, column, from, to) =>
    html`${row}\u00a0: à la source, ${column} a changé pour une ligne (${from} → ${to}), et aucune exécution n’a réécrit ce que la table garde pour l’ancienne valeur.`,
  leftParent: (row, table, parent, key) =>
    html`${row}\u00a0: sa ligne dans ${table} a disparu, mais pas celle de ${parent}. Une écriture ne remplace que les clés (${key}) de son lot.`,
  missedByNextRun: (row) =>
    html`${row}\u00a0: cette ligne a changé depuis la dernière exécution, et la prochaine ne la corrige pas.`,
  runFailed: (row, model, upcoming) =>
    upcoming
      ? html`${row}\u00a0: aucune exécution n’a encore traité cette ligne, et la prochaine de ${model} échoue.`
      : html`${row}\u00a0: une exécution de ${model} a échoué.`,
  unread: (config) =>
    html`${config} n’est défini que sous <code>is_incremental()</code>, qui est faux quand dbt lit les configurations.`,
  notDeleted: (sql) => html`Le pre-hook ${sql} ne l’a pas supprimée.`,
  rounded: (watermark, cutoff) =>
    `Elle a repassé le filtre parce que le watermark (${watermark}) a été tronqué (${cutoff}).`,
  unstamped: (table) => html`Sa ligne dans ${table} a changé, mais pas cette colonne.`,
  movedBack: (from) => `À la source, cette date a reculé\u00a0: elle valait ${from}.`,
  partDeleted: (table) => html`Une ligne qui entrait dans son calcul a été supprimée de ${table}.`,
  partDropped: (table) => html`Une ligne qui entrait dans son calcul a changé dans ${table}, et n’y entre plus.`,
  neighbour: "D’autres lignes dont elle dépend ont changé depuis son calcul.",
  filterOn: (table) => html`Il s’agit du filtre sur ${table}, l’une des tables jointes.`,
  failedRun: (at) => `L’exécution du ${at}, dont la fenêtre contenait encore cette ligne, a échoué.`,
  repeatedByRefresh: (table, key) =>
    html`${table} contient ${key} plusieurs fois, et une reconstruction complète répéterait cette ligne.`,
  lostBetweenBatches: (rows, selectedBy, column, zone) =>
    html`Même une reconstruction complète perd ${count(rows, "ligne", "lignes")}\u00a0: chaque lot sélectionne selon ${selectedBy} en UTC, et remplace sa période selon ${column}${zone ? ` (${zone})` : ""}.`,
  severalCurrent: (key, versions, repeated) =>
    html`${key} a ${versions} versions courantes${repeated ? "\u00a0: la source a fourni cette clé plusieurs fois dans une même exécution" : ""}.`,
  overlapping: (key, from, until) => html`${key} a deux versions en vigueur du ${from} au ${until}.`,
  columnDropped: (column) => html`La table n’a pas la colonne ${column}, que le modèle fournit.`,
  periodNotRun: (row, column, value) =>
    html`${row}\u00a0: aucune exécution réussie n’a couvert la période de ${column} (${value}).`,
  nullWatermark: (row, column) =>
    html`${row}\u00a0: le seuil sur ${column} vaut null, comme le maximum d’une table vide, et rien ne passe le filtre.`,
  nullValue: (row, column) => html`${row}\u00a0: ${column} vaut null, et ne passe donc jamais le filtre.`,
  inherited: (row, parent) => html`${row}\u00a0: l’erreur vient de ${parent}, que ce modèle lit.`,
  awaitingRun: (row) => html`${row}\u00a0: aucune exécution n’a encore traité cette ligne. La prochaine le fera.`,
  unknown: (row) => html`${row}. Cette exécution ne permet pas à Lookback de dire pourquoi.`,
};
