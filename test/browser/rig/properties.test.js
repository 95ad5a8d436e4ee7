import { expect } from "@open-wc/testing";
import "../../../components/register.ts";
import { serve } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { container, mount, part } from "../support/page.js";
import { inkOf, isBlue, isRed, untilDrawn } from "../support/pixels.js";
import { frames, nextEvent, recordEvents, until } from "../support/waiting.js";

describe("<stk-rig>", () => {
  describe("ink", () => {
    it("follows the page's colour, even while paused", async () => {
      const rig = await mount(`<div style="color: red"><stk-rig paused></stk-rig></div>`);
      await untilDrawn(rig, isRed);
      rig.parentElement.style.color = "blue";
      await untilDrawn(rig, isBlue);
    });

    it("takes --stk-ink, and color over that", async () => {
      const rig = await mount(`<stk-rig style="--stk-ink: red; --brand: blue"></stk-rig>`);
      await untilDrawn(rig, isRed);
      rig.color = "var(--brand)";
      await untilDrawn(rig, isBlue);
      rig.color = undefined;
      await untilDrawn(rig, isRed);
    });
  });

  for (const attribute of ['gesture="wove"', 'facing="up"', 'color="blurple"']) {
    it(`warns of ${attribute}, and still draws`, async () => {
      const page = container();
      const warnings = recordEvents(page, "stk-warning");
      await untilDrawn(await mount(`<stk-rig ${attribute}></stk-rig>`, page));
      await until(() => warnings.length);
      expect(warnings).to.have.length(1);
      expect(warnings[0].message).to.include(attribute);
    });
  }

  it("mirrors a pose when it faces left", async () => {
    const rig = await mount("<stk-rig paused></stk-rig>");
    rig.pose = { right_hand: { x: 400, y: -700 } };
    const { right } = await until(() => inkOf(rig)?.right > 145 && inkOf(rig));
    rig.facing = "left";
    await until(() => Math.abs(inkOf(rig).left - (192 - right)) < 2);
  });

  it("names the place of a mistake in a pose", async () => {
    const rig = await mount("<stk-rig></stk-rig>");
    rig.pose = { left_hand: { x: "far", y: 0 } };
    expect((await nextEvent(rig, "stk-error")).path).to.equal("pose.left_hand.x");
  });

  it("turns to a pointer behind it, unless facing is set", async () => {
    const free = await mount(`<stk-rig look-at="pointer" gesture="wave" style="margin-left: 200px"></stk-rig>
      <stk-rig look-at="pointer" gesture="wave" facing="right"></stk-rig>`);
    const fixed = free.nextElementSibling;
    const wavesLeft = (rig) => inkOf(rig).left + inkOf(rig).right < 185;
    await Promise.all([untilDrawn(free), untilDrawn(fixed)]);
    dispatchEvent(new PointerEvent("pointermove", { clientX: 0, clientY: 50 }));
    await until(() => wavesLeft(free));
    expect(wavesLeft(fixed)).to.equal(false);
  });

  describe("figure", () => {
    it("wins over src, reads back as a copy, and leaves the caller's object alone", async () => {
      const file = serve(() => figureInColor("blue"));
      const figure = figureInColor("#ff0000");
      const text = JSON.stringify(figure);
      const rig = Object.assign(document.createElement("stk-rig"), { src: file.url, figure });
      const changes = recordEvents(rig, "stk-change");
      container().append(rig);
      await untilDrawn(rig, isRed);
      rig.figure.proportions.torso_length = 1;
      expect(rig.figure.proportions).to.deep.equal(figure.proportions);
      expect([JSON.stringify(figure), Object.isFrozen(figure), file.requests]).to.deep.equal([
        text,
        false,
        0,
      ]);
      rig.figure = null;
      await untilDrawn(rig, isBlue);
      expect(changes).to.deep.equal([]);
    });

    it("changes with no blank frame and no jump", async () => {
      const rig = await mount(`<stk-rig gesture="wave"></stk-rig>`);
      await untilDrawn(rig);
      for (const [color, matches] of [["red", isRed], ["blue", isBlue], ["red", isRed]]) {
        const before = inkOf(rig);
        rig.figure = figureInColor(color);
        await until(() => {
          expect(inkOf(rig).bottom).to.be.closeTo(before.bottom, 1);
          return inkOf(rig, matches);
        });
      }
    });

    it("keeps the last good one when a bad one is set", async () => {
      const rig = await mount("<stk-rig></stk-rig>");
      rig.figure = figureInColor("red");
      await rig.ready;
      rig.figure = { version: "9.0" };
      expect(await rig.ready.catch((error) => error.message)).to.include("9.0");
      await untilDrawn(rig, isRed);
      expect(rig.figure.version).to.equal("1.5");
    });

    it("comes from a JSON child, and follows it", async () => {
      const json = (color) => JSON.stringify(figureInColor(color));
      const rig = await mount(`<stk-rig><script type="application/json">${json("red")}</script></stk-rig>`);
      await untilDrawn(rig, isRed);
      rig.firstChild.textContent = json("blue");
      await untilDrawn(rig, isBlue);
    });

    it("is taken from a property that was set before the element was defined", async () => {
      const template = document.createElement("template");
      template.innerHTML = "<stk-rig></stk-rig>";
      const rig = Object.assign(template.content.firstChild, { figure: figureInColor("red"), say: "Early" });
      container().append(rig);
      await untilDrawn(rig, isRed);
      await until(() => part(rig, "bubble")?.textContent === "Early");
    });
  });

  it("shows what a self-closing tag swallowed, and says why", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    const rig = await mount(`<stk-rig gesture="wave"/><p id="rest">The rest of the page</p>`, page);
    await untilDrawn(rig);
    expect(page.querySelector("#rest").offsetWidth).to.equal(page.offsetWidth);
    expect(page.querySelector("#rest").offsetTop).to.be.above(page.offsetTop + 190);
    expect(warnings.map(({ message }) => message).join()).to.include("self-closing");
  });

  it("takes no poster, and no action in a <p>, for swallowed text", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    const rig = await mount(
      `<stk-rig><b slot="poster">Poster</b><p><stk-action type="speak">Hi</stk-action></p></stk-rig>`,
      page,
    );
    await until(() => part(rig, "bubble"));
    expect([warnings, page.innerText.trim(), rig.offsetHeight]).to.deep.equal([[], "", 192]);
  });

  describe("in a sentence", () => {
    for (const size of [16, 40]) {
      it(`stands on the baseline of ${size} px text, at its size, and does not spread the lines`, async () => {
        const style = `font: ${size}px/1.3 sans-serif`;
        const rig = await mount(
          `<p style="${style}">One <stk-rig></stk-rig> two<i style="display: inline-block"></i></p>
          <p style="${style}">One two</p>`,
        );
        const ink = await untilDrawn(rig);
        const baseline = rig.nextElementSibling.getBoundingClientRect().bottom;
        expect(rig.getBoundingClientRect().top + ink.bottom).to.be.closeTo(baseline, 1.5);
        expect((ink.bottom - ink.top) / size).to.be.within(0.85, 1.3);
        expect(rig.parentElement.offsetHeight).to.equal(rig.parentElement.nextElementSibling.offsetHeight);
      });
    }

    it("does as the inline attribute says", async () => {
      const small = await mount(
        `<p><stk-rig inline></stk-rig></p><p>Words <stk-rig inline="false"></stk-rig></p>`,
      );
      await frames();
      const large = small.parentElement.nextElementSibling.lastChild;
      expect([small.offsetHeight, large.offsetHeight]).to.deep.equal([24, 192]);
    });
  });

  it('shows bones only while show-bones is on, and "false" is off', async () => {
    const rig = await mount(`<stk-rig show-bones style="--stk-accent: red"></stk-rig>`);
    await untilDrawn(rig, isRed);
    rig.setAttribute("show-bones", "false");
    await until(() => !inkOf(rig, isRed));
    rig.showIkHandles = true;
    await untilDrawn(rig, isRed);
    expect(part(rig, "handle")).to.equal(null);
  });
});
