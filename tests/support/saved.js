// What the tests of saved work share.

/** All that the site has stored: the text of its entries, and that of the data files that it keeps. */
export function stored(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const files = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const table of database.objectStoreNames) {
        files.push(...(await result(database.transaction(table).objectStore(table).getAll())).flat());
      }
      database.close();
    }
    const entries = [...Object.values(localStorage), ...Object.values(sessionStorage)];
    return { entries, files: await Promise.all(files.map((file) => file.text())) };
  });
}

/** Goes to the workshop, shares it, and comes back to the section. */
export async function shareAndReturn(page) {
  await page.getByRole("link", { name: "Workshop" }).click();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.goBack();
}

/** Kills the page's process, so that none of its handlers runs, and opens its address in a new tab. */
export async function crash(page) {
  const [context, url] = [page.context(), page.url()];
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await context.newPage();
  await next.goto(url);
  return next;
}

/** Rewrites the work in each entry of a kind, as a damaged or foreign store would hold it. */
export function tamper(page, kind, changes) {
  return page.evaluate(
    ([kind, changes]) => {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`lookback.${kind}.`))) {
        const entry = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...entry, work: { ...entry.work, ...changes } });
      }
    },
    [kind, changes],
  );
}
