// `export()` in every browser. What is in the files is tested in test/e2e/export.

import { expect } from "@open-wc/testing";
import "../../../components/stk-stage.ts";
import { container, mount } from "../support/page.js";
import { actor, sceneOf, stageWith, walk } from "../support/stage.js";
import { nextEvent } from "../support/waiting.js";

const SCENE = sceneOf([actor("ada", 0, walk(400))]);

const failureOf = (exporting) => exporting.then(() => expect.fail("It was not refused."), (error) => error);

describe("export()", () => {
  for (const format of ["png", "svg", "gif"]) {
    it(`makes a ${format} that this browser shows`, async () => {
      const stage = await stageWith(SCENE);
      const image = new Image();
      image.src = URL.createObjectURL(await stage.export(format, { width: 200 }));
      await image.decode();
      expect([image.naturalWidth, image.naturalHeight]).to.deep.equal([200, 100]);
    });
  }

  it("works on a stage that is in no page, which still plays when it is put in one", async () => {
    const stage = Object.assign(document.createElement("stk-stage"), { scene: SCENE, autoplay: true });
    expect(await (await stage.export("svg")).text()).to.include("<path");
    container().append(stage);
    await nextEvent(stage, "stk-ended");
    expect(stage.snapshot().objects.ada.x).to.be.closeTo(400, 1);
  });

  it("refuses a bad request by name", async () => {
    const stage = await stageWith(SCENE);
    const cases = [
      ["jpeg", {}, /^format: expected one of/],
      ["png", { widht: 9 }, /did you mean "width"/],
      ["png", { width: 1e5 }, /^width: .* 1 to 4096/],
      ["gif", { fps: 60 }, /^fps: .* 1 to 50/],
      ["gif", { from: 2, to: 1 }, /^from: 2 seconds is not before the chosen end at 1/],
      ["gif", { to: NaN }, /^to: /],
      ["gif", { to: 601 }, /the limit is 600/],
      ["svg", { background: "var(--paper)" }, /^background: expected a colour/],
      ["mp4", { background: "transparent" }, /export WebM or GIF/],
    ];
    for (const [format, options, message] of cases) {
      expect((await failureOf(stage.export(format, options))).message).to.match(message);
    }
  });

  it("rejects with the reason of a signal that was aborted before", async () => {
    const stage = await stageWith(SCENE);
    expect(await failureOf(stage.export("png", { signal: AbortSignal.abort("No need") }))).to.equal(
      "No need",
    );
  });

  it("rejects when the scene could not be loaded", async () => {
    const stage = await mount("<stk-stage></stk-stage>");
    stage.scene = { objects: [{ type: "ghost" }] };
    expect((await failureOf(stage.export("svg"))).message).to.include("ghost");
  });
});
