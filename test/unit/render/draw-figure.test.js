import assert from "node:assert/strict";
import { drawFigure } from "../../../src/render/draw-figure.ts";
import { SvgPen } from "../../../src/render/svg-pen.ts";
import { createBody } from "../../../src/rig/body.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { PART_NAMES } from "../../../src/format/figure.ts";

const line = (more) => ({ points: [{ x: 0, y: 0 }, { x: 10, y: 100 }], closed: false, ...more });
const figureWith = (shapes) => ({
  parts: Object.fromEntries(PART_NAMES.map((name) => [name, { shapes: shapes[name] ?? [] }])),
});

/** The attributes of each path that is painted, in order. */
function paint(figure, { body = createBody(), pixel } = {}) {
  const pen = new SvgPen();
  drawFigure(pen, figure, body, "ink", pixel);
  return [...pen.toSvg(1, 1).matchAll(/<path (.*)\/>/g)].map(([, text]) =>
    Object.fromEntries([...text.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name, value]))
  );
}

Deno.test("limbs of one style share one stroke", () => {
  const paths = paint(figureWith(Object.fromEntries(PART_NAMES.map((name) => [name, [line()]]))));
  assert.deepEqual(paths.map(({ stroke, d }) => [stroke, d.match(/M/g).length]), [["ink", 10]]);
});

Deno.test("the far arm is painted first, and the near arm over the head", () => {
  const order = ["right_upper_arm", "right_upper_leg", "left_upper_leg", "torso", "head", "left_lower_arm"];
  const figure = figureWith(Object.fromEntries(order.map((color) => [color, [line({ color })]])));
  assert.deepEqual(paint(figure).map(({ stroke }) => stroke), order);
});

Deno.test("a closed shape is filled over what came before it, and then outlined", () => {
  const shapes = [
    line(),
    line({ closed: true, fill: "red" }),
    line({ closed: true, fill: "none", color: "blue" }),
  ];
  const painted = paint(figureWith({ head: [...shapes, line({ closed: true, width: 0 })] }));
  assert.deepEqual(
    painted.flatMap(({ fill, stroke }) => [fill !== "none" && `fill ${fill}`, stroke].filter(Boolean)),
    [
      "ink",
      "fill red",
      "ink",
      "blue",
      "fill ink",
    ],
  );
});

Deno.test("points follow their bone's place, turn and mirror", () => {
  const body = { ...createBody(), mirror: -1 };
  body.frames.splice(4, 4, 5, 7, 0, 1);
  assert.equal(paint(figureWith({ torso: [line()] }), { body })[0].d, "M5 7L-95 -3");
});

Deno.test("lines keep their width, down to a pixel", () => {
  const widths = (pixel) => paint(figureWith({ head: [line({ width: 2 }), line({ width: 30 })] }), { pixel });
  assert.deepEqual(widths(1).map((path) => path["stroke-width"]), ["2", "30"]);
  assert.deepEqual(widths(8).map((path) => path["stroke-width"]), ["8", "30"]);
  assert.ok(paint(defaultMountedFigure(), { pixel: 50 }).every((path) => path["stroke-width"] === "50"));
});

Deno.test("detail finer than a pixel is left out, but never a line's ends", () => {
  const points = Array.from({ length: 2001 }, (_, index) => ({ x: index / 20, y: 0 }));
  const [{ d }] = paint(figureWith({ head: [line({ points })] }), { pixel: 3 });
  assert.ok(d.match(/L/g).length <= 34);
  assert.match(d, /^M0 0L.*L100 0$/);
});
