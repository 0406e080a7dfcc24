// The French is model-written.
import { html } from "lit";
import type { causes as english } from "./causes.en.js";
import { count } from "./numbers.fr.js";

export const causes: typeof english = {
  beforeCutoff: (row, column, value, cutoff) => html`${row}\u00a0: ${column} (${value}) précède le seuil (${cutoff}).`,
  onCutoff: (row, column, value) =>
    html`${row}\u00a0: ${column} (${value}) tombe pile sur le seuil, que <code>&gt;</code> exclut.`,
  partialGroup: (row, column, value, cutoff) =>
    html`${row}\u00a0: le calcul n’a vu qu’une partie de son groupe. Dans une autre ligne, ${column} (${value}) ne passe pas le seuil (${cutoff}). Sélectionnez des groupes entiers\u00a0: une fenêtre plus large ne fait que déplacer la coupure.`,
  futureWatermark: (row, column, watermark) =>
    html`${row}\u00a0: le watermark de ${column} est dans le futur (${watermark}), et aucune ligne ordinaire ne passe le filtre.`,
  joinedRowChanged: (row, table) =>
    html`${row}\u00a0: sa ligne dans ${table} a changé, et le filtre ne regarde pas cette table.`,
  nullKey: (row) =>
    html`${row}\u00a0: une partie de sa clé vaut null et ne correspond à rien, donc chaque exécution l’ajoute de nouveau.`,
  writtenTwice: (row) => html`${row}\u00a0: une exécution a réécrit cette ligne sans retirer sa version précédente.`,
  duplicateKey: (row) =>
    html`${row}\u00a0: plusieurs lignes ont cette clé, et une écriture a remplacé celle-ci par une autre.`,
  emptiedGroup: (row) =>
    html`${row}\u00a0: son groupe s’est vidé, donc aucun lot ne porte sa clé, et rien ne remplace cette ligne.`,
  deletedAtSource: (row, table) =>
    html`${row}\u00a0: ${table} n’a plus cette ligne, et une exécution incrémentale ne suit pas les suppressions.`,
  atRisk: (rows, table, since) =>
    html`Une reconstruction complète perdrait ${count(rows, "ligne juste", "lignes justes")}\u00a0: ${table} a purgé son historique${since && ` antérieur au ${since}`}.`,
  lost: (rows, table, since) =>
    html`Une reconstruction complète a perdu ${count(rows, "ligne juste", "lignes justes")}\u00a0: ${table} a purgé son historique${since && ` antérieur au ${since}`}.`,
  overwritten: (row) =>
    html`${row}\u00a0: la table avait la bonne version, et une exécution qui ne l’a pas relue l’a écrasée par une autre.`,
  noLongerSelected: (row, table) =>
    html`${row}\u00a0: ${table} a toujours cette ligne, mais le modèle ne la sélectionne plus, et rien ne la remplace.`,
  notBackfilled: (row, column) =>
    html`${row}\u00a0: cette ligne a été écrite avant l’ajout de ${column}, et dbt ne complète pas l’historique.`,
  aged: (column) =>
    html`Une reconstruction complète changerait ${column}\u00a0: cette colonne dépend de l’horloge, et chaque ligne garde la valeur du jour de son écriture.`,
  columnDropped: (column) => html`La table n’a pas la colonne ${column}, que le modèle fournit.`,
  periodNotRun: (row, column, value) =>
    html`${row}\u00a0: aucune exécution réussie n’a couvert la période de ${column} (${value}).`,
  nullWatermark: (row, column) =>
    html`${row}\u00a0: le seuil sur ${column} vaut null, comme le maximum d’une table vide, et rien ne passe le filtre.`,
  nullValue: (row, column) => html`${row}\u00a0: ${column} vaut null, et ne passe donc jamais le filtre.`,
  inherited: (row, parent) => html`${row}\u00a0: l’erreur vient de ${parent}, que ce modèle lit.`,
  awaitingRun: (row) => html`${row}\u00a0: la source a changé depuis la dernière exécution réussie du modèle.`,
  unknown: (row) => html`${row}. Cette exécution ne permet pas à Lookback de dire pourquoi.`,
};
