// The French is model-written.
import { html } from "lit";
import { advice } from "./advice.fr.js";
import { causes } from "./causes.fr.js";
import type { Messages } from "./en.js";
import { count, number } from "./numbers.fr.js";

export { count, number };

// A scenario's name for a row can be of either gender, so no word agrees with it.
export const fr: Messages = {
  loading: "Chargement du moteur…",
  noSteps: "Ce scénario n’a aucune étape à montrer.",
  documented: (warehouse) =>
    `Imite ${warehouse} d’après sa documentation\u00a0; rien n’a été enregistré sur le vrai service.`,

  failure: {
    attribute: "Cette démonstration est mal configurée.",
    scenario: "Ce scénario ne peut pas être joué.",
    download: "Le téléchargement de la démonstration a échoué.",
    csp: "La politique de sécurité (CSP) de cette page bloque la démonstration.",
    panic: "Le moteur a planté\u00a0: c’est un bogue de Lookback. Il a été redémarré.",
    unsupported: "Ce scénario utilise une fonction que Lookback ne prend pas en charge.",
    directive: (directive) => html`Il manque ${directive} à la politique.`,
    retry: "Réessayer",
  },

  figures: {
    none: "aucune valeur",
    under: (amount) => `Il manque ${amount}`,
    over: (amount) => `${amount} de trop`,
    overCount: (amount) => `${amount} de trop`,
    rowsWrong: (rows) => count(rows, "ligne fausse", "lignes fausses"),
    kinds: {
      missing: (rows) => count(rows, "ligne manquante", "lignes manquantes"),
      stale: (rows) => count(rows, "ligne périmée", "lignes périmées"),
      extra: (rows) => count(rows, "ligne de trop", "lignes de trop"),
    },
    incomplete: "Pas de verdict",
    unsupportedAt: (step) => `Lookback ne sait pas jouer toute l’étape ${step}.`,
    wrong: "Faux",
    failed: "L’exécution a échoué",
    equal: "Aucun écart",
    partly: "Juste dans les seules colonnes comparées",
    rightSoFar: "Juste à cette étape",
    ungraded: "Juste jusqu’ici",
    seeGrade: "Vérifiez votre réponse pour la faire corriger.",
    correct: "Juste",
    repaired: "Réparé",
    everyRow: "Chaque ligne concorde, à chaque étape.",
    wrongAt: (step) => `Mais l’étape ${step} est fausse.`,
    failedAt: (step) => `Mais une commande échoue à l’étape ${step}.`,
    hidden: "Les totaux concordent pourtant.",
    neverRead: (row) => `${row} n’a jamais rejoint le lot.`,
  },

  steps: {
    label: "Étape",
    unnamed: (step) => `Étape ${step}`,
    right: "la table est juste",
    wrong: "la table est fausse",
    failed: "une commande a échoué",
  },

  commands: {
    succeeded: "a réussi",
    documented: "d’après la documentation, non enregistré",
    failed: "a échoué",
    commandFailed: (command) => html`${command} a échoué.`,
    commandUnsupported: (command) =>
      html`${command} bute sur une fonction que Lookback ne prend pas en charge. Le vrai dbt l’exécute peut-être.`,
    failingRows: (rows) => count(rows, "ligne en échec", "lignes en échec"),
  },

  timeline: {
    label: (column) => `Lignes de la source selon ${column}`,
    cutoff: "seuil",
    handle: "Seuil",
    drag: "Faites glisser pour changer la fenêtre",
    anchor: { watermark: "watermark", clock: "heure d’exécution", literal: "date fixe", other: "référence" },
    unfiltered: "aucun filtre\u00a0: tout est lu",
    window: "fenêtre",
    nullCutoff: "le seuil vaut null",
  },

  explanation: {
    row: (key) => `Ligne ${key}`,
    state: {
      missing: (row) => `${row} manque`,
      stale: (row) => `${row} n’est pas à jour`,
      extra: (row) => `${row} est de trop`,
      repeated: (row) => `${row} figure plusieurs fois`,
    },
    others: (rows) => `De plus\u00a0: ${rows}.`,
    more: (rows) => count(rows, "autre ligne est fausse", "autres lignes sont fausses"),
    duplicates: (keys) => `${count(keys, "clé figure", "clés figurent")} plusieurs fois dans la table.`,
    duplicatesAfterRefresh: (keys) => `Une reconstruction complète répéterait ${count(keys, "clé", "clés")}.`,
    kept: (rows) => `La table garde à dessein ${count(rows, "ligne", "lignes")} que la source n’a plus.`,
    modelWrong:
      "La table est fausse, et une reconstruction complète donne les mêmes lignes\u00a0: reconstruire n’y ferait rien.",
    unavailable: "La table n’a pas pu être comparée à une reconstruction complète.",
    figureFailed: (label) => `«\u00a0${label}\u00a0» n’a pas pu être calculé.`,
    noModel: "Il n’y a pas de table incrémentale à vérifier à cette étape.",
    notRun: "Le modèle ne s’exécute pas à cette étape.",
    rebuilt: "Cette exécution construit la table à partir de rien\u00a0: aucun filtre ne s’applique.",
    batch: (rows) => `Cette exécution sélectionne ${count(rows, "ligne", "lignes")}.`,
    matches: "Chaque ligne de la table est juste.",
  },

  causes,
  advice,

  rows: {
    heading: "Ligne par ligne",
    source: "Source",
    batch: "Lot",
    table: "Table",
    sourceHint: "ce que le modèle peut lire",
    batchHint: "ce qu’il sélectionne cette fois",
    tableHint: "ce qu’il contient ensuite",
    fate: "Sort",
    empty: "Aucune ligne.",
    absent: "Pas encore construite.",
    some: (shown, total) => `${count(shown, "ligne", "lignes")} sur ${number(total)}`,
  },

  fates: {
    read: "lue",
    skipped: "non lue",
    "left-out": "oubliée",
    added: "ajoutée",
    replaced: "remplacée",
    kept: "inchangée",
    stale: "périmée",
    extra: "de trop",
    missing: "manquante",
  },

  model: { heading: "Modèle et SQL compilé", compiled: "Compilé, à sa dernière exécution" },

  checks: {
    heading: (checks) => count(checks, "vérification", "vérifications"),
    allHold: "tout passe",
    someFail: (checks) => count(checks, "ne passe pas", "ne passent pas"),
    holds: "Passe\u00a0:",
    fails: "Ne passe pas\u00a0:",
    moved:
      "Les vérifications décrivent le projet tel qu’il est écrit\u00a0: changer un réglage peut en faire échouer une.",
    expected: "attendu",
    found: "trouvé",
    nothing: "rien",
    download: "Télécharger le rapport (JSON)",
  },
};
