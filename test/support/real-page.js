// What only Chromium's debugging protocol can do to a page, or tell about it.

import assert from "node:assert/strict";

const sessionOf = (page) => page.context().newCDPSession(page);

/** Drags a finger 120 px up from a point. */
export async function swipeUp(page, x, from) {
  const session = await sessionOf(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y: from });
  for (const distance of [30, 70, 120]) await touch("touchMove", { x, y: from - distance });
  await touch("touchEnd");
}

export async function setPixelRatio(page, deviceScaleFactor) {
  const metrics = { ...page.viewportSize(), deviceScaleFactor, mobile: false };
  await (await sessionOf(page)).send("Emulation.setDeviceMetricsOverride", metrics);
}

/** The types of the listeners on the window and the document. */
export async function globalListeners(page) {
  const session = await sessionOf(page);
  const types = [];
  for (const expression of ["window", "document"]) {
    const { result: { objectId } } = await session.send("Runtime.evaluate", { expression });
    const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId });
    types.push(...listeners.map(({ type }) => type));
  }
  return types.sort();
}

/** Collects garbage until nothing is left of the page's list of weak references, `remains`. */
export async function assertCollected(page) {
  for (let round = 0, left = Infinity; left; round++) {
    assert.ok(round < 50, `${left} objects were never collected`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.requestGC();
    left = await page.evaluate(() => remains.filter((remain) => remain.deref()).length);
  }
}
