// Faces and the marks of moods, as they are drawn.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { EXPRESSIONS } from "../../../src/animation/expressions.ts";
import { moodBody } from "../../../src/animation/mood-body.ts";
import { MOODS } from "../../../src/format/mood.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { emptyBox } from "../../../src/math/box.ts";
import { drawFigure } from "../../../src/render/draw-figure.ts";
import { boxMoodMarks, drawMoodMarks } from "../../../src/render/draw-mood-marks.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";
import { createBody } from "../../../src/rig/body.ts";
import { DEFAULT_FIGURE, defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { createFace, FACE } from "../../../src/rig/face.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { jsonOf, textOf } from "../../support/format-samples.js";

const stickman = defaultMountedFigure();
const faceless = mountFigure({ ...DEFAULT_FIGURE, face: undefined });

function svgOf(draw) {
  const pen = new SvgPen();
  draw(pen);
  return pen.toSvg(100, 100);
}

const paint = (figure, face, pixel = 0) =>
  svgOf((pen) => drawFigure(pen, figure, { ...createBody(), face }, "ink", pixel));
const pointsOf = (svg) =>
  [...svg.matchAll(/ d="([^"]*)"/g)].flatMap(([, path]) =>
    [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y }))
  );

Deno.test("every character but the pictogram has a face, which is different in every expression", async () => {
  for (const { name } of jsonOf("stickmen/index.json")) {
    const { face, parts } = mountFigure((await readFigure(textOf(`stickmen/${name}.stk`))).value);
    assert.equal(!face, name === "basic");
    if (!face) continue;
    const bare = { ...faceless, face: { ...face, layer: 0 } };
    const unmarked = Object.values(EXPRESSIONS).map((look) =>
      look.map((value, at) => at < FACE.sparkle ? value : 0)
    );
    assert.equal(new Set(unmarked.map((look) => paint(bare, look))).size, unmarked.length, name);
    const { left, top, right, bottom } = parts.head.box;
    for (const { x, y } of [...face.eyes, face.mouth]) {
      assert.ok(x > left && x < right && y > top && y < bottom);
    }
  }
});

Deno.test("a figure with no face shows each mood's mark, and nothing of a blink, speech or a fall", () => {
  assert.equal(new Set(MOODS.map((mood) => paint(faceless, EXPRESSIONS[mood]))).size, MOODS.length);
  for (
    const look of [createFace({ blink: 1, speech: 1, gazeX: 1 }), EXPRESSIONS.dazed, EXPRESSIONS.wincing]
  ) {
    assert.equal(paint(faceless, look), paint(faceless, createFace()));
    assert.notEqual(paint(stickman, look), paint(stickman, createFace()));
  }
});

Deno.test("a shape that is over the face is painted after it", () => {
  const svg = paint(mountFigure(jsonOf("test/fixtures/stored/figure-face-1.5.stk")), createFace());
  const [skin, eyes, mouth, moustache] = ["#ffcfa3", "#2b2d42", "#c2255c", "#5d3a2a"].map((color) =>
    svg.indexOf(color)
  );
  assert.ok(skin > 0 && skin < eyes && eyes < mouth && mouth < moustache);
});

Deno.test("a face too small to see is left out", () => {
  assert.equal(paint(stickman, createFace(), 80), paint(faceless, createFace(), 80));
  assert.notEqual(paint(stickman, createFace(), 15), paint(faceless, createFace(), 15));
});

Deno.test("the built-in face stays inside its head, between any two expressions and at any gaze", async () => {
  const anyLook = fc.constantFrom(...Object.values(EXPRESSIONS));
  const unit = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  const head = {
    parts: mountFigure({ ...DEFAULT_FIGURE, body_parts: {} }).parts,
    face: { ...stickman.face, layer: 0 },
  };
  await fc.assert(
    fc.property(anyLook, anyLook, unit, unit, unit, unit, (from, to, fraction, gaze, speech, blink) => {
      const look = from.map((value, at) => at < FACE.sparkle ? value + (to[at] - value) * fraction : 0);
      look[FACE.gazeX] = Math.cos(gaze * 7);
      look[FACE.gazeY] = Math.sin(gaze * 7);
      look[FACE.speech] = speech * 2 - 1;
      look[FACE.blink] = blink;
      const svg = paint(head, look);
      assert.doesNotMatch(svg, /NaN/);
      assert.ok(pointsOf(svg).length > 8 && pointsOf(svg).every(({ x, y }) => Math.hypot(x, y + 72) < 100));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a camera can find room for each mark, whichever way the figure faces", () => {
  for (const mood of MOODS.slice(1)) {
    for (const [mirror, clock] of [[1, 0], [-1, 20], [1, 44]]) {
      const body = { ...moodBody(stickman, mood), mirror };
      body.face[FACE.clock] = clock;
      const box = emptyBox();
      boxMoodMarks(stickman, body, box);
      const points = pointsOf(svgOf((pen) => drawMoodMarks(pen, stickman, body, 0)));
      assert.ok(points.length, mood);
      assert.ok(
        points.every(({ x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom),
        mood,
      );
    }
  }
});
