// Gestures in the workbench under the first screen's lab.

export const amountCell = (page) => page.getByRole("textbox", { name: "amount_cents, order_id 4" });

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** A tap, as on a phone, where the field that was being typed in keeps the focus. */
export const tap = (scope, name) => scope.getByRole("button", { name, exact: true }).dispatchEvent("click");

export async function openTab(page, name) {
  await page.locator('lookback-lab[state="ready"]').first().waitFor();
  const closed = page.locator("lookback-workbench-panel details:not([open]) > summary");
  if (await closed.count()) await closed.click();
  await page.getByRole("tab", { name }).first().click();
}

/** Types over order 4's amount, key by key, and stays in the cell. */
export async function typeAmount(page, cents) {
  await openTab(page, "Source rows");
  await amountCell(page).selectText();
  await amountCell(page).pressSequentially(cents);
}

export async function setAmount(page, cents) {
  await typeAmount(page, cents);
  await page.keyboard.press("Enter");
}

export async function sharedLink(page) {
  await tap(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/** Another tab of the same browser, at an address relative to this one's. */
export async function newTab(page, address = "/") {
  const tab = await page.context().newPage();
  tab.setDefaultTimeout(60_000);
  await tab.goto(new URL(address, page.url()).href);
  return tab;
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
