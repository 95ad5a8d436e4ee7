import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DEFAULT_PROPORTIONS, PART_NAMES } from "../../../src/format/figure.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { emptyBox } from "../../../src/math/box.ts";
import { inkBox } from "../../../src/rig/body.ts";
import { DEFAULT_FIGURE, defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { guideBody } from "../../../src/rig/guide.ts";
import { bodyJoints } from "../../../src/rig/joints.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { hipHeight } from "../../../src/rig/stature.ts";
import { upgradeFigure, writeFigure } from "../../../src/rig/write-figure.ts";
import {
  anyFigure,
  anyPart,
  anyPoint,
  assertClose,
  filesIn,
  jsonOf,
  SEEDED,
  textOf,
} from "../../support/format-samples.js";

const open = async (input) => (await readFigure(input)).value;
const withPart = (name, part) => open({ version: "1.5", body_parts: { [name]: part } });

function mountedPoints(figure) {
  const { parts } = mountFigure(figure);
  const pointsOf = ({ shapes }) => shapes.map(({ points }) => points.map(({ x, y }) => [x, y]));
  return Object.fromEntries(PART_NAMES.map((name) => [name, pointsOf(parts[name])]));
}

for (const path of filesIn("test/fixtures/figures", ".stk")) {
  Deno.test(`${path} mounts as expected, before and after saving`, async () => {
    const expected = jsonOf(path.replace(/stk$/, "mounted.json"));
    const figure = await open(textOf(path));
    assertClose(mountedPoints(figure), expected, 1e-6);
    assertClose(mountedPoints(await open(writeFigure(figure))), expected, 1e-6);
  });
}

Deno.test("the guide has the documented joints", () => {
  const joints = bodyJoints(guideBody(DEFAULT_PROPORTIONS), DEFAULT_PROPORTIONS);
  const expected = {
    hips: [0, 0],
    neck: [0, -391.5],
    head: [0, -463.5],
    left_shoulder: [0, -313.2],
    left_elbow: [-180, -313.2],
    right_hand: [360, -313.2],
    left_knee: [-54.26, 192.5],
    right_foot: [108.51, 385],
  };
  for (const [name, [x, y]] of Object.entries(expected)) assertClose(joints[name], { x, y }, 0.005, name);
  assert.equal(hipHeight(DEFAULT_PROPORTIONS), 385);
});

Deno.test("a limb takes its bone's length and keeps its thickness and line width", async () => {
  const size = fc.integer({ min: 1, max: 900 });
  const limb = fc.constantFrom(...PART_NAMES.slice(1));
  await fc.assert(
    fc.asyncProperty(limb, size, size, size, fc.nat(359), async (name, long, thick, bone, rotation) => {
      const [width, height] = name.endsWith("arm") ? [long, thick] : [thick, long];
      const points = [[0, 0], [width, 0], [width, height], [0, height]];
      const figure = await withPart(name, { shapes: [{ points, width: 7 }], rotation });
      for (const key in figure.proportions) figure.proportions[key] = bone;
      const { box, shapes } = mountFigure(figure).parts[name];
      assertClose(box, { left: -thick / 2, right: thick / 2, top: 0, bottom: bone }, 1e-6);
      assert.equal(shapes[0].width, 7);
    }),
    SEEDED,
  );
});

Deno.test("pivot, length and position never matter, whatever they hold", async () => {
  const anything = fc.oneof(anyPoint, fc.jsonValue({ maxDepth: 2 }), fc.double());
  const stale = fc.record({ pivot: anything, length: anything, position: anything });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...PART_NAMES), anyPart, stale, async (name, part, keys) => {
      const plain = mountFigure(await withPart(name, part));
      assert.deepEqual(mountFigure(await withPart(name, { ...part, ...keys })), plain);
    }),
    SEEDED,
  );
});

