// The advisor's answer in French. The translation is model-written.

import { Figures } from "../window/figures.js";

const figures = new Figures("fr");

/** @param {string} noun */
const counted = (noun) => (/** @type {number} */ count) =>
  `${figures.number(count)}\u00a0${noun}${count < 2 ? "" : "s"}`;

/** @type {import("./window.en.js").WindowSentences} */
export const french = {
  figures,
  rows: counted("ligne"),
  keys: counted("clé"),
  runs: counted("exécution"),
  sentences: {
    misses_rows: (window) => `Non\u00a0: une fenêtre de ${window} ne suffit pas.`,
    no_loss_seen: (window) => `Une fenêtre de ${window} a suffi sur cette période.`,
    cannot_tell: (window) => `Impossible de dire si une fenêtre de ${window} suffit.`,
    cannotAdvise: () => "Impossible de dire quelle fenêtre il faut.",
    missed: (rows, share, worth) => `Elle manque ${rows} (${share})${worth && `, pour une valeur de ${worth}`}.`,
    missedNothing: () => "Elle ne manque aucune ligne de ces données.",
    wrongRuns: (runs) => `La table est juste à la fin, mais elle a été fausse à l’issue de ${runs}.`,
    unlessGrouped: () => "Rien de cela ne vaut pour un modèle qui regroupe des lignes.",
    unlessCut: () => "Cela ne vaut que si chaque exécution reconstruit des groupes entiers, comme le filtre donné ici.",
    assumed: (...parts) => `Hypothèses\u00a0: ${parts.join("\u00a0; ")}.`,
    schedule: (every, at) => `des exécutions espacées de ${every}, à ${at}\u00a0UTC`,
    comparison: (filter, operator, anchor) => `${filter} ${operator} ${anchor}, moins la fenêtre`,
    arrival: (column, zone) => `l’arrivée est donnée par ${column}${zone && `, dans le fuseau ${zone}`}`,
    zone: (zone) => `les heures sans fuseau sont lues en ${zone}`,
    zoneOfArrivalsToo: (zone) => `les heures sans fuseau, arrivées comprises, sont lues dans le fuseau ${zone}`,
    zoneOfQuery: () => "les heures sans fuseau sont dans celui de la requête",
    block: (window, grain) => `Le filtre pour une fenêtre de ${window}, dans un modèle avec ${grain}`,
    noBlockWhileFrozen: () =>
      "Aucun filtre n’est donné tant que le watermark est figé\u00a0: il perdrait des lignes, si large soit-il.",
    noBlockForMoves: () =>
      "Aucun filtre n’est donné, car aucun n’est juste quand des lignes changent de groupe. Regroupez selon ce qui ne change jamais, ou reconstruisez la table à chaque exécution.",
    onThisData: (goal) => `${goal}, d’après ces seules données`,
    netError: (amount) => `L’écart sur le total est de ${amount}.`,
    observed: (rows, first, last, runs) =>
      `Ce constat porte sur ${rows}, du ${first} au ${last}, soit ${runs}. Les retards à venir peuvent être plus longs.`,
    summary: () =>
      "Il vient d’un résumé\u00a0: les pertes sont exactes pour chaque fenêtre usuelle, les lignes lues sont estimées et les centiles sont majorés.",
    no_loss: () => "Pour ne rien perdre",
    noLossButNulls: () => "Pour ne perdre que ce qui échappe à toute fenêtre",
    share: (percent) => `Pour capter ${percent} des lignes`,
    amount: (amount) => `Pour manquer au plus ${amount}`,
    unreachable: () => "aucune fenêtre ne suffit",
    exactly: (duration) => `Le minimum est de ${duration}.`,
    cost: (rows, share) =>
      `Elle lit ${rows}, soit ${share} de ce que lit une reconstruction complète à chaque exécution.`,
    about: (rows) => `environ ${rows}`,
    fullRefresh: (rows) => `Une reconstruction complète à chaque exécution ne manque rien, et lit ${rows}.`,
    refresh: (window, every, repaired, worst, read) =>
      `Avec une fenêtre de ${window}, des reconstructions complètes espacées de ${every} réparent ${repaired} et lisent ${read} de plus. Entre deux, l’écart atteint au pire ${worst}.`,
    refreshUnknown: () =>
      "Une reconstruction complète périodique répare toutes les lignes manquées avant elle. Le nombre de lignes fausses entre deux n’a pas été calculé.",
    onArrival: (column, rows) =>
      `Filtrer plutôt sur ${column} ne demande aucune fenêtre\u00a0: rien ne manque et le modèle lit ${rows}, pourvu qu’une ligne soit visible dès qu’elle est horodatée.`,
    groupsOnArrival: (column, rows) =>
      `Reconstruire chaque groupe où ${column} a avancé ne demande aucune fenêtre\u00a0: rien ne manque et le modèle lit ${rows}, pourvu qu’une ligne soit visible dès qu’elle est horodatée.`,
    filterColumn: () => "la colonne de filtre",
    arrivalColumn: () => "la colonne d’arrivée",
    line: (line, values) => `ligne ${line}${values && `\u00a0: ${values}`}`,
  },
  anchors: {
    max: "la valeur la plus récente de la table",
    clock: "l’heure de l’exécution",
    past: "la valeur la plus récente de la table hors dates futures",
  },
  grains: {
    row: () => "une ligne par ligne source",
    hour: (time) => `des lignes regroupées par heure, selon ${time}`,
    day: (time) => `des lignes regroupées par jour, selon ${time}`,
    week: (time) => `des lignes regroupées par semaine, selon ${time}`,
    month: (time) => `des lignes regroupées par mois, selon ${time}`,
    quarter: (time) => `des lignes regroupées par trimestre, selon ${time}`,
    year: (time) => `des lignes regroupées par année, selon ${time}`,
    group: (columns) => `une ligne par ${columns}`,
  },
  doubts: {
    frozen_watermark:
      "Le watermark est figé\u00a0: la valeur de filtre la plus récente est dans le futur, ou la première exécution n’en a trouvé aucune. Les lignes à venir se perdront derrière lui.",
    moved_rows:
      "Des lignes changent de groupe à leur mise à jour, et peuvent rester comptées dans celui qu’elles ont quitté.",
    unread_sheets: "Une autre feuille n’a pas été lue, et peut contenir la suite de la table.",
    unjudged_groups:
      "Un résumé ne peut pas rejouer des groupes. Ses chiffres sont ceux d’un modèle qui a une ligne par ligne source\u00a0: reconstruire des groupes entiers lit davantage.",
    unknown_row_kind:
      "Rien ne dit si ces lignes sont des versions ou un état courant. Or un état courant cache les changements tardifs.",
    swapped_columns:
      "La plupart des lignes arrivent avant leur événement\u00a0: les deux colonnes semblent inversées, ou dans des fuseaux différents.",
    resync:
      "La plupart des lignes viennent d’un seul premier chargement ou d’une resynchronisation, qui cache leur retard.",
    unjudged_rows: "Certaines lignes n’ont pas de date d’arrivée ou sont illisibles, et chacune a pu être en retard.",
    short_history:
      "L’historique est trop court\u00a0: il faut une semaine d’arrivées, et cinq exécutions après la première.",
    few_rows:
      "Moins de 30 lignes sont arrivées après la première exécution, et seules celles-là peuvent être manquées.",
    long_tail:
      "Certains retards dépassent la moitié de la période observée\u00a0: de plus longs n’auraient guère pu être vus. Prenez ces fenêtres comme des minimums.",
    no_delay:
      "Aucune ligne n’a le moindre retard\u00a0: la colonne d’arrivée ressemble à une copie de la colonne de filtre.",
    current_state: "Un état courant a perdu les versions écrasées. Prenez ces fenêtres comme des minimums.",
  },
  warnings: {
    resync: (rows, days) =>
      `L’historique commence par ${rows} arrivées d’un coup${days.length ? `, le ${figures.list(days)}` : ""}\u00a0: un premier chargement, ou une resynchronisation qui a remplacé les dates d’arrivée. Toute perte antérieure est masquée.`,
    backfill: (rows, days) =>
      `Le ${figures.list(days)}, ${rows} sont arrivées avec plus de deux jours de retard\u00a0: une reprise d’historique ou une resynchronisation partielle. Elle montre bien plus de pertes que les jours ordinaires.`,
    current_state: () =>
      "Ces lignes sont un état courant, une par clé. Les versions écrasées et les lignes supprimées ont disparu\u00a0: les pertes et le coût sont sous-estimés.",
    unknown_row_kind: () =>
      "Si c’est l’état courant d’une table dont les lignes changent, les versions écrasées et les lignes supprimées ont disparu\u00a0: les pertes et le coût sont sous-estimés.",
    future_dates: (rows) =>
      `Date dans le futur, bien après l’arrivée\u00a0: ${rows}. Une seule de ces dates fige le watermark jusqu’à ce que le calendrier la rattrape.`,
    arrival_before_event: (rows) =>
      `Arrivée avant l’événement\u00a0: ${rows}. Les deux colonnes sont-elles inversées, ou dans des fuseaux différents\u00a0?`,
    null_filter: (rows) =>
      `Sans valeur de filtre\u00a0: ${rows}. Après la première exécution, aucune fenêtre ne capte une valeur nulle.`,
    null_arrival: (rows) => `Sans date d’arrivée, donc hors de tous les chiffres\u00a0: ${rows}.`,
    null_amount: (rows) => `Sans montant, donc à zéro\u00a0: ${rows}.`,
    null_key: (rows) =>
      `Clé absente ou incomplète\u00a0: ${rows}. Les lignes qui ont les mêmes trous comptent comme les versions d’une seule clé.`,
    null_group: (rows) =>
      `Sans groupe, faute de valeur\u00a0: ${rows}. Après la première exécution, aucun filtre ne les lit.`,
    moved_rows: (rows) => `Dans un autre groupe que la version précédente\u00a0: ${rows}.`,
    continued_sheets: (_, sheets) =>
      `La table semble continuer dans ${figures.list(sheets)}. Mettez toutes ses lignes dans une feuille, ou exportez-la en CSV.`,
    duplicate_keys: (rows) =>
      `Clés en double\u00a0: ${rows}. De deux lignes arrivées ensemble, la dernière du fichier l’emporte.`,
    mixed_zones: (_, columns) =>
      `Les heures de ${figures.list(columns)} n’ont pas de fuseau, contrairement aux autres, et sont lues en UTC.`,
    serial_dates: (_, columns) =>
      `Les nombres de ${figures.list(columns)} sont lus comme des dates de tableur, à partir de 1900.`,
    bad_rows: (rows) => `Lecture impossible, mise à l’écart à votre demande\u00a0: ${rows}.`,
    bad_amounts: (rows) => `Montant illisible, compté à zéro à votre demande\u00a0: ${rows}.`,
    left_out: (rows) => `Reprise d’historique ou resynchronisation mise à l’écart\u00a0: ${rows}.`,
    skipped_lines: (rows) => `Titres, commentaires ou totaux ignorés\u00a0: ${rows}.`,
    other_sheets: (_, [read, ...others]) => `Seule la feuille ${read} est lue, pas ${figures.list(others)}.`,
  },
};
