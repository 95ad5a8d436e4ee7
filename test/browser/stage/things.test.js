import { expect } from "@open-wc/testing";
import "../../../components/stk.ts";
import { preferReducedMotion } from "../support/environment.js";
import { container, mount, part } from "../support/page.js";
import { inkOf, isRed, untilDrawn } from "../support/pixels.js";
import { nextEvent, until } from "../support/waiting.js";

const RED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" onload="top.hasRun = true">
  <script>top.hasRun = true</script><rect width="2" height="1" fill="red"/></svg>`;
const isGold = (red, green, blue) => red > 240 && green > 180 && green < 220 && blue < 110;
const urlOf = (text) => URL.createObjectURL(new Blob([text]));
const stageWithPicture = (src) =>
  `<stk-stage><stk-prop name="logo" src="${src}" width="600"></stk-prop></stk-stage>`;

describe("a prop's own picture", () => {
  it("keeps its shape, runs nothing, and is inside the exports", async () => {
    const src = urlOf(RED_SVG);
    const stage = await mount(stageWithPicture(src));
    const { left, top, right, bottom } = await untilDrawn(stage, isRed);
    expect((right - left) / (bottom - top)).to.be.closeTo(2, 0.1);
    for (const format of ["svg", "html"]) {
      const text = await (await stage.export(format)).text();
      expect(text).to.include(btoa(RED_SVG)).and.not.include(src);
    }
    const png = await createImageBitmap(await stage.export("png"));
    const pen = new OffscreenCanvas(png.width, png.height).getContext("2d");
    pen.drawImage(png, 0, 0);
    const { data } = pen.getImageData(0, 0, png.width, png.height);
    expect(data.some((red, at) => at % 4 === 0 && isRed(red, data[at + 1], data[at + 2]))).to.equal(true);
    expect(globalThis.hasRun).to.equal(undefined);
  });

  it("shows why it did not load", async () => {
    const cases = [[urlOf("<p>Not found"), "neither an SVG nor a PNG"], [
      urlOf(RED_SVG.slice(0, -3)),
      "damaged",
    ]];
    for (const [src, cause] of cases) {
      const stage = await mount(stageWithPicture(src));
      const { textContent } = await until(() => part(stage, "error"));
      expect(textContent).to.include('of "logo" did not load').and.include(cause);
    }
  });
});

describe("holding", () => {
  it("shows in the first picture of a stage that is not playing", async () => {
    const stage = await mount(`<stk-stage><stk-rig name="a" holding="key"></stk-rig></stk-stage>`);
    await untilDrawn(stage, isGold);
    expect(stage.snapshot().objects.a.holding).to.equal("key");
  });

  it("follows the attribute of a lone rig, under reduced motion too", async () => {
    preferReducedMotion();
    const rig = await mount(`<stk-rig holding="key"></stk-rig>`);
    await untilDrawn(rig, isGold);
    expect(rig.snapshot().holding).to.equal("key");
    rig.mood = "happy";
    await rig.updateComplete;
    expect(rig.snapshot().holding).to.equal("key");
    rig.removeAttribute("holding");
    await until(() => !inkOf(rig, isGold));
    expect(rig.snapshot().holding).to.equal(null);
  });

  it("suggests a kind", async () => {
    const page = container();
    page.innerHTML = `<stk-rig holding="envlope"></stk-rig>`;
    expect((await nextEvent(page, "stk-warning")).message).to.include(`did you mean "envelope"?`);
  });
});
