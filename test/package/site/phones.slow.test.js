// The site's editor and director on small screens, and the ways from one to the other.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { demoSite } from "../../support/demo-site.js";

const SCREENS = [[390, 720], [320, 568], [720, 390], [700, 360], [568, 320], [1140, 700]];
const BARS = ".panel.bar:visible, .side:visible, stk-timestamp-badge, stk-controls, .intro .primary";

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

describe("the site's tools", () => {
  const site = demoSite();
  const phone = { hasTouch: true, isMobile: true, reducedMotion: "reduce" };
  const command = (id) => site.page.locator(`[data-command=${id}]`);

  for (const path of ["editor.html", "director.html"]) {
    it(`${path} fits a phone either way up, with no bar over another`, async () => {
      const page = await site.open(path, phone);
      await command("main-menu").waitFor();
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        const size = await page.evaluate(
          () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
        );
        assert.deepEqual(size, [width, height]);
        const bars = await page.locator(BARS).evaluateAll((all) =>
          all.map((bar) => ({
            name: bar.className || bar.localName,
            ...bar.getBoundingClientRect().toJSON(),
          }))
        );
        assert.ok(bars.length >= 5);
        const faults = bars.flatMap((bar, index) => [
          ...bar.left < 0 || bar.top < 0 || bar.right > width || bar.bottom > height
            ? [`${bar.name} is cut off`]
            : [],
          ...bars.slice(0, index).filter((other) => overlap(bar, other)).map(({ name }) =>
            `${bar.name} is over ${name}`
          ),
        ]);
        assert.deepEqual(faults, [], `at ${width} × ${height}`);
      }
    });
  }

  it("takes an unfinished polyline on stage, and keeps what is done there as recent work", async () => {
    const page = await site.open("editor.html", { ...phone, viewport: { width: 390, height: 720 } });
    await command("start-menu").tap();
    await command("start-blank").tap();
    await page.locator("#use-on-stage").tap();
    await page.locator("#notice").getByText("Draw a figure first").waitFor();
    await command("polyline").tap();
    for (const [x, y] of [[170, 260], [200, 230], [230, 260]]) await page.touchscreen.tap(x, y);
    await page.locator("#use-on-stage").tap();
    await page.waitForURL(/director/);
    await command("main-menu").tap();
    const { figures } = await page.locator("stk-stage").evaluate((stage) => stage.scene);
    assert.ok(Object.values(figures.mine.body_parts).some(({ shapes }) => shapes.length));

    await command("scene").tap();
    await page.locator("[name=title]").fill("Half typed");
    await page.goto(`${site.url}director.html`);
    await command("main-menu").tap();
    await command("recent-0").getByText("Half typed").tap();
    await site.until(() => document.querySelector("stk-stage").scene.figures?.mine);
  });
});
