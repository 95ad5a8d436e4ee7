import * as fc from "fast-check";
import assert from "node:assert/strict";
import {
  carryPoint,
  dragGizmo,
  frameCorners,
  gizmoCursor,
  handlePoint,
  hitGizmo,
} from "../../../../src/authoring/shared/gizmo.ts";
import { nearestPoint, snapBox, tidy } from "../../../../src/authoring/shared/snapping.ts";
import { fitBox, panBy, toScreen, toWorld, zoomBy } from "../../../../src/authoring/shared/viewport.ts";
import { distance } from "../../../../src/math/vec.ts";

const between = (min, max) => fc.integer({ min, max });
const point = fc.record({ x: between(-2000, 2000), y: between(-2000, 2000) });
const frame = fc.record({
  x: between(-2000, 2000),
  y: between(-2000, 2000),
  width: between(60, 900),
  height: between(60, 900),
  angle: between(-31, 31).map((tenths) => tenths / 10),
});
const OPPOSITES = { nw: "se", ne: "sw", se: "nw", sw: "ne", n: "s", e: "w", s: "n", w: "e" };
const handle = fc.constantFrom(...Object.keys(OPPOSITES));
const holds = (property) => fc.assert(property, { seed: 4 });
const assertSame = (a, b) => assert.ok(distance(a, b) < 1e-6, JSON.stringify([a, b]));
const SQUARE = { x: 0, y: 0, width: 200, height: 200, angle: 0 };

Deno.test("every handle is hit where it is drawn", () =>
  holds(fc.property(frame, fc.constantFrom("rotate", ...Object.keys(OPPOSITES)), (each, name) => {
    assert.equal(hitGizmo(each, { ...handlePoint(each, name, 1), pixel: 1 }), name);
    assert.equal(hitGizmo(each, { ...each, pixel: 1 }), "move");
    assert.equal(hitGizmo(each, { x: each.x + 1000, y: each.y, pixel: 1 }), undefined);
  })));

Deno.test("scaling holds the opposite handle still, and carries the corners to the new ones", () =>
  holds(fc.property(frame, handle, point, fc.boolean(), fc.boolean(), (start, name, to, constrain, flip) => {
    const scaled = dragGizmo(start, name, handlePoint(start, name), to, { constrain, flip });
    assertSame(handlePoint(scaled, OPPOSITES[name]), handlePoint(start, OPPOSITES[name]));
    frameCorners(start).forEach((corner, index) =>
      assertSame(carryPoint(start, scaled, corner), frameCorners(scaled)[index])
    );
    if (!flip) assert.ok(scaled.width > 0 && scaled.height > 0);
    if (constrain) {
      assert.ok(Math.abs(Math.abs(scaled.width / scaled.height) - start.width / start.height) < 1e-9);
    }
  })));

Deno.test("a turn settles on a right angle, steps with Shift, and goes round its pivot", () => {
  const degrees = (to, options) =>
    tidy(dragGizmo(SQUARE, "rotate", { x: 0, y: -100 }, to, options).angle * 180 / Math.PI);
  assert.deepEqual([
    degrees({ x: 100, y: 2 }),
    degrees({ x: 100, y: 20 }),
    degrees({ x: 100, y: 20 }, { constrain: true }),
  ], [90, 101, 105]);
  assertSame(
    dragGizmo(SQUARE, "rotate", { x: 0, y: -100 }, { x: 200, y: 100 }, { pivot: { x: 0, y: 100 } }),
    { x: 100, y: 100 },
  );
  assert.deepEqual([gizmoCursor(SQUARE, "n"), gizmoCursor({ ...SQUARE, angle: Math.PI / 2 }, "n")], [
    "ns-resize",
    "ew-resize",
  ]);
});

Deno.test("zooming keeps the point under the pointer, and panning moves the picture by pixels", () =>
  holds(fc.property(point, point, between(1, 4000), (centre, screen, percent) => {
    const viewport = { ...centre, zoom: 0.2, width: 800, height: 600 };
    const world = toWorld(viewport, screen);
    assertSame(toScreen(zoomBy(viewport, percent / 100, screen), world), screen);
    assertSame(toScreen(panBy(viewport, { x: 7, y: -3 }), world), { x: screen.x + 7, y: screen.y - 3 });
  })));

Deno.test("a fitted box fills the room that the panels leave", () => {
  const box = { left: 0, top: 0, right: 1000, bottom: 100 };
  const fitted = fitBox({ x: 0, y: 0, zoom: 1, width: 800, height: 600 }, box, {
    left: 300,
    top: 0,
    right: 0,
    bottom: 100,
  });
  assertSame(toScreen(fitted, { x: 0, y: 50 }), { x: 300, y: 250 });
  assertSame(toScreen(fitted, { x: 1000, y: 50 }), { x: 800, y: 250 });
});

Deno.test("a box snaps to the nearest edge within reach, the endless ground included", () => {
  const ground = { left: -Infinity, top: 0, right: Infinity, bottom: 0 };
  const box = { left: 104, top: -53, right: 154, bottom: -3 };
  const { shift, guides } = snapBox(box, [ground, { left: 0, top: -500, right: 100, bottom: -400 }], 5);
  assert.deepEqual(shift, { x: -4, y: 3 });
  assert.deepEqual(guides, [{ from: { x: 100, y: -500 }, to: { x: 100, y: 0 } }, {
    from: { x: 100, y: 0 },
    to: { x: 150, y: 0 },
  }]);
  assert.deepEqual(snapBox(box, [ground], 2), { shift: { x: 0, y: 0 }, guides: [] });
  assert.deepEqual(nearestPoint({ x: 0, y: 0 }, [{ x: 4, y: 0 }, { x: 0, y: 3 }, { x: 9, y: 0 }], 5), {
    x: 0,
    y: 3,
  });
  assert.ok(Object.is(tidy(-0.2), 0));
});
