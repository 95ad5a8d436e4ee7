import assert from "node:assert/strict";
import * as fc from "fast-check";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { boxesOverlap } from "../../../src/math/box.ts";
import { placeBubbles } from "../../../src/render/bubble-layout.ts";
import { pageText, turnPage } from "../../../src/render/text-pages.ts";
import { textsOf } from "../../support/svg-texts.js";
import { actor, sceneOf, speak } from "../engine/scenes.js";

/** The pages as they come, in a room of so many characters at each moment. */
function pagesOf(text, roomAt) {
  const pages = [];
  for (let step = 0; step <= text.length; step++) {
    const page = turnPage(text, step / text.length, ({ length }) => length <= roomAt(step), pages.at(-1));
    if (page !== pages.at(-1)) pages.push(page);
  }
  return pages;
}

Deno.test("pages fit and skip nothing, even while the room changes", async () => {
  const piece = fc.constantFrom("a ", "word ", "End. ", "so, ", "\n", "猫", "。", "👨‍👩‍👧", "x".repeat(70));
  const room = fc.integer({ min: 22, max: 60 });
  await fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 30 }), room, room, (pieces, first, second) => {
      const text = pieces.join("");
      let shown = 0;
      for (const page of pagesOf(text, (step) => step < text.length / 2 ? first : second)) {
        assert.ok(page.from <= shown && pageText(text, page).length <= Math.max(first, second));
        assert.doesNotMatch(pageText(text, page), /^\u200d|\u200d$/);
        shown = page.to;
      }
      assert.equal(shown, text.length);
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a page ends with a sentence where it can, and the last is no stray word", () => {
  const split = (text) => pagesOf(text, () => 40).map((page) => pageText(text, page));
  assert.deepEqual(split("Take my public key. It can only lock things up."), [
    "Take my public key.",
    "It can only lock things up.",
  ]);
  assert.deepEqual(split("one two three four five six seven eight nine"), [
    "one two three four five",
    "six seven eight nine",
  ]);
});

Deno.test("stills of a long timed line show every word between them, at 13 px, inside the picture", async () => {
  const words = Array.from({ length: 60 }, (_, index) => `word${index}`);
  const scene = sceneOf([actor("ada", -1600, [speak(words.join(" "), { seconds: 3 })]), actor("bob", 1600)]);
  const seen = new Set();
  for (let at = 0.2; at < 3; at += 0.25) {
    const texts = textsOf(await renderSvg(scene, { width: 360, at }));
    assert.ok(texts.length < 6);
    for (const { text, size, box } of texts) {
      assert.ok(size >= 13 && box.left >= 0 && box.right <= 360 && box.top >= 0 && box.bottom <= 180);
      for (const word of text.split(" ")) seen.add(word);
    }
  }
  assert.deepEqual([...seen], words);
});

Deno.test("two who speak at once on a phone share the room over their heads", () => {
  const bubbles = [130, 230].map((x) => ({
    speaker: { id: `${x}`, x, y: 130, radius: 12, facing: Math.sign(180 - x), speech: null },
    width: 160,
    height: 70,
    place: -1,
  }));
  placeBubbles(bubbles, bubbles.map(({ speaker }) => speaker), { left: 0, top: 0, right: 360, bottom: 240 });
  const boxes = bubbles.map(({ x, y }) => ({ left: x, top: y, right: x + 160, bottom: y + 70 }));
  assert.ok(!boxesOverlap(...boxes) && boxes.every(({ bottom }) => bottom < 118));
});
