import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/stk.ts";
import { expectAccessible } from "../support/axe.js";
import { driveFrames, preferReducedMotion } from "../support/environment.js";
import { pressKey } from "../support/keys.js";
import { afterTest, container, replace } from "../support/page.js";
import { frames, until, untilNoFrames } from "../support/waiting.js";
import { buttons, byId, callout, expectBeside, shown, step, tourOf, untilStep } from "./reader.js";

const PAGE = `<p><button id="a">A</button></p><p style="margin-top: 300vh"><button id="b">B</button></p>`;
const STEPS = step("One") + step("Two", `selector="#a" heading="First"`) + step("Three", `selector="#b"`);
const outcomes = (events) => events.map(({ index, result, message }) => index ?? result ?? message);
const stored = async (name) => await (await fetch(`/test/fixtures/stored/${name}.json`)).text();

beforeEach(driveFrames);

describe("<stk-tour>", () => {
  it("counts its steps, goes back, ends with Done and leaves nothing", async () => {
    const { tour, events } = tourOf(PAGE, STEPS, "autoplay spotlight character=robot");
    const presses = [
      ["One", "1 of 3", "Skip,Next", "next"],
      ["Two", "2 of 3", "Skip,Back,Next", "next"],
      ["Three", "3 of 3", "Back,Done", "back"],
      ["Two", "2 of 3", "Skip,Back,Next", "next"],
      ["Three", "3 of 3", "Back,Done", "next"],
    ];
    for (const [text, count, names, press] of presses) {
      await untilStep(text);
      const marks = callout().shadowRoot.querySelectorAll("[data-stk-mark]").length;
      expect([shown("count").textContent, buttons().join(), marks, tour.index])
        .to.deep.equal([count, names, text === "One" ? 0 : 1, parseInt(count) - 1]);
      if (text !== "One") expectBeside(byId(text === "Two" ? "a" : "b"));
      shown(press).click();
    }
    expect([outcomes(events), tour.index, callout()]).to.deep.equal([[0, 1, 2, 1, 2, "done"], -1, null]);
    await untilNoFrames();
  });

  it("gets to a far target within a second, and then comes to rest", async () => {
    const { tour } = tourOf(PAGE, STEPS, "");
    tour.start();
    tour.next();
    await untilStep("Two");
    expect(shown("count").textContent).to.equal("2 of 3");
    await tour.next();
    // A driven frame is a twentieth of a second.
    await frames(20);
    expect(getComputedStyle(shown("bubble")).opacity).to.equal("1");
    await expectAccessible(callout());
    await untilNoFrames();
  });

  it("is the same tour without the walking under reduced motion", async () => {
    preferReducedMotion();
    const { tour } = tourOf(PAGE, step("Far", `selector="#b" gesture="cheer"`), "");
    await tour.start();
    await frames();
    expectBeside(byId("b"));
  });

  it("is taken by Enter and left by Escape, and gives the focus back", async () => {
    const steps = step("One") + step("Press", `selector="#b" wait-for-click`) + step("Three") + step("Four");
    const { tour, events } = tourOf(PAGE, steps, "");
    let clicks = 0;
    byId("b").addEventListener("click", (event) => (clicks++, event.stopPropagation()));
    byId("a").focus();
    tour.start();
    await untilStep("One");
    for (const [press, text] of [["Enter", "Press"], ["Enter", "Three"], ["ArrowLeft", "Press"]]) {
      await pressKey(press);
      await untilStep(text);
      expect(callout().shadowRoot.activeElement).to.equal(shown(text === "Press" ? "tour" : "next"));
    }
    expect([clicks, buttons()]).to.deep.equal([1, ["Skip", "Back"]]);
    tour.next();
    await pressKey("Escape");
    expect([events.at(-1).result, document.activeElement.id]).to.deep.equal(["skipped", "a"]);
  });

  it("leaves the focus with a reader who is typing as it starts", async () => {
    tourOf(`<input id="field">`, STEPS);
    byId("field").focus();
    await untilStep("One");
    expect(document.activeElement.id).to.equal("field");
  });

  it("stores that it is over, and starts again only when asked", async () => {
    const first = tourOf("", step("Only"), "autoplay persist=seen");
    await untilStep("Only");
    shown("next").click();
    expect(localStorage.getItem("seen")).to.equal(await stored("tour-finished-1"));
    first.parent.remove();
    const { tour } = tourOf("", step("Only"), "autoplay persist=seen");
    await frames(3);
    expect(tour.index).to.equal(-1);
    tour.start();
    await untilStep("Only");
  });

  it("carries on from a stored bookmark", async () => {
    sessionStorage.setItem("stk-tour", await stored("tour-bookmark-1"));
    tourOf(PAGE, STEPS, "persist=welcome-1");
    await untilStep("Two");
    expect(shown("count").textContent).to.equal("2 of 3");
  });

  it("comes to no harm where storage is blocked", async () => {
    for (const method of ["getItem", "setItem", "removeItem"]) {
      replace(Storage.prototype, method, () => {
        throw new DOMException("Blocked", "SecurityError");
      });
    }
    const { events } = tourOf("", step("Only"), "autoplay persist=blocked");
    await untilStep("Only");
    shown("next").click();
    expect(outcomes(events)).to.deep.equal([0, "done"]);
  });

  it("speaks another language at any time, and keeps text as text", async () => {
    const { tour } = tourOf("", step("&lt;b&gt;One", `heading="<i>"`));
    await untilStep("<b>One");
    afterTest(() => setStrings({}));
    setStrings({ "{step} of {count}": "{step} sur {count}", Done: "Fini" });
    tour.firstChild.textContent = "Un";
    await untilStep("Un");
    expect([shown("heading").textContent, shown("count").textContent, buttons()])
      .to.deep.equal(["<i>", "1 sur 1", ["Fini"]]);
  });

  it("warns of each value that it cannot use, and goes on", async () => {
    const { events } = tourOf("", step("One", `mood="hapy" selecter="#a" href="javascript:alert(1)"`));
    await untilStep("One");
    const messages = await until(() => events.length === 4 && outcomes(events).join("\n"));
    expect(messages).to.match(/Step 1 of the tour: mood="hapy".*"happy"/)
      .and.match(/no attribute "selecter".*"selector"/).and.match(/href=.* is not a page of this site/);
  });

  it("goes on when its tag is moved, and goes when that is removed", async () => {
    const { tour, events } = tourOf(PAGE, STEPS);
    await untilStep("One");
    container().append(tour);
    await frames(2);
    expect([tour.index, outcomes(events)]).to.deep.equal([0, [0]]);
    // As a router's copy of the page would bring back.
    container().append(callout().cloneNode());
    tour.remove();
    await frames();
    expect([callout(), tour.index]).to.deep.equal([null, -1]);
  });
});
