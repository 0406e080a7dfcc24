// The French is model-written.
import { html } from "lit";
import { advice } from "../../../lib/shared/sentences/advice.fr.js";
import { causes, outcome } from "../../../lib/shared/sentences/causes.fr.js";
import { count, number } from "../../../lib/shared/sentences/numbers.fr.js";
import type { Messages } from "./en.js";

// A scenario's name for a row can be of either gender, so no word agrees with it.
export const fr: Messages = {
  loading: "Chargement du moteur…",
  noSteps: "Ce scénario n’a aucune étape à montrer.",

  idle: (control, name) => html`«\u00a0${control}\u00a0» est sans effet\u00a0: le modèle n’utilise pas ${name}.`,

  failure: {
    attribute: "Cette démonstration est mal configurée.",
    scenario: "Ce scénario ne peut pas être joué.",
    download: "Le téléchargement de la démonstration a échoué.",
    enlarge:
      "Les hypothèses demandent un moteur plus complet, qui n’a pas pu être téléchargé. Vos changements sont conservés.",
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
    incomplete: "Pas de verdict",
    unsupportedAt: (step) => `Lookback ne sait pas jouer toute l’étape ${step}.`,
    wrong: "Faux",
    failed: "L’exécution a échoué",
    equal: "Aucun écart",
    differ: "Les chiffres diffèrent",
    lacks: (table, columns) => html`Il manque ${columns} à ${table}.`,
    tablesWrong: (tables, size) => html`${tables} ${size > 1 ? "n’ont" : "n’a"} pas les bonnes lignes.`,
    empty: "Aucune ligne",
    nothingToCompare: "Il n’y a rien à comparer.",
    doubts: {
      wrong: "Juste dans les colonnes attendues",
      behind: "En retard sur sa source",
      "history-at-stake": "Historique en jeu",
      "refresh-wrong": "La reconstruction est fausse",
    },
    refreshWouldChange: (columns) => html`Une reconstruction complète changerait ${columns}.`,
    nextRun: "La prochaine exécution la rétablit.",
    refreshHasLost: "Une reconstruction complète a perdu des lignes.",
    refreshWouldSpoil: "La table est juste\u00a0; une reconstruction la fausserait.",
    whole: { here: "Juste à cette étape", correct: "Juste", repaired: "Réparé" },
    named: {
      here: (table) => html`${table} est juste à cette étape`,
      correct: (table) => html`${table} est juste`,
      repaired: (table) => html`${table} est réparée`,
    },
    everyRow: "Chaque ligne concorde, à chaque étape.",
    everyRowOfIt: "Chacune de ses lignes concorde, à chaque étape.",
    but: {
      otherTables: (tables) => `${number(tables)} autres tables`,
      "tables-wrong": (tables, size) => html`Mais ${tables} ${size > 1 ? "sont fausses" : "est fausse"}.`,
      "tables-doubtful": (tables, size) => html`Mais ${tables} ${size > 1 ? "sont incertaines" : "est incertaine"}.`,
      picture: "Mais l’illustration montre une erreur.",
      figure: (label) => `Mais «\u00a0${label}\u00a0» ne peut pas être calculé.`,
      wrong: (step) => `Mais l’étape ${step} est fausse.`,
      failed: (step) => `Mais une commande échoue à l’étape ${step}.`,
      doubtful: (step) => `Mais l’étape ${step} appelle une réserve.`,
    },
    ungraded: "Juste jusqu’ici",
    seeGrade: "Vérifiez votre réponse pour la faire corriger.",
    asAsked: "Conforme à l’énoncé",
    tolerated: "Il admet ce qui diffère encore à cette étape.",
    failsAsAsked: "Échoue, comme demandé",
    notStopped: "Rien n’échoue",
    shouldFail: (command) => html`${command} doit échouer à cette étape.`,
    hidden: "Les totaux concordent pourtant.",
    neverRead: (row) => `${row} n’a jamais rejoint le lot.`,
  },

  steps: {
    label: "Étape",
    unnamed: (step) => `Étape ${step}`,
    right: "la table est juste",
    partly: "juste en partie seulement",
    doubtful: "une réserve",
    preview: { right: "conforme à l’énoncé", wrong: "non conforme à l’énoncé" },
    wrong: "la table est fausse",
    failed: "une commande a échoué",
  },

  commands: {
    succeeded: "a réussi",
    failed: "a échoué",
    commandFailed: (command) => html`${command} a échoué.`,
    commandUnsupported: (command) =>
      html`${command} bute sur une fonction que Lookback ne prend pas en charge. Le vrai dbt l’exécute peut-être.`,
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
    arrived: "arrivée",
    late: (length) => `${length} de retard`,
    early: (length) => `postdatée de ${length}`,
    add: "Ajouter une ligne",
    tapAgain: "Touchez encore pour ajouter",
    keys: "← → déplacer la ligne · ↑ ↓ en choisir une autre · Suppr la retire",
    fixed:
      "Cette ligne ne se déplace pas\u00a0: une requête la produit, ou son fichier est trop gros pour être modifié.",
  },

  whatIf: {
    open: "Et si…",
    tag: "Hypothèse",
    invitation: "une exécution sautait, la stratégie changeait",
    dragInvitation: "une ligne tardait (faites-la glisser), ",
    on: (whatIfs) => count(whatIfs, "hypothèse", "hypothèses"),
    undo: "Annuler la dernière",
    reset: (whatIfs) => (whatIfs > 1 ? "Tout annuler" : "L’annuler"),
    loading: "Chargement du moteur des hypothèses…",
  },

  explanation: {
    others: (rows) => `De plus, ${rows}.`,
    midSentence: (state) => state.replace(/^(L[ea] |L’|Les |Une? )/, (article) => article.toLowerCase()),
    more: (rows) => count(rows, "autre ligne est fausse", "autres lignes sont fausses"),
    lacksColumn: (column) => html`La table n’a pas la colonne ${column}, présente dans les lignes attendues.`,
    valuesDiffer: (rows, columns) =>
      html`${count(rows, "ligne diffère", "lignes diffèrent")} des lignes attendues dans ${columns}.`,
    rowsDiffer: (counts) => `Par rapport aux lignes attendues, la table a ${counts}.`,
    refreshIsNoHelp: "Une reconstruction complète donne les mêmes lignes\u00a0: reconstruire n’y ferait rien.",
    refreshDiffers: "La table contient les lignes attendues, et une reconstruction complète les fausserait.",
    otherColumns: "La table contient les lignes attendues, mais est périmée dans des colonnes qu’elles n’ont pas.",
    gapElsewhere: (table) =>
      html`${table} est égale à une reconstruction complète\u00a0: reconstruire ne comblerait pas l’écart.`,
    figureFailed: (label) => `«\u00a0${label}\u00a0» n’a pas pu être calculé.`,
    notRun: "Le modèle ne s’exécute pas à cette étape.",
    norNext: "Une exécution n’aurait pas non plus corrigé ceci.",
    rebuilt: "Cette exécution construit la table à partir de rien\u00a0: aucun filtre ne s’applique.",
    batch: (rows) => `Cette exécution sélectionne ${count(rows, "ligne", "lignes")}.`,
    matches: "Chaque ligne de la table est juste.",
    namedMatches: (table) => html`Chaque ligne de ${table} est juste.`,
  },

  outcome,
  causes,
  advice: {
    ...advice,
    setting: (control, value) => html`régler «\u00a0${control}\u00a0» sur ${value}`,
    also: (value) => html`sur ${value}`,
    or: " ou ",
    bothCatch: (window, settings) => html`${window} aurait suffi\u00a0; on peut aussi ${settings}.`,
    settingsRepair: (settings) => html`Pour corriger cette étape, on peut ${settings}.`,
    stillEscapes: "La fenêtre ne suffit que pour ces lignes\u00a0: une ligne encore plus tardive lui échapperait.",
    replay: "Les réglages rejouent tout l’historique.",
  },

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
      "Les vérifications décrivent le projet tel qu’il est écrit\u00a0: un réglage ou une hypothèse peut en faire échouer une.",
    expected: "attendu",
    found: "trouvé",
    nothing: "rien",
    download: "Télécharger le rapport (JSON)",
  },
};
