// The French is model-written.
import { html } from "lit";
import { formatter } from "../../i18n/format.js";
import type { Messages } from "./en.js";

export const number = (value: number) => formatter("fr").number(value);
export const count = (value: number, one: string, many: string) => `${number(value)} ${value < 2 ? one : many}`;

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
    beforeCutoff: (row, column, value, cutoff) =>
      html`${row}\u00a0: ${column} (${value}) précède le seuil (${cutoff}).`,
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
    window: (length) => `Une fenêtre de ${length}`,
    setting: (control, value) => html`régler «\u00a0${control}\u00a0» sur ${value}`,
    or: " ou ",
    windowCatches: (window) => html`${window} aurait suffi.`,
    bothCatch: (window, settings) => html`${window} aurait suffi\u00a0; on peut aussi ${settings}.`,
    settingsRepair: (settings) => html`Pour corriger cette étape, on peut ${settings}.`,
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
    stillEscapes: "La fenêtre ne suffit que pour ces lignes\u00a0: une ligne encore plus tardive lui échapperait.",
    replay: "Les réglages rejouent tout l’historique.",
    afterwards: (length) => `Après coup, il faudrait une fenêtre de ${length}, ou une reconstruction complète.`,
    refresh: "Sur une table déjà fausse, faites suivre le changement d’une reconstruction complète.",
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
      "Les vérifications décrivent le projet tel qu’il est écrit\u00a0: changer un réglage peut en faire échouer une.",
    expected: "attendu",
    found: "trouvé",
    nothing: "rien",
    download: "Télécharger le rapport (JSON)",
  },
};
