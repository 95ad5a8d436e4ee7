import { expect } from "@open-wc/testing";
import { MARK_VARIANTS } from "../../../src/features/actions/annotate/action.ts";
import "../../../components/stk-stage.ts";
import { boxAround } from "../../../src/math/box.ts";
import { driveFrames, layoutReadsInFrames } from "../support/environment.js";
import { container, mount } from "../support/page.js";
import { inkOf } from "../support/pixels.js";
import { frames, nextEvent, recordEvents, until } from "../support/waiting.js";

const marksIn = (root = document) => [...root.querySelectorAll("[data-stk-mark]")];

/** The box of what has been drawn so far, or null. */
function strokesOf(mark) {
  const paths = [...mark?.shadowRoot.querySelectorAll("path:not([style*=none])") ?? []];
  // Browsers disagree on how much of a stroke's width a client rectangle holds.
  const corners = paths.flatMap((path) => {
    const { x, y, width, height } = path.getBBox();
    return [new DOMPoint(x, y), new DOMPoint(x + width, y + height)]
      .map((corner) => corner.matrixTransform(path.getScreenCTM()));
  });
  return paths.length ? boxAround(corners) : null;
}

function sitsOn(mark, target, slack = 35) {
  const strokes = strokesOf(mark);
  const box = target.getBoundingClientRect();
  return !!strokes &&
    ["left", "top", "right", "bottom"].every((side) => Math.abs(strokes[side] - box[side]) < slack);
}

const annotate = (selector, variant = "box") =>
  `<stk-action type="annotate" selector="${selector}" variant="${variant}"></stk-action>`;
const stageWith = (actions) =>
  `<stk-stage style="width: 300px"><stk-rig name="ada">${actions}</stk-rig></stk-stage>`;
const WORDS = `<p style="margin: 40px">Some <span id="words">words to mark</span> here</p>`;

async function markedStage(page, selector = "#words", variant = "box") {
  const stage = await mount(page + stageWith(annotate(selector, variant)));
  await stage.seek(5);
  return stage;
}

beforeEach(driveFrames);

