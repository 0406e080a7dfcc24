// The French is model-written.
import { html } from "lit";
import type { advice as english } from "./advice.en.js";

export const advice: typeof english = {
  window: (length) => `Une fenêtre de ${length}`,
  setting: (control, value) => html`régler «\u00a0${control}\u00a0» sur ${value}`,
  also: (value) => html`sur ${value}`,
  or: " ou ",
  windowCatches: (window) => html`${window} aurait suffi.`,
  bothCatch: (window, settings) => html`${window} aurait suffi\u00a0; on peut aussi ${settings}.`,
  settingsRepair: (settings) => html`Pour corriger cette étape, on peut ${settings}.`,
  stillEscapes: "La fenêtre ne suffit que pour ces lignes\u00a0: une ligne encore plus tardive lui échapperait.",
  replay: "Les réglages rejouent tout l’historique.",
  tooLarge: "Aucune correction n’a été essayée\u00a0: ce scénario est trop lourd pour être rejoué.",
  afterwards: (length) => `Après coup, il faudrait une fenêtre de ${length}.`,
  afterwardsOrRefresh: (length) => `Après coup, il faudrait une fenêtre de ${length}, ou une reconstruction complète.`,
  refresh: "Sur une table déjà fausse, faites suivre le changement d’une reconstruction complète.",
};
