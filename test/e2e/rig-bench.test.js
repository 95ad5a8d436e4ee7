// Posing a rig with a real mouse, finger and keyboard.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { strictSite } from "../support/strict-site.js";

describe("<stk-rig poseable>", () => {
  const site = strictSite("stk-rig");

  async function open(css = "", attributes = "") {
    const page = await site.open(`<stk-rig id="rig" poseable ${attributes}></stk-rig>`, {
      css: `body { height: 300vh } stk-rig { height: 300px; margin: 100px; ${css} }`,
      hasTouch: true,
    });
    await page.evaluate(() => {
      globalThis.changes = [];
      rig.addEventListener("stk-change", ({ detail }) => changes.push(detail.pose));
    });
    await site.until(() => rig.shadowRoot.querySelector("[part~=hips]")?.style.translate);
    return page;
  }

  async function centreOf(handle) {
    const { x, y, width, height } = await site.page.locator(`[part~=${handle}]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  const untilAt = (handle, { x, y }) =>
    site.until(([handle, x, y]) => {
      const box = rig.shadowRoot.querySelector(`[part~=${handle}]`).getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 5;
    }, [handle, x, y]);

  const changes = () => site.page.evaluate(() => globalThis.changes);

  const SETTINGS = {
    "as it is": [],
    "facing left, and paused": ["", `facing="left" paused`],
    "scaled": ["transform: scale(1.4)"],
    "zoomed": ["zoom: 1.3"],
    "turned": ["rotate: 25deg"],
  };
  for (const [name, setting] of Object.entries(SETTINGS)) {
    it(`keeps a hand under the mouse, ${name}`, async () => {
      const page = await open(...setting);
      const from = await centreOf("right_hand");
      const to = { x: from.x + 15, y: from.y - 70 };
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await untilAt("right_hand", to);
      assert.deepEqual(await changes(), []);
      await page.mouse.up();
      assert.deepEqual((await changes()).map(Object.keys), [["right_hand"]]);
    });
  }

  it("takes a drag back on Escape", async () => {
    const page = await open();
    const from = await centreOf("hips");
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x, from.y + 40);
    await untilAt("hips", { x: from.x, y: from.y + 40 });
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await untilAt("hips", from);
    assert.deepEqual(await changes(), []);
  });

  it("follows a finger, without scrolling the page", async () => {
    const page = await open();
    const from = await centreOf("right_foot");
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const rise of [20, 50]) await touch("touchMove", { x: from.x + 30, y: from.y - rise });
    await untilAt("right_foot", { x: from.x + 30, y: from.y - 50 });
    await touch("touchEnd");
    await site.until(() => changes.length === 1 && scrollY === 0);
  });

  it("moves a handle by the arrow keys, and frees it by Delete", async () => {
    const page = await open();
    for (const key of ["Tab", "ArrowUp", "Shift+ArrowUp", "ArrowLeft", "Delete"]) {
      await page.keyboard.press(key);
    }
    const [first, second, third, last] = (await changes()).map(({ left_hand }) => left_hand);
    assert.ok(Math.abs(second.y - first.y + 100) <= 2 && Math.abs(third.x - second.x + 20) <= 2);
    assert.equal(last, undefined);
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
});
