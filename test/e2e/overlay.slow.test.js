// An overlay with a real finger and wheel, a strict CSP and a real garbage collector.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertCollected, globalListeners, setPixelRatio, swipeUp } from "../support/real-page.js";
import { strictSite } from "../support/strict-site.js";

const CSS = "body { margin: 0; height: 3000px } hr { margin: 300px 0 0; height: 10px }";
const STAGE = `<stk-stage id="stage" overlay autoplay platforms="hr"><stk-rig name="ada">
  <stk-action type="annotate" selector="hr"></stk-action><stk-action type="wait" seconds="3000"></stk-action>
</stk-rig></stk-stage>`;
const TABLET = { viewport: { width: 1200, height: 640 }, hasTouch: true };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

describe("an overlay in a real page", () => {
  const site = strictSite("stk");
  const { until } = site;
  let page;

  async function open(options) {
    page = await site.open(`<hr>${STAGE}`, { css: CSS, ...options });
    await until(() => stage.time > 0);
  }

  async function middleOf(part) {
    const { x, y, width, height } = await page.locator(`[part~="${part}"]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Carries the figure 90 px to the right in 90 ms, holds it there for `rest` seconds, and gives where it gets up. */
  async function fling(rest) {
    const session = await page.context().newCDPSession(page);
    const { x, y } = await middleOf("grip");
    const start = Date.now() / 1000;
    const touch = (type, seconds, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });
    await touch("touchStart", 0, { x, y });
    for (const step of [1, 2, 3]) {
      await touch("touchMove", step * 0.03, { x: x + step * 30, y: y - step * 20 });
    }
    await until(() => stage.snapshot().objects.ada.state === "ragdoll");
    await until((time) => stage.time > time + 1.5, await page.evaluate(() => stage.time));
    await touch("touchEnd", 0.09 + rest);
    await page.evaluate(() => stage.speed = 4);
    await until(() => /recovering|idle/.test(stage.snapshot().objects.ada.state));
    assert.equal(await page.evaluate(() => scrollY), 0);
    return (await middleOf("grip")).x - x;
  }

  it("is thrown by a flick of a finger, and only dropped by a finger at rest", async () => {
    await open(TABLET);
    const dropped = await fling(1);
    assert.deepEqual(site.complaints, []);
    await page.context().close();
    await open(TABLET);
    const thrown = await fling(0);
    assert.ok(Math.abs(dropped - 90) < 60, `dropped ${dropped} px away`);
    assert.ok(thrown > 400, `thrown ${thrown} px`);
  });

  it("lets a swipe scroll the page, and is dismissed by two taps", async () => {
    await open(PHONE);
    await swipeUp(page, 200, 500);
    await until(() => scrollY > 50);
    await page.reload();
    await page.evaluate(() => scrollTo(0, 0));
    await until(() => stage.time > 0);
    await page.locator("[part=grip]").tap();
    await page.getByRole("button", { name: "Dismiss" }).tap();
    await page.locator("canvas").waitFor({ state: "hidden" });
  });

  it("lets the wheel scroll the page, over the figure too, and stays sharp", async () => {
    await open();
    const { x, y } = await middleOf("grip");
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 100);
    await until(() => scrollY === 100);
    await setPixelRatio(page, 2);
    await until(() => stage.shadowRoot.querySelector("canvas").height === 2 * innerHeight);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("canvas").isVisible(), false);
  });

  it("leaves nothing behind when removed", async () => {
    await open();
    await page.evaluate(() => {
      globalThis.model = stage.cloneNode(true);
      stage.remove();
    });
    const listeners = await globalListeners(page);
    await page.evaluate(async () => {
      globalThis.remains = [];
      for (let count = 0; count < 10; count++) {
        const copy = document.body.appendChild(document.importNode(model, true));
        while (!document.querySelector("[data-stk-mark]")) await new Promise(requestAnimationFrame);
        remains.push(new WeakRef(copy));
        copy.remove();
        await new Promise(requestAnimationFrame);
      }
    });
    await assertCollected(page);
    assert.deepEqual(await globalListeners(page), listeners);
    assert.equal(await page.locator("[data-stk-mark]").count(), 0);
  });
});
