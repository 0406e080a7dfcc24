// The French is model-written.

import type { shares as english } from "./sharing.en.js";

export const shares: typeof english = {
  sharing: {
    consent: (files) => `Inclure mes propres lignes, tirées de ${files}.`,
    consentHint: "Tout destinataire pourra les lire.",
    packing: "Préparation du partage…",
    holds: {
      model:
        "Ceci contient le modèle et ce que vous avez fourni pour lui. Il n’y a ni historique, ni aucune de vos lignes.",
      history:
        "Ceci contient le modèle, l’historique fictif à l’écran et vos hypothèses. Aucune de vos lignes n’y figure.",
      rows: "Ceci contient le modèle, l’historique à l’écran avec vos propres lignes, et vos hypothèses. Un export part en entier, même ses lignes qui ne sont pas à l’écran.",
      "other-history":
        "Aucune de vos lignes n’y figure\u00a0: l’historique n’est donc pas celui de l’écran, mais un autre, cherché sur des lignes fictives. Le modèle l’accompagne, avec vos hypothèses sur le modèle, mais pas celles sur les lignes et les exécutions.",
      "no-other-history":
        "Ceci contient le modèle seul, sans aucune de vos lignes. Lookback a cherché de nouveau sur des lignes fictives, et n’a trouvé aucun historique qui le fausse.",
      received: "Ceci contient ce que vous avez reçu, avec vos hypothèses.",
    },
    secret:
      "La valeur d’une variable DBT_ENV_SECRET_… n’est jamais partagée, pas plus qu’un historique joué avec elle.",
    noHistory:
      "Une intégration joue un historique, et aucun n’est à l’écran. Cherchez-en un, ou ouvrez une fenêtre du rejeu.",
    noOtherHistory:
      "Une intégration joue un historique. Lookback a cherché de nouveau sur des lignes fictives, et n’en a trouvé aucun qui fausse ce modèle.",
    tooLarge: "C’est trop volumineux pour un lien, qui contient 1\u00a0Mo. Téléchargez le scénario, et envoyez-le.",
    rowsTooLarge:
      "Avec vos lignes, c’est trop volumineux pour un lien, qui contient 1\u00a0Mo. Décochez la case pour partager sans elles, ou envoyez un téléchargement.",
    notText:
      "Un lien ne contient que du texte, et l’un de vos exports n’en est pas. Décochez la case, ou apportez-le en CSV.",
    failed: "La préparation a échoué. Fermez, puis réessayez.",
    frameTitle: "Un modèle incrémental, joué dans le temps",
  },
  received: {
    title: "Un modèle partagé avec vous",
    withHistory: "Le modèle et son historique viennent de l’auteur de ce lien. Ils sont joués dans votre navigateur.",
    history: "Son historique",
    alone: "Il vient de l’auteur de ce lien, et aucun historique ne l’accompagne.",
    damaged: "Ce lien contient un modèle illisible. Redemandez-le.",
    takeUp: "Travailler sur ce modèle",
    takeUpHint:
      "Modifiez-le, lancez la recherche, ou rejouez-le sur vos données. Votre propre modèle reste sous «\u00a0Travail enregistré\u00a0».",
  },
};