Deno.test("saving never changes the mount, and what is saved reads back the same", async () => {
  await fc.assert(
    fc.asyncProperty(anyFigure, async (input) => {
      const figure = await open(input);
      const text = writeFigure(figure);
      const saved = await readFigure(text);
      assert.deepEqual(saved, { value: upgradeFigure(figure), warnings: [] });
      assertClose(mountedPoints(saved.value), mountedPoints(figure), 1e-6);
      assert.equal(writeFigure(saved.value), text);
      for (const part of Object.values(saved.value.body_parts)) {
        assert.ok(part.guide_offset && part.pivot && part.position && part.length >= 0);
      }
    }),
    SEEDED,
  );
});

Deno.test("a saved part has the keys that other tools read", async () => {
  const shapes = [{ points: [[0, 0], [0, 99]] }];
  const figure = await withPart("torso", { shapes, guide_offset: [0, -195.75], pivot: [7, 7] });
  const { pivot, length, position } = JSON.parse(writeFigure(figure)).body_parts.torso;
  assert.deepEqual([pivot, length, position], [{ x: 0, y: 49.5 }, 99, { x: 0, y: -245.25 }]);
});

Deno.test('fit "none" keeps a part as placed, but only with an offset', async () => {
  const part = { shapes: [{ points: [[0, 0], [0, 100]] }], fit: "none" };
  const placed = mountedPoints(await withPart("torso", { ...part, guide_offset: [10, -80] }));
  assertClose(placed.torso, [[[-10, 130], [-10, 30]]], 1e-9);
  assertClose(mountedPoints(await withPart("torso", part)).torso, [[[0, 391.5], [0, 0]]], 1e-9);
});

Deno.test("a part's outline has at most 16 discs and holds its ink however it turns", async () => {
  const drawing = fc.array(anyPoint, { minLength: 2, maxLength: 60, size: "max" });
  await fc.assert(
    fc.asyncProperty(drawing, async (points) => {
      const { shapes, outline } = mountFigure(await withPart("head", { shapes: [{ points }] })).parts.head;
      const discs = Array.from({ length: outline.length / 3 }, (_, at) => outline.slice(3 * at, 3 * at + 3));
      assert.ok(discs.length <= 16);
      for (let turn = 0; turn < 6.28; turn += 0.1) {
        const reach = ([x, y, radius]) => x * Math.cos(turn) + y * Math.sin(turn) + radius;
        const ink = Math.max(...shapes[0].points.map(({ x, y }) => reach([x, y, 8])));
        const slack = Math.max(...discs.map(reach)) - ink;
        assert.ok(slack > -1e-6 && slack < 100, `${slack}`);
      }
    }),
    SEEDED,
  );
});

Deno.test("a mounted figure is frozen throughout, and its source is not", async () => {
  const figure = await withPart("torso", { shapes: [{ points: [[0, 0], [0, 9]] }] });
  const mounted = mountFigure(figure);
  assert.throws(() => mounted.parts.torso.shapes[0].points[0].x = 1, TypeError);
  assert.throws(() => mounted.proportions.torso_length = 1, TypeError);
  assert.ok(!Object.isFrozen(figure.proportions) && !Object.isFrozen(figure.body_parts.torso.shapes[0]));
});

Deno.test("the built-in figure is worn just as mounting would have it", () => {
  const rounded = ({ parts }) =>
    JSON.stringify(
      parts,
      (key, value) =>
        key === "outline" ? undefined : typeof value === "number" ? Math.round(value * 1e6) + 0 : value,
    );
  const [worn, mounted] = [defaultMountedFigure(), mountFigure(DEFAULT_FIGURE)];
  assert.equal(rounded(worn), rounded(mounted));
  const bounds = (figure) => Object.values(inkBox(guideBody(figure.proportions), figure, emptyBox()));
  bounds(worn).forEach((side, index) => assert.ok(Math.abs(side - bounds(mounted)[index]) < 1e-6));
});
