// The lines of "A good guest" that need real input, real headers, real settings or the garbage collector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { assertCollected, globalListeners, setPixelRatio, swipeUp } from "../support/real-page.js";
import { ROOT } from "../support/root.js";
import { strictSite } from "../support/strict-site.js";

const WAVING = `<stk-rig id="rig" gesture="wave" say="Hello"></stk-rig>`;

describe("<stk-rig> in a real page", () => {
  const site = strictSite("stk-rig");
  site.serve("/robot.stk", readFileSync(`${ROOT}stickmen/robot.stk`, "utf8"));

  it("works from another origin under a strict policy, and asks for nothing else", async () => {
    const page = await site.open(
      `<h1>Title</h1><stk-rig id="rig" src="${site.otherOrigin}/robot.stk" poseable look-at="h1">
        <stk-action type="annotate" selector="h1" variant="circle"></stk-action>
        <stk-action type="speak" until="click">Seen it?</stk-action></stk-rig>`,
      { scripts: [`${site.otherOrigin}/kit/stk-rig.js`] },
    );
    await page.getByRole("button", { name: "Next" }).waitFor();
    assert.ok(await page.locator("[data-stk-mark] path").first().isVisible());
    const asked = site.requests.filter((path) => !path.startsWith("/kit/") && path !== "/favicon.ico");
    assert.deepEqual(asked.sort(), ["/page.css", "/page.html", "/robot.stk"]);
  });

  it("survives being loaded from two URLs, and either copy can translate it", async () => {
    const page = await site.open(WAVING, { scripts: ["/kit/stk-rig.js", "/copy/stk-rig.js"] });
    await page.evaluate(async () => (await import("/copy/stk-rig.js")).setStrings({ Pause: "Anhalten" }));
    await page.getByRole("button", { name: "Anhalten" }).waitFor();
  });

  describe("when a lazy chunk fails", () => {
    const speak = () => rig.enqueue({ type: "speak", text: "Loaded", seconds: 60 });
    const refuseQueue = (refuses) =>
      site.intercept = (path) =>
        path.includes("rig-queue") && refuses() ? new Response("", { status: 503 }) : undefined;

    async function expectLoaded(page) {
      await page.evaluate(speak);
      await page.getByText("Loaded").waitFor();
      assert.match(site.complaints.join(), /503/);
      for (const complaint of site.complaints.splice(0)) assert.match(complaint, /503|rig-queue/);
    }

    it("tries again by itself", async () => {
      const page = await site.open(WAVING);
      let requests = 0;
      refuseQueue(() => ++requests === 1);
      await expectLoaded(page);
    });

    it("reports a lasting failure, and recovers on the next call", async () => {
      const page = await site.open(WAVING);
      refuseQueue(() => true);
      await page.evaluate(() =>
        rig.addEventListener("stk-error", ({ detail }) => globalThis.heard = detail.message)
      );
      await assert.rejects(page.evaluate(speak));
      assert.match(await site.until(() => globalThis.heard), /rig-queue/);
      refuseQueue(() => false);
      await expectLoaded(page);
    });
  });

  it("follows a change of pixel ratio in mid-play", async () => {
    const page = await site.open(WAVING);
    const isBacked = (width) => rig.shadowRoot.querySelector("canvas")?.width === width;
    await site.until(isBacked, 192);
    await setPixelRatio(page, 2.5);
    await site.until(isBacked, 480);
  });

  it("stops for reduced motion in mid-play, and plays again by keyboard, in forced colours", async () => {
    const page = await site.open(WAVING, { forcedColors: "active" });
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.getByRole("button", { name: "Play" }).waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    const look = await page.getByRole("button", { name: "Pause" }).evaluate((button) => {
      const { outlineStyle, opacity } = getComputedStyle(button);
      return [button.matches(":focus"), outlineStyle, opacity];
    });
    assert.deepEqual(look, [true, "solid", "1"]);
  });

  it("leaves keys in a text field alone, and lets the wheel and a swipe scroll the page", async () => {
    const page = await site.open(
      `<textarea></textarea><stk-rig id="rig" gesture="wave" poseable></stk-rig>`,
      {
        css: "body { height: 400vh } stk-rig { height: 500px }",
        hasTouch: true,
      },
    );
    await page.getByRole("button", { name: "Head" }).waitFor();
    await page.locator("textarea").pressSequentially("a b");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await page.evaluate(() => [rig.paused, !!rig.pose]), [false, false]);
    assert.equal(await page.locator("textarea").inputValue(), "a b");

    const { x, y } = await page.locator("#rig").boundingBox();
    await page.mouse.move(x + 30, y + 400);
    await page.mouse.wheel(0, 50);
    await site.until(() => scrollY === 50);
    await swipeUp(page, x + 30, 400);
    await site.until(() => scrollY > 100);
  });

  it("leaves nothing behind after being mounted and removed 100 times", async () => {
    const page = await site.open("<h1>Title</h1>");
    const listeners = await globalListeners(page);
    await page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      globalThis.remains = [];
      for (let round = 0; round < 100; round++) {
        const lookAt = round % 2 ? "pointer" : "h1";
        const rig = Object.assign(document.createElement("stk-rig"), {
          src: "/robot.stk",
          gesture: "wave",
          say: "Hi",
        });
        document.body.append(Object.assign(rig, { lookAt, poseable: true }));
        const queued = rig.enqueue({ type: "annotate", selector: "h1" }, {
          type: "speak",
          text: "Go",
          until: "click",
        });
        // Some go while loading, and the rest while playing.
        if (round % 3) await queued;
        while (round % 10 === 1 && !document.querySelector("[data-stk-mark]")) await frame();
        rig.remove();
        remains.push(new WeakRef(rig));
      }
    });
    await assertCollected(page);
    assert.deepEqual(await globalListeners(page), listeners);
    assert.equal(await page.locator("[data-stk-mark]").count(), 0);
  });

  it("can be toured by keyboard alone", async () => {
    const step = (text) => `<stk-action type="speak" until="click">${text}</stk-action>`;
    const page = await site.open(`<stk-rig id="rig">${["One", "Two", "Three"].map(step).join("")}</stk-rig>`);
    const untilFocused = (text) =>
      site.until(
        (text) => rig.shadowRoot.activeElement?.closest("[part~=bubble]")?.textContent.includes(text),
        text,
      );
    await page.getByRole("button", { name: "Next" }).waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    for (
      const [key, text] of [["Enter", "Two"], ["ArrowRight", "Three"], ["ArrowLeft", "Two"], [
        "Space",
        "Three",
      ]]
    ) {
      await page.keyboard.press(key);
      await untilFocused(text);
    }
    await page.keyboard.press("Escape");
    await page.locator("[part~=bubble]").waitFor({ state: "detached" });
  });
});
