// A visit is one opening of the site in one tab. Its name is kept in the tab's history, so that a reload, Back and a
// restored tab continue it, while an address that is typed or followed from elsewhere starts another.

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const earlier: unknown = navigation?.type === "navigate" ? undefined : history.state?.visit;
let name = typeof earlier === "string" ? earlier : randomName();

/** Tells this site from the others on its origin. All the files on a disk may be one origin. */
export const siteName = location.pathname.replace(/index\.html$/, "");

export function visit(): string {
  return name;
}

/** Goes on under a new name, and leaves the old one to the tab that shares it. */
export function leaveVisit(): void {
  name = randomName();
  mark();
}

/** `crypto.randomUUID` is missing over plain HTTP, as on a classroom's network. */
export function randomName(): string {
  return Math.random().toString(36).slice(2);
}

/** Marks the present entry of the history, and each one that the reader moves to. The site calls it once. */
export function markHistory(): void {
  // An address that is entered again in its own tab may come with the state of the visit before.
  if (navigation?.type === "navigate") history.replaceState(null, "");
  mark();
  addEventListener("popstate", mark);
  addEventListener("hashchange", mark);
}

function mark(): void {
  if (history.state?.visit !== name) history.replaceState({ ...history.state, visit: name }, "");
}
