// Gestures on the timeline, and under the line "What if…".

export const opener = (scope) => scope.getByRole("button", { name: /^(What if|Et si)…/ });

export const row = (scope, name) => scope.getByRole("slider", { name, exact: true });

/** Waits until the panel is for the settings as they are, so that nothing in it will shift. */
export const atRest = (scope) => scope.locator('[aria-busy="false"] .trials[data-current="true"]').waitFor();

export async function openLine(scope) {
  await opener(scope).click();
  await atRest(scope);
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where order 4 is on the first screen, and the pixels in a day: the cutoff is 14 days after it. */
export async function orderFour(scope) {
  const { x, y } = await centreOf(row(scope, "Order 4"));
  const cutoff = await scope.locator(".knob").boundingBox();
  return { x, y, day: (cutoff.x + cutoff.width / 2 - x) / 14 };
}

/** Real touch events, which the browser may turn into a scroll. */
export async function finger(page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    async drag(from, to) {
      await send("touchStart", from);
      for (let part = 1; part <= 10; part++) {
        await send("touchMove", {
          x: from.x + ((to.x - from.x) * part) / 10,
          y: from.y + ((to.y - from.y) * part) / 10,
        });
      }
    },
    lift: () => send("touchEnd"),
  };
}

/** The what-ifs in the latest `lookback-outcome`. */
export function whatIfs(page) {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(outcomes.at(-1).vars).filter(([name]) => name[0] === "@")),
  );
}
