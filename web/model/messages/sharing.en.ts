// The words of sharing a model, and of opening one that was shared.

import type { Parcel } from "../share/parcel.js";

export const shares = {
  sharing: {
    consent: (files: string) => `Include my own rows, from ${files}.`,
    consentHint: "Anyone who gets this can read them.",
    packing: "Preparing what to share…",
    holds: {
      model: "This holds the model and what you supplied for it. It holds no history, and none of your rows.",
      history: "This holds the model, the made-up history on screen, and your what-ifs. It holds none of your rows.",
      rows: "This holds the model, the history on screen with your own rows, and your what-ifs. An export goes whole, with the rows that are not on screen.",
      "other-history":
        "This holds none of your rows, so its history is not the one on screen: it was searched for again, on made-up rows. The model goes with it, and your what-ifs on the model, but not those on rows and runs.",
      "no-other-history":
        "This holds the model alone, and none of your rows. Lookback searched again on made-up rows, and found no history that breaks it.",
      received: "This holds what was sent to you, with your what-ifs.",
    } satisfies Record<Parcel["holds"], string>,
    secret: "The value of a DBT_ENV_SECRET_… variable is never shared, nor is a history that was played with one.",
    noHistory: "An embed plays a history, and none is on screen. Search for one, or open a window of the replay.",
    noOtherHistory:
      "An embed plays a history. Lookback searched again on made-up rows, and found none that breaks this model.",
    tooLarge: "This is too large to share: a link holds 1 MB. Download the scenario, and send that.",
    rowsTooLarge:
      "With your rows this is too large: a link holds 1 MB. Untick the box to share it without them, or send a download.",
    notText: "A link holds only text, and one of your exports is not. Untick the box, or bring that export as CSV.",
    failed: "It could not be prepared. Close this, and try again.",
    frameTitle: "An incremental model, played through time",
  },
  received: {
    title: "A model that was shared with you",
    withHistory: "The model and its history come from whoever made this link. They are played in your browser.",
    history: "Its history",
    alone: "It comes from whoever made this link, and has no history with it.",
    damaged: "This link holds a model that cannot be read. Ask for it again.",
    takeUp: "Work on this model",
    takeUpHint: "Edit it, search it, or replay it over your data. Any model of your own stays under “Saved work”.",
  },
};
