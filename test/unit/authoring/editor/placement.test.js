import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  changePart,
  mirrorLimb,
  seatOnJoint,
  setFitted,
} from "../../../../src/authoring/editor/part-actions.ts";
import { flipPart } from "../../../../src/authoring/editor/part-edits.ts";
import { addShapes } from "../../../../src/authoring/editor/shape-actions.ts";
import { PART_NAMES } from "../../../../src/format/figure.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { DEFAULT_FIGURE } from "../../../../src/rig/default-figure.ts";
import { mountFigure } from "../../../../src/rig/mount.ts";
import { writeFigure } from "../../../../src/rig/write-figure.ts";
import {
  anyFigure,
  anyPoint,
  assertClose,
  filesIn,
  SEEDED,
  textOf,
} from "../../../support/format-samples.js";
import { pairs, shownOnGuide, sitDown, wornInGuidePose } from "./hand.js";

const open = async (input) => (await readFigure(input)).value;
const saved = (session) => open(writeFigure(session.figure));
const anyName = fc.constantFrom(...PART_NAMES);
const anyPath = fc.array(anyPoint.map(({ x, y }) => [x, y]), { minLength: 2, maxLength: 5 });

Deno.test("the assembly is where the rig wears any figure, fitted or not, within 0.01", async () => {
  await fc.assert(
    fc.asyncProperty(anyFigure, async (input) => {
      const figure = await open(input);
      assertClose(shownOnGuide(sitDown(figure).session), wornInGuidePose(figure), 0.01);
    }),
    SEEDED,
  );
});

