import { expect } from "@open-wc/testing";
import { resetMouse, sendKeys, sendMouse } from "@web/test-runner-commands";
import { boxesOverlap } from "../../../src/math/box.ts";
import { expectAccessible } from "../support/axe.js";
import { driveFrames, preferReducedMotion } from "../support/environment.js";
import { afterTest, container, part } from "../support/page.js";
import { isStill, untilDrawn } from "../support/pixels.js";
import { frames, nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";
import { act, ada, byId, feetOf, ledge, overlayOn, STAND, untilOn } from "./article.js";

const LEDGE = ledge("a", 100, 300);
const step = (text) => act("speak", `until="click"`, text);
const untilStep = (stage, text) =>
  until(() => part(stage, "bubble-text")?.textContent === text && part(stage, "skip"), `the step "${text}"`);
const isShown = (element) => getComputedStyle(element).opacity === "1";

beforeEach(driveFrames);

describe("an overlay as a guest", () => {
  it("takes no room, and has a canvas no larger than the window on a long page", async () => {
    const stage = await overlayOn(LEDGE, STAND);
    const { scrollHeight, scrollWidth, clientWidth } = document.documentElement;
    scrollTo(0, 200);
    await untilOn(stage, byId("a"));
    const { width, height } = part(stage, "canvas");
    expect(width).to.be.within(1, Math.ceil(innerWidth * devicePixelRatio));
    expect(height).to.be.within(1, Math.ceil(innerHeight * devicePixelRatio));
    expect([scrollWidth, document.documentElement.scrollHeight]).to.deep.equal([clientWidth, scrollHeight]);
    expect(stage.parentElement.offsetHeight).to.equal(3000);
  });

  it("is under the pointer only where its figure is", async () => {
    const stage = await overlayOn(LEDGE, act("speak", `seconds="600"`, "Hello"));
    await until(() => part(stage, "bubble"));
    const feet = feetOf(stage);
    const hits = [];
    for (let x = 0; x < innerWidth; x += 8) {
      for (let y = 0; y < innerHeight; y += 8) {
        if (document.elementFromPoint(x, y) === stage) hits.push({ x, y });
      }
    }
    expect(hits).to.not.be.empty;
    expect(hits.filter(({ x, y }) => Math.abs(x - feet.x) > 16 || y > feet.y || y < feet.y - 64)).to.be.empty;
  });

  it("starts when its figure comes into view, and asks for no frames while it waits out of view", async () => {
    const stage = await overlayOn(ledge("a", 100, 2000), step("One") + step("Two"));
    await untilNoFrames();
    expect(stage.mode).to.equal("edit");
    scrollTo(0, 1700);
    await untilStep(stage, "One");
    scrollTo(0, 0);
    await untilNoFrames();
    scrollTo(0, 1700);
    await untilStep(stage, "One");
    part(stage, "next").click();
    await untilStep(stage, "Two");
  });

  it("asks for no frames when paused or finished", async () => {
    const stage = await overlayOn(LEDGE, act("wait", `seconds="30"`));
    await until(() => stage.time > 0);
    stage.pause();
    await untilNoFrames();
    stage.speed = 50;
    stage.play();
    await nextEvent(stage, "stk-ended");
    await untilNoFrames();
  });

  it("shows a still and a play button under reduced motion, and pauses if that is switched on", async () => {
    const setCalm = preferReducedMotion();
    const stage = await overlayOn(LEDGE, STAND);
    await untilDrawn(stage);
    await until(() => isShown(part(stage, "toolbar")));
    expect([stage.mode, await isStill(stage)]).to.deep.equal(["edit", true]);
    part(stage, "play-button").click();
    await until(() => stage.time > 0);
    setCalm(false);
    setCalm(true);
    expect(stage.mode).to.equal("direct");
  });

  it("carries on when moved, and becomes an ordinary stage without the attribute", async () => {
    const stage = await overlayOn(LEDGE, STAND);
    await until(() => stage.time > 0.2);
    container().append(stage);
    expect(stage.time).to.be.above(0.2);
    byId("a").style.top = "200px";
    await untilOn(stage, byId("a"));
    stage.overlay = false;
    await until(() => !part(stage, "grip") && !part(stage, "toolbar"));
    expect(Object.keys(stage.snapshot().objects)).to.deep.equal(["ada"]);
    expect(getComputedStyle(stage).position).to.not.equal("fixed");
  });

  it("goes Back on foot, and Skip ends the tour where the guide stands", async () => {
    const stage = await overlayOn(
      LEDGE + ledge("b", 300, 300),
      act("walk_to", `selector="#a"`) + step("One") + act("walk_to", `selector="#b"`) +
        act("annotate", `selector="#b"`) + step("Two") + step("Three"),
      { attributes: `autoplay speed="6"` },
    );
    const isMarked = () => !!document.querySelector("[data-stk-mark]");
    await untilStep(stage, "One");
    for (const [button, text, id] of [["next", "Two", "b"], ["back", "One", "a"], ["next", "Two", "b"]]) {
      const { time } = stage;
      part(stage, button).click();
      await untilStep(stage, text);
      expect([stage.time > time, isMarked()]).to.deep.equal([true, id === "b"]);
      expect(feetOf(stage).x).to.be.closeTo(byId(id).offsetLeft + 100, 10);
    }
    part(stage, "skip").click();
    await nextEvent(stage, "stk-ended");
    await untilOn(stage, byId("b"));
    expect([isMarked(), part(stage, "bubble")]).to.deep.equal([false, null]);
  });

  it("passes axe with a bubble and its buttons showing", async () => {
    const stage = await overlayOn(LEDGE, step("One"));
    await untilStep(stage, "One");
    stage.pause();
    await until(() => isShown(part(stage, "toolbar")) && !part(stage, "bubble").getAnimations().length);
    await expectAccessible(stage);
  });
});

// WebKit's driver has no mouse.
const isWebKit = navigator.vendor.startsWith("Apple");

(isWebKit ? describe.skip : describe)("an overlay under a real mouse and keyboard", () => {
  const moveTo = ({ x, y }) => sendMouse({ type: "move", position: [Math.round(x), Math.round(y)] });
  const chestOf = (stage) => ({ x: feetOf(stage).x, y: feetOf(stage).y - 30 });

  async function click(point) {
    await moveTo(point);
    await sendMouse({ type: "down" });
    await sendMouse({ type: "up" });
  }

  function middleOf(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  async function carry(stage, to) {
    await moveTo(chestOf(stage));
    await sendMouse({ type: "down" });
    await moveTo(to);
    await until(() => Math.hypot(chestOf(stage).x - to.x, chestOf(stage).y - to.y) < 25, "him to hang there");
  }

  afterEach(() => resetMouse());

  it("lets clicks and selections through, and hears a click on the figure", async () => {
    const stage = await overlayOn(
      `${LEDGE}<button id="real">Press</button><p id="words" style="width: max-content">Some words</p>`,
      STAND,
      { more: `<stk-rule when="clicked" source="ada">${act("speak", `seconds="600"`, "Ouch")}</stk-rule>` },
    );
    afterTest(() => getSelection().removeAllRanges());
    const clicks = recordEvents(byId("real"), "click");
    await click(middleOf(byId("real")));
    const { left, right } = byId("words").getBoundingClientRect();
    const { y } = middleOf(byId("words"));
    await moveTo({ x: left + 1, y });
    await sendMouse({ type: "down" });
    await moveTo({ x: right - 1, y });
    await sendMouse({ type: "up" });
    expect([clicks.length, String(getSelection()), ada(stage).speech]).to.deep.equal([1, "Some words", null]);
    await click(chestOf(stage));
    await until(() => ada(stage).speech === "Ouch");
  });

  it("lets the reader carry the figure to another platform, where its tour goes on", async () => {
    const stage = await overlayOn(LEDGE + ledge("b", 200, 450, 550), step("One") + step("Two"), {
      attributes: `autoplay speed="3"`,
    });
    await untilStep(stage, "One");
    await carry(stage, { x: 500, y: 370 });
    expect(ada(stage).state).to.equal("ragdoll");
    await until(() => getComputedStyle(part(stage, "bubble")).opacity === "0");
    await sendMouse({ type: "up" });
    await until(() => Math.abs(feetOf(stage).y - 450) <= 3 && !/ragdoll|recovering/.test(ada(stage).state));
    await until(() => isShown(part(stage, "bubble")));
    await click(middleOf(part(stage, "next")));
    await untilStep(stage, "Two");
  });

  it("catches a figure at the bottom of the window, and it climbs back, after the scene is over", async () => {
    const stage = await overlayOn(LEDGE, "", { attributes: `autoplay speed="4"` });
    await untilOn(stage, byId("a"));
    await carry(stage, { x: 500, y: 400 });
    await sendMouse({ type: "up" });
    await until(() => Math.abs(feetOf(stage).y - innerHeight) < 10);
    await untilOn(stage, byId("a"));
  });

  for (
    const [where, page] of [["mid-page", LEDGE], [
      "in a corner",
      ledge("a", innerWidth - 60, innerHeight - 5, 40),
    ]]
  ) {
    it(`offers Pause and Dismiss on hover, clear of the bubble, ${where}`, async () => {
      const stage = await overlayOn(page, act("annotate", `selector="#a" variant="box"`) + step("One"));
      const signals = recordEvents(stage, "stk-signal");
      await untilStep(stage, "One");
      const toolbar = part(stage, "toolbar");
      expect(isShown(toolbar)).to.equal(false);
      await moveTo(chestOf(stage));
      await until(() => isShown(toolbar));
      const [buttons, bubble] = [toolbar, part(stage, "bubble")].map((each) => each.getBoundingClientRect());
      expect(boxesOverlap(buttons, bubble)).to.equal(false);
      stage.pause();
      await click(middleOf(part(stage, "dismiss")));
      await untilNoFrames();
      expect(signals.map(({ name }) => name)).to.deep.equal(["overlay-dismissed"]);
      expect([part(stage, "canvas").offsetWidth, document.querySelector("[data-stk-mark]")])
        .to.deep.equal([0, null]);
      scrollTo(0, 10);
      await frames(5);
      expect(stage.mode).to.equal("edit");
      stage.play();
      await untilStep(stage, "One");
    });
  }

  it("is paused and dismissed by keyboard, and ignores keys elsewhere", async () => {
    const stage = await overlayOn(`${LEDGE}<input id="field" aria-label="Field">`, STAND);
    await until(() => stage.time > 0);
    byId("field").focus();
    for (const press of ["Space", "Escape"]) await sendKeys({ press });
    expect([stage.mode, byId("field").value]).to.deep.equal(["play", " "]);
    await sendKeys({ press: "Tab" });
    await until(() => isShown(part(stage, "toolbar")));
    await sendKeys({ press: "Enter" });
    expect(stage.mode).to.equal("direct");
    await sendKeys({ press: "Escape" });
    expect(part(stage, "canvas").offsetWidth).to.equal(0);
  });
});
