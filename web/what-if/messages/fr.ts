// The French is model-written.
import { html } from "lit";
import type { Words } from "./en.js";

// A scenario's name for a row can be of either gender, so no word agrees with it.
export const fr: Words = {
  controls: {
    "@column": "Colonne de filtre",
    "@window": "Fenêtre de rattrapage",
    "@operator": "Comparaison",
    "@strategy": "Stratégie",
    "@key": "Clé unique",
    "@every": "Intervalle entre les exécutions",
  },
  noKey: "aucune",
  keyless: "merge sans clé",
  everyStep: "une étape",
  everyNote: "Les lignes arrivent toujours à leur étape.",
  runAt: (step) => `L’exécution de l’étape ${step}`,
  runs: { "": "prévue", skip: "sautée", twice: "doublée", "full-refresh": "reconstruction" },
  setting: (name, value) => html`${name}\u00a0: ${value}`,

  rows: {
    at: (step) => `La source à l’étape ${step}`,
    which: "Ligne à supprimer",
    delete: "La supprimer",
    moved: (row, column, time) => html`${row}\u00a0: ${column} passe au ${time}`,
    added: (row, step, time) => `${row} s’ajoute à l’étape ${step}, en date du ${time}`,
    deleted: (row, step) => `${row} disparaît à l’étape ${step}`,
  },

  inForce: "Hypothèses actives",
  idle: (name) => html`${name} est sans effet ici`,
  undo: "Annuler",

  strip: {
    heading: (step) => `L’étape ${step}, pour chaque fenêtre`,
    range: (from, to) => `${from} à ${to}`,
    playing: "L’historique est rejoué pour chacune…",
    unplayable: "Impossible à jouer",
  },

  pin: {
    now: "Maintenant",
    pin: "Épingler pour comparer",
    instead: "Épingler à la place",
    pinned: "Épinglé",
    restore: "Y revenir",
    unpin: "Retirer",
    asWritten: "Le scénario tel qu’il est écrit",
    noStep: "Cette étape n’y existe pas.",
    unplayable: "Il ne peut pas être joué avec les fichiers actuels.",
  },

  model: {
    reads: (path) => html`${path}, dans son état actuel`,
    copy: "Copier",
    copyFile: (path) => `Copier ${path}`,
    copied: "Copié.",
    byHand: "Le texte est sélectionné\u00a0: copiez-le au clavier ou par le menu.",
  },
};
