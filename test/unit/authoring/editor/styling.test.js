import assert from "node:assert/strict";
import { colorsOf, replaceColor } from "../../../../src/authoring/editor/recolor.ts";
import { restyle } from "../../../../src/authoring/editor/shape-actions.ts";
import { recolor, recoloring } from "../../../../src/authoring/editor/tools/recoloring.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { textOf } from "../../../support/format-samples.js";
import { sitDown } from "./hand.js";

const [FUR, FAR_FUR, STRIPES, CREAM, BLUE] = ["#f9a03f", "#e2862a", "#c9621b", "#fff3dc", "#3e83f0"];
const CAT = (await readFigure(textOf("stickmen/cat.stk"))).value;
const gone = (before, after) => colorsOf(before).filter((color) => !colorsOf(after).includes(color)).sort();

Deno.test("no line is invisible after an outline's width was 0", () => {
  const { session, draw, shapesOf } = sitDown();
  const set = (style) => session.commit(restyle(session, style));
  set({ fill: undefined });
  draw("ellipse", [[-90, -550], [90, -370]]);
  draw("select", [[0, -460]]);
  set({ width: 0 });
  assert.equal(shapesOf("head")[0].width, 0);
  draw("pencil", [[0, -300], [0, -100]]);
  set({ closed: true, width: 0 });
  draw("line", [[20, -300], [20, -100]]);
  assert.deepEqual(shapesOf("torso").map(({ width }) => width), [16, 16]);
  for (const style of [{ closed: false }, { fill: "none" }]) {
    draw("select", [[0, -460]]);
    set(style);
    assert.equal(shapesOf("head")[0].width, 16);
    session.undo();
  }
});

Deno.test("one pick recolours the cat's fur, stripes and far limbs, and nothing else", () => {
  const { session, toolbox, news } = sitDown(CAT);
  toolbox.use("recolor");
  recolor(session, { to: BLUE });
  assert.deepEqual(gone(CAT, session.figure), [STRIPES, FAR_FUR, FUR]);
  assert.deepEqual([colorsOf(session.figure)[0], colorsOf(session.figure).length], [
    BLUE,
    colorsOf(CAT).length,
  ]);
  assert.equal(news.commits, 1);
  session.setView({ shades: false });
  recolor(session);
  assert.deepEqual(gone(CAT, session.figure), [FUR]);
});

Deno.test("trying a colour that is in use does not merge the two, and a press chooses another", () => {
  const { session, draw } = sitDown(CAT);
  for (const to of [CREAM, BLUE]) recolor(session, { to });
  assert.ok(colorsOf(session.figure).includes(CREAM));
  draw("recolor", [[20, -100]]);
  assert.equal(recoloring(session).from, CREAM);
});

Deno.test("a colour is found however it is spelt, and the page's ink can be replaced or chosen", () => {
  const points = [{ x: 0, y: 0 }, { x: 50, y: 0 }, { x: 0, y: 50 }];
  const shapes = [{ color: "red" }, { color: "#FF0000ff" }, { color: "blue", fill: "rgb(255 0 0)" }, {}]
    .map((style) => ({ points, closed: true, ...style }));
  const figure = { ...sitDown().session.figure, body_parts: { head: { shapes } } };
  assert.deepEqual(colorsOf(figure), ["#ff0000", "#0000ff", undefined]);
  assert.deepEqual(colorsOf(replaceColor(figure, undefined, "green", true)), [
    "#ff0000",
    "#008000",
    "#0000ff",
  ]);
  assert.deepEqual(colorsOf(replaceColor(figure, "#f00", undefined, true)), ["#0000ff", undefined]);
});
