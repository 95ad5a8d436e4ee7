import assert from "node:assert/strict";
import * as fc from "fast-check";
import { solveLimb } from "../../../src/rig/ik.ts";

function solve(upper, lower, goal, side) {
  const swings = [0, 0];
  solveLimb({ upper, lower }, goal, side, swings, 0);
  const middle = { x: upper * Math.sin(swings[0]), y: upper * Math.cos(swings[0]) };
  const end = { x: middle.x + lower * Math.sin(swings[1]), y: middle.y + lower * Math.cos(swings[1]) };
  return { swings, middle, end };
}

const length = fc.oneof(fc.constantFrom(0, 200), fc.integer({ min: 1, max: 500 }));
const coordinate = fc.oneof(fc.constant(0), fc.integer({ min: -900, max: 900 }));

Deno.test("a limb ends as near to its goal as its bones allow, bent to the side asked for", async () => {
  await fc.assert(
    fc.property(
      length,
      length,
      coordinate,
      coordinate,
      fc.constantFrom(1, -1),
      (upper, lower, x, y, side) => {
        const { swings, middle, end } = solve(upper, lower, { x, y }, side);
        const span = Math.hypot(x, y);
        const shortfall = Math.max(0, span - upper - lower, Math.abs(upper - lower) - span);
        assert.ok(Math.abs(Math.hypot(end.x - x, end.y - y) - shortfall) < 1e-4);
        assert.ok((middle.x * y - middle.y * x) * side > -1e-4);
        const bend = (swings[0] - swings[1]) * side;
        if (upper && lower) assert.ok(bend > -1e-5 && bend < Math.PI + 1e-5, `bend ${bend}`);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
