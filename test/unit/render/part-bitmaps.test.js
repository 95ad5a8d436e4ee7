import assert from "node:assert/strict";
import { drawFigure } from "../../../src/render/draw-figure.ts";
import { MOST_BYTES, PartBitmaps } from "../../../src/render/part-bitmaps.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";
import { createBody } from "../../../src/rig/body.ts";
import { createFace } from "../../../src/rig/face.ts";
import { loadCharacter } from "../../../src/rig/load-character.ts";

const { mounted: coder } = await loadCharacter("coder");

/** A bitmap here is the SVG of what was drawn on it. `frame` gives those that it placed. */
function stand() {
  const made = [];
  const bitmaps = new PartBitmaps((width, height, draw) => {
    const pen = new SvgPen();
    draw(pen);
    made.push(4 * width * height);
    return pen.toSvg(width, height);
  });
  const frame = (zoom, ink, face) => {
    const placed = [];
    const pen = Object.assign(new SvgPen(), {
      getTransform: () => ({ a: zoom, b: 0, c: 0, d: zoom, e: 0, f: 0 }),
      setTransform() {},
      drawImage: (image) => placed.push(image),
    });
    drawFigure(pen, coder, { ...createBody(), face: createFace(face) }, ink, 1 / zoom, bitmaps.begin(pen));
    return placed;
  };
  const settled = (...values) => Array.from({ length: 5 }, () => frame(...values)).at(-1);
  return { made, bitmaps, frame, settled };
}

Deno.test("bitmaps are made once, and anew for another ink, expression or zoom", () => {
  const { made, frame, settled } = stand();
  const first = settled(0.1, "red");
  assert.ok(first.length >= 6);
  assert.deepEqual(frame(0.105, "red", { clock: 50, smile: 0.01 }), first);
  assert.equal(made.length, first.length);

  const differing = (placed) => placed.filter((image) => !first.includes(image)).length;
  assert.equal(differing(settled(0.1, "red", { blink: 1 })), 1);
  assert.equal(differing(settled(0.1, "red", { speech: 0.8 })), 1);
  assert.equal(settled(0.1, "red", { tear: 1 }).length, first.length - 1);
  assert.ok(settled(0.1, "blue").every((image) => image.includes("blue") && !image.includes('"red"')));
  const closer = settled(0.15, "red");
  assert.ok(closer.length && differing(closer) === closer.length);
});

Deno.test("the cache stops at its bound, and later makes room for what is drawn then", () => {
  const { made, bitmaps, frame, settled } = stand();
  for (let ink = 0; ink < 50; ink++) settled(0.3, `#${100 + ink}`);
  const pixels = made.reduce((sum, bytes) => sum + bytes);
  assert.ok(pixels > MOST_BYTES / 2 && pixels <= bitmaps.bytes && bitmaps.bytes <= MOST_BYTES);
  assert.equal(frame(0.3, "red").length, 0);
  for (let turn = 0; turn < 12; turn++) settled(0.3, "red");
  assert.ok(frame(0.3, "red").length);
});
