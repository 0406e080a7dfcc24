// What a model did over a user's own export. The French is model-written.

import { exactDuration } from "../durations.js";
import { count, format, number } from "./numbers.fr.js";

/** @import { ReplayPlan } from "../generated/replay.js" */

const duration = (/** @type {number} */ seconds) => exactDuration(seconds, format);
/** @type {(seconds: number, plan: ReplayPlan) => string} */
const window = (seconds, { month_seconds: month }) =>
  month ? count(seconds / month, "mois", "mois") : duration(seconds);
const amount = (/** @type {string} */ text) => format.number(text, { maximumFractionDigits: 20 });

/** @type {typeof import("./replay.en.js").replay} */
export const replay = {
  verdict: withCaveats,
  duration,
  window,
  amount,
  schedule: ({ runs, every_seconds: every, first_run: first, last_run: last }) =>
    runs === 1
      ? `Il y a une seule exécution, le ${format.time(first)}\u00a0UTC.`
      : `Il y a ${count(runs, "exécution")}, espacées de ${duration(every)}, du ${format.time(first, last)} au ${format.time(last)}\u00a0UTC.`,

  wrongRows({ missing, stale, extra }) {
    const parts = [
      missing > 0 && `${count(missing, "ligne")} en moins`,
      stale > 0 && `${count(stale, "ligne")} aux valeurs fausses`,
      extra > 0 && `${count(extra, "ligne")} en trop`,
    ].filter((part) => part !== false);
    return `Après la dernière exécution, la table ${parts.length > 0 ? `a ${format.list(parts)}` : "est égale à une reconstruction complète"}.`;
  },
  amountError: (column, error) =>
    Number(error) === 0
      ? `La somme de ${column} est juste.`
      : `La somme de ${column} est trop ${error.startsWith("-") ? "basse" : "haute"} de ${amount(error.replace("-", ""))}.`,
  rowsRead: ({ rows_read: rows }) => `Les exécutions qui suivent la première lisent ${count(rows, "ligne")} source.`,
  failedRuns: ({ failed_runs: runs }) => `${count(runs, "exécution a", "exécutions ont")} échoué.`,
  firstFault({ window_seconds: seconds, run, at, failure }, plan) {
    const widest = plan.own_window_seconds === null ? "La" : "Avec une fenêtre qui relit toutes les lignes, la";
    const start = seconds === null ? widest : `Avec une fenêtre de ${window(seconds, plan)}, la`;
    const event = failure === null ? "table devient fausse" : "construction du modèle échoue";
    return `${start} ${event} à l’exécution ${number(run)} sur ${number(plan.runs)}, le ${format.time(at)}\u00a0UTC.`;
  },

  tooLarge: ({ rows, most_rows: most }, runs) =>
    `C’est trop lourd pour être rejoué\u00a0: il y a ${count(rows, "ligne")}, et le maximum pour ${count(runs, "exécution")} est de ${number(most)}.`,
  sampleFits: ({ sample_percent: percent }) =>
    percent > 0
      ? `Un échantillon de ${number(percent)}\u00a0% conviendrait.`
      : "Aucun échantillon ne conviendrait\u00a0: une table sans colonne d’arrivée est gardée entière. Exportez-en moins.",
  ofSample: (percent) =>
    `Tous ces chiffres sont ceux d’un échantillon d’environ ${number(percent)}\u00a0%, sans extrapolation. Les lignes les plus en retard peuvent en être absentes.`,

  cutShort: (runs, { runs: all }) =>
    `Seules les ${number(runs)} premières exécutions sur ${number(all)} sont dans le lecteur. Ce qui les répare peut ne pas réparer la suite\u00a0: c’est la courbe qui le dit.`,
  fixes:
    "Rejouée avec l’un ou l’autre des changements ci-dessous, la table est égale à une reconstruction complète après chaque exécution.",
  noFix: {
    all: "Aucun des changements que Lookback connaît ne garde cette table juste après chaque exécution.",
    some: "Aucune correction n’a été trouvée, mais tout n’a pas été essayé\u00a0: la recherche a atteint sa limite, ou n’a pas pu analyser le modèle.",
    nothing: "Aucune correction n’a été essayée.",
  },
  otherFixes: "Tous les changements n’ont pas été essayés\u00a0: il en existe peut-être un moins coûteux.",
};

