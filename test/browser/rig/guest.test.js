// "A good guest", line by line. What needs real input, real headers or the garbage collector is in
// test/e2e/rig-guest.test.js.

import { expect } from "@open-wc/testing";
import "../../../components/register.ts";
import { setStrings } from "../../../components/shared/strings.ts";
import { expectAccessible } from "../support/axe.js";
import {
  driveFrames,
  preferReducedMotion,
  serve,
  setPixelRatio,
  setTabHidden,
} from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { inkOf, isBlue, isRed, isStill, pictureOf, untilDrawn, untilMoving } from "../support/pixels.js";
import {
  frames,
  framesRequested,
  nextEvent,
  recordEvents,
  until,
  untilNoFrames,
} from "../support/waiting.js";

const WAVING = `<stk-rig gesture="wave"></stk-rig>`;

beforeEach(driveFrames);

describe("<stk-rig> as a guest", () => {
  describe("shows something", () => {
    it("as a bare tag", async () => {
      const rig = await mount("<stk-rig></stk-rig>");
      const ink = await untilDrawn(rig);
      expect([rig.offsetWidth, rig.offsetHeight]).to.deep.equal([192, 192]);
      expect(ink.bottom - ink.top).to.be.above(140);
    });

    it("and shifts no layout as a figure, speech and actions load", async () => {
      const { promise, resolve } = Promise.withResolvers();
      const page = container();
      page.innerHTML = `<stk-rig src="${serve(() => promise).url}" say="Hello" poseable>
        <stk-action type="speak">A longer line</stk-action></stk-rig><p>After</p>`;
      const [rig, after] = page.children;
      const layout = () => JSON.stringify([rig.getBoundingClientRect(), after.getBoundingClientRect()]);
      const before = layout();
      resolve(figureInColor("red", { torso_length: 900 }));
      await until(() => part(rig, "bubble")?.textContent === "A longer line" && part(rig, "handle"));
      expect(layout()).to.equal(before);
    });

    for (const [status, cause] of [[404, /404/], [200, /HTML/]]) {
      it(`when a "not found" page is served as the figure with status ${status}`, async () => {
        const page = container();
        const errors = recordEvents(page, "stk-error");
        const { url } = serve(() => new Response("<!doctype html><h1>Not found</h1>", { status }));
        const rig = await mount(`<stk-rig src="${url}"></stk-rig>`, page);
        expect(errors).to.have.length(1);
        expect(errors[0].message).to.match(cause).and.include(url);
        expect(part(rig, "error").textContent).to.equal(errors[0].message);
        expect(await rig.ready.catch((error) => error.name)).to.equal("StkError");
        await expectAccessible(rig);

        rig.removeAttribute("src");
        await rig.ready;
        await until(() => !part(rig, "error") && inkOf(rig));
      });
    }
  });

  describe("stays sharp", () => {
    const untilBacked = (rig, ratio) =>
      until(() => part(rig, "canvas").width === Math.round(rig.offsetWidth * ratio) && inkOf(rig));

    it("when the pixel ratio changes, even while paused", async () => {
      const rig = await mount(`<stk-rig gesture="wave" paused></stk-rig>`);
      await untilBacked(rig, devicePixelRatio);
      setPixelRatio(3);
      await untilBacked(rig, 3);
    });

    it("under a CSS transform, and after a resize", async () => {
      const rig = await mount(WAVING);
      await untilDrawn(rig);
      rig.parentElement.style.cssText = "transform: scale(2); transform-origin: 0 0";
      await untilBacked(rig, 2 * devicePixelRatio);
      rig.style.height = "100px";
      expect(rig.offsetWidth).to.equal(100);
      await untilBacked(rig, 2 * devicePixelRatio);
    });

    it("after starting under display: none, or in a closed <details>", async () => {
      for (const [tag, show] of [["div hidden", { hidden: false }], ["details", { open: true }]]) {
        const rig = await mount(`<${tag}>${WAVING}`);
        await untilNoFrames();
        Object.assign(rig.parentElement, show);
        await untilBacked(rig, devicePixelRatio);
        await untilMoving(rig);
        rig.remove();
      }
    });

    it("after starting in a hidden tab", async () => {
      setTabHidden(true);
      const rig = await mount(WAVING);
      await untilNoFrames();
      setTabHidden(false);
      await untilBacked(rig, devicePixelRatio);
    });
  });

  describe("asks for frames", () => {
    it("once a frame for any number of rigs", async () => {
      const rig = await mount(WAVING.repeat(5));
      await untilMoving(rig);
      expect(await framesRequested(10)).to.be.within(9, 11);
    });

    it("not when paused, nor once it has nothing to do", async () => {
      const rig = await mount(WAVING);
      await untilMoving(rig);
      rig.paused = true;
      await untilNoFrames();
      rig.setAttribute("paused", "false");
      await untilMoving(rig);
      rig.gesture = undefined;
      await untilNoFrames();
    });

    it("not in a background tab", async () => {
      const rig = await mount(WAVING);
      await untilMoving(rig);
      setTabHidden(true);
      await untilNoFrames();
      setTabHidden(false);
      await untilMoving(rig);
    });

    it("not off screen, and coming back does not fast-forward", async () => {
      const rig = await mount("<stk-rig></stk-rig>");
      const started = nextEvent(rig, "stk-action-started");
      const events = recordEvents(rig, "stk-action-finished");
      rig.enqueue({ type: "wait", seconds: 30 });
      const { tick } = await started;
      rig.style.marginTop = "300vh";
      await untilNoFrames();
      await rig.clearQueue();
      const away = events[0].tick;
      await frames(60);
      rig.style.marginTop = "";
      rig.enqueue({ type: "wait" });
      expect((await nextEvent(rig, "stk-action-started")).tick).to.equal(away).and.be.at.least(tick);
    });
  });

  it("carries on when it is moved in the middle of a walk", async () => {
    const rig = await mount(`<stk-rig><stk-action type="walk_to" x="500"></stk-action></stk-rig>`);
    const events = recordEvents(rig, "stk-action-started", "stk-action-finished", "stk-load");
    await until(() => events.length);
    container().append(rig);
    await nextEvent(rig, "stk-queue-finished");
    expect(events.map(({ type, result }) => result ?? type)).to.deep.equal(["stk-action-started", "done"]);
  });

  describe("loads", () => {
    it("the last src, though an earlier one answers later", async () => {
      const { promise, resolve } = Promise.withResolvers();
      const slow = serve(() => promise);
      const page = container();
      const loads = recordEvents(page, "stk-load");
      page.innerHTML = `<stk-rig src="${slow.url}"></stk-rig>`;
      const rig = page.firstChild;
      const { ready } = rig;
      await until(() => slow.requests);
      rig.src = serve(() => figureInColor("blue")).url;
      await ready;
      resolve(figureInColor("red"));
      await untilDrawn(await mount(`<stk-rig src="${slow.url}"></stk-rig>`), isRed);
      expect(inkOf(rig, isRed)).to.equal(null);
      expect(inkOf(rig, isBlue)).not.to.equal(null);
      expect(loads).to.have.length(1);
    });

    it("one URL once for many rigs, and again after a failure", async () => {
      const file = serve(() =>
        file.requests === 1 ? new Response("", { status: 503 }) : figureInColor("red")
      );
      await mount(`<stk-rig src="${file.url}"></stk-rig>`);
      const rig = await mount(`<stk-rig src="${file.url}"></stk-rig>`.repeat(3));
      for (const each of rig.parentElement.children) await each.ready;
      expect(file.requests).to.equal(2);
    });
  });

  describe("under reduced motion", () => {
    it("shows a telling still and a play button", async () => {
      preferReducedMotion();
      const waving = await mount(WAVING + "<stk-rig></stk-rig>");
      const idle = waving.nextElementSibling;
      const [raised, standing] = [await untilDrawn(waving), await untilDrawn(idle)];
      await untilNoFrames();
      expect(raised.right).to.be.above(standing.right + 5);
      expect(part(idle, "pause")).to.equal(null);
      const button = part(waving, "pause");
      expect([button.ariaLabel, getComputedStyle(button).opacity]).to.deep.equal(["Play", "1"]);
      button.click();
      await untilMoving(waving);
    });

    it("stops when it is switched on in mid-play", async () => {
      const prefer = preferReducedMotion(false);
      const rig = await mount(WAVING);
      await untilMoving(rig);
      prefer(true);
      await untilNoFrames();
      expect(part(rig, "pause").ariaLabel).to.equal("Play");
    });

    it("holds the actions of its markup, and plays those of a call", async () => {
      preferReducedMotion();
      const rig = await mount(`<stk-rig><stk-action type="wait" seconds="0.1"></stk-action></stk-rig>`);
      const events = recordEvents(rig, "stk-action-started");
      await until(() => part(rig, "pause"));
      await untilNoFrames();
      expect(events).to.deep.equal([]);
      rig.enqueue({ type: "wait", seconds: 0.1 });
      await nextEvent(rig, "stk-queue-finished");
      await untilNoFrames();
      expect(events).to.have.length(2);
    });
  });

  it("can be paused by its button, on the very frame", async () => {
    const rig = await mount(WAVING);
    await untilMoving(rig);
    const picture = pictureOf(rig);
    part(rig, "pause").click();
    await untilNoFrames();
    expect(await isStill(rig)).to.equal(true);
    expect(pictureOf(rig)).to.equal(picture);
  });

  describe("is accessible", () => {
    it("with a role, a name and live speech", async () => {
      const rig = await mount(`<stk-rig alt="Ada waves" gesture="wave" say="Hello" poseable></stk-rig>`);
      const bubble = await until(() => part(rig, "handle") && part(rig, "bubble"));
      expect(part(rig, "canvas")).to.include({ role: "img", ariaLabel: "Ada waves" });
      expect(bubble.closest("[aria-live=polite]")).not.to.equal(null);
      await expectAccessible(rig);
    });

    it("as decoration, with an empty alt", async () => {
      const rig = await mount(`<p>Some <stk-rig alt="" gesture="wave"></stk-rig> words</p>`);
      expect(part(rig, "canvas").ariaHidden).to.equal("true");
      await expectAccessible(rig);
    });

    it("in another language", async () => {
      const rig = await mount(`<stk-rig gesture="wave" poseable></stk-rig>`);
      await until(() => part(rig, "head"));
      afterTest(() => setStrings({}));
      setStrings({ Stickman: "Strichmännchen", Pause: "Anhalten", Head: "Kopf" });
      await rig.updateComplete;
      const names = ["canvas", "pause", "head", "hips"].map((name) => part(rig, name).ariaLabel);
      expect(names).to.deep.equal(["Strichmännchen", "Anhalten", "Kopf", "Hips"]);
    });
  });
});
