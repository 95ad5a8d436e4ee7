// The GIF encoder, judged by what FFmpeg makes of its files.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inSlices } from "../../../src/engine/slices.ts";
import { GifPalette, TRANSPARENT } from "../../../src/render/export/gif-palette.ts";
import { GifWriter } from "../../../src/render/export/gif-writer.ts";
import { SEEDED } from "../../support/format-samples.js";
import { decode, probe } from "../../support/media.js";

const SIZE = { width: 9, height: 7 };
const PALETTE = [[0, 0, 0], [10, 0, 0], [20, 0, 0], [30, 0, 0]];

function write(frames, fps) {
  const writer = new GifWriter(SIZE, fps);
  for (const frame of frames) writer.add(frame.slice());
  return Buffer.concat(writer.finish(PALETTE));
}

const blank = () => new Uint8Array(SIZE.width * SIZE.height);

Deno.test("every frame comes back as it was given, whatever turns clear", async () => {
  const stroke = fc.tuple(fc.nat(3), fc.nat(62), fc.nat(12));
  await fc.assert(
    fc.property(
      fc.nat(1),
      fc.array(fc.array(stroke, { maxLength: 3 }), { minLength: 1 }),
      (ground, changes) => {
        const picture = blank().fill(ground);
        const frames = changes.map((strokes) => {
          for (const [index, start, length] of strokes) picture.fill(index, start, start + length);
          return picture.slice();
        });
        const decoded = decode(write(frames, 10)).map(({ pixels }) =>
          blank().map((_, at) => pixels[at * 4 + 3] ? pixels[at * 4] / 10 : TRANSPARENT)
        );
        assert.deepEqual(decoded, frames);
      },
    ),
    { ...SEEDED, numRuns: 20 },
  );
});

Deno.test("a rate that is no whole number of hundredths does not drift", () => {
  const { frames, seconds } = probe(write(Array.from({ length: 90 }, blank), 30));
  assert.deepEqual([frames, seconds], [90, 3]);
});

const opaque = (red, green, blue) => 255 << 24 | blue << 16 | green << 8 | red;

async function paletteFor(pixels) {
  const palette = new GifPalette();
  palette.sample(pixels);
  await inSlices(palette.plan());
  return palette;
}

Deno.test("flat colours stay exact among more shades than a GIF holds", async () => {
  const pixels = Int32Array.from(
    { length: 6000 },
    (_, at) => opaque(at * 7 & 255, at * 13 >> 4 & 255, at >> 5),
  );
  pixels.fill(opaque(255, 246, 224), 0, 50).fill(opaque(255, 247, 224), 50, 100).fill(0, 100, 110);
  const palette = await paletteFor(pixels);
  const indices = palette.index(pixels);
  const { entries } = palette;
  assert.ok(entries.length <= 256);
  assert.deepEqual([entries[indices[0]], entries[indices[50]], indices[100]], [[255, 246, 224], [
    255,
    247,
    224,
  ], TRANSPARENT]);
});

Deno.test("an edge keeps a shade that is nearly right, but a flat colour never does", async () => {
  const [paper, cream, edge, darkerEdge] = [255, 240, 120, 102].map((grey) => opaque(grey, grey, grey));
  const flats = [...Array(8).fill(paper), ...Array(8).fill(cream)];
  const before = Int32Array.of(edge, cream, edge, paper, darkerEdge, ...flats);
  const after = Int32Array.of(darkerEdge + 1, paper, opaque(0, 0, 0), paper, darkerEdge, ...flats);
  const palette = await paletteFor(before);
  const indices = palette.index(after, palette.index(before));
  assert.deepEqual([...indices.subarray(0, 3)].map((index) => palette.entries[index][2]), [120, 255, 0]);
});
