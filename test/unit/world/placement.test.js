import * as fc from "fast-check";
import assert from "node:assert/strict";
import { objectAt } from "../../../src/engine/hit-test.ts";
import { MINIMUM_GHOST_SCALE, placedOutline, placedTransform } from "../../../src/engine/placement.ts";
import { placementOf } from "../../../src/features/lookup.ts";
import { transformPoint } from "../../../src/math/affine.ts";
import { distanceToSegment, polygonHolds } from "../../../src/math/polygon.ts";
import { PLAIN_PALETTE } from "../../../src/render/pen.ts";
import { apart } from "../animation/observer.js";
import { area, rule } from "../engine/scenes.js";
import { film, prop } from "./watch.js";

const anyStretch = fc.integer({ min: 8, max: 25 }).map((tenths) => tenths / 10);
const anyTurnAndScale = fc.record({
  rotation: fc.integer({ min: -180, max: 180 }),
  scale: fc.oneof(anyStretch, fc.record({ x: anyStretch, y: anyStretch })),
});
const NOTCHED = [[-500, 200], [-500, -200], [0, 50], [500, -200], [500, 200]].map(([x, y]) => ({ x, y }));
const SHAPES = [
  ...["box", "ball", "plank", "barrel", "sign"].map((kind) => ({ type: "prop", kind })),
  { type: "terrain" },
  { type: "terrain", points: NOTCHED },
];

/** With `offset` for how far the centre is from the authored position. */
function resolvePlacement(kind, rotation, scale, minimumScale) {
  const placement = placementOf(prop("it", kind, 0, 0, { rotation, scale }), minimumScale);
  const { x, y, angle } = placement.rest;
  return { angle, offset: { x, y }, scale: placement.scale };
}

const fromEdge = (outline, point) =>
  Math.min(...outline.map((corner, at) => distanceToSegment(point, outline.at(at - 1), corner)));

/** Points in the world along the lines that drawing an object fills. */
function filledPoints(object) {
  const transforms = [{ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }];
  const filled = [];
  let path = [];
  let last;
  const add = (x, y) =>
    path.push(transforms.reduceRight((point, step) => transformPoint(step, point), last = { x, y }));
  const marks = [];
  const methods = {
    save: () => marks.push(transforms.length),
    restore: () => transforms.length = marks.pop(),
    transform: (a, b, c, d, e, f) => transforms.push({ a, b, c, d, e, f }),
    scale: (a, d) => methods.transform(a, 0, 0, d, 0, 0),
    beginPath: () => path = [],
    moveTo: add,
    lineTo: add,
    quadraticCurveTo(viaX, viaY, x, y) {
      add((last.x + 2 * viaX + x) / 4, (last.y + 2 * viaY + y) / 4);
      add(x, y);
    },
    arc: (x, y, radius) =>
      [0, 1, 2, 3, 4, 5].forEach((turn) => add(x + radius * Math.cos(turn), y + radius * Math.sin(turn))),
    fill: () => filled.push(...path),
  };
  const pen = new Proxy(methods, { get: (pen, name) => pen[name] ?? (() => {}) });
  object.feature.draw(pen, object.source, object.placement, object, PLAIN_PALETTE);
  return filled;
}

for (const shape of SHAPES) {
  const name = shape.kind ?? (shape.points ? "polygon" : "terrain");

  Deno.test(`a turned and scaled ${name} is drawn, hit and landed on at one and the same edge`, async () => {
    const agrees = async (placement) => {
      const placed = {
        id: "it",
        x: 100,
        y: -3000,
        ...shape,
        ...placement,
        ...shape.kind && { frozen: true },
      };
      const outline = placedOutline(placementOf(placed));
      const centre = transformPoint(placedTransform(placementOf(placed)), {
        x: 0,
        y: -50 * (name === "sign"),
      });
      const top = Math.min(...outline.map(({ y }) => y));
      const { run, engine, of, see } = await film(
        [placed, prop("pea", "ball", centre.x, top - 60, { width: 20, bounce: 0 })],
        [rule("hit", { type: "collided" }, { type: "signal", name: "hit" })],
      );
      const drawn = filledPoints(engine.state.byId.get("it"));
      // A sign's post runs on behind its board.
      const isOnEdge = (point) =>
        fromEdge(outline, point) < 16 || name === "sign" && polygonHolds(outline, point);
      assert.ok(drawn.every(isOnEdge), "nothing is drawn astray");
      const reach = (points) => Math.max(...points.map((point) => apart(point, centre)));
      assert.ok(Math.abs(reach(drawn) - reach(outline)) < 30, "it is drawn at full size");

      for (const { x, y } of drawn.slice(0, 8)) {
        for (const point of [{ x: x + 25, y: y + 20 }, { x: x - 25, y: y - 20 }]) {
          assert.equal(
            objectAt(engine.state, point, { slop: 0 })?.id === "it",
            polygonHolds(outline, point),
            "hit",
          );
        }
      }

      while (!of("collided").length && run.tick < 90) run.step();
      const gap = fromEdge(outline, see("pea")) - 10;
      assert.ok(run.tick < 90 && gap > -10 && gap < 25, `the body is ${gap} from the edge`);
    };
    await fc.assert(fc.asyncProperty(anyTurnAndScale, agrees), { seed: 1, numRuns: 8 });
  });
}

