import { expect } from "@open-wc/testing";
import "../../../components/stk-stage.ts";
import { serve } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { container, mount } from "../support/page.js";
import { isRed, untilDrawn } from "../support/pixels.js";
import { nextEvent } from "../support/waiting.js";

describe("<stk-rig> in a stage", () => {
  it("draws nothing itself, even wrapped in a <p>", async () => {
    const stage = await mount(`<stk-stage><p><stk-rig name="ada" say="Hi"></stk-rig></p></stk-stage>`);
    const rig = stage.querySelector("stk-rig");
    expect([rig.shadowRoot.childElementCount, rig.getClientRects().length]).to.deep.equal([0, 0]);
    expect(stage.snapshot().objects.ada.speech).to.equal("Hi");
  });

  it("passes on its properties and calls", async () => {
    const stage = await mount("<stk-stage autoplay><stk-rig></stk-rig></stk-stage>");
    const rig = Object.assign(stage.firstChild, { name: "bob", x: 300, figure: figureInColor("red") });
    await rig.ready;
    await untilDrawn(stage, isRed);
    expect(stage.snapshot().objects.bob.x).to.equal(300);
    rig.enqueue({ type: "wait", seconds: 60 });
    await nextEvent(stage, "stk-action-started");
    rig.clearQueue();
    expect(await nextEvent(stage, "stk-action-finished")).to.include({ actor: "bob", result: "cancelled" });
  });

  it("gives the figure of its src once ready, with no second request", async () => {
    const file = serve(() => figureInColor("red", { torso_length: 222 }));
    const rig = (await mount(`<stk-stage><stk-rig src="${file.url}"></stk-rig></stk-stage>`)).firstChild;
    await rig.ready;
    expect([rig.figure.proportions.torso_length, file.requests]).to.deep.equal([222, 1]);
  });

  it("stands by itself once it is taken out", async () => {
    const stage = await mount(`<stk-stage><stk-rig color="red"></stk-rig></stk-stage>`);
    await untilDrawn(container().appendChild(stage.firstChild), isRed);
  });
});
