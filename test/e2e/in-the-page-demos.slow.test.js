// The demo's docs tour and blog post, read as a visitor would, under a strict CSP.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { textOf } from "../support/format-samples.js";
import { strictSite } from "../support/strict-site.js";
import { untilTourStep } from "../support/tour-steps.js";

const FILES = ["docs-tour.html", "docs-tour.css", "docs-tour.js", "blog.html", "blog.css"];
const SCREENS = {
  "a desktop": { viewport: { width: 1200, height: 750 } },
  "a dark phone": {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
};

describe("the demos of stickmen in the page", () => {
  const site = strictSite("stk");
  const { until } = site;
  for (const name of FILES) site.serve(`/${name}`, textOf(`demo/${name}`));
  site.serve("/stickmen/robot.stk", textOf("stickmen/robot.stk"));
  site.serve("/dist/stk.js", `import "/kit/stk.js";`);
  site.serve("/axe.js", textOf("node_modules/axe-core/axe.min.js"));

  async function visit(path, screen) {
    const page = await site.open("", { scripts: [], ...screen });
    await page.addInitScript(() => {
      for (const name of ["stk-warning", "stk-error"]) {
        addEventListener(name, ({ detail }) => console.error(detail.message), true);
      }
      globalThis.finished = [];
      addEventListener("stk-action-finished", ({ detail }) => finished.push(detail), true);
    });
    await page.goto(site.origin + path);
    return page;
  }

  async function assertSound(page) {
    const found = await page.evaluate(async () => {
      await import("/axe.js");
      const { violations } = await axe.run({ preload: false });
      const overflow = document.documentElement.scrollWidth - document.documentElement.clientWidth;
      return [overflow, violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))];
    });
    assert.deepEqual(found, [0, []], "sideways scrolling, and what axe finds");
  }

  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`leads the reader through the docs page, and again when asked, on ${name}`, async () => {
      const page = await visit("/docs-tour.html", screen);
      const steps = [
        { words: "Shall I", press: "Next" },
        { words: "a folder", target: "#files", heading: "#folder", press: "Next" },
        { words: "only line", target: "#publish-line", heading: "#configure", press: "Next" },
        { words: "Your turn", target: "#deploy", heading: "#publish", press: "Publish preview" },
        { words: "did it", target: "#status", heading: "#publish", press: "Done" },
      ];
      for (const [index, { press, ...step }] of steps.entries()) {
        await untilTourStep(page, { ...step, count: `${index + 1} of 5` });
        if (index === 2) await assertSound(page);
        await page.getByRole("button", { name: press })[screen.hasTouch ? "tap" : "click"]();
      }
      await page.locator("#again").click();
      await untilTourStep(page, { words: "Shall I", count: "1 of 5" });
    });

    it(`walks down the headings, circles a line, waits for the button and cheers, on ${name}`, async () => {
      const page = await visit("/docs-tour.html", screen);
      await page.locator("#walk").dispatchEvent("click");
      await page.evaluate(() => guide.speed = 3);
      const press = (button) => screen.hasTouch ? button.tap() : button.click();
      const next = page.getByRole("button", { name: "Next" });

      async function untilStep(words, platform) {
        await page.locator("[part=bubble-text]", { hasText: words }).waitFor();
        await until((platform) => {
          const box = (part) => guide.shadowRoot.querySelector(`[part~=${part}]`).getBoundingClientRect();
          const { top } = document.querySelector(platform).getBoundingClientRect();
          return Math.abs(box("grip").bottom - top) < 12 && box("grip").bottom < innerHeight &&
            box("bubble").top >= 0 && box("bubble").bottom <= box("grip").top;
        }, platform);
      }

      await untilStep("Shall I", "#start");
      await press(next);
      await untilStep("a folder", "#folder");
      await (screen.hasTouch ? press(next) : page.keyboard.press("Enter"));
      await untilStep("only line", "#config");
      const line = await page.locator("#publish-line").boundingBox();
      const circle = await page.locator("[data-stk-mark] path").first().boundingBox();
      assert.ok(circle.x < line.x && circle.x + circle.width > line.x + line.width);
      assert.ok(Math.abs(circle.y + circle.height / 2 - line.y - line.height / 2) < 8);
      await assertSound(page);
      await press(next);
      await untilStep("Your turn", "#console");
      await until((time) => guide.time > time + 5, await page.evaluate(() => guide.time));
      assert.equal(await page.locator("[part=bubble-text]").textContent(), "Your turn: press the button.");
      await press(page.locator("#deploy"));
      await until(() => finished.some(({ action }) => action.name === "cheer"));
      assert.equal(await page.locator("#status").textContent(), "Preview 1 is ready.");
      assert.deepEqual(await page.evaluate(() => finished.filter(({ result }) => result !== "done")), []);

      await press(page.locator("#walk"));
      await untilStep("Shall I", "#start");
      assert.equal(await page.locator("[data-stk-mark]").count(), 0);
    });

    it(`tells the blog's story as the wheel turns, and takes it back, on ${name}`, async () => {
      const page = await visit("/blog.html", screen);
      await until(() => trip.duration > 0);
      await page.mouse.move(180, 150);

      /** Turns the wheel until the scene is at an end, and gives what was said on the way. */
      async function read(pixels, end) {
        const said = new Set();
        for (let turns = 0; await page.evaluate(() => trip.time) !== end; turns++) {
          assert.ok(turns < 100, "the scene never got there");
          const before = await page.evaluate(() => scrollY);
          await page.mouse.wheel(0, pixels);
          await until((before) => scrollY !== before && trip.snapshot().time === trip.time, before);
          for (const { speech } of Object.values(await page.evaluate(() => trip.snapshot().objects))) {
            if (speech) said.add(speech);
          }
        }
        return [...said];
      }

      const story = ["One logo, coming up.", "Nothing here.", "200 OK", "I’ll leave a copy.", "Got it!"];
      assert.deepEqual(await read(80, await page.evaluate(() => trip.duration)), story);
      assert.deepEqual(await read(-80, 0), story.toReversed());
      await assertSound(page);
    });
  }
});
