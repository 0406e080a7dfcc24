// The search's verdicts. The French is model-written.

import { exactDuration } from "../durations.js";
import { count, format, number } from "./numbers.fr.js";

/** @import { BrokenHistory } from "../generated/search.js" */

const SYMPTOMS = {
  differs: "la table diffère d’une reconstruction complète",
  "rerun-changes": "relancer le modèle modifie la table",
  "run-fails": "l’exécution échoue là où une reconstruction complète réussit",
  "loses-rows": "des lignes se perdent entre ses lots, y compris dans une reconstruction complète",
  "versions-clash": "deux versions d’une clé valent pour le même instant",
  "misses-change": "un changement de la source n’est pas enregistré",
};

const histories = (/** @type {number} */ amount) => count(amount, "historique");
const size = (/** @type {BrokenHistory} */ { rows, runs }) => `${count(rows, "ligne")} et ${count(runs, "exécution")}`;

/** @type {typeof import("./search.en.js").search} */
export const search = {
  size,
  progress: ({ phase, histories: done, total }) =>
    `${phase === "repairs" ? "Essai d’une correction" : "Historiques"}\u00a0: ${number(done)} sur ${number(total)}.`,
  bounds: ({ run_every_seconds: period, max_late_seconds: late }) =>
    `Entre deux exécutions\u00a0: ${exactDuration(period, format)}. Retard maximal\u00a0: ${exactDuration(late, format)}.`,

  broken: (model, history) => `${size(history)} suffisent à fausser ${model}.`,
  survived: (model, amount) => `${model} a résisté à ${histories(amount)}.`,
  noProof: "C’est un indice, pas une preuve.",
  inconclusive: (model) => `Trop peu d’historiques ont mis ${model} à l’épreuve.`,
  tooSmall: (model) => `Aucun historique n’était assez gros pour mettre ${model} à l’épreuve.`,
  unfinished: (model) => `Recherche arrêtée, sans verdict sur ${model}.`,
  doubts: {
    stopped: "Rien ne l’avait encore faussé, ce qui ne dit pas grand-chose.",
    failed: "Même une reconstruction complète échoue sur les lignes inventées.",
    "order-dependent":
      "Son résultat dépendait trop souvent de l’ordre des lignes\u00a0: ajoutez un critère pour les départager.",
    empty: "Trop peu de lignes inventées ont passé ses filtres.",
    limit:
      "Ce modèle, ou l’un de ceux qu’il lit, contient un limit qu’aucun historique n’a dépassé. Un lot plus gros y perdrait des lignes\u00a0: retirez-le pour tester le reste.",
    "no-history": "Aucun historique n’a pu être inventé pour un incident choisi.",
  },
  clock: (columns) => `Colonnes non comparées, car elles ne font que dater l’exécution\u00a0: ${format.list(columns)}.`,
  unordered: (columns) =>
    `Le résultat peut changer avec l’ordre des lignes en entrée${columns.length > 0 ? `, dans ${format.list(columns)}` : ""}. Ce n’est pas compté comme un défaut.`,
  setAside: (amount) => `Historiques écartés, car une reconstruction complète échoue aussi\u00a0: ${number(amount)}.`,

  brokenBy: (history) => `Faussé par ${size(history)}\u00a0: ${SYMPTOMS[history.symptom]}.`,
  survivedSome: (amount) => `A résisté à ${histories(amount)}.`,
  unreached: "Mais cet incident n’a jamais changé le résultat du modèle.",
  masked: "Non jugé\u00a0: des lignes ordinaires faussent déjà le modèle.",
  untested: (judged, played) =>
    `Non testé\u00a0: ${histories(judged)} sur ${number(played)} ${judged < 2 ? "a pu être jugé" : "ont pu être jugés"}.`,
  needs: {
    key: "Sans objet, faute de clé.",
    time: "Sans objet, faute d’une date qui puisse être ancienne ou partagée.",
    "update-time": "Sans objet, faute de date de mise à jour.",
    "event-time": "Sans objet, faute de date d’événement.",
    "other-column": "Sans objet, faute de colonne hors de la clé.",
    "deleted-flag": "Sans objet, faute d’indicateur de suppression.",
    "arrival-or-log": "Sans objet, faute de date d’arrivée ou de journal.",
    "nullable-column": "Sans objet, faute de colonne qui puisse être nulle.",
  },

  needsRefresh:
    "Chaque correction a été essayée sur une table neuve. Après en avoir appliqué une, reconstruisez le modèle en entier.",
  noRepair: "Aucun changement qui résiste à la même recherche n’a été trouvé.",
  repaired: (repair) => `Le modèle résiste alors à ${histories(repair.histories)}.`,
  cost: ({ rows_read: now, rows_read_before: before }) =>
    `Lignes source lues dans un historique\u00a0: ${number(now)} au lieu de ${number(before)}.`,
};
