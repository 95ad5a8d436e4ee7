import assert from "node:assert/strict";
import {
  deleteSelection,
  nudge,
  selectNeighbour,
} from "../../../../src/authoring/editor/keyboard-actions.ts";
import { splitSegment } from "../../../../src/authoring/editor/point-actions.ts";
import {
  addShapes,
  copySelected,
  paste,
  reassignSelected,
  reorderSelected,
  restyle,
  stampShape,
} from "../../../../src/authoring/editor/shape-actions.ts";
import { PART_NAMES } from "../../../../src/format/figure.ts";
import { MAX_POINTS } from "../../../../src/format/limits.ts";
import { boxAround } from "../../../../src/math/box.ts";
import { DEFAULT_FIGURE } from "../../../../src/rig/default-figure.ts";
import { assertClose } from "../../../support/format-samples.js";
import { arc, pairs, sitDown } from "./hand.js";

/** Three lines on the torso, told apart by their widths. */
function threeLines() {
  const hand = sitDown();
  for (const [index, x] of [-30, 0, 30].entries()) {
    restyle(hand.session, { width: index + 1 });
    hand.draw("line", [[x, -100], [x, -200]]);
  }
  return { ...hand, widths: () => hand.shapesOf("torso").map(({ width }) => width) };
}

Deno.test("a stickman in four strokes fills all ten parts, cut at the joints", () => {
  const { drag, drawnParts, shapesOf, news } = sitDown();
  drag(arc(0, -463, 100));
  drag([[0, -363], [0, 0]]);
  drag([[-360, -313], [360, -313]]);
  drag([[-108, 385], [0, 0], [108, 385]]);
  assert.deepEqual([drawnParts(), news.commits], [[...PART_NAMES], 4]);
  assertClose(pairs(shapesOf("left_upper_arm")[0]), [[-180, -313], [0, -313]], 3);
  assertClose(pairs(shapesOf("right_lower_leg")[0]), [[54, 192], [108, 385]], 3);
});

Deno.test("a big head with a gap is not cut, though it overlaps the shoulders", () => {
  const { drag, drawnParts } = sitDown();
  drag(arc(0, -470, 170, 0.88));
  assert.deepEqual(drawnParts(), ["head"]);
});

Deno.test("an outline around a whole arm becomes two, which overlap at the elbow", () => {
  const { draw, shapesOf } = sitDown();
  draw("rectangle", [[0, -343], [360, -283]]);
  const [upper, lower] = ["right_upper_arm", "right_lower_arm"].map((name) =>
    boxAround(shapesOf(name)[0].points)
  );
  assertClose([upper.left, upper.right, lower.left, lower.right], [0, 210, 150, 360], 0.1);
});

Deno.test("a coloured limb drawn in one piece has no line across its joint", () => {
  const { session, draw, shapesOf } = sitDown();
  session.setView({ style: { closed: true, color: "#000", fill: "#0a0", width: 10 } });
  draw("rectangle", [[0, -343], [360, -283]]);
  const [fill, line, ...rest] = shapesOf("right_lower_arm");
  assert.deepEqual([fill.color, fill.width, line.color, line.closed, rest], ["#0a0", 0, "#000", false, []]);
  assertClose([line.points[0].x, line.points.at(-1).x, boxAround(fill.points).left], [180, 180, 180], 0.1);
  assertClose(boxAround(shapesOf("right_upper_arm")[0].points).right, 210, 0.1);
});

Deno.test("a detail goes to the part that it is drawn on, and a limb in front of a coat to its bone", () => {
  const { draw, drawnParts } = sitDown();
  draw("rectangle", [[-200, -380], [200, 80]]);
  draw("ellipse", [[20, 30], [50, 60]]);
  assert.deepEqual(drawnParts(), ["torso"]);
  draw("line", [[0, -313], [180, -313]]);
  assert.deepEqual(drawnParts(), ["torso", "right_upper_arm"]);
});

