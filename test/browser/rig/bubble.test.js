import { expect } from "@open-wc/testing";
import "../../../components/register.ts";
import { boxesOverlap } from "../../../src/math/box.ts";
import { expectAccessible } from "../support/axe.js";
import { layoutReadsInFrames } from "../support/environment.js";
import { mount } from "../support/page.js";
import { inkOf } from "../support/pixels.js";
import { AWKWARD_SPEECH, bubbleOf, expectBubbleWithin } from "../support/speech.js";
import { frames, until } from "../support/waiting.js";

/** The head is the top fifth of a standing figure. */
function faceOf(rig) {
  const { left, top, width } = rig.getBoundingClientRect();
  const ink = inkOf(rig);
  const size = (ink.bottom - ink.top) / 5;
  const middle = left + width / 2;
  return {
    left: middle - size / 2,
    right: middle + size / 2,
    top: top + ink.top,
    bottom: top + ink.top + size,
  };
}

/** Of the outline itself, which is what gets painted. */
function redOfFill(bubble) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.fillStyle = getComputedStyle(bubble.querySelector("path")).fill;
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data[0];
}

describe("a lone rig's bubble", () => {
  for (const [name, text] of Object.entries(AWKWARD_SPEECH)) {
    it(`holds ${name} as text, in a 360 px box and off the face`, async () => {
      const rig = await mount(
        `<div style="width: 360px; height: 420px; overflow: hidden"><stk-rig></stk-rig></div>`,
      );
      rig.say = text;
      const box = await expectBubbleWithin(rig, text, rig.parentElement);
      expect(boxesOverlap(box, faceOf(rig))).to.equal(false);
      await expectAccessible(rig);
    });
  }

  it("is a Tab stop only if its text scrolls", async () => {
    const rig = await mount(
      `<div style="height: 300px; overflow: hidden"><stk-rig say="Hello"></stk-rig></div>`,
    );
    const tabIndex = async () => (await bubbleOf(rig)).lastChild.getAttribute("tabindex");
    expect(await tabIndex()).to.equal("-1");
    rig.say = AWKWARD_SPEECH["2,000 characters"];
    await until(async () => await tabIndex() === "0");
  });

  it("stays in the viewport of a rig that is pinned to its corner", async () => {
    const rig = await mount(
      `<stk-rig say="Down here in the corner" style="position: fixed; inset: auto 0 0 auto">`,
    );
    const box = (await bubbleOf(rig)).getBoundingClientRect();
    expect(box.right).to.be.at.most(document.documentElement.clientWidth);
    expect(box.bottom).to.be.at.most(innerHeight);
  });

  it("keeps off the rig beside it, and its bubble", async () => {
    const ada = await mount(
      `<div style="padding-top: 120px"><stk-rig say="Hello there, how are you today?"></stk-rig>
      <stk-rig facing="left" say="Very well, thank you for asking!"></stk-rig></div>`,
    );
    const bob = ada.nextElementSibling;
    const [first, second] = [await bubbleOf(ada), await bubbleOf(bob)].map((each) =>
      each.getBoundingClientRect()
    );
    const clashes = [[first, second], [first, faceOf(bob)], [second, faceOf(ada)]];
    expect(clashes.map(([a, b]) => boxesOverlap(a, b))).to.deep.equal([false, false, false]);
  });

  it("uses the page's font, contrasts on a dark page, and takes ::part styles", async () => {
    const rig = await mount(`<style>stk-rig::part(bubble) { letter-spacing: 2px }</style>
      <div style="color: white; background: black; font-family: monospace"><stk-rig say="Night"></stk-rig></div>`);
    const bubble = await bubbleOf(rig);
    const { fontFamily, letterSpacing } = getComputedStyle(bubble);
    expect([fontFamily, letterSpacing]).to.deep.equal(["monospace", "2px"]);
    expect(redOfFill(bubble)).to.be.within(10, 40);
  });

  it("is filled white under dark text", async () => {
    expect(redOfFill(await bubbleOf(await mount(`<stk-rig say="Day"></stk-rig>`)))).to.be.above(250);
  });

  it("follows a moving speaker without reading layout in any frame", async () => {
    const rig = await mount(`<stk-rig gesture="dance" say="Look at me"></stk-rig>`);
    const bubble = await bubbleOf(rig);
    const { translate } = bubble.style;
    const moved = () => Promise.all([frames(20), until(() => bubble.style.translate !== translate)]);
    expect(await layoutReadsInFrames(moved)).to.equal(0);
  });
});
