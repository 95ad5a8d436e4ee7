// Pages that restyle the elements, and move them into an iframe.

import { expect } from "@open-wc/testing";
import "../../../components/stk.ts";
import { serve } from "../support/environment.js";
import { container, mount, part } from "../support/page.js";
import { untilDrawn, untilMoving } from "../support/pixels.js";
import { bubbleTexts } from "../support/stage.js";
import { frames, until } from "../support/waiting.js";

const RESET = `<style>.page *:not(style) { all: unset; display: revert }</style>`;
const STAGE = `<stk-stage id="stage" autoplay controls><stk-rig gesture="wave" say="Hello"></stk-rig>
  <stk-move name="still"><stk-key at="1"></stk-key></stk-move></stk-stage>`;
const RIG = `<stk-rig gesture="wave" say="Hello"></stk-rig>`;

function sizeOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [width, height].map(Math.round);
}

function page(style = "") {
  return Object.assign(container(), { className: "page", style: `width: 500px; ${style}` });
}

/** The size of the picture, once there is one. */
async function pictureSize(markup, parentStyle) {
  const parent = page(parentStyle);
  const element = await mount(markup, parent);
  await untilDrawn(element);
  await frames(2);
  const size = sizeOf(part(element, "canvas"));
  parent.remove();
  return size;
}

describe("under the page's styles", () => {
  const MARKUP = { "a stage": STAGE, "a rig": RIG, "a rig in a sentence": `Hi ${RIG}` };
  for (const [name, markup] of Object.entries(MARKUP)) {
    for (const parentStyle of ["", "display: flex; align-items: start"]) {
      it(`${name} keeps its size under all: unset, in a ${parentStyle ? "row" : "block"}`, async () => {
        expect(await pictureSize(RESET + markup, parentStyle)).to.eql(await pictureSize(markup, parentStyle));
      });
    }
  }

  it("a reset that comes late is survived, and the page can still size and hide a stage", async () => {
    const stage = await mount(STAGE, page());
    await untilDrawn(stage);
    const size = sizeOf(part(stage, "canvas"));
    stage.insertAdjacentHTML("afterend", RESET);
    await until(() => sizeOf(part(stage, "canvas")).join() === size.join());
    stage.style.cssText = "display: block; width: 300px; height: 344px";
    await until(() => sizeOf(part(stage, "canvas")).join() === "300,300");
    stage.style.display = "none";
    expect(sizeOf(part(stage, "canvas"))).to.eql([0, 0]);
  });

  it("the editor and a timeline keep their boxes under all: unset", async () => {
    const parent = page();
    const editor = await mount(`${RESET}<stk-editor></stk-editor>${STAGE}<stk-timeline for="stage">`, parent);
    const slider = await until(() => parent.lastChild.shadowRoot.querySelector("input"));
    await frames(3);
    expect([sizeOf(slider), sizeOf(editor.shadowRoot.firstElementChild)[1] >= 640]).to.eql([[500, 36], true]);
  });

  for (
    const rule of [
      "stk-rig { display: block; width: 200px; height: 200px; margin: 1em }",
      "stk-rig { display: inline-block !important }",
      "stk-stage > * { display: block; min-height: 50px }",
      "stk-stage { display: block }",
      "stk-stage { display: flex }",
    ]
  ) {
    it(`a stage's picture keeps its size under ${rule}`, async () => {
      expect(await pictureSize(`<style>${rule}</style>${STAGE}`)).to.eql(await pictureSize(STAGE));
    });
  }
});

describe("in an iframe's document", () => {
  async function frameBody() {
    const frame = Object.assign(document.createElement("iframe"), { width: 700, height: 500 });
    frame.srcdoc = `<!doctype html><body style="margin: 0; width: 500px">`;
    await new Promise((resolve) => container().appendChild(frame).onload = resolve);
    return frame.contentDocument.body;
  }

  for (const [name, markup] of [["a stage", STAGE], ["a rig", RIG]]) {
    it(`${name} keeps its styles and plays on, there and back`, async () => {
      const [body, home] = [await frameBody(), page()];
      const element = await mount(markup, home);
      await until(() => bubbleTexts(element).length);
      element.loop = true;
      const sizes = () => [element, part(element, "canvas")].map(sizeOf);
      const before = sizes();
      for (const parent of [body, home]) {
        parent.append(element);
        expect(sizes()).to.eql(before);
        element.scrollIntoView();
        await untilMoving(element);
        expect(getComputedStyle(part(element, "bubble")).position).to.equal("absolute");
      }
    });
  }

  it("a stage that was never in the page takes its styles there: its own, its controls' and its theme", async () => {
    const stage = document.createElement("stk-stage");
    stage.innerHTML = `<stk-rig name="ada"></stk-rig>
      <stk-script><stk-action actor="ada" type="speak">Hi</stk-action></stk-script>`;
    Object.assign(stage, { controls: true, theme: serve(() => ({ accent: "#ff0000" }), "json").url });
    (await frameBody()).append(stage);
    await untilDrawn(stage);
    await until(() => getComputedStyle(part(stage, "canvas")).stopColor === "rgb(255, 0, 0)");
    const sizes = [stage, part(stage, "controls"), part(stage, "canvas"), part(stage, "transcript")].map(
      sizeOf,
    );
    expect(sizes).to.eql([[500, 250], [500, 44], [500, 206], [500, 206]]);
  });

  it("a stage waits while the frame itself is transparent", async () => {
    const body = await frameBody();
    const { style } = body.ownerDocument.defaultView.frameElement;
    const stage = await mount(STAGE.replace("autoplay", ""), page());
    style.opacity = 0;
    body.append(stage);
    stage.autoplay = true;
    await frames(10);
    expect(stage.mode).to.equal("edit");
    style.opacity = 1;
    await until(() => stage.mode === "play");
  });
});
