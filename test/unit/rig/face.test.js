// A figure's `face`: how it is read and mounted.

import assert from "node:assert/strict";
import { readFigure } from "../../../src/format/read-figure.ts";
import { buildOf } from "../../../src/rig/build.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { writeFigure } from "../../../src/rig/write-figure.ts";
import { jsonOf } from "../../support/format-samples.js";

const sample = () => jsonOf("test/fixtures/stored/figure-face-1.5.stk");
const read = (figure) => readFigure(JSON.stringify(figure));
const rounded = ({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0];

Deno.test("a face is mounted with the head's drawing, behind the shapes that ask for that", () => {
  const figure = mountFigure(sample());
  assert.deepEqual(figure.face.eyes.map(rounded), [[-10, -92], [50, -92]]);
  assert.deepEqual(rounded(figure.face.mouth), [20, -22]);
  assert.deepEqual(figure.parts.head.shapes.map(({ closed }) => closed), [true, false]);
  assert.equal(figure.face.layer, 1);
  assert.deepEqual([buildOf(figure).eyes, buildOf(figure).mouth], [figure.face.eyes, figure.face.mouth]);
});

Deno.test("a face follows a head that is mirrored and scaled, and its back eye stays first", () => {
  const figure = sample();
  figure.body_parts.head.scale = { x: -2, y: 1 };
  const { eyes, across, size } = mountFigure(figure).face;
  assert.deepEqual([eyes.map(rounded), rounded(across), size], [[[-100, -92], [20, -92]], [1, 0], 24]);
});

Deno.test("a figure with no features mounts no face, and keeps the order of its shapes", () => {
  for (const face of [undefined, { color: "red" }]) {
    const figure = mountFigure({ ...sample(), face });
    assert.deepEqual(Object.keys(figure), ["proportions", "parts"]);
    assert.deepEqual(figure.parts.head.shapes.map(({ closed }) => closed), [false, true]);
  }
});

Deno.test("a face may be typed loosely", async () => {
  const face = { "Left Eye": "90 80", "right-eye": [150, 80], mouth: null, size: "24", style: "Screen" };
  const { value, warnings } = await read({ ...sample(), face });
  const clean = { left_eye: { x: 90, y: 80 }, right_eye: { x: 150, y: 80 }, size: 24, style: "screen" };
  assert.deepEqual([value.face, warnings], [clean, []]);
});

Deno.test("a fault in a face is named with its place", async () => {
  await assert.rejects(read({ ...sample(), face: { size: 0 } }), /face\.size.*more than 0/);
  await assert.rejects(read({ ...sample(), face: { mouth: { x: 1 } } }), /face\.mouth\.y.*missing/);
  const { warnings } = await read({ ...sample(), face: { mouht: [1, 2], style: "shiney" } });
  assert.match(warnings.map(({ message }) => message).join("\n"), /face\.style.*shiny/);
});

Deno.test("another tool's `face` is kept, and the figure opens without one", async () => {
  const { value, warnings } = await read({ ...sample(), face: "smiley.png" });
  assert.match(warnings[0].message, /face.*"smiley.png".*no face is drawn/);
  assert.equal(mountFigure(value).face, undefined);
  assert.equal(JSON.parse(writeFigure(value)).face, "smiley.png");
});
