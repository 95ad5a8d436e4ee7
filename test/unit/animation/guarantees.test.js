// The limits in docs/motion.md, over random builds and random changes of activity, layers, speed and facing.
// MOTION_RUNS=5000 makes it a longer search, which prints the worst figures.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import process from "node:process";
import { GESTURE_NAMES, GESTURES } from "../../../src/animation/gestures.ts";
import { startLayer } from "../../../src/animation/layers.ts";
import { createMotion, startActivity, stepMotion } from "../../../src/animation/motion.ts";
import { moveClip } from "../../../src/animation/moves/move-clip.ts";
import { poseActivity } from "../../../src/animation/pose-chain.ts";
import { BODY_SPOTS, GAITS, POSE_HANDLES } from "../../../src/format/action.ts";
import { MOODS } from "../../../src/format/mood.ts";
import { EASES } from "../../../src/format/move.ts";
import { approach } from "../../../src/math/scalar.ts";
import { buildOf } from "../../../src/rig/build.ts";
import { anyLengths, driveAt, figureWith, Observer } from "./observer.js";

const LONG_SEARCH = Number(process.env.MOTION_RUNS);

const point = fc.record({ x: fc.integer({ min: -900, max: 900 }), y: fc.integer({ min: -1300, max: 200 }) });
const ticks = fc.integer({ min: 0, max: 200 });
const kind = fc.constant;

const anyPose = fc.dictionary(fc.constantFrom(...POSE_HANDLES), point);
const hand = fc.oneof(point, fc.constantFrom(...BODY_SPOTS));
const anyKey = fc.record({
  at: fc.integer({ min: 0, max: 40 }).map((gap) => gap / 60),
  ...Object.fromEntries(
    ["hips", "head", "left_foot", "right_foot", "left_elbow", "right_knee"].map((name) => [name, point]),
  ),
  left_hand: hand,
  right_hand: hand,
  rotation: fc.integer({ min: -720, max: 720 }),
  ease: fc.constantFrom(...EASES),
}, { requiredKeys: ["at"] });
const anyMove = fc.array(anyKey, { minLength: 1, maxLength: 5 }).map((keys) => {
  let time = -0.01;
  return { keys: keys.map((key) => ({ ...key, at: time += key.at + 0.01 })) };
});
const anyLayer = fc.record({
  kind: kind("gesture"),
  name: fc.constantFrom(...GESTURE_NAMES.filter((name) => GESTURES[name].layer)),
  ticks: fc.option(ticks, { nil: undefined }),
});

const anyActivity = fc.oneof(
  fc.record({ kind: kind("idle") }),
  { weight: 4, arbitrary: fc.record({ kind: kind("walk"), gait: fc.constantFrom(...GAITS) }) },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: kind("gesture"),
      name: fc.constantFrom(...GESTURE_NAMES),
      ticks: fc.option(ticks, { nil: undefined }),
    }),
  },
  fc.record({ kind: kind("pose"), pose: anyPose, ticks }),
  {
    weight: 3,
    arbitrary: fc.record({
      kind: kind("gesture"),
      keys: anyMove,
      ticks: fc.option(ticks, { nil: undefined }),
    }),
  },
  fc.record({ kind: kind("pose"), pose: anyPose, ticks: fc.integer({ min: 1, max: 70 }), next: anyPose }),
  fc.record({ kind: kind("point") }),
  fc.record({ kind: kind("takeoff"), ticks }),
  fc.record({ kind: kind("landing"), ticks, impact: fc.constantFrom(0, 0.5, 1) }),
);

const anyScript = fc.array(
  fc.record({
    activity: fc.option(anyActivity, { freq: 4 }),
    layer: fc.option(anyLayer, { freq: 2 }),
    facing: fc.constantFrom(1, -1),
    speed: fc.oneof(fc.constantFrom(350, 700, 2000), fc.integer({ min: 1, max: 9000 })),
    abrupt: fc.boolean(),
    aim: point,
    lookAt: fc.option(point),
    talking: fc.boolean(),
    mood: fc.constantFrom(undefined, undefined, undefined, ...MOODS),
    lasts: fc.integer({ min: 1, max: 70 }),
  }),
  { minLength: 6, maxLength: 12 },
);

function play(figure, script, groundAt) {
  const drive = driveAt();
  const motion = createMotion(figure, drive, 7, groundAt);
  const observer = new Observer(figure, groundAt);
  observer.see(motion.body);
  let velocity = 0;
  for (const { activity, layer, speed, abrupt, lasts, ...changes } of script) {
    Object.assign(drive, changes);
    if (activity?.keys) startActivity(motion, { ...activity, name: "move", move: moveClip(activity.keys) });
    else if (activity?.next) {
      startActivity(
        motion,
        poseActivity(motion, buildOf(figure), activity, { pose: activity.next, ticks: 30 }),
      );
    } else if (activity) startActivity(motion, activity);
    if (layer) startLayer(motion, layer);
    const wanted = motion.activity.kind === "walk" ? drive.facing * speed / 60 : 0;
    for (let tick = 0; tick < lasts; tick++) {
      velocity = abrupt ? wanted : approach(velocity, wanted, Math.max(speed / 60, Math.abs(velocity)) / 12);
      drive.x += velocity;
      drive.y = groundAt?.(drive.x) ?? 0;
      stepMotion(motion, figure, drive, groundAt);
      observer.see(motion.body);
      if (motion.move && !groundAt) observer.seeFloor();
    }
  }
  return observer;
}

async function search(lengths, groundAt) {
  const worst = {};
  await fc.assert(
    fc.property(lengths, anyScript, (bones, script) => {
      const observer = play(figureWith(bones), script, groundAt);
      assert.deepEqual(observer.faults(), []);
      for (const [name, value] of Object.entries(observer.worst)) {
        worst[name] = Math.max(worst[name] ?? 0, value);
      }
    }),
    { seed: 2, numRuns: LONG_SEARCH || 120 },
  );
  if (LONG_SEARCH) console.log(worst);
}

Deno.test("the default figure keeps the limits through any changes", async () => {
  await search(fc.constant([391.5, 180, 180, 200, 200]));
});

Deno.test("any build keeps the limits through any changes", async () => {
  await search(anyLengths);
});

Deno.test("any build keeps the limits on hills", async () => {
  await search(anyLengths, (x) => 160 * Math.sin(x / 400));
});

Deno.test("figures keep the limits on stairs", async () => {
  const length = fc.integer({ min: 120, max: 400 });
  await search(fc.tuple(length, length, length, length, length), (x) => -80 * Math.round(x / 420));
});
