import * as fc from "fast-check";
import assert from "node:assert/strict";
import { createMotion, stepMotion } from "../../../src/animation/motion.ts";
import { beginRecovery, stepRecovery } from "../../../src/animation/recover.ts";
import { buildOf } from "../../../src/rig/build.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { bodyJoints } from "../../../src/rig/joints.ts";
import { placeBones, shiftBody } from "../../../src/rig/skeleton.ts";
import { anyLengths, apart, driveAt, figureWith, Observer } from "./observer.js";

const FLAT = () => 0;
const FACE_DOWN = [-80, 98, 100, 95, -85, -88, -88, -92, -86, -110];
const FACE_UP = [80, -98, -95, -100, 85, 88, 88, 92, 110, 70];

const depth = (joints, groundAt) => Math.max(...Object.values(joints).map(({ x, y }) => y - groundAt(x)));

/** Lays a figure down with its bones at these angles, lets it get up, and then lets it stand a while. */
function getUp(figure, degrees, mirror, groundAt) {
  const motion = createMotion(figure, driveAt(), 1);
  const { body } = motion;
  placeBones(degrees.map((angle) => angle * Math.PI / 180), { x: 0, y: 0 }, buildOf(figure), body);
  body.mirror = mirror;
  shiftBody(body, 0, -depth(bodyJoints(body, figure.proportions), groundAt) - 10);
  const observer = new Observer(figure, groundAt);
  const frames = [observer.see(body)];
  const plan = beginRecovery(motion, figure, groundAt);
  for (let standing = false; !standing;) {
    standing = stepRecovery(motion, figure, groundAt);
    frames.push(observer.see(body));
  }
  const after = Array.from({ length: 20 }, () => {
    stepMotion(motion, figure, driveAt(plan.x, plan.y, plan.facing), groundAt);
    return observer.see(body);
  });
  return { plan, frames, after, worst: observer.worst };
}

const anyHeap = fc.array(fc.integer({ min: -180, max: 180 }), { minLength: 10, maxLength: 10 });

Deno.test("any build gets up from any heap on time, with no jump, stretch or joint in the ground", async () => {
  await fc.assert(
    fc.property(
      anyLengths,
      anyHeap,
      fc.constantFrom(1, -1),
      fc.constantFrom(0, 0.3),
      (bones, heap, mirror, slope) => {
        const groundAt = (x) => Math.max(-40, Math.min(40, x * slope));
        const { plan, frames, worst } = getUp(figureWith(bones), heap, mirror, groundAt);
        assert.equal(frames.length - 1, plan.ticks);
        assert.ok(worst.jump <= 90 && worst.stretch < 1e-6, JSON.stringify(worst));
        assert.ok(frames.every((joints) => depth(joints, groundAt) <= 2));
      },
    ),
    { seed: 3, numRuns: 150 },
  );
});

Deno.test("getting up starts gently, stays in place and flows into standing", async () => {
  await fc.assert(
    fc.property(anyHeap, fc.constantFrom(1, -1), (heap, mirror) => {
      const { plan, frames, after } = getUp(defaultMountedFigure(), heap, mirror, FLAT);
      const moved = (a, b) => Math.max(...Object.keys(a).map((name) => apart(a[name], b[name])));
      assert.ok(moved(frames[0], frames[1]) < 45, `first tick ${moved(frames[0], frames[1])}`);
      assert.ok(Math.abs(plan.x) < 200);
      assert.ok(apart(frames.at(-1).hips, { x: plan.x, y: -385 }) < 3);
      assert.ok(moved(frames.at(-1), after[0]) < 30, `hand-over ${moved(frames.at(-1), after[0])}`);
      const hipSteps = frames.slice(1).map(({ hips }, tick) => apart(hips, frames[tick].hips));
      assert.ok(Math.max(...hipSteps) < 90, `hips ${Math.max(...hipSteps)}`);
    }),
    { seed: 4, numRuns: 150 },
  );
});

Deno.test("from face down it goes by all fours, and from face up by sitting", () => {
  const passes = (heap, stage) => getUp(defaultMountedFigure(), heap, 1, FLAT).frames.some(stage);
  const allFours = (j) =>
    j.hips.y < -150 && j.left_knee.y > -30 && j.left_hand.y > -30 && j.neck.x > j.hips.x;
  const sitting = (j) => j.hips.y > -40 && j.neck.y < -380;
  assert.deepEqual([passes(FACE_DOWN, allFours), passes(FACE_DOWN, sitting)], [true, false]);
  assert.deepEqual([passes(FACE_UP, allFours), passes(FACE_UP, sitting)], [false, true]);
});

Deno.test("beside a drop it stands up on the ground where it lay", () => {
  const { plan, frames } = getUp(defaultMountedFigure(), FACE_UP, 1, (x) => x > 100 ? 3000 : 0);
  assert.deepEqual([plan.x, plan.y], [0, 0]);
  assert.ok(frames.slice(1).every(({ hips }, tick) => apart(hips, frames[tick].hips) < 30));
});
