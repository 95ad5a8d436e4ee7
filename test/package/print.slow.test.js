// What never came into view, in a PDF and in a screenshot of the whole page; and a deck of reveal.js.

import assert from "node:assert/strict";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { complaintsOf, serveBuilt } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { run, scratchFolder } from "../support/installed-kit.js";

const KIT = `<script type="module" src="/dist/stk.js"></script>`;
const talk = (id, line) => `
  <stk-stage id="${id}" autoplay controls>
    <stk-rig name="Ada" x="-900" color="#f00"></stk-rig><stk-rig name="Bob" x="900"></stk-rig>
    <stk-script>
      <stk-action actor="Ada" type="walk_to" x="-500"></stk-action>
      <stk-action actor="Ada" type="speak">${line}</stk-action>
      <stk-action actor="Bob" type="speak" seconds="600">Pong</stk-action>
    </stk-script>
  </stk-stage>`;
const ARTICLE = `${KIT}<div style="height: 2000px; break-after: page"></div>${talk("stage", "Ping")}
  <stk-rig id="rig" gesture="wave" say="Hello" color="#00f"></stk-rig>`;
const deck = (transition) =>
  `${KIT}<link rel="stylesheet" href="/reveal/reveal.css">
  <div class="reveal"><div class="slides">
    <section>Title</section><section>${talk("next", "Ping")}</section>
    <section><div class="fragment">${talk("fragment", "Later")}</div></section>
    <section></section><section></section><section>${talk("far", "Last")}</section>
  </div></div>
  <script src="/reveal/reveal.js"></script>
  <script>globalThis.started = Reveal.initialize({ transition: "${transition}" })</script>`;

/** How many pixels are red, and how many blue. */
async function countInk(png) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const counts = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] - data[at + 1] > 150) counts[0]++;
    if (data[at + 2] - data[at + 1] > 150) counts[1]++;
  }
  return counts;
}

Deno.test("unseen", async (test) => {
  await using browser = await launchChromium();
  await using site = serveBuilt({ "/dist/": "dist", "/reveal/": "node_modules/reveal.js/dist" }, {
    "/": ARTICLE,
    "/slide": deck("slide"),
    "/fade": deck("fade"),
  });
  using folder = scratchFolder();
  const pdf = join(folder.path, "page.pdf");

  async function open(path, readySelector = "body") {
    const page = await browser.newPage();
    const complaints = complaintsOf(page);
    await page.goto(site.url + path);
    await page.locator(readySelector).first().waitFor({ state: "attached" });
    await page.waitForFunction(() => {
      const stages = [...document.querySelectorAll("stk-stage")];
      return stages.length && stages.every(({ duration }) => duration);
    });
    return Object.assign(page, { complaints });
  }

  async function printedLines(page, options) {
    await page.pdf({ path: pdf, ...options });
    return run(folder.path, "pdftotext", pdf, "-").split(/[\n\f]+/).filter(Boolean);
  }

  await test.step("a stage and a rig below the fold are in a screenshot and a PDF, with their speech", async () => {
    await using page = await open("/");
    for (const text of ["Ping", "Hello"]) {
      await page.locator("[part=bubble-text]", { hasText: text }).waitFor();
    }
    assert.ok(Math.min(...await countInk(await page.screenshot({ fullPage: true }))) > 300);

    const lines = await printedLines(page);
    assert.deepEqual(lines.filter((line) => /Ping|Pong|Hello|0:00/.test(line)), [
      "Ping",
      "Ada: Ping",
      "Bob: Pong",
      "Hello",
    ]);
    const lastPage = /Pages:\s+(\d+)/.exec(run(folder.path, "pdfinfo", pdf))[1];
    run(folder.path, "pdftoppm", "-png", "-singlefile", "-r", "96", "-f", lastPage, pdf, "last");
    assert.ok(Math.min(...await countInk(join(folder.path, "last.png"))) > 300);
    assert.deepEqual([await page.evaluate(() => [stage.mode, stage.time]), page.complaints], [
      ["edit", 0],
      [],
    ]);
  });

  for (const transition of ["slide", "fade"]) {
    await test.step(`in reveal.js with transition "${transition}", a stage starts with its slide or fragment`, async () => {
      await using page = await open(`/${transition}`);
      await page.evaluate(() => globalThis.started.then(() => {}));
      const started = [];
      for (const [id, ...place] of [["next", 1], [null, 2], ["fragment", 2, 0, 0], ["far", 5]]) {
        await page.evaluate((place) => Reveal.slide(...place), place);
        if (id) started.push(id);
        await page.waitForFunction((id) => !id || document.getElementById(id).time > 0.2, id);
        await page.waitForFunction(() =>
          !document.getAnimations().some((each) => each instanceof CSSTransition)
        );
        const playing = await page.locator("stk-stage[mode=play]").evaluateAll((all) =>
          all.map(({ id }) => id)
        );
        assert.deepEqual(playing, started);
      }
      assert.deepEqual(page.complaints, []);
    });
  }

  await test.step("reveal.js prints every slide's stage", async () => {
    // It takes the slides out of the document, and puts them back in pages with a copy for each fragment.
    await using page = await open("/slide?print-pdf", ".pdf-page");
    const lines = await printedLines(page, { preferCSSPageSize: true });
    for (const line of ["Ping", "Later", "Last"]) assert.ok(lines.includes(line), line);
  });
});
