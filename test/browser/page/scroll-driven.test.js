import { expect } from "@open-wc/testing";
import "../../../components/stk-stage.ts";
import { expectAccessible } from "../support/axe.js";
import { preferReducedMotion } from "../support/environment.js";
import { mount, part } from "../support/page.js";
import { pictureOf } from "../support/pixels.js";
import { frames, until, untilNoFrames } from "../support/waiting.js";

const HEIGHT = 150;
const stageTag = (style = "") =>
  `<stk-stage scroll-driven duration="10" view="-500 -1200 6000 1400" style="height: ${HEIGHT}px; ${style}">
    <stk-rig name="ada"><stk-action type="walk_to" x="5000" speed="500"></stk-action></stk-rig></stk-stage>`;
const gap = (height) => `<div style="height: ${height}px"></div>`;
const untilTime = (stage, time) =>
  until(() => Math.abs(stage.snapshot().time - time) < 0.1, `${time} s, not ${stage.time}`);

/** Scrolls until an element's top is this far below the top of the window. */
const bring = (element, top) => scrollBy(0, element.getBoundingClientRect().top - top);

describe("a scroll-driven stage", () => {
  const room = () => document.documentElement.clientHeight - HEIGHT;

  it("is scrubbed by its passage through the window, to the same pictures both ways", async () => {
    const stage = await mount(gap(1000) + stageTag() + gap(1000));
    const seen = new Map();
    for (const share of [0, 0.2, 0.6, 1, 0.6, 0.2, 0]) {
      bring(stage, Math.round(room() * (1 - share)));
      await untilTime(stage, share * 10);
      await untilNoFrames();
      expect(pictureOf(stage) === (seen.get(share) ?? pictureOf(stage)), `at ${share}`).to.equal(true);
      seen.set(share, pictureOf(stage));
    }
    expect(new Set(seen.values()).size).to.equal(4);
    expect(part(stage, "play-button")).to.equal(null);
    await expectAccessible(stage);
  });

  it("lasts as long as it is held by position: sticky", async () => {
    const stage = await mount(
      `${gap(700)}<div style="height: ${2000 + HEIGHT}px">${stageTag("position: sticky; top: 40px")}</div>${
        gap(1000)
      }`,
    );
    for (const [top, time] of [[-460, 2.5], [-1960, 10], [-960, 5], [200, 0]]) {
      bring(stage.parentElement, top);
      await untilTime(stage, time);
    }
  });

  it("reaches both ends at the top and at the bottom of a page", async () => {
    for (const markup of [stageTag() + gap(2000), gap(2000) + stageTag()]) {
      const stage = await mount(markup);
      scrollTo(0, 1e5);
      await untilTime(stage, 10);
      scrollTo(0, 0);
      await untilTime(stage, 0);
      stage.parentElement.remove();
    }
  });

  it("follows a scrolling box, after a move into a shadow root too", async () => {
    const stage = await mount(`<div></div>${stageTag()}`);
    const root = stage.previousElementSibling.attachShadow({ mode: "open" });
    root.innerHTML = `<div style="height: 450px; overflow: auto">${gap(450)}${gap(450)}</div>`;
    const pane = root.firstChild;
    pane.firstChild.after(stage);
    for (const [top, time] of [[300, 5], [450, 10], [180, 1]]) {
      pane.scrollTop = top;
      await untilTime(stage, time);
    }
  });

  it("starts where a page that is already scrolled has it, and lets go without the attribute", async () => {
    const stage = await mount(gap(1000) + stageTag().replace("scroll-driven", "") + gap(1000));
    bring(stage, room() / 2);
    stage.scrollDriven = true;
    await untilTime(stage, 5);
    stage.scrollDriven = false;
    await stage.updateComplete;
    bring(stage, 0);
    await frames(5);
    expect(stage.time).to.be.closeTo(5, 0.1);
  });

  it("keeps still under reduced motion, and offers a play button", async () => {
    preferReducedMotion();
    const stage = await mount(gap(1000) + stageTag() + gap(1000));
    bring(stage, room() / 2);
    const button = await until(() => part(stage, "play-button"));
    await untilNoFrames();
    expect(stage.time).to.equal(0);
    button.click();
    await until(() => stage.time > 0);
  });
});
