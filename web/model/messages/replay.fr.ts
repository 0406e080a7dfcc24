// The French is model-written.

import { count, number } from "../../../lib/shared/sentences/numbers.fr.js";
import { replay } from "../../../lib/shared/sentences/replay.fr.js";
import { sentence } from "../../../lib/shared/sentences/sentence.js";
import type { replaying as english } from "./replay.en.js";

export const replaying: typeof english = {
  replay,
  screens: { label: "Votre modèle et vos données", search: "Modèle et recherche", exports: "Exports", replay: "Rejeu" },
  onward: {
    question: "Vous avez un export de ces tables\u00a0?",
    why: "Rejouez le modèle sur vos vraies lignes, et voyez ce que chaque fenêtre aurait perdu.",
    add: "Ajouter vos exports",
    example: "Ou voir un rapport quotidien rejoué sur des commandes fictives",
  },
  lateness: {
    taken: (late) => `La borne du retard vient de votre export, dont la ligne la plus tardive a ${late} de retard.`,
    onTime: "La borne du retard vient de votre export, où aucune ligne n’est en retard.",
    other: (late) => `La ligne la plus tardive de votre export a ${late} de retard.`,
    sampled: "Il s’agit d’un échantillon, auquel des lignes plus tardives peuvent manquer.",
    take: "Prendre cette borne",
  },
  exports: {
    title: "Rejouez votre modèle sur vos données",
    lead: "Lookback donne vos lignes au modèle dans l’ordre de leur arrivée, exécution par exécution, et compare la table à une reconstruction complète. Rien ne quitte votre navigateur.",
    model: "Le modèle",
    fails:
      "Le modèle ne s’exécute pas sur des lignes fictives. Si cela vient d’un type deviné, ses exports y remédieront.",
    heading: "Un export pour chaque table qu’il lit",
    choose: "Choisir un export",
    formats: "ou déposez-le sur la page\u00a0: CSV, JSON, Parquet ou xlsx",
    use: (name) => `Utiliser ${name}`,
    replace: "En choisir un autre",
    remove: "Retirer",
    removeOf: (name) => `Retirer ${name}`,
    rows: (rows) => count(rows, "ligne"),
    seed: (name) => `Ses lignes sont celles du seed du projet, ${name}.`,
    notKept: "Vos réglages pour cet export sont enregistrés. Ses lignes ne le sont qu’à votre demande.",
    awaitsModel: "Ajoutez ci-dessus le modèle qui le lit.",
    unused: "Il ne remplit aucune table de ce modèle.",
    fromStart: "Là dès le départ",
    key: "Clé, si ce sont des versions",
    keyPart: "Aussi dans la clé",
    arrivalHint:
      "L’heure d’arrivée est celle où une ligne a atteint l’entrepôt. Avec une clé, une ligne remplace la précédente de même clé.",
    fromStartHint:
      "Chaque exécution voit toutes ses lignes, comme pour une table de référence. Si elles sont arrivées au fil du temps, choisissez la colonne qui dit quand.",
    doubtful: (column) =>
      `Vérifiez que ${column} dit bien quand une ligne a atteint l’entrepôt. Une autre date ferait passer pour sûres des fenêtres qui perdent des lignes.`,
    readingOptions:
      "Le rejeu lit ce fichier tel quel. Vos réglages de «\u00a0Vos données\u00a0» sur les fuseaux, l’écriture des dates et des nombres et les lignes à écarter ne s’appliquent pas.",
    unreadable: (name) => `${name} n’a pas pu être lu. Corrigez-le, ou exportez-le de nouveau en CSV avec un en-tête.`,
    noRows: (name) => `${name} n’a aucune ligne à rejouer. Exportez la table elle-même, avec son en-tête.`,
    keep: "Conserver aussi les exports dans ce navigateur",
    keepAll: "Conserver aussi les seeds, les échantillons et les exports dans ce navigateur",
    schedule: "La tâche planifiée",
    at: "Heure d’exécution (UTC)",
    amount: "Colonne à additionner",
    run: "Rejouer",
    reading: "Lecture…",
    lacking: "Il faut un modèle qui s’exécute, et un export pour chaque table.",
  },
  result: {
    title: (model, files) => `${model}, rejoué sur ${files}`,
    pending: "Rejeu en cours…",
    stopped: "Rejeu arrêté, sans verdict.",
    unfinished: "Arrêté avant la fin.",
    goOn: "Reprendre",
    phases: {
      windows: (done, all) =>
        all > 0 ? `Fenêtres jouées\u00a0: ${number(done)} sur ${number(all)}.` : "Exécutions en cours.",
      causes: "Recherche de la cause.",
      fixes: "Essai de corrections.",
    },
    oversize: (size, most) =>
      `C’est trop volumineux pour un rejeu\u00a0: les exports pèsent ${size}, pour un maximum de ${most}.`,
    sample: (percent) => `Prendre un échantillon de ${number(percent)}\u00a0%`,
    sampleHint: "Il garde toutes les lignes de chaque clé retenue. Une table qui est là dès le départ reste entière.",
    noSample:
      "Aucun échantillon ne conviendrait. Exportez une période plus courte ou moins de colonnes, ou espacez les exécutions.",
    allRows: "Prendre toutes les lignes",
    forDbt: "Télécharger pour le vrai dbt",
    forDbtHint: "Un projet dbt pour DuckDB. Décompressez-le, et lancez «\u00a0python3 replay\u00a0» dans son dossier.",
    holdsRows: "Il contient les lignes de vos exports.",
    asWritten: "Tel qu’il est écrit",
    ownWindow: (table) => `Avec sa propre fenêtre\u00a0: ${table.charAt(0).toLowerCase()}${table.slice(1)}`,
    withWindow: (window) => `Avec une fenêtre de ${window}`,
    opening: "Rejeu jusqu’à la première exécution fautive…",
    firstWrong: (run, runs) => `L’exécution ${number(run)} sur ${number(runs)} est la première à être fautive.`,
    neverWrong: "Aucune exécution n’est fautive.",
    close: "Fermer le lecteur",
    fixes: "Corrections",
    cost: (now, before) => `Lignes sources lues\u00a0: ${now}, contre ${before} pour le modèle tel qu’il est écrit.`,
    diff: (index) => `Diff de la correction ${index}`,
    apply: "Appliquer et rejouer",
    needsRefresh:
      "Chaque correction a été essayée sur une table neuve. Après en avoir appliqué une à votre projet, reconstruisez entièrement le modèle.",
    premises: "Sur quoi cela repose",
    source: (table, rows, arrival) =>
      arrival === null
        ? sentence`${table}\u00a0: ${[count(rows, "ligne")]}, là dès le départ.`
        : sentence`${table}\u00a0: ${[count(rows, "ligne")]}, avec ${arrival} pour heure d’arrivée.`,
    versions: (key) => sentence`Elle contient la dernière ligne de chaque ${key}.`,
    withoutArrival: (rows) => `Lignes écartées faute d’heure d’arrivée\u00a0: ${number(rows)}.`,
    change: "Modifier ces réglages",
    standIns: "Substituts, et écarts par rapport à vos fichiers",
    cannotSay: "Ce que ces chiffres ne peuvent pas dire",
    madeUp: "Ces commandes sont fictives\u00a0: les chiffres ne disent rien de vraies données.",
    limits: [
      "L’export de l’état courant d’une table a perdu ses versions écrasées et ses lignes supprimées\u00a0: il sous-estime la perte comme le coût.",
      "Une resynchronisation qui a réinitialisé les heures d’arrivée cache les pertes antérieures, et un rattrapage en montre beaucoup trop.",
      "Ici, chaque exécution a lieu à l’heure. Les lignes lues sont un décompte, et ne promettent rien sur les octets facturés.",
    ],
  },
  curve: {
    heading: "Ce que chaque fenêtre perd, et ce qu’elle coûte",
    alone: "Ce qu’il perd, et ce qu’il coûte",
    lead: "Choisissez une fenêtre pour l’ouvrir dans le lecteur.",
    expectedRows: (rows) => `Une reconstruction complète donne ${count(rows, "ligne")}.`,
    expectedAmount: (column, amount) => `Sa somme de ${column} est de ${amount}.`,
    measure: "Mesurer la perte en",
    wrongRows: "Lignes fausses",
    error: (column) => `Erreur sur ${column}`,
    errorSize: (column) => `Erreur sur ${column}, en plus ou en moins`,
    read: "Lignes lues",
    legend: { own: "La fenêtre du modèle", other: "Une autre fenêtre", fix: "Une correction" },
    table: "La table après la dernière exécution, pour chaque fenêtre",
    window: "Fenêtre",
    own: "actuelle",
    missing: "En moins",
    stale: "Valeurs fausses",
    extra: "En trop",
    failed: "Exécutions en échec",
    another: "Une autre fenêtre\u00a0:",
    unit: "Son unité",
    units: { hours: "heures", days: "jours", months: "mois" },
    play: "La jouer aussi",
    usual: "Revenir aux premières fenêtres",
    open: (window) => `${window}\u00a0: ouvrir dans le lecteur`,
  },
};
