// Elements that nobody is looking at: on a slide that is not shown, below the fold, and on paper.

import { expect } from "@open-wc/testing";
import { afterTest, container, mount, part } from "../support/page.js";
import { inkOf, pictureOf, untilDrawn } from "../support/pixels.js";
import { bubbleTexts, DOOR_URL, LONG_WALK, playToEnd, stageWith } from "../support/stage.js";
import { frames, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const BELOW = `<div style="height: 300vh"></div>`;
const TALK = `
  <stk-stage controls><stk-rig name="ada" x="-900"></stk-rig><stk-rig name="bob" x="900"></stk-rig><stk-script>
    <stk-action actor="ada" type="walk_to" x="-500"></stk-action>
    <stk-action actor="ada" type="speak">Ping</stk-action>
    <stk-action actor="bob" type="speak">Pong</stk-action>
    <stk-action actor="bob" type="walk_to" x="1200"></stk-action>
  </stk-script></stk-stage>`;

/** A deck of one slide, with a lid over it. The styles go on the slide and on the lid. */
function deck(slideStyle, lidStyle = "display: none") {
  const page = container();
  page.innerHTML = `<div style="position: relative; width: 300px; overflow: hidden">
    <section style="${slideStyle}"></section><div style="position: absolute; inset: 0; ${lidStyle}"></div></div>`;
  return [...page.firstChild.children];
}

describe("autoplay", () => {
  const HIDDEN = [
    ["opacity: 0"],
    ["visibility: hidden"],
    ["filter: opacity(0)"],
    ["scale: 0"],
    ["translate: 100%"],
    ["clip-path: inset(50%)"],
    ["clip-path: circle(0)"],
    // Without a GPU, WebKitGTK draws nothing in three dimensions.
    ...matchMedia("(-webkit-transform-3d)").matches
      ? [["rotate: y 180deg; backface-visibility: hidden"]]
      : [],
    ["height: 0; overflow: hidden"],
    ["", "background: white"],
  ];
  for (const [slideStyle, lidStyle] of HIDDEN) {
    it(`waits ${lidStyle ? "under another slide" : `on a slide with ${slideStyle}`}, then starts`, async () => {
      const [slide, lid] = deck(slideStyle, lidStyle);
      const stage = await stageWith(LONG_WALK, "autoplay", slide);
      await untilDrawn(stage);
      await untilNoFrames();
      expect(stage.mode).to.equal("edit");
      slide.style.cssText = "";
      lid.remove();
      await until(() => stage.time > 0);
    });
  }

  const SEEN = [
    ["opacity: 0.3"],
    ["pointer-events: none; clip-path: inset(1px)"],
    ["", "background: rgb(0 0 0 / 0.4)"],
    ["", "background: white; opacity: 0"],
    ["", "background: white; left: 60%"],
  ];
  for (const [slideStyle, lidStyle] of SEEN) {
    it(`starts ${lidStyle ? `under a lid with ${lidStyle}` : `on a slide with ${slideStyle}`}`, async () => {
      const stage = await stageWith(LONG_WALK, "autoplay", deck(slideStyle, lidStyle)[0]);
      await until(() => stage.time > 0);
    });
  }

  it("holds when its slide fades out, and goes on when it comes back", async () => {
    const [slide] = deck("");
    const stage = await stageWith(LONG_WALK, "autoplay", slide);
    await until(() => stage.time > 0);
    slide.style.opacity = 0;
    await untilNoFrames();
    const { time } = stage;
    slide.style.opacity = 1;
    expect(await until(() => stage.time - time)).to.be.at.most(0.21);
  });
});

describe("below the fold", () => {
  it("a stage shows its best moment in silence, and plays from the start when it is reached", async () => {
    const page = container();
    const started = recordEvents(page, "stk-action-started");
    const stage = await mount(`${BELOW}<stk-stage src="${DOOR_URL}" autoplay></stk-stage>`, page);
    await until(() => bubbleTexts(stage).join() === "You made it!" && inkOf(stage));
    const liveness = () => part(stage, "bubbles").getAttribute("aria-live");
    expect([stage.mode, stage.time, started, liveness()]).to.eql(["edit", 0, [], "off"]);
    stage.scrollIntoView();
    await until(() => stage.time > 0);
    expect([bubbleTexts(stage), liveness()]).to.eql([[], "polite"]);
  });

  it("a rig shows its gesture and its words, and follows changes", async () => {
    const rig = await mount(`${BELOW}<stk-rig say="Hello"></stk-rig>`);
    await until(() => bubbleTexts(rig).join() === "Hello");
    const standing = await untilDrawn(rig);
    Object.assign(rig, { gesture: "cheer", say: "Hooray" });
    await until(() => bubbleTexts(rig).join() === "Hooray");
    const cheering = inkOf(rig);
    expect(cheering.right - cheering.left).to.be.above(1.2 * (standing.right - standing.left));
    await untilNoFrames();
  });

  it("a rig with actions shows its first line, and has not said it", async () => {
    const rig = await mount(`${BELOW}<stk-rig><stk-action type="wait" seconds="60"></stk-action>
      <stk-action type="speak">At last</stk-action></stk-rig>`);
    await until(() => bubbleTexts(rig).join() === "At last");
    expect(rig.snapshot().speech).to.equal(null);
    rig.scrollIntoView();
    await until(() => !bubbleTexts(rig).length);
  });
});

describe("on beforeprint", () => {
  const finishPrinting = () => dispatchEvent(new Event("afterprint"));
  function startPrinting() {
    afterTest(finishPrinting);
    dispatchEvent(new Event("beforeprint"));
  }

  async function surveyed(markup) {
    const stage = await mount(markup);
    await until(() => stage.duration > 0 && inkOf(stage));
    return stage;
  }

  it("a stage that has not started, or has ended, shows its speech at once, and goes back afterwards", async () => {
    const stage = await surveyed(TALK);
    for (const prepare of [() => {}, () => playToEnd(stage)]) {
      await prepare();
      await untilNoFrames();
      const before = [stage.time, stage.mode, bubbleTexts(stage), part(stage, "canvas").width];
      startPrinting();
      expect(bubbleTexts(stage)).to.eql(["Ping"]);
      expect(part(stage, "bubble").querySelector("path").getAttribute("d")).to.match(/^M/);
      expect(part(stage, "canvas").width).to.be.above(before[3]);
      finishPrinting();
      await frames(2);
      expect([stage.time, stage.mode, bubbleTexts(stage), part(stage, "canvas").width]).to.eql(before);
    }
  });

  it("a stage that has only just loaded shows its speech too", async () => {
    // Another stage has fetched the code that playing needs.
    await surveyed(TALK);
    const page = container();
    const printed = new Promise((resolve) =>
      page.addEventListener("stk-load", ({ target }) => {
        if (target.localName !== "stk-stage") return;
        startPrinting();
        resolve([target.duration, bubbleTexts(target)]);
      })
    );
    await mount(TALK, page);
    expect(await printed).to.eql([NaN, ["Ping"]]);
  });

  it("a paused stage keeps the moment that the reader chose", async () => {
    const stage = await surveyed(TALK);
    for (let time = 0; stage.snapshot().objects.bob.speech !== "Pong"; time += 0.5) await stage.seek(time);
    startPrinting();
    expect(bubbleTexts(stage)).to.eql(["Pong"]);
  });

  it("a copy of the page, as Firefox prints it, can tell a rig in a stage or a sentence", async () => {
    const page = container();
    await mount(`${TALK}<p>Hi <stk-rig></stk-rig></p>`, page);
    const marked = () => page.querySelectorAll("[data-stk-staged], [data-stk-inline]").length;
    startPrinting();
    expect(marked()).to.equal(3);
    finishPrinting();
    expect(marked()).to.equal(0);
  });

  it("white ink gets a dark ground, since paper is white", async () => {
    const rig = await mount(`<stk-rig paused style="color: white"></stk-rig>`);
    await untilDrawn(rig);
    const [onScreen, isDark] = [pictureOf(rig), (red) => red < 60];
    startPrinting();
    expect(inkOf(rig, isDark)).to.include({ left: 0, top: 0 });
    finishPrinting();
    await until(() => pictureOf(rig) === onScreen);
  });
});
