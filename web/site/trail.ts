// What the shell keeps in each entry of the tab's history, so that a reload and Back show what was there.

/** Which work a lab shows: that of a slot, which may have begun with a link's fragment. */
interface ShownWork {
  slot: string;
  link?: string;
}

export interface Trail {
  language?: string;
  /** By the lab's id. One that is not listed shows the visit's own work. */
  places: Record<string, ShownWork>;
}

/** Nothing in an entry that the reader has only just made. */
export function readTrail(): Trail | undefined {
  const { language, places } = Object(history.state?.site);
  const isPlace = (place: ShownWork | null) =>
    typeof place?.slot === "string" && typeof (place.link ?? "") === "string";
  if (typeof language !== "string" || !places || !Object.values<ShownWork>(places).every(isPlace)) return undefined;
  return { language, places };
}

export function writeTrail(site: Trail): void {
  history.replaceState({ ...history.state, site }, "");
}