Deno.test("a picked part takes the whole stroke, wherever it is", () => {
  const { session, drag, drawnParts } = sitDown();
  session.setView({ target: "head" });
  drag([[-108, 385], [0, 0]]);
  assert.deepEqual(drawnParts(), ["head"]);
});

Deno.test("the pencil evens out a shaky line, keeps its ends, closes loops and makes dots", () => {
  const { drag, shapesOf } = sitDown();
  drag(Array.from({ length: 101 }, (_, step) => [step % 2 ? 1.5 : -1.5, -60 - 2 * step]));
  const line = pairs(shapesOf("torso")[0]);
  assert.ok(line.length <= 6, `${line.length} points`);
  assertClose([line[0], line.at(-1)], [[-1.5, -60], [-1.5, -260]], 0.01);
  drag(arc(0, -463, 90, 1.08));
  drag([[20, -480]]);
  const [loop, dot] = shapesOf("head");
  assert.deepEqual([loop.closed, loop.fill, dot.points.length], [true, "none", 2]);
  for (const [x, y] of pairs(loop)) assertClose(Math.hypot(x, y + 463), 90, 1);
});

Deno.test("drawing on both sides gives twins, except across the middle", () => {
  const { session, draw, shapesOf } = sitDown();
  session.setView({ symmetric: true, snap: false });
  draw("line", [[200, -300], [340, -320]]);
  draw("ellipse", [[-95, -560], [100, -360]]);
  assertClose(pairs(shapesOf("left_lower_arm")[0]), [[-200, -300], [-340, -320]], 0.01);
  assert.equal(shapesOf("head").length, 1);
});

Deno.test("Shift squares a box and Alt centres it", () => {
  const { draw, shapesOf } = sitDown();
  draw("ellipse", [[0, -460], [80, -440]], { shift: true, alt: true });
  assertClose(boxAround(shapesOf("head")[0].points), { left: -80, top: -540, right: 80, bottom: -380 }, 0.01);
});

Deno.test("a polyline ends on its last corner, closes on its first, and is dropped by undo", () => {
  const { toolbox, drag, shapesOf, news } = sitDown();
  const corners = [[-50, -500], [50, -500], [0, -440]];
  toolbox.use("polyline");
  for (const corner of [...corners, corners[2], ...corners, corners[0], ...corners]) drag([corner]);
  toolbox.undo();
  toolbox.use("select");
  assert.deepEqual(shapesOf("head").map((shape) => [shape.closed, pairs(shape)]), [[false, corners], [
    true,
    corners,
  ]]);
  assert.equal(news.commits, 2);
});

Deno.test("Escape rewinds a drag of any tool", () => {
  for (
    const tool of [
      "pencil",
      "line",
      "polyline",
      "ellipse",
      "select",
      "points",
      "eraser",
      "parts",
      "proportions",
    ]
  ) {
    const { session, toolbox, hold, news } = sitDown(DEFAULT_FIGURE);
    const before = session.figure;
    toolbox.use(tool);
    hold([[180, -313], [230, -250]]);
    assert.ok(session.figure !== before || session.marks.drafts.length, `${tool} did nothing`);
    toolbox.abandon();
    assert.deepEqual([session.figure === before, session.marks, news.commits], [true, {}, 0], tool);
  }
});

Deno.test("one fast rub erases every line that it crosses, in one step", () => {
  const { draw, widths, session } = threeLines();
  draw("eraser", [[-60, -150], [10, -150]]);
  assert.deepEqual(widths(), [3]);
  session.undo();
  assert.deepEqual(widths(), [1, 2, 3]);
});

