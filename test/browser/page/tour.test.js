import { expect } from "@open-wc/testing";
import "../../../components/stk-stage.ts";
import { boxesOverlap } from "../../../src/math/box.ts";
import { expectAccessible } from "../support/axe.js";
import { driveFrames } from "../support/environment.js";
import { container, mount, part } from "../support/page.js";
import { nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const PINNED = `style="position: fixed; right: 0; bottom: 0; width: 400px; height: 300px"`;
const GUIDES = {
  "a lone rig": (actions) => `<stk-rig ${PINNED}>${actions}</stk-rig>`,
  "a stage": (actions) => `<stk-stage autoplay ${PINNED}><stk-rig>${actions}</stk-rig></stk-stage>`,
};

const step = (text, attributes = `until="click"`) =>
  `<stk-action type="speak" ${attributes}>${text}</stk-action>`;
const untilStep = (guide, text) =>
  until(() => part(guide, "bubble-text")?.textContent === text && part(guide, "skip"), `the step "${text}"`);
const buttonsOf = (guide) =>
  [...guide.shadowRoot.querySelectorAll("[part~=tour-button]")].map((each) => each.textContent);

beforeEach(driveFrames);

for (const [name, guideWith] of Object.entries(GUIDES)) {
  describe(`a tour by ${name}`, () => {
    it("goes on with Next and returns with Back", async () => {
      const guide = await mount(guideWith(step("One") + step("Two") + step("Three")));
      await untilStep(guide, "One");
      expect(buttonsOf(guide)).to.deep.equal(["Skip", "Next"]);
      await until(() => !part(guide, "bubble").getAnimations().length);
      await expectAccessible(guide);
      const presses = [
        ["next", "Two"],
        ["next", "Three"],
        ["back", "Two"],
        ["back", "One"],
        ["next", "Two"],
        ["next", "Three"],
      ];
      for (const [button, text] of presses) {
        part(guide, button).click();
        await untilStep(guide, text);
        expect(buttonsOf(guide).includes("Back")).to.equal(text !== "One");
      }
      part(guide, "next").click();
      await nextEvent(guide, "stk-queue-finished");
    });

    it("scrolls to its element, and waits for a click on the page and for a signal", async () => {
      const guide = await mount(
        `<button id="real" style="margin: 200vh 0"><b>Deploy</b></button>` + guideWith(
          step("Press", `until="click" on="#real" selector="#real" scroll`) +
            step("Wait", `until="signal" on="deployed"`) + step("Done"),
        ),
      );
      const real = document.querySelector("#real");
      real.addEventListener("click", (event) => event.stopPropagation());
      await untilStep(guide, "Press");
      expect(buttonsOf(guide)).to.deep.equal(["Skip"]);
      await until(() => real.getBoundingClientRect().bottom < innerHeight);
      real.firstChild.click();
      await untilStep(guide, "Wait");
      guide.signal("deployed");
      await untilStep(guide, "Done");
    });

    it("ends on Skip, takes its marks away and tells the page", async () => {
      const mark = `<stk-action type="annotate" selector="h2"></stk-action>`;
      const guide = await mount(
        "<h2>Title</h2>" +
          guideWith(mark + step("One") + mark + step("Two", `until="signal" on="never"`) + step("Three")),
      );
      await untilStep(guide, "One");
      expect(document.querySelectorAll("[data-stk-mark]")).to.have.length(1);
      const signals = recordEvents(guide, "stk-signal");
      part(guide, "skip").click();
      await untilNoFrames();
      await until(() =>
        signals.length && !part(guide, "bubble") && !document.querySelector("[data-stk-mark]")
      );
      expect(signals.map(({ name }) => name)).to.deep.equal(["tour-skipped"]);
    });

    it("offers Next, with a warning, when the element to click cannot be found", async () => {
      const page = container();
      const warnings = recordEvents(page, "stk-warning");
      const guide = await mount(guideWith(step("Press", `until="click" on="#gone"`) + step("After")), page);
      (await until(() => part(guide, "next"))).click();
      await untilStep(guide, "After");
      expect(warnings.map(({ message }) => message)).to.deep.equal([
        'speak: on="#gone" matches nothing in the page.',
      ]);
    });

    it("keeps its bubble off the element to click", async () => {
      const guide = await mount(
        `<button id="real" style="position: fixed; top: 0">Go</button>` +
          guideWith(step("Press", `until="click" on="#real"`)),
      );
      await untilStep(guide, "Press");
      await until(() => !part(guide, "bubble").getAnimations().length);
      const real = document.querySelector("#real");
      const { left, top, width } = part(guide, "bubble").getBoundingClientRect();
      Object.assign(real.style, { left: `${left + width / 2}px`, top: `${top + 10}px` });
      const covers = () =>
        boxesOverlap(real.getBoundingClientRect(), part(guide, "bubble").getBoundingClientRect());
      expect(covers()).to.equal(true);
      await until(() => !covers());
    });
  });
}