/** @type {typeof import("./replay.en.js").replay.verdict} */
function describeVerdict(verdict, plan) {
  const { model, own_window_seconds: own } = plan;
  const wrong = `La table ${model} est fausse à la fin${own === null ? "" : `, avec sa fenêtre de ${window(own, plan)}`}`;
  switch (verdict.kind) {
    case "right":
      return {
        answer: `Sur ces données, la table ${model} est juste à la fin.`,
        detail: "Seul son état après la dernière exécution a été jugé, et les retards à venir peuvent être plus longs.",
      };
    case "window":
      return {
        answer: `${wrong}. Elle est juste avec ${window(verdict.window_seconds, plan)}.`,
        detail: verdict.rereads_all
          ? "Mais cette fenêtre lit autant qu’une reconstruction complète à chaque exécution\u00a0: elle n’économise rien."
          : "Parmi les fenêtres jouées, c’est la plus étroite à partir de laquelle toutes donnent une table juste. Les retards à venir peuvent être plus longs.",
      };
    case "wider":
      return {
        answer: `${wrong}. Aucune fenêtre jusqu’à ${window(verdict.window_seconds, plan)} ne suffit.`,
        detail: `Elle est juste avec une fenêtre de ${window(verdict.enough_seconds, plan)}, qui couvre le plus long retard. Une plus étroite suffit peut-être.`,
      };
    case "no-window":
      return own === null
        ? {
            answer: `${wrong}.`,
            detail: "Lookback n’a trouvé aucune fenêtre à faire varier\u00a0: le modèle a été joué une fois, tel quel.",
          }
        : {
            answer: `${wrong}, et l’élargir n’est pas un remède.`,
            detail: verdict.rereads_all_mends
              ? "Elle reste fausse même avec une fenêtre qui couvre le plus long retard. Elle est juste si chaque exécution relit toutes les lignes, ce qui n’économise rien."
              : "Elle reste fausse même avec une fenêtre qui relit toutes les lignes à chaque exécution.",
          };
    case "refresh-wrong":
      return {
        answer: `Même une reconstruction complète de ${model} est en défaut.`,
        detail: "Il n’y a rien de sûr à quoi comparer la table\u00a0: corrigez cela d’abord.",
      };
    case "no-rows":
      return {
        answer: `Pas de conclusion\u00a0: ${model} ne tire aucune ligne de ces données.`,
        detail: "Vérifiez que les exports contiennent des lignes qui passent ses filtres et ses jointures.",
      };
    case "one-run":
      return {
        answer: `Pas de conclusion\u00a0: la table ${model} a été construite une fois, sans exécution incrémentale.`,
        detail:
          "Toutes les lignes sont là dès la première exécution. Vérifiez la colonne d’arrivée et la fréquence des exécutions.",
      };
  }
}

/** @type {typeof describeVerdict} */
function withCaveats(verdict, plan) {
  const { answer, detail } = describeVerdict(verdict, plan);
  const late =
    "Mais le seuil suit l’horloge sans être arrondi\u00a0: une exécution en retard couperait une période que le modèle prend en entier.";
  const onTime =
    "Ici, aucune ligne n’arrive après l’heure sur laquelle le modèle filtre\u00a0: le retard n’a pas été mis à l’épreuve. Vérifiez la colonne d’arrivée.";
  const caveats = [
    plan.cuts_if_late && ["right", "window", "wider"].includes(verdict.kind) && late,
    plan.lateness_seconds === 0 && verdict.kind === "right" && onTime,
  ];
  return { answer, detail: [detail, ...caveats.filter(Boolean)].join(" ") };
}
