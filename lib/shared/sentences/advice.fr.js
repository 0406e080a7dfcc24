// What would have helped a wrong row. The French is model-written.

import { format } from "./numbers.fr.js";
import { sentence } from "./sentence.js";

/** @type {typeof import("./advice.en.js").advice} */
export const advice = {
  window: ({ amount, unit }) => `Une fenêtre de ${format.duration(amount, unit)}`,
  windowCatches: (window, namesRun) => sentence`${window} aurait suffi${namesRun ? [" à la dernière exécution"] : []}.`,
  afterwards: ({ amount, unit }, orRefresh) =>
    `Après coup, il faudrait une fenêtre de ${format.duration(amount, unit)}${orRefresh ? ", ou une reconstruction complète" : ""}.`,
  tooLarge: "Aucune correction n’a été essayée\u00a0: ce scénario est trop lourd pour être rejoué.",
  refresh: "Sur une table déjà fausse, faites suivre le changement d’une reconstruction complète.",
};
