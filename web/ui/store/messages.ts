import type { Catalogue } from "../language.js";

const en = {
  offer: "Saved work:",
  open: "Open it",
  discard: "Discard…",
  discarding: { heading: "Discard this saved work?", confirm: "Discard" },
  workshop: {
    edits: (files: string) => `edits to ${files}`,
    more: (count: number) => `${count} more`,
    typing: "workbench history",
    controls: (values: string) => `controls at ${values}`,
    whatIfs: (count: number) => `${count} what-if${count > 1 ? "s" : ""}`,
    step: (step: number) => `step ${step}`,
  },
  unsaved: {
    remedies: "What you can do",
    keep: "Keep this work with Share, or with a download.",
    room: "To make room, discard older work under “Saved work”, at the top of a section. Starting afresh makes room too, but erases this work with the rest.",
    afresh: "Start afresh…",
  },
  afresh: {
    heading: "Start afresh?",
    text: "This erases what the site has saved in this browser, and cannot be undone:",
    empty: "Nothing is saved in this browser. The page will go back to how it first opened.",
    caution: "Other open tabs of this site keep the work that they show, and save it again. Close them first.",
    confirm: "Erase and start afresh",
    kinds: {
      workshop: "your edits and settings in the workshop",
      progress: "your name, answers and progress in the lessons",
      advisor: "your settings in “Your data”, pasted rows, and any file that you asked to keep",
      model: "the models that you brought to “Your model”, and any file that you asked to keep",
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
  workshop: {
    edits: (files) => `modifications de ${files}`,
    more: (count) => `${count} de plus`,
    typing: "historique de l’éditeur",
    controls: (values) => `réglages sur ${values}`,
    whatIfs: (count) => `${count} hypothèse${count > 1 ? "s" : ""}`,
    step: (step) => `étape ${step}`,
  },
  unsaved: {
    remedies: "Que faire\u00a0?",
    keep: "Conservez ce travail avec Partager, ou en le téléchargeant.",
    room: "Pour faire de la place, supprimez un ancien travail sous «\u00a0Travail enregistré\u00a0», en haut d’une rubrique. Repartir de zéro en fait aussi, mais efface ce travail avec le reste.",
    afresh: "Repartir de zéro…",
  },
  afresh: {
    heading: "Repartir de zéro\u00a0?",
    text: "Ce que le site a enregistré dans ce navigateur sera effacé, sans retour possible\u00a0:",
    empty: "Rien n’est enregistré dans ce navigateur. La page reviendra à son état de départ.",
    caution:
      "Les autres onglets ouverts sur ce site gardent le travail qu’ils affichent, et l’enregistrent de nouveau. Fermez-les d’abord.",
    confirm: "Effacer et repartir de zéro",
    kinds: {
      workshop: "vos modifications et réglages dans l’atelier",
      progress: "votre nom, vos réponses et votre progression dans les leçons",
      advisor:
        "vos réglages dans «\u00a0Vos données\u00a0», les lignes collées, et tout fichier conservé à votre demande",
      model: "les modèles apportés dans «\u00a0Votre modèle\u00a0», et tout fichier conservé à votre demande",
      preference: "votre choix de langue et de taille du texte",
    },
  },
};

export const catalogue: Catalogue<typeof en> = { en, fr };
