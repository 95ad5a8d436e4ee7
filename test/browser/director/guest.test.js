// "A good guest", for what `editable` adds to a stage. Real input and the CSP are in test/e2e/director.

import { expect } from "@open-wc/testing";
import { watchListeners } from "../authoring.js";
import { expectAccessible } from "../support/axe.js";
import { preferReducedMotion, serve, setPixelRatio, setTabHidden } from "../support/environment.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { inkOf, isRed, isStill, untilDrawn } from "../support/pixels.js";
import { actor, LONG_WALK, sceneOf } from "../support/stage.js";
import { frames, recordEvents, until, untilNoFrames } from "../support/waiting.js";
import { click, editable, opened, panelsOf, press, SCENE } from "./directing.js";

const KEY = "director-guest";
const RED_BOX = sceneOf([{ id: "box", type: "prop", kind: "box", x: 700, y: -150, color: "#f00" }]);
const canvasOf = (stage) => stage.shadowRoot.querySelector("canvas");
const idsOf = (stage) => stage.scene.objects.map(({ id }) => id);

/** Says whether the stage took the event. */
function send(target, Kind, type, options) {
  return !target.dispatchEvent(
    new Kind(type, { bubbles: true, composed: true, cancelable: true, ...options }),
  );
}

describe("<stk-stage editable> as a guest", () => {
  it("says what to do first as a bare tag, and shifts no layout as it loads", async () => {
    const page = container();
    page.innerHTML = "<stk-stage editable></stk-stage>";
    const stage = page.firstChild;
    await stage.updateComplete;
    const before = [stage.offsetWidth, stage.offsetHeight];
    await opened(stage);
    expect(panelsOf(stage).querySelector(".welcome").textContent).to.match(/Add a stickman/);
    expect([stage.offsetWidth, stage.offsetHeight]).to.deep.equal(before);
  });

  it("shows a failed load in place, and lets the last src win", async () => {
    const page = container();
    const errors = recordEvents(page, "stk-error");
    const missing = serve(() => new Response("", { status: 404 }), "scene.json");
    const stage = await mount(`<stk-stage editable src="${missing.url}"></stk-stage>`, page);
    await until(() => part(stage, "error"));
    expect(errors.map(({ message }) => message)).to.deep.equal([part(stage, "error").textContent]);
    const { promise, resolve } = Promise.withResolvers();
    const slow = serve(() => promise, "scene.json");
    stage.src = slow.url;
    await until(() => slow.requests);
    stage.src = serve(() => RED_BOX, "scene.json").url;
    await stage.ready;
    resolve(SCENE);
    await click(await opened(stage), "[data-command=objects]");
    expect([...panelsOf(stage).querySelectorAll("[data-id]")].map(({ dataset }) => dataset.id)).to.deep.equal(
      ["box"],
    );
  });

  it("is sharp, and picks what is under the pointer, after a closed <details> and a transform", async () => {
    setPixelRatio(2);
    const stage = await mount(
      `<details><stk-stage editable><script type="application/json">${
        JSON.stringify(RED_BOX)
      }</script></stk-stage></details>`,
    );
    stage.parentElement.open = true;
    await untilDrawn(await opened(stage), isRed);
    const canvas = canvasOf(stage);
    expect(canvas.width).to.be.closeTo(2 * canvas.clientWidth, 1);
    const ink = inkOf(stage, isRed);
    stage.style.scale = 0.5;
    const selections = recordEvents(stage, "stk-select");
    const { left, top } = canvas.getBoundingClientRect();
    const at = { clientX: left + (ink.left + ink.right) / 4, clientY: top + (ink.top + ink.bottom) / 4 };
    for (const type of ["pointerdown", "pointerup"]) send(canvas, PointerEvent, type, at);
    expect(selections.map(({ ids }) => ids)).to.deep.equal([["box"]]);
  });

  it("asks for no frames while it plays in a background tab or off screen, or is paused", async () => {
    const stage = await editable(LONG_WALK);
    await press(stage, " ");
    await until(() => stage.time > 0);
    setTabHidden(true);
    await untilNoFrames();
    stage.style.marginTop = "300vh";
    scrollTo(0, 0);
    setTabHidden(false);
    await untilNoFrames();
    stage.style.marginTop = "";
    await press(stage, " ");
    expect(stage.mode).to.equal("direct");
    await untilNoFrames();
  });

  it("keeps its undo history when moved, and stores its work and frees its listeners when removed", async () => {
    afterTest(() => localStorage.removeItem(KEY));
    const listening = watchListeners();
    const stage = await editable(sceneOf([]), `persist="${KEY}"`);
    await press(stage, "s", "Enter", "a", "Enter");
    container().append(stage);
    await click(await opened(stage), "[data-command=undo]");
    expect(listening()).to.include("storage");
    stage.remove();
    await untilNoFrames();
    expect([listening(), JSON.parse(localStorage.getItem(KEY)).document.objects.length]).to.deep.equal([
      [],
      1,
    ]);
    container().append(stage);
    await press(await opened(stage), "b", "Enter");
    expect(idsOf(stage)).to.deep.equal(["ada", "box"]);
  });

  it("survives its code being loaded twice", async () => {
    await editable(SCENE);
    await import("../../../components/stk-stage.ts?again");
    await import("../../../components/director/director.ts?again");
    expect(idsOf(await editable(SCENE))).to.deep.equal(["ada", "door"]);
  });

  it("takes keys only from inside and not from a field, and leaves the wheel to the page as it plays", async () => {
    const stage = await editable(SCENE);
    const canvas = canvasOf(stage);
    const key = (target, key) => send(target, KeyboardEvent, "keydown", { key });
    const wheel = () => send(canvas, WheelEvent, "wheel", { deltaY: 10 });
    expect([key(document.body, "o"), key(canvas, "Escape"), wheel(), key(canvas, "o")]).to.deep.equal([
      false,
      false,
      false,
      true,
    ]);
    await click(stage, "[data-id=ada]");
    await press(stage, "Enter");
    expect(key(panelsOf(stage).querySelector("[name=id]"), "Delete")).to.equal(false);
    canvas.focus();
    expect(wheel()).to.equal(true);
    await press(stage, " ");
    expect([wheel(), getComputedStyle(canvas).touchAction === "none", idsOf(stage).length]).to.deep.equal([
      false,
      false,
      2,
    ]);
  });

  it("starts nothing by itself under reduced motion, and plays when asked", async () => {
    preferReducedMotion();
    const stage = await editable(LONG_WALK, "autoplay");
    await untilNoFrames();
    expect([stage.mode, await isStill(stage)]).to.deep.equal(["edit", true]);
    await click(stage, "[data-command=play]");
    await until(() => stage.time > 0);
  });

  for (const [tone, color, background] of [["light", "#111", "#fff"], ["dark", "#eee", "#111"]]) {
    it(`follows a ${tone} page, and gives axe nothing to find in the lists and forms`, async () => {
      const page = container();
      Object.assign(page.style, { color, background });
      const stage = await editable(SCENE, "", page);
      await until(() => panelsOf(stage).querySelector(".authoring").dataset.tone === tone);
      for (const selector of ["[data-command=objects]", "[data-id=ada]", ".queue .row"]) {
        await click(stage, selector);
      }
      await expectAccessible(stage);
      for (const selector of ["[data-command=rules]", ".rule"]) await click(stage, selector);
      await expectAccessible(stage);
    }).timeout(120000);
  }

  it("keeps names and speech as text, and inside their panels", async () => {
    const text = `<img src=x>${"Donaudampfschifffahrt".repeat(4)}שלום 你好 🙂`;
    const speech = { type: "speak", text };
    const stage = await editable(sceneOf([actor(text, 0, speech)], [
      { id: "r", trigger: { type: "clicked", source: text }, actions: [speech] },
    ]));
    for (const selector of ["[data-command=objects]", "[data-id]", "[data-command=rules]", ".rule"]) {
      await click(stage, selector);
      await frames(1);
      const panels = panelsOf(stage);
      expect([panels.textContent.includes(text), panels.querySelector("img")], selector).to.deep.equal([
        true,
        null,
      ]);
      // WebKit's panels have overflow that is clipped, and it counts that.
      if (navigator.vendor.startsWith("Apple")) continue;
      for (const body of panels.querySelectorAll(".side .body")) {
        expect(body.scrollWidth, selector).to.be.at.most(body.clientWidth + 1);
      }
    }
  });

  it("opens the scene that the first release stored", async () => {
    const record = await (await fetch("/test/fixtures/stored/saved-scene-1.json")).text();
    afterTest(() => localStorage.removeItem(KEY));
    localStorage.setItem(KEY, record);
    const stage = await editable(RED_BOX, `persist="${KEY}"`);
    await until(() => idsOf(stage).includes("door"));
    expect(stage.scene).to.deep.equal(JSON.parse(record).document);
  });
});
