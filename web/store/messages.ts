import type { Catalogue } from "../i18n/language.js";

const en = {
  offer: "Saved work:",
  open: "Open it",
  discard: "Discard…",
  discarding: { heading: "Discard this saved work?", confirm: "Discard" },
  afresh: {
    heading: "Start afresh?",
    text: "This erases what the site has saved in this browser, and cannot be undone:",
    empty: "Nothing is saved in this browser. The page will go back to how it first opened.",
    confirm: "Erase and start afresh",
    kinds: {
      workshop: "your edits and settings in the workshop",
      progress: "your name, answers and progress in the lessons",
      advisor: "your settings in “Your data”, and any file that you asked to keep",
      model: "the models that you brought to “Your model”",
      preference: "your choice of language and text size",
    },
  },
};

// The French is model-written.
const fr: typeof en = {
  offer: "Travail enregistré\u00a0:",
  open: "L’ouvrir",
  discard: "Supprimer…",
  discarding: { heading: "Supprimer ce travail enregistré\u00a0?", confirm: "Supprimer" },
  afresh: {
    heading: "Repartir de zéro\u00a0?",
    text: "Ce que le site a enregistré dans ce navigateur sera effacé, sans retour possible\u00a0:",
    empty: "Rien n’est enregistré dans ce navigateur. La page reviendra à son état de départ.",
    confirm: "Effacer et repartir de zéro",
    kinds: {
      workshop: "vos modifications et réglages dans l’atelier",
      progress: "votre nom, vos réponses et votre progression dans les leçons",
      advisor: "vos réglages dans «\u00a0Vos données\u00a0», et tout fichier conservé à votre demande",
      model: "les modèles apportés dans «\u00a0Votre modèle\u00a0»",
      preference: "votre choix de langue et de taille du texte",
    },
  },
};

export const catalogue: Catalogue<typeof en> = { en, fr };