describe("annotate", () => {
  for (const variant of MARK_VARIANTS) {
    it(`draws ${variant} on its target`, async () => {
      await markedStage(WORDS, "#words", variant);
      const target = document.querySelector("#words");
      await until(() => sitsOn(marksIn()[0], target));
      expect([marksIn().length, marksIn()[0].dataset.stkMark]).to.deep.equal([1, variant]);
      expect([target.getAttribute("style"), globalThis.__rno_kf_s]).to.deep.equal([null, undefined]);
    });
  }

  it("underlines the words of a heading, and upsets no sibling rule", async () => {
    const stage = await mount(`<style>h2 + p { margin-top: 70px } h2 ~ p:last-child { padding: 9px }</style>
      <div><h2>Title</h2><p>Text</p></div>${stageWith(annotate("h2", "underline"))}`);
    const before = stage.offsetTop;
    await stage.seek(5);
    const strokes = await until(() => strokesOf(marksIn()[0]));
    expect(strokes.right).to.be.below(120);
    expect(stage.offsetTop).to.equal(before);
  });

  it("follows seeking, and goes on reset and on removal", async () => {
    const stage = await mount(
      WORDS + stageWith(`<stk-action type="wait"></stk-action>${annotate("#words")}`),
    );
    const drawn = () => marksIn()[0].shadowRoot.querySelectorAll("path:not([style*=none])").length;
    await stage.seek(5);
    const whole = drawn();
    await stage.seek(1.5);
    expect(drawn()).to.be.within(1, whole - 1);
    await stage.seek(0.5);
    expect(marksIn()).to.have.length(0);
    await stage.seek(5);
    expect(drawn()).to.equal(whole);
    stage.reset();
    await until(() => !marksIn().length);
    await stage.seek(5);
    await until(() => marksIn().length);
    stage.remove();
    await until(() => !marksIn().length);
  });

  it("reaches a direct child of a nested shadow root", async () => {
    const outer = container().attachShadow({ mode: "open" });
    const root = outer.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
    root.innerHTML = `<button class="deep">Deep down</button>`;
    await markedStage("", ".deep");
    await until(() => sitsOn(marksIn(root)[0], root.firstChild));
  });

  it("follows scrolling, reflow, a new font size, a transform and a replaced target", async () => {
    await markedStage(
      `<div id="pane" style="height: 160px; overflow: auto">${WORDS}<div style="height: 400px"></div></div>`,
    );
    const pane = document.querySelector("#pane");
    const changes = [
      () => pane.scrollTop = 40,
      () => pane.firstChild.prepend("A good many more words come first. "),
      () => pane.style.fontSize = "30px",
      () => pane.style.cssText = "transform: scale(0.5); font-size: 30px",
      () => pane.innerHTML = `<br><br><b id="words">Another</b>`,
    ];
    for (const change of changes) {
      change();
      await until(
        () => marksIn().length === 1 && sitsOn(marksIn()[0], document.querySelector("#words"), 14),
        String(change),
      );
    }
    pane.replaceChildren();
    await until(() => !marksIn().length);
  });

  it("works from a lone rig, waits for a late target, and is cleared with the queue", async () => {
    const rig = await mount("<stk-rig></stk-rig>");
    const events = recordEvents(rig, "stk-warning", "stk-action-finished");
    await rig.enqueue({ type: "annotate", selector: "#words", color: "red" });
    await frames(3);
    container().innerHTML = WORDS;
    await until(() => events.length);
    expect(events[0].result).to.equal("done");
    expect(getComputedStyle(marksIn()[0].shadowRoot.querySelector("path")).stroke).to.equal("rgb(255, 0, 0)");
    container().append(rig);
    expect(marksIn()).to.have.length(1);
    await rig.clearQueue();
    expect(marksIn()).to.have.length(0);
  });

  it("finishes a mark whose scroll takes the rig off screen", async () => {
    const rig = await mount(`<stk-rig></stk-rig><div style="margin-top: 400vh">${WORDS}</div>`);
    rig.enqueue({ type: "annotate", selector: "#words", variant: "box", scroll: true });
    await until(() =>
      rig.getBoundingClientRect().bottom < 0 && sitsOn(marksIn()[0], document.querySelector("#words"))
    );
    await until(() => !marksIn()[0].shadowRoot.querySelector("path[style*=dash], path[style*=none]"));
    await until(() => document.querySelector("#words").getBoundingClientRect().bottom < innerHeight);
  });

  it("warns of a missing target and of a bad selector, and goes on", async () => {
    const page = container();
    const events = recordEvents(page, "stk-warning", "stk-action-finished");
    const stage = await mount(stageWith(annotate("#nowhere") + annotate("p[") + annotate("stk-stage")), page);
    Object.assign(stage, { speed: 8 }).play();
    await nextEvent(stage, "stk-queue-finished");
    expect(events.map(({ result, message }) => result ?? /"[#p].*"/.exec(message)[0]))
      .to.deep.equal(['"#nowhere"', "blocked", '"p["', "blocked", "done"]);
  });
});

describe("aiming at the page", () => {
  const TARGET = `<b id="target" style="position: absolute; left: 600px; top: 60px">Here</b>`;

  it("point_at follows its target from side to side, and reads no layout in a frame", async () => {
    const rig = await mount(`<stk-rig style="margin-left: 250px"></stk-rig>${TARGET}`);
    rig.enqueue({ type: "point_at", selector: "#target", seconds: 60 });
    await until(() => inkOf(rig)?.right > 148);
    expect(await layoutReadsInFrames(() => frames(20))).to.equal(0);
    document.querySelector("#target").style.left = "0";
    await until(() => inkOf(rig).left < 44 && inkOf(rig).right < 140);
  });

  it("look-at turns a lone rig to an element, and warns of a bad selector", async () => {
    const rig = await mount(
      `<stk-rig look-at="#target" gesture="wave" style="margin-left: 250px"></stk-rig>${TARGET}`,
    );
    await until(() => inkOf(rig)?.right > 125);
    document.querySelector("#target").style.left = "0";
    await until(() => inkOf(rig).left < 67);
    rig.lookAt = "##";
    expect((await nextEvent(rig, "stk-warning")).message).to.equal('look-at="##" is not a CSS selector.');
  });

  it("look-at turns the head of a rig in a stage", async () => {
    const stage = await mount(
      `<stk-stage autoplay duration="60" style="width: 300px"><stk-rig name="ada"></stk-rig></stk-stage>
      <b id="target" style="position: absolute; left: 200px; top: 900px">Here</b>`,
    );
    const nod = () => {
      const { head, neck } = stage.snapshot().objects.ada.joints;
      return head.x - neck.x;
    };
    expect(nod()).to.be.below(15);
    stage.firstChild.lookAt = "#target";
    await until(() => nod() > 25);
  });
});
