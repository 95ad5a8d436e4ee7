// The bundled artwork: clean files that hold together when they move.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { PART_NAMES } from "../../src/format/figure.ts";
import { readFigure } from "../../src/format/read-figure.ts";
import { boneLength } from "../../src/rig/guide.ts";
import { mountFigure } from "../../src/rig/mount.ts";
import { inkCovers, LIMBS, looseParts, walkingBodies } from "../support/joints.js";

const FOLDER = new URL("../../stickmen/", import.meta.url);
const readText = (file) => readFileSync(new URL(file, FOLDER), "utf8");
const names = JSON.parse(readText("index.json")).map(({ name }) => name);

function thicknessAt(shapes, y) {
  return Array.from({ length: 401 }, (_, index) => index - 200).filter((x) => inkCovers(shapes, { x, y }))
    .length;
}

Deno.test("index.json lists every figure", () => {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".stk"));
  assert.deepEqual(names.map((name) => `${name}.stk`).sort(), files.sort());
});

Deno.test("the three samples show the format's versions", () => {
  const [basic, test, placed] = ["basic", "test", "break"].map((name) => JSON.parse(readText(`${name}.stk`)));
  assert.deepEqual([basic.version, test.version, placed.version], ["1.0", "1.1", "1.5"]);
  assert.ok(Object.values(basic.body_parts).every((part) => part.points));
  assert.ok(Object.values(test.body_parts).every((part) => part.shapes.length > 1));
  const parts = Object.values(placed.body_parts);
  assert.ok(parts.some(({ scale }) => scale.x > 1) && parts.some(({ scale }) => scale.y < 0));
  assert.ok(parts.some(({ rotation }) => rotation === 180) && parts.every((part) => part.guide_offset));
});

Deno.test("a limb that has come off its joint is noticed", async () => {
  const { value } = await readFigure(readText("robot.stk"));
  value.body_parts.left_lower_arm.guide_offset.x -= 70;
  const figure = mountFigure(value);
  assert.deepEqual(looseParts(figure, walkingBodies(figure).next().value), ["left_lower_arm"]);
});

for (const name of names) {
  Deno.test(`${name}.stk walks with no gap at a joint and no swollen limb`, async () => {
    const { value, warnings } = await readFigure(readText(`${name}.stk`));
    assert.deepEqual(warnings, []);
    const figure = mountFigure(value);
    for (const body of walkingBodies(figure)) assert.deepEqual(looseParts(figure, body), []);
    for (const limb of LIMBS) {
      const length = boneLength(limb, figure.proportions);
      const thickness = thicknessAt(figure.parts[limb].shapes, length / 2);
      assert.ok(
        thickness >= 12 && thickness < 0.7 * length,
        `${limb} is ${thickness} thick and ${length} long`,
      );
    }
  });

  Deno.test(`${name}.stk outlines every part in the page's ink, so it shows on any background`, async () => {
    const { value } = await readFigure(readText(`${name}.stk`));
    const withoutInk = PART_NAMES.filter((part) =>
      value.body_parts[part].shapes.every((shape) => shape.color)
    );
    assert.deepEqual(withoutInk, []);
  });
}
