// What is drawn or lengthened in the editor walks with no gap at any joint.

import assert from "node:assert/strict";
import { restyle } from "../../../../src/authoring/editor/shape-actions.ts";
import { withProportions } from "../../../../src/authoring/editor/stretch.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { boxAround } from "../../../../src/math/box.ts";
import { boneLength } from "../../../../src/rig/guide.ts";
import { mountFigure } from "../../../../src/rig/mount.ts";
import { assertClose, jsonOf, textOf } from "../../../support/format-samples.js";
import { LIMBS, looseParts, walkingBodies } from "../../../support/joints.js";
import { drawStickman, pairs, sitDown } from "./hand.js";

const ARMS = LIMBS.slice(0, 4);
const LEGS = LIMBS.slice(4);
const TROUSERS = [[-40, -20], [40, -20], [140, 380], [80, 395], [0, 100], [-80, 395], [-140, 380], [
  -40,
  -20,
]];

function gapsIn(figure) {
  const mounted = mountFigure(figure);
  const gaps = walkingBodies(mounted).take(6).flatMap((body) => looseParts(mounted, body)).toArray();
  // A hollow head has no ink at the neck.
  return LIMBS.filter((limb) => gaps.includes(limb));
}

function drawn(off) {
  const hand = sitDown();
  drawStickman(hand, off);
  return hand.session.figure;
}

async function bundled(name) {
  return sitDown((await readFigure(textOf(`stickmen/${name}.stk`))).value).session.figure;
}

function outline({ toolbox, drag }, corners) {
  toolbox.use("polyline");
  for (const corner of corners) drag([corner]);
}

for (const name of [...jsonOf("stickmen/index.json").map(({ name }) => name), "one drawn from blank"]) {
  Deno.test(`${name} stays whole with longer or shorter bones, and is itself again after a reset`, async () => {
    const figure = name.includes("blank") ? drawn(0) : await bundled(name);
    const before = mountFigure(figure);
    let changed = figure;
    for (const factor of [230 / 155, 0.7]) {
      for (const [key, length] of Object.entries(figure.proportions)) {
        changed = withProportions(changed, { [key]: factor * length });
      }
      assert.deepEqual(gapsIn(changed), []);
      const after = mountFigure(changed);
      for (const limb of ["torso", ...LIMBS]) {
        const overhang = ({ parts, proportions }) => parts[limb].box.bottom - boneLength(limb, proportions);
        assertClose(overhang(after), overhang(before), 5);
      }
    }
    assert.deepEqual(withProportions(changed, figure.proportions), figure);
  });
}

Deno.test("a longer torso leaves its buttons round", () => {
  const hand = sitDown();
  restyle(hand.session, { fill: undefined });
  hand.draw("rectangle", [[-60, -390], [60, 0]]);
  hand.draw("ellipse", [[-15, -215], [15, -185]]);
  hand.draw("proportions", [[0, -391.5], [0, -600]]);
  const [coat, button] = hand.shapesOf("torso").map(({ points }) => boxAround(points));
  assertClose([coat.top, coat.bottom, button.bottom - button.top], [-598, 0, 30], 1);
  assert.ok(button.top < -300);
});

Deno.test("strokes beside the joint dots, inside the guide, leave no gaps", () => {
  for (const off of [-24, -16, 12, 20, 24]) assert.deepEqual(gapsIn(drawn(off)), [], `${off} units off`);

  const hand = sitDown(drawn(0));
  const { session, draw } = hand;
  const bare = Object.fromEntries(
    Object.entries(session.figure.body_parts).filter(([part]) => !ARMS.includes(part)),
  );
  for (const [snap, gaps] of [[true, 0], [false, 4]]) {
    session.load({ ...session.figure, body_parts: bare });
    session.setView({ snap });
    draw("line", [[20, -293], [165, -293]]);
    draw("pencil", [[200, -335], [360, -335]]);
    draw("pencil", [[-20, -290], [-360, -290]]);
    assert.equal(gapsIn(session.figure).length, gaps);
  }
});

Deno.test("a stripe on a limb that is already drawn stays where it is put", () => {
  const { draw, shapesOf } = sitDown(drawn(0));
  draw("line", [[10, -293], [170, -293]]);
  assertClose(pairs(shapesOf("right_upper_arm")[1]), [[10, -293], [170, -293]], 0.01);
});

Deno.test("one outline around both arms or both legs is cut at every joint", () => {
  const cases = [
    [(hand) => hand.draw("rectangle", [[-370, -343], [370, -283]]), ARMS],
    [(hand) => hand.draw("ellipse", [[370, -270], [-370, -360]]), ARMS],
    [(hand) => hand.draw("rectangle", [[-190, -343], [190, -283]]), [ARMS[0], ARMS[2]]],
    [(hand) => outline(hand, TROUSERS), LEGS],
    [(hand) => outline(hand, TROUSERS.toReversed()), LEGS],
    [(hand) => hand.draw("ellipse", [[-140, -20], [140, 410]]), LEGS],
  ];
  for (const [draw, parts] of cases) {
    const hand = sitDown();
    restyle(hand.session, { fill: undefined });
    draw(hand);
    assert.deepEqual(hand.drawnParts(), parts);
    hand.toolbox.use("pencil");
    hand.drag([[0, -363], [0, 0]]);
    assert.deepEqual(
      gapsIn(hand.session.figure),
      LIMBS.filter((part) => !parts.includes(part)),
    );
  }
});

Deno.test("a skirt and a shirt stay in one piece on the torso", () => {
  const skirt = [[-40, -20], [40, -20], [130, 190], [-130, 190], [-40, -20]];
  const shirt = [[-150, -350], [150, -350], [150, -280], [60, -280], [60, 0], [-60, 0], [-60, -280], [
    -150,
    -280,
  ], [-150, -350]];
  for (const corners of [skirt, shirt]) {
    const hand = sitDown();
    outline(hand, corners);
    assert.deepEqual(hand.drawnParts(), ["torso"]);
  }
});