Deno.test("a turned and scaled prop overlaps a turned and scaled area just when its box meets that outline", async () => {
  const seen = new Set();
  const agrees = async (kind, ofProp, ofArea, x) => {
    const [mover, zone] = [prop("it", kind, x, -3000, ofProp), area("zone", 0, { y: -3000, ...ofArea })];
    const { run, of } = await film([mover, zone], [
      rule("in", { type: "entered_area" }, { type: "signal", name: "in" }),
    ]);
    run.step();
    const [xs, ys] = ["x", "y"].map((axis) =>
      placedOutline(placementOf(mover)).map((corner) => corner[axis])
    );
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const box = [{ x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }];
    const along = (outline) =>
      outline.flatMap((to, at) =>
        Array.from({ length: 200 }, (_, step) => {
          const from = outline.at(at - 1);
          return { x: from.x + (to.x - from.x) * step / 200, y: from.y + (to.y - from.y) * step / 200 };
        })
      );
    const meets = along(box).some((point) => polygonHolds(placedOutline(placementOf(zone)), point)) ||
      placedOutline(placementOf(zone)).some((corner) => polygonHolds(box, corner));
    seen.add(meets);
    assert.equal(of("entered_area").length > 0, meets);
  };
  const anyKind = fc.constantFrom("box", "plank", "sign");
  const anyX = fc.integer({ min: 300, max: 1800 });
  await fc.assert(fc.asyncProperty(anyKind, anyTurnAndScale, anyTurnAndScale, anyX, agrees), {
    seed: 2,
    numRuns: 60,
  });
  assert.equal(seen.size, 2);
});

Deno.test("a sign leans about its foot, and a box turns about its centre", async () => {
  await fc.assert(
    fc.property(anyTurnAndScale, ({ rotation, scale }) => {
      const footOf = (turn) =>
        transformPoint(
          placedTransform(placementOf(prop("it", "sign", 70, -380, { rotation: turn, scale }))),
          {
            x: 0,
            y: 380,
          },
        );
      assert.ok(apart(footOf(rotation), footOf(0)) < 1e-6);
      assert.deepEqual(resolvePlacement("box", rotation, scale).offset, { x: 0, y: 0 });
    }),
    { seed: 3 },
  );
});

Deno.test("a kind matches whatever its case, folder or extension, and an unknown one is turned plainly", () => {
  const sign = resolvePlacement("sign", 30, 2);
  assert.notEqual(sign.offset.x, 0);
  for (const name of ["SIGN", "props/Sign.glb", "C:\\art\\props\\sign.PNG"]) {
    assert.deepEqual(resolvePlacement(name, 30, 2), sign);
  }
  assert.deepEqual(resolvePlacement("teapot", 30, 2), { ...sign, offset: { x: 0, y: 0 } });
});

Deno.test("a scale of zero or less is clamped, to more for the ghost, and its body still works", async () => {
  assert.deepEqual(resolvePlacement("box", 0, { x: 0, y: -3 }).scale, { x: 0.0001, y: 0.0001 });
  assert.deepEqual(resolvePlacement("box", 0, 0, MINIMUM_GHOST_SCALE).scale, { x: 0.01, y: 0.01 });
  const { finish, see } = await film([prop("speck", "box", 0, -500, { scale: 0 })]);
  finish();
  assert.ok(Math.abs(see("speck").y) < 15);
});
