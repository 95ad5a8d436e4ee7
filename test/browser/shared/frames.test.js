import { expect } from "@open-wc/testing";
import { cancelFrames, requestFrames } from "../../../components/shared/frame-loop.ts";
import { Ticker } from "../../../components/shared/ticker.ts";
import { replace } from "../support/page.js";
import { framesRequested, until } from "../support/waiting.js";

describe("the frame loop", () => {
  it("is one loop for two copies of the module, and stops when empty", async () => {
    const copy = await import("../../../components/shared/frame-loop.ts?copy");
    const [first, second] = [() => true, () => true];
    expect(copy.requestFrames).not.to.equal(requestFrames);
    requestFrames(first);
    copy.requestFrames(second);
    expect(await framesRequested(10)).to.be.within(9, 11);
    cancelFrames(first);
    copy.cancelFrames(second);
    expect(await framesRequested()).to.equal(0);
  });

  it("starts at no elapsed time, and counts a long stall as a tenth of a second", async () => {
    const seen = [];
    requestFrames((elapsed) => {
      for (const end = performance.now() + 200; performance.now() < end;);
      return seen.push(elapsed) < 4;
    });
    await until(() => seen.length === 4);
    expect([seen[0], Math.max(...seen)]).to.deep.equal([0, 100]);
  });

  it("reports a callback that throws, drops it, and serves the others", async () => {
    const errors = [];
    let served = 0;
    replace(globalThis, "reportError", (error) => errors.push(error.message));
    requestFrames(() => {
      throw new Error("Broken");
    });
    requestFrames(() => ++served < 3);
    await until(() => served === 3);
    expect(errors).to.deep.equal(["Broken"]);
  });
});

describe("Ticker", () => {
  for (const rate of [30, 60, 144]) {
    it(`plays 60 ticks a second at ${rate} frames a second`, () => {
      replace(performance, "now", () => 0);
      const ticker = new Ticker();
      let ticks = 0;
      for (let frame = 0; frame < rate * 10; frame++) ticker.advance(1000 / rate, () => void ticks++);
      expect(ticks + ticker.alpha).to.be.closeTo(601, 1e-6);
    });
  }

  it("drops the time that slow ticks cannot cover, and never owes it", () => {
    let now = 0;
    replace(performance, "now", () => now);
    const ticker = new Ticker();
    ticker.advance(100, () => void (now += 6));
    expect(now).to.equal(12);
    let ticks = 0;
    ticker.advance(16, () => void ticks++);
    expect(ticks).to.equal(1);
  });
});
