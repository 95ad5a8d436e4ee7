// Real keys and a real mouse, in every browser whose driver has them. WebKit's does not.

import { expect } from "@open-wc/testing";
import { resetMouse, sendKeys, sendMouse } from "@web/test-runner-commands";
import { afterTest, container, mount, part } from "../support/page.js";
import { DOOR_URL } from "../support/stage.js";
import { until, untilNoFrames } from "../support/waiting.js";

const hasInput = /Chrome|Firefox/.test(navigator.userAgent);

async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

const moveTo = (x, y) => sendMouse({ type: "move", position: [Math.round(x), Math.round(y)] });

(hasInput ? describe : describe.skip)("with real input", () => {
  it("a stage leaves Space to a text field, and its controls work by keyboard", async () => {
    const stage = await mount(`<textarea></textarea><stk-stage src="${DOOR_URL}" controls></stk-stage>`);
    await until(() => stage.duration > 0);
    stage.previousSibling.focus();
    await sendKeys({ type: "a b" });
    expect([stage.previousSibling.value, stage.mode]).to.deep.equal(["a b", "edit"]);
    for (const [key, mode] of [["Space", "play"], ["Space", "direct"], ["Enter", "edit"]]) {
      await press("Tab", key === "Space" ? " " : key);
      await until(() => stage.mode === mode, mode);
    }
    await press("Tab", "ArrowRight", "ArrowRight");
    await until(() => stage.snapshot().time === 2);
    await press("End");
    await until(() => stage.time === stage.duration);
  });

  it("a scaled timeline scrubs under the mouse, and tells the time there", async () => {
    afterTest(resetMouse);
    const stage = await mount(`<stk-stage id="film" src="${DOOR_URL}" style="width: 300px"></stk-stage>
      <stk-timeline for="film" style="scale: 0.5"></stk-timeline>`);
    await until(() => stage.duration > 0);
    const timeline = stage.nextElementSibling;
    const { left, top, width, height } = timeline.getBoundingClientRect();
    await moveTo(left + 20, top + height / 2);
    await sendMouse({ type: "down" });
    for (const share of [0.8, 0.25]) {
      await moveTo(left + 5 + (width - 10) * share, top + height / 2);
      await until(
        () => Math.abs(stage.snapshot().time - stage.duration * share) < 0.1,
        `the time at ${share}`,
      );
    }
    await sendMouse({ type: "up" });
    await until(() => part(timeline, "tip")?.textContent.startsWith(`00:0${Math.floor(stage.time)}`));
  });

  it("a scaled rig's handle follows the mouse, and its button pauses by keyboard", async () => {
    afterTest(resetMouse);
    const page = container();
    const rig = await mount(`<stk-rig poseable paused style="margin: 60px; scale: 1.4"></stk-rig>`, page);
    const hand = await until(() => part(rig, "right_hand")?.style.translate && part(rig, "right_hand"));
    const centre = () => {
      const { left, top, width, height } = hand.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    };
    // The camera makes room for the handles, which moves them.
    await untilNoFrames();
    const [x, y] = centre();
    await moveTo(x, y);
    await sendMouse({ type: "down" });
    await moveTo(x + 25, y - 50);
    await until(() => Math.hypot(centre()[0] - x - 25, centre()[1] - y + 50) < 5);
    await sendMouse({ type: "up" });

    const waving = await mount(`<button></button><stk-rig gesture="wave"></stk-rig>`, page);
    await until(() => part(waving, "pause"));
    waving.previousSibling.focus();
    await press("Tab", "Enter");
    expect(waving.paused).to.equal(true);
  });
});
