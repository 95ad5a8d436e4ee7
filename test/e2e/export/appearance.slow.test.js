// What an export takes from its page, and the colours of a transparent video.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { responseFor, serve } from "../../../scripts/serve.ts";
import { launchChromium } from "../../support/chromium.js";
import { exported, openOffline } from "../../support/exporting.js";
import { assertClose } from "../../support/format-samples.js";
import { bundledKit } from "../../support/kit-files.js";
import { cornerOf, decode } from "../../support/media.js";

const FONT = "node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2";
const PAGE = `<!doctype html><script type="module" src="dist/stk.js"></script>
<style>
  @font-face { font-family: "Round Hand"; font-weight: 300 700; src: url("hand.woff2") format("woff2") }
  @font-face { font-family: "Round Hand"; font-style: italic; src: url("hand.woff2") }
  stk-stage {
    --stk-bubble-font: "Round Hand", serif; --stk-bubble-font-size: 2rem;
    --stk-bubble-color: #00f; --stk-bubble-background: #ff0;
  }
</style>
<stk-stage view="-1000 -1700 2000 1800" duration="1"><stk-rig color="#fc8" say="Hello there"></stk-rig></stk-stage>`;

/** The indexes of the pixels that are near a colour. */
function pixelsLike({ pixels }, color) {
  return Array.from({ length: pixels.length / 4 }, (_, index) => index)
    .filter((index) => color.every((value, channel) => Math.abs(pixels[4 * index + channel] - value) < 60));
}

Deno.test({ name: "an export's appearance", sanitizeOps: false, sanitizeResources: false }, async (test) => {
  const files = new Map([...await bundledKit("stk", "/dist"), ["/a.html", PAGE], [
    "/hand.woff2",
    readFileSync(FONT),
  ]]);
  await using server = serve(({ url }) => responseFor(url, files.get(new URL(url).pathname) ?? ""));
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${server.url}/a.html`);
  await page.evaluate(() => customElements.whenDefined("stk-stage"));
  const film = { from: 0.5, to: 0.6, fps: 10, background: "white" };
  const [BLUE, YELLOW] = [[0, 0, 255], [255, 255, 0]];
  const picture = async (format, options) =>
    decode((await exported(page, format, { ...film, ...options })).bytes)[0];

  await test.step("a transparent WebM has straight colour, also at the edges of lines", async () => {
    assertClose(cornerOf(await picture("webm", { background: "#10c04080" })), [0x10, 0xc0, 0x40, 0x80], 4);
    const frame = await picture("webm", { background: "transparent", width: 400 });
    // The legs, which are between the bubble and the ground.
    const legs = frame.pixels.subarray(4 * 400 * 280, 4 * 400 * 325);
    const edge = Array.from(
      { length: legs.length / 4 },
      (_, index) => [...legs.subarray(4 * index, 4 * index + 4)],
    )
      .filter(([, , , alpha]) => alpha > 40 && alpha < 200);
    assert.ok(edge.length > 50);
    const mean = (channel) => edge.reduce((sum, pixel) => sum + pixel[channel], 0) / edge.length;
    assertClose([0, 1, 2].map(mean), [0xff, 0xcc, 0x88], 8);
  });

  await test.step("bubbles in pictures and films have the stage's colours, size and typeface", async () => {
    const png = await picture("png");
    const [ink, fill] = [pixelsLike(png, BLUE), pixelsLike(png, YELLOW)];
    assert.ok(ink.length > 500 && fill.length > 5000);
    for (const format of ["gif", "webm"]) {
      assertClose(pixelsLike(await picture(format), YELLOW).length / fill.length, 1, 0.15, format);
    }
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...values) {
        globalThis.written = [this.font, this.getTransform().a];
        fillText.apply(this, values);
      };
    });
    await picture("png");
    assert.deepEqual(await page.evaluate(() => written), ['16px "Round Hand", serif', 2]);
  });

  await test.step("an SVG and a page carry the one face that they use, and show it offline", async () => {
    const svg = String((await exported(page, "svg", film)).bytes);
    assert.equal(svg.match(/@font-face/g).length, 1);
    const html = (await exported(page, "html", { background: "black" })).bytes;
    for (const file of [new TextEncoder().encode(svg), html]) {
      await openOffline(browser, file, {}, async (viewer) => {
        const words = viewer.locator("text, [part=bubble-text]").first();
        await words.waitFor();
        const shown = await words.evaluate(async (element) => {
          const { fontFamily, fontSize, fill, color } = getComputedStyle(element);
          const [face] = await document.fonts.load(`16px ${fontFamily}`);
          const isSvg = element instanceof SVGElement;
          return [face.status, parseFloat(fontSize) * (isSvg ? element.getCTM().a : 1), isSvg ? fill : color];
        });
        assert.deepEqual(shown, ["loaded", 32, "rgb(0, 0, 255)"]);
      });
    }
  });
});
