// Marks and `until` tours among dialogs, headers, drawers and routers.

import { expect } from "@open-wc/testing";
import { boxesOverlap } from "../../../src/math/box.ts";
import { act, byId } from "../overlay/article.js";
import { driveFrames } from "../support/environment.js";
import { pressKey } from "../support/keys.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { frames, nextEvent, recordEvents, until } from "../support/waiting.js";
import { callout, expectBeside, HEADER, HIDDEN, isUncovered, shown, untilStep } from "../tour/reader.js";

const PINNED = `style="position: fixed; right: 0; bottom: 0; width: 400px; height: 300px"`;
const GUIDES = {
  "a lone rig": (actions) => `<stk-rig ${PINNED}>${actions}</stk-rig>`,
  "a stage": (actions) => `<stk-stage autoplay ${PINNED}><stk-rig>${actions}</stk-rig></stk-stage>`,
  "an overlay": (actions) => `<stk-stage overlay autoplay><stk-rig>${actions}</stk-rig></stk-stage>`,
};
const TARGET = `<button id="target">Target</button>`;

const say = (text, attributes = "") => act("speak", `until="click" ${attributes}`, text);
const untilSaid = (guide, text) =>
  until(() => part(guide, "bubble-text")?.textContent === text && part(guide, "skip"), `the step "${text}"`);
const marks = () => [...document.querySelectorAll("[data-stk-mark]")];
const covers = (guide, element) =>
  boxesOverlap(part(guide, "bubble").getBoundingClientRect(), element.getBoundingClientRect());

beforeEach(driveFrames);

for (const [name, guideWith] of Object.entries(GUIDES)) {
  describe(`${name} on a real page`, () => {
    it("follows the reader into a modal dialog, where Next can be pressed", async () => {
      const guide = await mount(
        `<button id="open" onclick="box.showModal()">Open</button><dialog id="box">${TARGET}</dialog>` +
          guideWith(say("Open", "on=#open") + say("In", "selector=#target") + say("Out")),
      );
      await untilSaid(guide, "Open");
      byId("open").click();
      await untilStep("In");
      expectBeside(byId("target"));
      shown("next").click();
      await untilStep("Out");
      byId("box").close();
      await until(() => !callout() && isUncovered(part(guide, "next")));
    });

    it("opens <details>, and scrolls its target out from under a header", async () => {
      const guide = await mount(
        `${HEADER}<details style="margin: 500px 0 2000px"><summary>More</summary>${TARGET}</details>` +
          guideWith(act("wait", "until=signal") + say("Here", "selector=#target scroll")),
      );
      await frames(3);
      scrollTo(0, 480);
      await until(() => (guide.signal("go"), isUncovered(byId("target"))));
    });

    it("is taken by keyboard to its last step, from a pause, and left by Escape between steps", async () => {
      const guide = await mount(
        TARGET + guideWith(say("One") + say("Two", "on=#target") + act("wait", "seconds=600") + say("Never")),
      );
      const signals = recordEvents(guide, "stk-signal");
      await untilSaid(guide, "One");
      guide.pause ? guide.pause() : guide.paused = true;
      byId("target").focus();
      part(guide, "next").focus();
      await pressKey("Enter");
      await untilSaid(guide, "Two");
      expect(guide.shadowRoot.activeElement).to.equal(part(guide, "tour"));
      expect(guide.shadowRoot.querySelector("[aria-label=Continue]")).to.equal(null);
      await pressKey("Enter");
      await until(() => !part(guide, "bubble"));
      await pressKey("Escape");
      await until(() => signals.length);
      expect([signals[0].name, document.activeElement.id]).to.deep.equal(["tour-skipped", "target"]);
    });

    it("counts a click made just before its step, and counts it once", async () => {
      const guide = await mount(
        TARGET +
          guideWith(act("speak", "seconds=1", "Soon") + say("One", "on=#target") + say("Two", "on=#target")),
      );
      await until(() => part(guide, "bubble"));
      byId("target").click();
      await untilSaid(guide, "Two");
      await frames(4);
      expect(part(guide, "bubble-text").textContent).to.equal("Two");
    });
  });
}

