import assert from "node:assert/strict";
import * as fc from "fast-check";
import { acos, atan2, cos, sin } from "../../../src/math/trig.ts";

const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 2000 });
const near = (actual, expected, tolerance = 1e-12) =>
  assert.ok(Math.abs(actual - expected) < tolerance, `${actual} is not ${expected}`);

Deno.test("sin and cos agree with the engine's", async () => {
  await check(fc.property(fc.integer({ min: -1e6, max: 1e6 }), (step) => {
    near(sin(step / 1e4), Math.sin(step / 1e4));
    near(cos(step / 1e4), Math.cos(step / 1e4));
  }));
});

Deno.test("atan2 agrees with the engine's in every quadrant", async () => {
  const coordinate = fc.integer({ min: -5000, max: 5000 });
  await check(fc.property(coordinate, coordinate, (y, x) => near(atan2(y, x), Math.atan2(y, x))));
  assert.equal(atan2(0, 0), 0);
});

Deno.test("acos agrees with the engine's and survives rounding past ±1", async () => {
  await check(fc.property(within(1), (cosine) => near(acos(cosine), Math.acos(cosine), 1e-7)));
  assert.equal(acos(1.0000001), 0);
  assert.equal(acos(-1.0000001), Math.PI);
});
