// "A good guest", line by line. What needs real input, real headers or the garbage collector is in
// test/e2e/stage.test.js; a changing `src` is in sources.test.js.

import { expect } from "@open-wc/testing";
import { boxesOverlap } from "../../../src/math/box.ts";
import { setStrings } from "../../../components/stk-stage.ts";
import { expectAccessible } from "../support/axe.js";
import {
  layoutReadsInFrames,
  preferReducedMotion,
  serve,
  setPixelRatio,
  setTabHidden,
} from "../support/environment.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { inkOf, isStill, untilDrawn, untilMoving } from "../support/pixels.js";
import { AWKWARD_SPEECH, expectBubbleWithin } from "../support/speech.js";
import {
  actor,
  bubbleTexts,
  DOOR_URL,
  LONG_WALK,
  playToEnd,
  sceneOf,
  stageWith,
  walk,
} from "../support/stage.js";
import { frames, framesRequested, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const sharpness = (stage) => part(stage, "canvas").width / part(stage, "canvas").clientWidth;

describe("<stk-stage> as a guest", () => {
  it("shows a figure as a bare tag", async () => {
    const stage = await mount("<stk-stage></stk-stage>");
    const ink = await untilDrawn(stage);
    expect(stage.offsetWidth).to.equal(stage.parentNode.offsetWidth);
    expect(ink.bottom - ink.top).to.be.above(stage.offsetHeight / 2);
    await expectAccessible(stage);
  });

  for (const style of ["float: left", "display: table-cell", "display: inline-block"]) {
    it(`has a width of its own, and no more than there is room for, in a parent with ${style}`, async () => {
      const page = container();
      page.innerHTML = `<div style="${style}"><stk-stage controls></stk-stage></div>`;
      const stage = page.querySelector("stk-stage");
      for (const [room, width] of [[700, 640], [400, 400]]) {
        page.style.width = `${room}px`;
        expect([stage.offsetWidth, stage.offsetHeight]).to.eql([width, width / 2]);
        await stage.ready;
      }
    });
  }

  it("shows its poster until it has loaded, and shifts no layout", async () => {
    const { promise, resolve } = Promise.withResolvers();
    const page = container();
    page.innerHTML = `<stk-stage controls src="${
      serve(() => promise, "json").url
    }"><b slot="poster">Soon</b></stk-stage><p>After`;
    const [stage, after] = page.children;
    const layout = () => JSON.stringify([stage.getBoundingClientRect(), after.getBoundingClientRect()]);
    const before = layout();
    await until(() => stage.firstChild.offsetWidth === stage.offsetWidth);
    resolve(LONG_WALK);
    await untilDrawn(stage);
    expect([layout(), stage.firstChild.offsetWidth]).to.deep.equal([before, 0]);
  });

  it("says so in place when a web page is served as the scene", async () => {
    const page = container();
    const errors = recordEvents(page, "stk-error");
    const { url } = serve(() => "<!doctype html><h1>Not found</h1>", "json");
    const stage = await mount(`<stk-stage src="${url}" autoplay controls></stk-stage>`, page);
    expect(errors.map(({ message }) => message)).to.deep.equal([part(stage, "error").textContent]);
    expect(errors[0].message).to.include(url).and.include("HTML");
    await expectAccessible(stage);
  });

  it(`says so in place when a "not found" page is served as an actor's figure`, async () => {
    const page = container();
    const errors = recordEvents(page, "stk-error");
    const { url } = serve(() => "<!doctype html><h1>Not found</h1>");
    const stage = await mount(`<stk-stage><stk-rig name="ada" src="${url}"></stk-rig></stk-stage>`, page);
    expect(errors.map(({ message }) => message)).to.deep.equal([part(stage, "error").textContent]);
    expect(errors[0].message).to.include(url).and.include("HTML").and.include(`name="ada"`);
  });

  it("starts by itself only once its tab is shown and it is scrolled into view", async () => {
    setTabHidden(true);
    const [near, far] = [await stageWith(LONG_WALK, "autoplay"), await stageWith(LONG_WALK, "autoplay")];
    far.style.marginTop = "300vh";
    await untilNoFrames();
    expect([near.mode, far.mode]).to.deep.equal(["edit", "edit"]);
    setTabHidden(false);
    await untilMoving(near);
    expect([sharpness(near), far.mode]).to.deep.equal([devicePixelRatio, "edit"]);
    far.scrollIntoView();
    await untilMoving(far);
  });

  it("stays sharp as the pixel ratio, a transform or its size changes", async () => {
    const stage = await stageWith(LONG_WALK, "autoplay");
    stage.style.width = "300px";
    await untilMoving(stage);
    setPixelRatio(2);
    await until(() => sharpness(stage) === 2);
    stage.pause();
    stage.style.scale = "1.5";
    await until(() => sharpness(stage) === 3);
    stage.style.width = "200px";
    await until(() => part(stage, "canvas").width === 600 && inkOf(stage));
  });

  it("waits under display: none and in a closed <details>, then starts", async () => {
    for (
      const [tag, hidden, shown] of [["div", { hidden: true }, { hidden: false }], ["details", {}, {
        open: true,
      }]]
    ) {
      const parent = container().appendChild(Object.assign(document.createElement(tag), hidden));
      const stage = await stageWith(LONG_WALK, "autoplay", parent);
      await untilNoFrames();
      expect(stage.mode).to.equal("edit");
      Object.assign(parent, shown);
      await untilMoving(stage);
      expect(sharpness(stage)).to.equal(devicePixelRatio);
      parent.remove();
    }
  });

  it("asks for no frames when paused, finished, in a hidden tab or off screen, and never fast-forwards", async () => {
    const stage = await stageWith(LONG_WALK, "autoplay controls");
    for (
      const [leave, come] of [
        [() => stage.pause(), () => stage.play()],
        [() => setTabHidden(true), () => setTabHidden(false)],
        [() => stage.style.marginTop = "300vh", () => stage.style.marginTop = ""],
      ]
    ) {
      await untilMoving(stage);
      leave();
      await untilNoFrames();
      const left = stage.time;
      await frames(20);
      come();
      expect(await until(() => stage.time - left)).to.be.at.most(0.21);
    }
    await stage.seek(70);
    await playToEnd(stage);
    await untilNoFrames();
  });

  it("shares one frame loop, and reads no layout in it", async () => {
    const stages = [await stageWith(LONG_WALK, "autoplay controls"), await stageWith(LONG_WALK, "autoplay")];
    for (const stage of stages) stage.style.width = "300px";
    await until(() => stages.every(({ time }) => time > 0));
    expect(await framesRequested(10)).to.be.within(9, 11);
    expect(await layoutReadsInFrames(() => frames(10))).to.equal(0);
  });

  it("carries on when it is moved in the middle of a walk", async () => {
    const stage = await mount(`<stk-stage autoplay controls><stk-rig><stk-action type="walk_to" x="90000">`);
    const time = await until(() => stage.time > 0.2 && stage.time);
    const events = recordEvents(stage, "stk-load", "stk-mode-change", "stk-action-started");
    container().append(stage);
    await stage.ready;
    expect(stage.time).to.be.at.least(time);
    await until(() => stage.time > time + 0.2);
    expect(events).to.deep.equal([]);
    part(part(stage, "controls"), "play-button").click();
    expect(stage.mode).to.equal("direct");
  });

  it("shows a telling still and a play button under reduced motion, then plays from the start", async () => {
    preferReducedMotion();
    const stage = await mount(`<stk-stage src="${DOOR_URL}" autoplay></stk-stage>`);
    await until(() => bubbleTexts(stage).join() === "You made it!");
    await untilNoFrames();
    expect([stage.mode, stage.time]).to.deep.equal(["edit", 0]);
    await expectAccessible(stage);
    part(stage, "play-button").click();
    await until(() => stage.time > 0 && !bubbleTexts(stage).length);
    expect(stage.time).to.be.below(1);
  });

  it("stops when reduced motion is switched on in mid-play", async () => {
    const setReduced = preferReducedMotion(false);
    const stage = await stageWith(LONG_WALK, "autoplay");
    await untilMoving(stage);
    setReduced(true);
    await untilNoFrames();
    expect([stage.mode, part(stage, "play-button").ariaLabel]).to.deep.equal(["direct", "Play"]);
  });

  it("can be paused without controls if it moves for over five seconds", async () => {
    const stage = await stageWith(sceneOf([actor("ada", 0, walk(700))]), "autoplay");
    await until(() => stage.duration > 0 && stage.time > 0);
    await stage.updateComplete;
    expect(part(stage, "play-button")).to.equal(null);
    stage.loop = true;
    (await until(() => part(stage, "play-button"))).click();
    await untilNoFrames();
    expect([stage.mode, await isStill(stage)]).to.deep.equal(["direct", true]);
  });

  it("has a role, a name and live speech, in which text stays text", async () => {
    const text = `<img src=x onerror="alert(1)"> ${"W".repeat(60)} 漢字 שלום 😀`;
    const rules = [{ id: "poke", trigger: { type: "clicked", source: text }, actions: [] }];
    const stage = await stageWith(
      { ...sceneOf([{ ...actor(text, 0), say: text }], rules), title: text },
      "controls",
    );
    stage.style.width = "340px";
    await until(() => bubbleTexts(stage).join() === text);
    const canvas = part(stage, "canvas");
    expect([canvas.role, canvas.ariaLabel, part(stage, "bubbles").ariaLive]).to.deep.equal([
      "img",
      text,
      "polite",
    ]);
    expect(stage.shadowRoot.querySelector("img")).to.equal(null);
    await until(() => {
      const [box, frame] = [part(stage, "bubble"), canvas].map((element) => element.getBoundingClientRect());
      return box.left >= frame.left && box.right <= frame.right && box.top >= frame.top &&
        box.bottom <= frame.bottom;
    });
    await expectAccessible(stage);
  });

  for (const [name, text] of Object.entries(AWKWARD_SPEECH)) {
    it(`keeps a bubble of ${name} in a 360 px picture, and off both faces`, async () => {
      const objects = [{ ...actor("ada", -300), say: text }, actor("bob", 300)];
      const view = { x: -1800, y: -2300, width: 3600, height: 2400 };
      const stage = await stageWith({ ...sceneOf(objects), view }, `style="width: 360px; height: 240px"`);
      const box = await expectBubbleWithin(stage, text, stage);
      const { left, top } = stage.getBoundingClientRect();
      for (const { joints: { head } } of Object.values(stage.snapshot().objects)) {
        const [x, y] = [left + (head.x - view.x) / 10, top + (head.y - view.y) / 10];
        expect(boxesOverlap(box, { left: x - 8, right: x + 8, top: y - 8, bottom: y + 8 })).to.equal(false);
      }
    });
  }

  it("speaks another language, at any time", async () => {
    const stage = await stageWith(
      sceneOf([actor("ada", 0, { type: "wait", until: "click" })]),
      "autoplay loop",
    );
    const names = () =>
      [...stage.shadowRoot.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
    const english = ["A scene with stick figures", "Continue", "Pause"];
    await until(() => names().join() === english.join());
    afterTest(() => setStrings({}));
    setStrings(Object.fromEntries(english.map((name) => [name, name.toUpperCase()])));
    await frames(2);
    expect(names()).to.deep.equal(english.map((name) => name.toUpperCase()));
  });
});