Deno.test("after any work with the tools, the saved file is worn as the assembly shows it", async () => {
  const anyTool = fc.constantFrom(
    "pencil",
    "line",
    "rectangle",
    "ellipse",
    "select",
    "points",
    "parts",
    "eraser",
    "proportions",
  );
  await fc.assert(
    fc.asyncProperty(
      anyFigure,
      fc.array(fc.tuple(anyTool, anyPath), { maxLength: 8 }),
      async (input, strokes) => {
        const { session, draw, news } = sitDown(await open(input));
        const start = session.figure;
        for (const [tool, path] of strokes) draw(tool, path);
        assertClose(wornInGuidePose(await saved(session)), shownOnGuide(session), 0.01);
        assert.ok(news.commits <= strokes.length, "one step a gesture");
        while (session.history.canUndo) session.undo();
        assert.equal(session.figure, start);
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("a shape added to any part lands where it was put, and moves nothing else", async () => {
  await fc.assert(
    fc.asyncProperty(anyFigure, anyName, anyPath, async (input, name, path) => {
      const figure = await open(input);
      const { session } = sitDown(figure);
      addShapes(session, name, [{ points: path.map(([x, y]) => ({ x, y })), closed: false }]);
      const expected = wornInGuidePose(figure);
      expected[name].push(path);
      assertClose(wornInGuidePose(await saved(session)), expected, 0.05);
    }),
    SEEDED,
  );
});

Deno.test("zoom, pan and the size of the window never change what is saved", async () => {
  const anyView = fc.record({
    zoom: fc.double({ min: 0.2, max: 8, noNaN: true }),
    pan: fc.integer({ min: -900, max: 900 }),
  });
  const anyStroke = fc.tuple(fc.constantFrom("pencil", "line", "rectangle", "ellipse"), anyPath)
    // Whether a few pixels are a click or a drag does depend on the zoom.
    .filter(([, [first, second]]) => Math.hypot(first[0] - second[0], first[1] - second[1]) > 20);
  await fc.assert(
    fc.property(
      fc.array(anyStroke, { minLength: 1, maxLength: 4 }),
      anyView,
      anyView,
      (strokes, ...views) => {
        const [first, second] = views.map((view) => {
          const { session, draw } = sitDown(undefined, view);
          session.setView({ snap: false });
          for (const [tool, path] of strokes) draw(tool, path);
          return writeFigure(session.figure);
        });
        assert.equal(first, second);
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("open and save keeps the mount of every sample and bundled figure", async () => {
  for (const path of [...filesIn("test/fixtures/figures", ".stk"), ...filesIn("stickmen", ".stk")]) {
    const figure = await open(textOf(path));
    const file = await saved(sitDown(figure).session);
    assertClose(wornInGuidePose(file), wornInGuidePose(figure), 1e-6, path);
  }
});

Deno.test("unknown keys outlive drawing, point editing and placing", async () => {
  const shape = { points: [{ x: 0, y: 0, pressure: 0.5 }, { x: 0, y: -300 }], brush: "ink" };
  const body_parts = { torso: { shapes: [shape], layer: 3 } };
  const { session, draw } = sitDown(
    await open({ version: "1.4", author: "me", proportions: { tail: 7 }, body_parts }),
  );
  draw("line", [[20, -100], [20, -200]]);
  draw("points", [[0, 0], [-40, 30]]);
  draw("parts", [[20, -150], [80, -150]]);
  draw("proportions", [[0, -391.5], [0, -420]]);
  const file = JSON.parse(writeFigure(session.figure));
  const { layer, shapes: [{ brush, points }] } = file.body_parts.torso;
  assert.deepEqual([file.author, file.proportions.tail, layer, brush, points[0].pressure], [
    "me",
    7,
    3,
    "ink",
    0.5,
  ]);
  assert.deepEqual([points[0].x, file.proportions.torso_length], [-40, 420]);
});

Deno.test("a mirrored limb is the mirror image of any limb, and mirroring back changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(anyFigure, fc.constantFrom("arm", "leg"), async (input, limb) => {
      const { session } = sitDown(await open(input));
      const before = wornInGuidePose(session.figure);
      mirrorLimb(session, `left_upper_${limb}`);
      const after = wornInGuidePose(await saved(session));
      mirrorLimb(session, `right_lower_${limb}`);
      for (const half of [`upper_${limb}`, `lower_${limb}`].filter((half) => before[`left_${half}`].length)) {
        const image = before[`left_${half}`].map((shape) => shape.map(([x, y]) => [-x, y]));
        assertClose(after[`right_${half}`], image, 1e-6);
        assertClose(wornInGuidePose(session.figure)[`left_${half}`], before[`left_${half}`], 1e-6);
      }
    }),
    SEEDED,
  );
});

Deno.test("a leg drawn along the slanted guide is stored upright, and stays put when fitted", () => {
  const { session, draw } = sitDown();
  draw("line", [[0, 0], [-54, 192]]);
  const { rotation, fit, shapes } = session.figure.body_parts.left_upper_leg;
  assertClose(rotation, 15.74, 0.01);
  assert.equal(fit, "none");
  assertClose(pairs(shapes[0]), [[0, 0], [0, 200]], 0.01);
  const placed = wornInGuidePose(session.figure);
  setFitted(session, "left_upper_leg", true);
  assertClose(wornInGuidePose(session.figure), placed, 0.01);
});

Deno.test("a part drawn by itself is fitted to its bone, however short it is drawn", () => {
  const { session, draw, shapesOf } = sitDown();
  session.setView({ target: "right_upper_arm", alone: true });
  draw("line", [[0, -313.2], [60, -313.2]]);
  assertClose(pairs(shapesOf("right_upper_arm")[0]), [[0, -313.2], [60, -313.2]], 0.01);
  assertClose(pairs(mountFigure(session.figure).parts.right_upper_arm.shapes[0]), [[0, 0], [0, 180]], 0.01);
});

Deno.test("fitting stays on for an edit that it would not undo, and goes off, with word, for one that it would", () => {
  const { session, draw, drag, news } = sitDown(DEFAULT_FIGURE);
  const fit = () => session.figure.body_parts.right_lower_arm.fit;
  draw("parts", [[270, -313], [270, -280]]);
  changePart(session, (part) => flipPart(part, "x"));
  assert.deepEqual([fit(), news.unfitted], [undefined, []]);
  drag([[360, -280], [420, -280]]);
  assert.deepEqual([fit(), news.unfitted], ["none", ["right_lower_arm"]]);
  assertClose(shownOnGuide(session).right_lower_arm[0], [[420, -280.2], [180, -280.2]], 0.01);
});

Deno.test("a dragged part snaps to its joint, unless Ctrl is held, and can be put back on it", () => {
  const { session, draw, drag } = sitDown(DEFAULT_FIGURE);
  const home = shownOnGuide(session);
  draw("parts", [[-270, -313], [-270, -200], [-266, -310]]);
  assertClose(shownOnGuide(session), home, 1e-6);
  drag([[-270, -313], [-266, -310]], { command: true });
  assertClose(shownOnGuide(session).left_lower_arm[0][0], [-176, -310.2], 1e-6);
  seatOnJoint(session);
  assertClose(shownOnGuide(session), home, 1e-6);
});