describe("an overlay's guide", () => {
  it("stands in view beside a button in the header, and keeps its bubble off it", async () => {
    const guide = await mount(
      `${HEADER}<h1 style="margin: 200px 0 2000px">Title</h1><stk-stage overlay autoplay speed="4" platforms="h1">
      <stk-rig>${act("walk_to", "selector=#search scroll") + say("Here")}</stk-rig></stk-stage>`,
    );
    await untilSaid(guide, "Here");
    await until(() => !part(guide, "bubble").getAnimations().length);
    const figure = part(guide, "grip").getBoundingClientRect();
    expect([figure.top >= 0, boxesOverlap(figure, byId("search").getBoundingClientRect(), 40)])
      .to.deep.equal([true, true]);
    expect([covers(guide, byId("search")), isUncovered(byId("search"))]).to.deep.equal([false, true]);
  });

  it("keeps its bubble off the heading of what it stands on", async () => {
    const guide = await mount(
      `<h2 id="title" style="margin: 200px 300px 70px; width: max-content">A heading here</h2>
      <pre id="code" style="margin: 0 300px; height: 150px; background: #eee">a</pre>
      <stk-stage overlay autoplay speed="4" platforms="pre">
      <stk-rig>${act("walk_to", "selector=#code") + say("Here")}</stk-rig></stk-stage>`,
    );
    await untilSaid(guide, "Here");
    await until(() => !part(guide, "bubble").getAnimations().length);
    expect(covers(guide, byId("title"))).to.equal(false);
  });
});

describe("a script's own wait", () => {
  it("hears a click on the page", async () => {
    const stage = await mount(`${TARGET}<stk-stage autoplay><stk-rig name="ada"></stk-rig><stk-script>
      ${act("wait", "until=click on=#target") + act("signal", "name=heard")}</stk-script></stk-stage>`);
    await until(() => stage.time > 0.2);
    const heard = nextEvent(stage, "stk-signal");
    byId("target").click();
    expect((await heard).name).to.equal("heard");
  });
});

describe("a mark", () => {
  it("is not drawn in a closed drawer, and the warning says why", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    await mount(HIDDEN["a closed drawer"] + GUIDES["a lone rig"](act("annotate", "selector=#target")), page);
    await until(() => warnings.length);
    expect([warnings[0].message, marks()])
      .to.deep.equal(['annotate of "rig": only what is hidden matches "#target".', []]);
  });

  it("stays with its page when a router shows another, or brings back a copy", async () => {
    const address = location.href;
    afterTest(() => history.replaceState(null, "", address));
    const rig = await mount(
      `<main><h1 id="title">One</h1></main>` + GUIDES["a lone rig"](act("annotate", "selector=#title")),
    );
    await until(() => marks().length);
    const main = document.querySelector("main");
    const cached = main.innerHTML;
    history.replaceState(null, "", "/other");
    main.innerHTML = `<h1 id="title">Two</h1>`;
    await nextEvent(rig, "stk-queue-finished");
    expect(marks()).to.have.length(0);
    history.replaceState(null, "", address);
    main.innerHTML = cached;
    await until(() => marks().some(({ shadowRoot }) => shadowRoot));
    expect(marks()).to.have.length(1);
    rig.remove();
    main.innerHTML = cached;
    expect(marks()).to.have.length(0);
  });

  const TRANSFORMS = [
    "rotate: 30deg",
    "rotate: 45deg",
    "rotate: 90deg",
    "scale: -1 1",
    "transform: scale(1.6, 0.6)",
    "transform: rotate(170deg) skewX(20deg)",
  ];
  for (const style of TRANSFORMS) {
    it(`underlines the words of a ruled heading under ${style}`, async () => {
      const corner = `<i style="display: inline-block"></i>`;
      const stage = await mount(
        `<div style="margin: 200px; width: 300px; ${style}"><h2 style="border-top: 1px solid">${corner}Some words${corner}</h2></div>
        <stk-stage style="width: 200px"><stk-rig>${act("annotate", "selector=h2")}</stk-rig></stk-stage>`,
      );
      await stage.seek(5);
      const path = await until(() => marks()[0]?.shadowRoot.querySelector("path"));
      const misses = [...document.querySelectorAll("h2 i")].map((end) => {
        const { x, y } = end.getBoundingClientRect();
        return Math.min(...[0, path.getTotalLength()].map((length) => {
          const { x: along, y: down } = path.getPointAtLength(length);
          // WebKit leaves CSS transforms out of getScreenCTM.
          const dot = path.parentNode.appendChild(document.createElementNS(path.namespaceURI, "circle"));
          for (const [name, value] of [["cx", along], ["cy", down], ["r", 0.1]]) {
            dot.setAttribute(name, value);
          }
          const point = dot.getBoundingClientRect();
          return Math.hypot(point.x - x, point.y - y);
        }));
      });
      expect(Math.max(...misses)).to.be.below(15);
    });
  }
});
