// What is wrong with an answer to an exercise, other than a row. The French is model-written.

import { quoted, sentence } from "./sentence.js";

/** @type {typeof import("./grading.en.js").describeFault} */
export function describeFault(fault) {
  switch (fault.code) {
    case "missing-table":
      return sentence`Rien n’a construit ${fault.table}.`;
    case "missing-column":
      return sentence`${fault.table} n’a pas de colonne ${fault.column}.`;
    case "command-failed":
      return sentence`${quoted(`dbt ${fault.command}`)} a échoué${fault.node ? sentence` sur ${fault.node}` : []}.`;
    case "command-should-fail":
      return sentence`${quoted(`dbt ${fault.command}`)} a réussi, et aurait dû échouer.`;
    case "source-changed":
      return sentence`La réponse a modifié la source ${fault.table}, qui doit rester telle quelle.`;
    case "step-failed":
      return sentence`Cette étape ne peut pas être jouée sur les tables que la réponse a laissées.`;
    case "unsupported":
      return sentence`La réponse utilise une fonction que Lookback ne prend pas en charge. Le vrai dbt l’exécute peut-être\u00a0: essayez de l’écrire autrement.`;
  }
}
