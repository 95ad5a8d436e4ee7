import assert from "node:assert/strict";
import { completeFace, removeFace, restyleFace } from "../../../../src/authoring/editor/face/actions.ts";
import {
  deleteSelection,
  nudge,
  selectNeighbour,
} from "../../../../src/authoring/editor/keyboard-actions.ts";
import { changePart } from "../../../../src/authoring/editor/part-actions.ts";
import { flipPart } from "../../../../src/authoring/editor/part-edits.ts";
import { colorsOf, replaceColor } from "../../../../src/authoring/editor/recolor.ts";
import { flipSelected, reframeSelected, restyle } from "../../../../src/authoring/editor/shape-actions.ts";
import { withStandIns } from "../../../../src/authoring/editor/stand-ins.ts";
import { withProportions } from "../../../../src/authoring/editor/stretch.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { polygonHolds } from "../../../../src/math/polygon.ts";
import { mountFigure } from "../../../../src/rig/mount.ts";
import { writeFigure } from "../../../../src/rig/write-figure.ts";
import { assertClose } from "../../../support/format-samples.js";
import { sitDown } from "./hand.js";

const PLACES = [[-20, -480], [40, -480], [10, -430]];

/** Where the rig has the eyes and the mouth when it stands in the guide's pose. */
function worn(figure) {
  const { face, proportions } = mountFigure(figure);
  return [...face?.eyes ?? [], ...face?.mouth ? [face.mouth] : []].map((
    { x, y },
  ) => [x, y - proportions.torso_length]);
}

function headWithFace() {
  const hand = sitDown();
  hand.draw("ellipse", [[-100, -560], [100, -360]]);
  for (const place of PLACES) hand.draw("face", [place]);
  return { ...hand, places: () => worn(hand.session.figure) };
}

Deno.test("three presses place a face, a step each, and the saved file has it", async () => {
  const { session, news, places } = headWithFace();
  const { value, warnings } = await readFigure(writeFigure(session.figure));
  assertClose(worn(value), PLACES, 0.01);
  assert.deepEqual([warnings, news.commits], [[], 4]);
  session.undo();
  assertClose(places(), PLACES.slice(0, 2), 0.01);
});

Deno.test("a press well below the only eye is the mouth", () => {
  const { session, draw } = sitDown();
  for (const place of [[0, -490], [5, -420]]) draw("face", [place]);
  assert.deepEqual(Object.keys(session.figure.face).sort(), ["left_eye", "mouth", "size"]);
});

Deno.test("a drag or the keys move one feature or the whole face, and Delete and the eraser remove one", () => {
  const { session, drag, draw, places, shapesOf } = headWithFace();
  drag([[-20, -480], [-30, -485]]);
  drag([[70, -440], [70, -420]]);
  assertClose(places(), [[-30, -465], [40, -460], [10, -410]], 0.01);
  selectNeighbour(session, -1);
  nudge(session, { x: 10, y: 0 });
  assertClose(places()[2], [20, -410], 0.01);
  deleteSelection(session);
  draw("eraser", [[40, -460]]);
  assertClose(places(), [[-30, -465]], 0.01);
  assert.equal(shapesOf("head").length, 1);
  removeFace(session, null);
  assert.ok(!("face" in session.figure));
});

Deno.test("the face follows the shape that it is drawn on, and not a hat", () => {
  const { session, draw, places } = headWithFace();
  draw("rectangle", [[-60, -620], [60, -570]]);
  draw("select", [[0, -620], [0, -640]]);
  assertClose(places(), PLACES, 0.01);
  draw("select", [[-100, -460], [-70, -460]]);
  assertClose(places(), [[10, -480], [70, -480], [40, -430]], 0.01);
  flipSelected(session, "x");
  assertClose(places(), [[-10, -480], [50, -480], [20, -430]], 0.01);
  reframeSelected(session, () => ({ width: 400, height: 400 }));
  assertClose(places(), [[-50, -500], [70, -500], [10, -400]], 0.01);
  assert.equal(session.figure.face.size, 40);
});

Deno.test("the face follows the head as a part, and the neck as the torso grows", () => {
  const { session, draw, places } = headWithFace();
  draw("parts", [[-100, -460]]);
  changePart(session, (part) => flipPart({ ...part, scale: { x: 2, y: 2 } }, "x"));
  assertClose(places(), [[-80, -500], [40, -500], [-20, -400]], 0.01);
  assert.equal(session.figure.face.size, 40);
  assertClose(worn(withProportions(session.figure, { torso_length: 491.5 }))[2], [-20, -500], 0.01);
  deleteSelection(session);
  assert.deepEqual(places(), []);
});

Deno.test("the face stays put when the head is erased, stood in for or drawn anew", () => {
  const { session, draw, places } = headWithFace();
  draw("eraser", [[-100, -460]]);
  assertClose([places(), worn(withStandIns(session.figure))], [PLACES, PLACES], 0.01);
  draw("rectangle", [[-80, -540], [120, -380]]);
  assertClose(places(), PLACES, 0.01);
});

Deno.test("a whole face is added inside the head, in a colour that shows on it, and can be recoloured", () => {
  for (const [fill, color] of [["#ffcc99", "#1d1d1f"], ["#202060", "#ffffff"], ["none", undefined]]) {
    const { session, draw, shapesOf } = sitDown();
    restyle(session, { fill });
    draw("ellipse", [[-60, -500], [80, -370]]);
    completeFace(session);
    const inside = worn(session.figure).filter(([x, y]) =>
      polygonHolds(shapesOf("head")[0].points, { x, y })
    );
    assert.deepEqual([inside.length, session.figure.face.color], [3, color]);
    session.commit(restyleFace(session, { color: "teal" }));
    assert.ok(colorsOf(session.figure).includes("#008080"));
    assert.equal(replaceColor(session.figure, "#008080", "red", true).face.color, "red");
  }
});
