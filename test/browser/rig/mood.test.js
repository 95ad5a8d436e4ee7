import { expect } from "@open-wc/testing";
import "../../../components/stk.ts";
import { container, mount } from "../support/page.js";
import { inkOf, isRed, untilDrawn } from "../support/pixels.js";
import { recordEvents, until } from "../support/waiting.js";

// Anger's mark is the only red in the picture, and happiness's the only gold.
const isGold = (red, green, blue) => red > 230 && green > 140 && green < 190 && blue < 40;

describe("mood", () => {
  it("shows on a lone rig, paused too, and follows the attribute and the property", async () => {
    const rig = await mount(`<stk-rig paused mood="Angry"></stk-rig>`);
    await untilDrawn(rig, isRed);
    rig.mood = "happy";
    await untilDrawn(rig, isGold);
    expect(inkOf(rig, isRed)).to.equal(null);
    rig.removeAttribute("mood");
    await until(() => !inkOf(rig, isGold));
  });

  it("is set by a lone rig's action, and then by the property again", async () => {
    const rig = await mount(
      `<stk-rig mood="sad"><stk-action type="mood" mood="angry"></stk-action></stk-rig>`,
    );
    await untilDrawn(rig, isRed);
    rig.mood = "happy";
    await untilDrawn(rig, isGold);
  });

  it("warns of an unknown mood, and still draws", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    await untilDrawn(await mount(`<stk-rig paused mood="grumpy"></stk-rig>`, page));
    await until(() => warnings.length);
    expect(warnings.map(({ message }) => message).join()).to.match(/^mood="grumpy".*angry/);
  });

  it("goes from a rig and its actions into a stage's scene", async () => {
    const stage = await mount(`<stk-stage>
      <stk-rig name="ada" mood="angry"><stk-action type="wait" at="5" seconds="1" mood="sad"></stk-action></stk-rig>
    </stk-stage>`);
    await stage.ready;
    await untilDrawn(stage, isRed);
    expect(stage.scene.objects[0].actions[0].mood).to.equal("sad");
    stage.querySelector("stk-rig").mood = "happy";
    await until(() => stage.snapshot().objects.ada.mood === "happy");
    await untilDrawn(stage, isGold);
  });
});
