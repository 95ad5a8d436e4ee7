import { expect } from "@open-wc/testing";
import { driveFrames, layoutReadsInFrames } from "../support/environment.js";
import { container, mount, part } from "../support/page.js";
import { untilDrawn } from "../support/pixels.js";
import { frames, nextEvent, recordEvents, until } from "../support/waiting.js";
import { act, ada, byId, feetOf, ledge, overlayOn, perform, STAND, untilOn } from "./article.js";

const FAST = { attributes: `autoplay speed="4"` };
const walkTo = (selector, more) => ({ type: "walk_to", selector, ...more });

beforeEach(driveFrames);

describe("an overlay's platforms", () => {
  it("start the figure on the first of them, at a size that follows the text", async () => {
    const stage = await overlayOn(ledge("a", 100, 200) + ledge("b", 100, 400));
    await untilOn(stage, byId("a"));
    const ink = await untilDrawn(stage);
    expect(ink.bottom).to.be.closeTo(200, 4);
    expect(ink.bottom - ink.top).to.be.closeTo(3.5 * 16, 8);
    stage.style.fontSize = "32px";
    await until(() => Math.abs(part(stage, "grip").offsetHeight - 3.5 * 32) < 12);
    await untilOn(stage, byId("a"));
  });

  it("do not start the figure where its head would be off the page", async () => {
    const stage = await overlayOn(ledge("top", 100, 20) + ledge("b", 100, 200));
    await untilOn(stage, byId("b"));
  });

  it("leave it at the bottom of the window if the first with room is out of sight", async () => {
    const stage = await overlayOn(ledge("top", 100, 20) + ledge("b", 100, 2000));
    await until(() => Math.abs(feetOf(stage)?.y - innerHeight) < 6);
  });

  it("let a figure be heard from one at the very top of the page", async () => {
    const stage = await overlayOn(
      ledge("top", 100, 100),
      act("walk_to", `selector="#top"`) + act("speak", `until="click"`, "Up here"),
      FAST,
    );
    await until(() => part(stage, "next"));
    byId("top").style.top = "12px";
    await untilOn(stage, byId("top"));
    await until(() => part(stage, "next")?.checkVisibility({ visibilityProperty: true }));
    await until(() => part(stage, "bubble").getBoundingClientRect().top >= 0);
  });

  it("are the letters of a heading, not its box", async () => {
    const stage = await overlayOn(
      `<h1 id="title" class="ledge" style="margin: 0; padding-top: 200px; font: 40px/3 sans-serif">HHHH</h1>`,
    );
    await perform(stage, walkTo("#title", { gait: "run" }));
    const words = new Range();
    words.selectNodeContents(byId("title"));
    const { left, right, top, height } = words.getBoundingClientRect();
    expect(feetOf(stage).x).to.be.closeTo((left + right) / 2, 10);
    expect(feetOf(stage).y).to.be.within(top + 3, top + height / 3);
  });

  const journeys = {
    "along a platform": [ledge("b", 300, 300), false],
    "over a gap": [ledge("b", 340, 300), true],
    "up a step": [ledge("b", 300, 240), true],
    "up a rope": [ledge("b", 150, 90), true],
    "down by parachute": [ledge("b", 450, 520), true],
    "up to a platform that is overhead of nothing": [ledge("b", 500, 90), true],
  };
  for (const [name, [target, leavesGround]] of Object.entries(journeys)) {
    it(`let walk_to go ${name}, and back`, async () => {
      const stage = await overlayOn(ledge("a", 100, 300) + target, "", FAST);
      for (const id of ["b", "a"]) {
        const { result, states } = await perform(stage, walkTo(`#${id}`, { gait: "run" }));
        expect([result, states.includes("airborne"), states.includes("ragdoll")])
          .to.deep.equal(["done", leavesGround, false]);
        await untilOn(stage, byId(id));
      }
    });
  }

  it("include whatever an action is sent to, in a shadow root too", async () => {
    const stage = await overlayOn(ledge("a", 100, 300) + `<div id="host"></div>`, "", FAST);
    const root = byId("host").attachShadow({ mode: "open" });
    root.innerHTML = ledge("inner", 310, 280, 60).replace("ledge", "");
    await perform(stage, walkTo("#a"));
    expect((await perform(stage, { type: "jump", selector: "#inner" })).result).to.equal("done");
    await untilOn(stage, root.firstChild);
  });

  it("keep the guide in view as `scroll` brings the next one in", async () => {
    const stage = await overlayOn(ledge("a", 100, innerHeight - 100) + ledge("b", 100, innerHeight + 150));
    await untilOn(stage, byId("a"));
    await perform(stage, walkTo("#b", { scroll: true, gait: "run" }));
    await untilOn(stage, byId("b"));
    expect(byId("b").getBoundingClientRect().bottom).to.be.below(innerHeight);
    expect(byId("a").getBoundingClientRect().top).to.be.above(170);
  });

  for (const [state, actions] of [["playing", STAND], ["over", ""]]) {
    it(`carry the figure as they move, and drop it when they go, in a scene that is ${state}`, async () => {
      const stage = await overlayOn(
        ledge("a", 100, 100) + ledge("b", 0, 220, 700) + ledge("c", 0, 550, 700),
        actions,
        FAST,
      );
      await untilOn(stage, byId("a"));
      Object.assign(byId("a").style, { left: "350px", top: "150px" });
      await untilOn(stage, byId("a"));
      byId("a").remove();
      await untilOn(stage, byId("b"));
      byId("b").hidden = true;
      await until(() => ada(stage).state === "airborne", "a fall");
      await untilOn(stage, byId("c"));
    });
  }

  it("carry the figure while it is paused", async () => {
    const stage = await overlayOn(ledge("a", 100, 100), STAND);
    await until(() => stage.time > 0);
    stage.pause();
    byId("a").style.top = "400px";
    await untilOn(stage, byId("a"));
  });

  it("hold a figure of the kit's own when the tag is bare", async () => {
    const stage = await mount(`${ledge("a", 100, 300)}<stk-stage overlay platforms="#a"></stk-stage>`);
    expect((await untilDrawn(stage)).bottom).to.be.closeTo(300, 4);
  });

  it("keep a figure on a page that is too narrow for its x, or that shrinks under it", async () => {
    const stage = await mount(
      `<div id="pane" style="position: relative; width: 700px; height: 500px; overflow: auto">
        <div style="height: 600px">${ledge("a", 10, 80, 100)}${ledge("b", 10, 480, 100)}</div>
        <stk-stage overlay autoplay platforms=".ledge"><stk-rig name="ada" x="90000"></stk-rig></stk-stage></div>`,
    );
    await until(() => ada(stage).state === "airborne");
    stage.pause();
    expect((await until(() => feetOf(stage))).x).to.be.within(600, 710);
    byId("pane").style.width = "200px";
    await until(() => feetOf(stage).x < 210);
    stage.speed = 4;
    stage.play();
    expect((await perform(stage, walkTo("#b"))).result).to.equal("done");
  });

  it("may come late", async () => {
    const stage = await overlayOn("", act("walk_to", `selector="#late" gait="run"`), FAST);
    const finished = nextEvent(stage, "stk-action-finished");
    container().innerHTML = ledge("late", 100, 300);
    expect((await finished).result).to.equal("done");
    await untilOn(stage, byId("late"));
  });

  it("scroll with the page, and with a box that the stage is in", async () => {
    const stage = await overlayOn(ledge("a", 100, 300), STAND);
    scrollTo(0, 120);
    await untilOn(stage, byId("a"));
    stage.parentElement.remove();
    const inPane = await mount(
      `<div id="pane" style="position: relative; height: 400px; margin-top: 50px; overflow: auto">
        <div style="height: 2000px">${ledge("b", 100, 300)}</div>
        <stk-stage overlay autoplay platforms=".ledge"><stk-rig name="ada"></stk-rig></stk-stage></div>`,
    );
    await untilOn(inPane, byId("b"));
    byId("pane").scrollTop = 150;
    await untilOn(inPane, byId("b"));
    byId("pane").scrollTop = 320;
    await frames(3);
    const { x, y } = feetOf(inPane) ?? { x: 0, y: 20 };
    expect(document.elementFromPoint(x, y - 10) === inPane, "seen above the box").to.equal(false);
  });

  it("stay true inside an ancestor with a transform", async () => {
    const stage = await mount(
      `${ledge("a", 100, 300)}<div style="translate: 40px 40px; width: 50px; height: 50px; overflow: hidden">
        <stk-stage overlay autoplay platforms=".ledge"><stk-rig name="ada"></stk-rig></stk-stage></div>`,
    );
    await untilOn(stage, byId("a"));
    const { x, y } = feetOf(stage);
    expect(document.elementFromPoint(x, y - 20)).to.equal(stage);
  });

  it("are followed without reading layout in a frame", async () => {
    const stage = await overlayOn(ledge("a", 50, 300, 700), act("walk_to", `selector="#a" speed="100"`));
    await until(() => ada(stage).state === "walking");
    const reads = await layoutReadsInFrames(async () => {
      await frames(15);
      byId("a").style.top = "340px";
      await until(() => ada(stage).y > 0);
      await frames(15);
    });
    expect(reads).to.equal(0);
  });

  it("make an element an area", async () => {
    const stage = await overlayOn(ledge("a", 100, 300) + ledge("b", 300, 300), "", {
      ...FAST,
      more: `<stk-area name="goal" selector="#b"></stk-area>
        <stk-rule when="entered_area" target="goal">${act("signal", `actor="ada" name="there"`)}</stk-rule>`,
    });
    const signals = recordEvents(stage, "stk-signal");
    await perform(stage, walkTo("#a"));
    expect(signals).to.deep.equal([]);
    await perform(stage, walkTo("#b"));
    expect(signals.map(({ name }) => name)).to.deep.equal(["there"]);
  });

  it("warn of selectors that are bad or find nothing, and the scene goes on", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    const finished = recordEvents(page, "stk-action-finished");
    const stage = await mount(
      `<stk-stage overlay autoplay speed="4" platforms="h2["><stk-area name="spot" selector="#nowhere"></stk-area>
        <stk-rig name="ada">${act("walk_to", `selector="#gone"`)}${act("wait", `seconds="0.1"`)}</stk-rig>
      </stk-stage>`,
      page,
    );
    await until(() => warnings.length >= 3 && finished.length === 2);
    for (const cause of ["h2[", "#nowhere", "#gone"]) {
      expect(warnings.filter(({ message }) => message.includes(cause)), cause).to.have.length(1);
    }
    expect(finished.map(({ result }) => result)).to.deep.equal(["blocked", "done"]);
    expect(feetOf(stage).y, "the bottom of the window").to.be.closeTo(innerHeight, 6);
  });

  it("are cut off at 500, with a warning", async () => {
    const warning = nextEvent(document, "stk-warning");
    const stage = await overlayOn(Array.from({ length: 600 }, (_, n) => ledge(n, 0, 100 + 4 * n)).join(""));
    expect((await warning).message).to.include("over 500");
    expect(Object.keys(stage.snapshot().objects).filter((id) => /\d/.test(id))).to.have.length(500);
  });
});
