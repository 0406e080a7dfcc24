import type { Catalogue } from "../ui/language.js";

const en = {
  workshop: "Workshop",
  sections: "Sections",
  language: "Language",
  largeText: "Large text, for a projector",
  share: "Share",
  embed: "Embed",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it with your keyboard",
  shareHeading: "Share what is on screen",
  link: "Link",
  shareHint: "The link holds your edits, the controls, the step and the language. Nothing is stored on a server.",
  shareFile:
    "This link works on this computer only. Others can add the part from # onward to the address of their own copy. For a link that opens anywhere, put this file on a website and share from there.",
  shareLocal:
    "This link works on this computer only. For one that opens anywhere, download the offline file, put it on a website and share from there.",
  embedHeading: "Embed what is on screen",
  element: "In a page or a docs site",
  iframe: "Where scripts are not allowed",
  localOnly:
    "This address works on this computer only. To publish, run lookback pack and copy its folder to your site.",
  privacy: "Everything runs in your browser. Nothing is sent anywhere.",
  offline: "Download for offline use",
  project: "Download the dbt project",
  replay: "To replay it on real dbt, unzip it and run this in its folder:",
  downloadFailed: "The file could not be made.",
  sectionFailed: "This section could not be downloaded. Check the connection, then reload the page.",
  edited: "This link changes the scenario’s files, so what follows comes from its sender:",
  original: "Open the original",
  afresh: "Start afresh…",
  unsaved: {
    blocked: "This browser does not let the page save, so your work will be lost when the page closes.",
    full: "The browser’s storage is full, so your latest changes will be lost when the page closes.",
  },
  tooLarge: "These edits are too large for a link, which holds 1 MB. Download the offline file, and send that.",
  links: {
    damaged: "This link is cut short or damaged. Ask for it again, and copy all of it.",
    "too-large": "This link expands to more than 1 MB, so it was not opened.",
    newer: "This link was made by a later version of Lookback. Open it on the site that it came from.",
    unfit: "This link names a lesson, a control or a step that this site does not have.",
    instead: "Here is the starting state instead.",
  },
};

// The French is model-written.
const fr: typeof en = {
  workshop: "Atelier",
  sections: "Rubriques",
  language: "Langue",
  largeText: "Grands caractères, pour un projecteur",
  share: "Partager",
  embed: "Intégrer",
  close: "Fermer",
  copy: "Copier",
  copied: "Copié",
  copyByHand: "Sélectionné\u00a0: copiez-le au clavier",
  shareHeading: "Partager ce qui est à l’écran",
  link: "Lien",
  shareHint:
    "Le lien contient vos modifications, les réglages, l’étape et la langue. Rien n’est enregistré sur un serveur.",
  shareFile:
    "Ce lien ne fonctionne que sur cet ordinateur. Chacun peut ajouter la partie qui commence par # à l’adresse de sa propre copie. Pour un lien valable partout, déposez ce fichier sur un site et partagez depuis celui-ci.",
  shareLocal:
    "Ce lien ne fonctionne que sur cet ordinateur. Pour un lien valable partout, téléchargez la version hors ligne, déposez-la sur un site et partagez depuis celui-ci.",
  embedHeading: "Intégrer ce qui est à l’écran",
  element: "Dans une page ou un site de documentation",
  iframe: "Là où les scripts sont interdits",
  localOnly:
    "Cette adresse ne fonctionne que sur cet ordinateur. Pour publier, lancez lookback pack et copiez son dossier sur votre site.",
  privacy: "Tout s’exécute dans votre navigateur. Rien n’est envoyé ailleurs.",
  offline: "Télécharger la version hors ligne",
  project: "Télécharger le projet dbt",
  replay: "Pour le rejouer sur le vrai dbt, décompressez-le et lancez dans son dossier\u00a0:",
  downloadFailed: "Le fichier n’a pas pu être créé.",
  sectionFailed: "Le téléchargement de cette rubrique a échoué. Vérifiez la connexion, puis rechargez la page.",
  edited: "Ce lien modifie les fichiers du scénario\u00a0; ce qui suit vient donc de son expéditeur\u00a0:",
  original: "Ouvrir l’original",
  afresh: "Repartir de zéro…",
  unsaved: {
    blocked: "Ce navigateur empêche la page d’enregistrer\u00a0: votre travail sera perdu à sa fermeture.",
    full: "Le stockage du navigateur est plein\u00a0: vos dernières modifications seront perdues à la fermeture de la page.",
  },
  tooLarge:
    "Ces modifications dépassent la taille d’un lien, 1\u00a0Mo. Téléchargez la version hors ligne, et envoyez-la.",
  links: {
    damaged: "Ce lien est tronqué ou abîmé. Redemandez-le, et copiez-le en entier.",
    "too-large": "Ce lien dépasse 1\u00a0Mo une fois décompressé\u00a0: il n’a pas été ouvert.",
    newer: "Ce lien vient d’une version plus récente de Lookback. Ouvrez-le sur son site d’origine.",
    unfit: "Ce lien désigne une leçon, un réglage ou une étape que ce site n’a pas.",
    instead: "Voici l’état de départ à la place.",
  },
};

export type Messages = typeof en;

export const catalogue: Catalogue<Messages> = { en, fr };
