import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SPEECH_VARIANTS } from "../../../src/format/action.ts";
import { boxesOverlap } from "../../../src/math/box.ts";
import { drawBubbles } from "../../../src/render/bubble-draw.ts";
import { placeBubbles } from "../../../src/render/bubble-layout.ts";
import { isRightToLeft, wrapText } from "../../../src/render/bubble-text.ts";
import { PLAIN_PALETTE } from "../../../src/render/pen.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";

const BOUNDS = { left: 0, top: 0, right: 640, bottom: 360 };
const SEEDED = { seed: 1, numRuns: 300 };
const speaker = (more) => ({ id: "ada", x: 300, y: 250, radius: 20, facing: 1, speech: null, ...more });
const boxOf = ({ x, y, width, height }) => ({ left: x, top: y, right: x + width, bottom: y + height });
const faceBox = ({ x, y, radius }) =>
  boxOf({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });

function draw(speakers) {
  const pen = new SvgPen();
  drawBubbles(pen, speakers, BOUNDS, PLAIN_PALETTE);
  return pen.toSvg(640, 360);
}

Deno.test("two bubbles stay in view, off both faces and off each other, wherever the speakers stand", async () => {
  const between = (min, max) => fc.integer({ min, max });
  const bubble = fc.record({
    speaker: fc.record({ x: between(0, 640), y: between(0, 360), facing: fc.constantFrom(1, -1) }).map(
      speaker,
    ),
    width: between(40, 200),
    height: between(30, 70),
    place: between(-1, 9),
  });
  await fc.assert(
    fc.property(bubble, bubble, (first, second) => {
      const bubbles = [first, second];
      const faces = bubbles.map(({ speaker }) => speaker);
      placeBubbles(bubbles, faces, BOUNDS);
      const boxes = bubbles.map(boxOf);
      assert.ok(!boxesOverlap(...boxes));
      for (const box of boxes) {
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= 640 && box.bottom <= 360);
        assert.ok(!faces.some((face) => boxesOverlap(box, faceBox(face))));
      }
    }),
    SEEDED,
  );
});

Deno.test("a bubble does not flit between places as its speaker sways at an edge", () => {
  for (let x = 0; x < 120; x += 3) {
    const bubble = { speaker: speaker(), width: 150, height: 40, place: -1 };
    const places = Array.from({ length: 8 }, (_, sway) => {
      bubble.speaker.x = x + sway % 2 * 6;
      placeBubbles([bubble], [bubble.speaker], BOUNDS);
      return bubble.place;
    });
    assert.equal(new Set(places.slice(2)).size, 1);
  }
});

Deno.test("wrapping loses no character and overfills no line", async () => {
  const length = (text) => [...new Intl.Segmenter().segment(text)].length;
  const piece = fc.constantFrom(
    "a",
    "word",
    "averyveryverylongword",
    " ",
    "\n",
    "猫",
    "。",
    "「",
    "👨‍👩‍👧",
    "é",
    "(",
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), fc.integer({ min: 2, max: 20 }), (pieces, width) => {
      const text = pieces.join("");
      const lines = wrapText(text, width, length);
      assert.equal(lines.join("").replace(/\s/g, ""), text.replace(/\s/g, ""));
      assert.ok(lines.every((line) => length(line) <= width && !/^\u200d|\u200d$/.test(line)));
    }),
    SEEDED,
  );
});

Deno.test("lines break between words, and never before CJK punctuation", () => {
  const wrap = (text, width) => wrapText(text, width, ({ length }) => length);
  assert.deepEqual(wrap("one two three\nfour", 8), ["one two", "three", "four"]);
  assert.deepEqual(wrap("猫である。名前", 4), ["猫で", "ある。", "名前"]);
  assert.deepEqual(wrap("他说「你好」，我们走", 5), ["他说", "「你好」，", "我们走"]);
  assert.deepEqual(wrap("ฉันชอบกินข้าว", 8), ["ฉันชอบ", "กินข้าว"]);
  assert.deepEqual(wrap("hi👨‍👩‍👧👍🏽!", 10), ["hi👨‍👩‍👧", "👍🏽!"]);
  assert.deepEqual(wrap("at 3:45 ¿qué? (a/b) 1\u00a0km", 6), ["at", "3:45", "¿qué?", "(a/b)", "1\u00a0km"]);
  assert.deepEqual(["1. שלום hi", "hi שלום"].map(isRightToLeft), [true, false]);
});

Deno.test("each variant has its own outline, the same every time", () => {
  const pictures = () =>
    SPEECH_VARIANTS.map((variant) => draw([speaker({ speech: { text: "Hi", variant } })]));
  assert.equal(new Set(pictures()).size, 3);
  assert.deepEqual(pictures(), pictures());
});

Deno.test("a still holds all of 2,000 characters, inside the picture", () => {
  const svg = draw([speaker({ speech: { text: "word ".repeat(400), variant: "say" } })]);
  assert.equal(svg.match(/word/g).length, 400);
  for (const [, y, top] of svg.matchAll(/<text x="[^"]*" y="([^"]*)" transform="matrix\(.* (\S+)\)"/g)) {
    assert.ok(Number(y) + Number(top) > 0 && Number(y) + Number(top) < 230);
  }
  assert.ok(svg.match(/<text x="[^"]*" y="[^"]*" transform="matrix/g).length > 10);
});