Deno.test("shapes are selected by marquee and Shift, reordered, restyled and handed to another part", () => {
  const { session, draw, drag, widths, shapesOf } = threeLines();
  draw("select", [[-80, -250], [10, -50]]);
  reorderSelected(session, 1);
  assert.deepEqual([widths(), session.view.selection.shapes], [[3, 1, 2], [1, 2]]);
  drag([[300, 0]]);
  drag([[30, -150]]);
  drag([[-30, -150]], { shift: true });
  session.commit(restyle(session, { color: "#e5484d" }));
  assert.deepEqual(shapesOf("torso").map(({ color }) => color), ["#e5484d", "#e5484d", undefined]);
  assert.equal(restyle(session, { color: "#e5484d" }), session.figure, "the same colour again is no step");
  reassignSelected(session, "left_upper_leg");
  assert.deepEqual(widths(), [2]);
  assertClose(pairs(shapesOf("left_upper_leg")[0]), [[30, -100], [30, -200]], 0.01);
});

Deno.test("a selected straight line is moved by its middle, not scaled", () => {
  const { draw, drag, shapesOf } = threeLines();
  draw("select", [[30, -150]]);
  drag([[31, -150], [81, -140]]);
  assertClose(pairs(shapesOf("torso")[2]), [[80, -90], [80, -190]], 0.01);
});

Deno.test("a paste lands beside its original, or at the same place on another bone", () => {
  const { session, draw, shapesOf } = sitDown();
  session.setView({ snap: false });
  draw("line", [[200, -313.2], [300, -313.2]]);
  draw("select", [[250, -313]]);
  const clipping = copySelected(session);
  paste(session, clipping);
  assertClose(pairs(shapesOf("right_lower_arm")[1]), [[220, -293.2], [320, -293.2]], 0.01);
  session.setView({ target: "torso" });
  paste(session, clipping);
  assertClose(pairs(shapesOf("torso")[0]), [[0, -20], [0, -120]], 0.01);
});

Deno.test("points are dragged, added on the line, and deleted until the shape goes", () => {
  const { session, draw, drag, shapesOf, widths } = threeLines();
  draw("points", [[30, -100], [60, -90]]);
  drag([[45, -145], [90, -145]]);
  assertClose(pairs(shapesOf("torso")[2]), [[60, -90], [90, -145], [30, -200]], 0.01);
  splitSegment(session);
  assertClose(pairs(shapesOf("torso")[2])[2], [60, -172.5], 0.01);
  for (let press = 0; press < 3; press++) deleteSelection(session);
  assert.deepEqual([widths(), session.view.selection], [[1, 2], null]);
});

Deno.test("dragging a joint sets that bone on both sides, and fitted parts follow", () => {
  const { session, draw, shapesOf } = sitDown(DEFAULT_FIGURE);
  draw("proportions", [[-180, -313], [-240, -280]]);
  assert.equal(session.figure.proportions.upper_arm_length, 240);
  assertClose(pairs(shapesOf("right_upper_arm")[0]), [[0, -313.2], [240, -313.2]], 0.01);
});

Deno.test("without a pointer: ten stamps draw a figure, and a run of nudges is one step", () => {
  const { session, toolbox, drawnParts, shapesOf } = sitDown();
  for (const _ of PART_NAMES) stampShape(session);
  assert.deepEqual(drawnParts(), [...PART_NAMES]);
  toolbox.use("select");
  selectNeighbour(session, 1);
  assert.equal(session.view.selection.name, "head");
  for (let press = 0; press < 3; press++) nudge(session, { x: 10, y: 0 });
  assertClose(boxAround(shapesOf("head")[0].points).left, -70, 0.01);
  session.undo();
  assertClose(boxAround(shapesOf("head")[0].points).left, -100, 0.01);
});

Deno.test("an edit that would make a file too big to open is refused, and nothing is lost", () => {
  const { session, news, widths } = threeLines();
  const points = Array.from({ length: MAX_POINTS }, (_, index) => ({ x: index % 100, y: 0 }));
  addShapes(session, "torso", [{ points, closed: false }]);
  addShapes(session, "torso", [{ points: [{ x: 0, y: 0 }, { x: 2e7, y: 0 }], closed: false }]);
  assert.deepEqual([news.overLimit, widths(), session.view.selection], [2, [1, 2, 3], null]);
});
