// The French is model-written.
import { html } from "lit";
import { loads } from "../../../lib/shared/sentences/loads.fr.js";
import { count, number } from "../../../lib/shared/sentences/numbers.fr.js";
import type { PictureMessages } from "./en.js";

const rows = (rows: number) => count(rows, "ligne", "lignes");

export const fr: PictureMessages = {
  nothing: "Rien à montrer à cette étape.",
  failed: "Cette figure n’a pas pu être tracée.",

  bars: {
    right: "juste",
    wrong: "faux",
    expected: "valeur attendue",
    by: (unit, axis) => `${unit}, par ${axis}`,
    spoken: (name, amount, remark) => `${name}\u00a0: ${amount}${remark && ` (${remark})`}`,
  },

  validity: {
    mark: "date repérée",
    picked: "valide à cette date",
    wrong: "version fausse",
    from: (time) => `à partir du ${time}`,
    until: (time) => `jusqu’au ${time}`,
    current: "toujours en vigueur",
  },

  findings: {
    right: "Juste",
    failed: "L’exécution échoue",
    unknown: "Pas de verdict",
    "not-run": "Non exécuté",
    empty: "Aucune ligne",
    absent: "Pas encore construite",
    "column-missing": (column) => html`Il manque ${column}`,
    "not-backfilled": (column) => html`Anciennes lignes sans ${column}`,
    "column-left-over": (column) => html`Garde ${column}`,
    "old-type": (column) => html`${column} reste dans son ancien type`,
    "column-removed": (column) => html`Supprime ${column}`,
  },

  sides: {
    work: { read: "Lignes lues", searched: "Parcourues par clé", written: "Écrites", deleted: "Supprimées" },
    notRun: "Aucune écriture à cette étape.",
    wrongRow: (model) => html`${model}. Une ligne est fausse`,
    failed: (model) => html`${model}. L’exécution échoue.`,
  },

  grid: { name: "Résultats", hint: "Chaque case rejoue le scénario. Choisissez-en une pour appliquer ses réglages." },

  runs: {
    none: "Aucune commande dbt ne s’exécute à cette étape.",
    run: (run) => `Exécution\u00a0${run}`,
    reads: (selected) => `sélectionne ${rows(selected)}`,
    inserts: (inserted) => `insère ${rows(inserted)}`,
    updates: (updated) => `met à jour ${rows(updated)}`,
    deletes: (deleted) => `supprime ${rows(deleted)}`,
    builds: "construit la table",
    writesNothing: "n’écrit rien",
    repeats: (repeated) => `dont ${number(repeated)} déjà là`,
    waits: "attend le verrou",
    refused: "est refusée",
    fails: "échoue",
    elsewhere: "ne construit pas ce modèle",
    holds: rows,
    across: "Le temps va de gauche à droite.",
    down: "Le temps va de haut en bas.",
    model: "C’est un ordre possible des événements\u00a0; il n’a pas été enregistré sur un vrai entrepôt.",
  },

  loads: {
    ...loads,
    none: "Rien n’est chargé à cette étape.",
    copied: "Copié tel quel, sans contrat.",
    moved: (values) => `${count(values, "valeur part", "valeurs partent")} dans une autre colonne.`,
    statuses: {
      rejected: "Tout le lot est rejeté\u00a0:",
      paused: "La connexion est en pause\u00a0:",
    },
    reasons: {
      "new-table": () => "la table est nouvelle.",
      "new-column": (column) => html`la colonne ${column} est nouvelle.`,
      "removed-column": (column) => html`la colonne ${column} a disparu.`,
      "changed-type": (column) => html`${column} contient une valeur d’un autre type.`,
      "invalid-value": (column) => html`une valeur de ${column} ne respecte pas le modèle typé.`,
      "missing-value": (column) => html`une ligne n’a pas de ${column}, qui est obligatoire.`,
      "removed-key": (column) => html`${column}, sa clé ou son curseur, a disparu.`,
      "cast-failed": (column) => html`une valeur stockée de ${column} ne peut pas prendre le nouveau type.`,
      "still-paused": () => "personne n’a approuvé le changement précédent.",
      "mode-refused": () => html`un modèle typé n’accepte pas <code>data_type: discard_value</code>.`,
    },
    columns: { added: "nouvelle", retyped: "nouveau type", "left-out": "hors de la table", absent: "non envoyée" },
    rows: {
      inserted: "ajoutée",
      replaced: "remplacée",
      duplicate: "doublon",
      discarded: "écartée",
      "not-loaded": "non chargée",
    },
    values: {
      converted: (stored) => `devient ${stored}`,
      variant: (column) => html`part dans ${column}`,
      dropped: "écartée",
      nulled: "devient null",
      refused: "refusée",
    },
  },
};
