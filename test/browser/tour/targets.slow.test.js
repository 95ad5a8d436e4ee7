import { expect } from "@open-wc/testing";
import { boxesOverlap } from "../../../src/math/box.ts";
import { driveFrames } from "../support/environment.js";
import { until } from "../support/waiting.js";
import {
  buttons,
  byId,
  callout,
  expectBeside,
  HEADER,
  HIDDEN,
  shown,
  step,
  tourOf,
  untilStep,
} from "./reader.js";

const TARGET = `<button id="target">Target</button>`;
const gap = (pixels) => `<div style="height: ${pixels}px"></div>`;

const PLACES = {
  "in a fixed header": { page: HEADER.replace("search", "target") + gap(3000), scroll: 900, stays: true },
  "in a sticky header": {
    page: `<div style="position: sticky; top: 0">${TARGET}</div>${gap(3000)}`,
    scroll: 900,
    stays: true,
  },
  "under a fixed header": { page: HEADER + gap(500) + TARGET + gap(2000), scroll: 450 },
  "under a banner at the bottom": {
    page: `${gap(innerHeight - 80)}${TARGET}${
      gap(900)
    }<p style="position: fixed; inset: auto 0 0; height: 150px"></p>`,
  },
  "in a scrolling box, far down": {
    page: `${gap(1500)}<div style="height: 150px; overflow: auto">${gap(900)}${TARGET}${gap(900)}</div>`,
  },
  "in a box that scrolls sideways": {
    page: `<div style="overflow: auto"><div style="margin: 0 0 30px 3000px">${TARGET}</div></div>`,
  },
  "in closed <details>": { page: `<details><summary>A</summary><details>${TARGET}</details></details>` },
  "in a menu that escapes a clipping box": {
    page:
      `<div style="height: 0; overflow: hidden"><div style="position: fixed; top: 99px">${TARGET}</div></div>`,
  },
  "in a popover": { page: `<div id="box" popover>${TARGET}</div>`, open: "showPopover" },
  "in a modal dialog": {
    page: `<dialog id="box" style="translate: 9px">${TARGET}</dialog>`,
    open: "showModal",
  },
};

beforeEach(driveFrames);

describe("a tour's target", () => {
  for (const [place, { page, scroll = 0, stays, open }] of Object.entries(PLACES)) {
    it(`is shown uncovered ${place}`, async () => {
      const { events } = tourOf(page, step("Here", `selector="#target"`));
      scrollTo(0, scroll);
      byId("box")?.[open]();
      await untilStep("Here");
      expectBeside(byId("target"));
      expect(events).to.have.length(1);
      if (stays) expect(scrollY).to.equal(scroll);
      // Or a click on Next would close it.
      if (open) expect(callout().parentNode).to.equal(byId("box"));
    });
  }

  for (const [name, page] of Object.entries(HIDDEN)) {
    it(`is missing in ${name}, so an optional step is left out`, async () => {
      const { tour } = tourOf(page, step("Hidden", `selector="#target" optional`) + step("After"), "");
      await tour.start();
      expect([tour.index, shown("count").textContent, buttons()]).to.deep.equal([1, "1 of 1", ["Done"]]);
    });
  }

  it("gets a warning and Next while it is missing, and the guide when it comes", async () => {
    const { events } = tourOf(
      HIDDEN["a transparent flyout"],
      step("Press", `selector="#target" wait-for-click`) + step("After"),
    );
    await untilStep("Press");
    expect(buttons()).to.deep.equal(["Skip", "Next"]);
    expect((await until(() => events[1])).message)
      .to.equal('Step 1 of the tour: selector="#target" matches only what is hidden.');
    byId("target").parentNode.style.opacity = 1;
    await until(() => !shown("next"));
    byId("target").click();
    await untilStep("After");
  });

  it("keeps its heading in sight, at the end of a page too", async () => {
    tourOf(
      `${gap(2000)}<h2 id="title">Title</h2><pre id="target" style="background: #eee">a</pre>`,
      step("Here", "selector=#target"),
    );
    await untilStep("Here");
    expectBeside(byId("target"));
    expect(boxesOverlap(byId("title").getBoundingClientRect(), shown("bubble").getBoundingClientRect())).to
      .equal(false);
  });

  it("is shown from its heading down when it is larger than the window", async () => {
    tourOf(
      `${gap(2000)}<h2 id="title">Title</h2><pre id="target" style="height: 300vh; background: #eee">a</pre>`,
      step("Here", "selector=#target"),
    );
    await untilStep("Here");
    expect(byId("title").getBoundingClientRect().top).to.be.within(0, 50);
    expect(shown("bubble").getBoundingClientRect().top).to.be.within(innerHeight / 2, innerHeight - 50);
  });

  it("is followed into a dialog and out of it, by Back or when the reader closes it", async () => {
    tourOf(
      `<button id="open" onclick="box.showModal()">Open</button><dialog id="box">${TARGET}</dialog>`,
      step("Open", "selector=#open wait-for-click") + step("In", "selector=#target") + step("End"),
    );
    for (const leave of [() => shown("back").click(), () => byId("box").close()]) {
      await untilStep("Open");
      expectBeside(byId("open"));
      byId("open").click();
      await untilStep("In");
      expectBeside(byId("target"));
      leave();
    }
    await until(() => callout().parentNode === document.body && callout().shadowRoot.activeElement);
    shown("next").click();
    await untilStep("End");
  });
});
