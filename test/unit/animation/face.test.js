// What the face does from tick to tick, and how a mood shows in the body.

import assert from "node:assert/strict";
import { EXPRESSIONS } from "../../../src/animation/expressions.ts";
import { createMotion, isSettled, startActivity, stepMotion } from "../../../src/animation/motion.ts";
import { MOODS } from "../../../src/format/mood.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { FACE } from "../../../src/rig/face.ts";
import { bodyJoints } from "../../../src/rig/joints.ts";
import { apart, driveAt } from "./observer.js";

const figure = defaultMountedFigure();

function actor(changes = {}, seed = 1) {
  const drive = { ...driveAt(), ...changes };
  const motion = createMotion(figure, drive, seed);
  const play = (ticks, each = () => {}) =>
    Array.from({ length: ticks }, () => {
      each();
      stepMotion(motion, figure, drive);
      return structuredClone(motion.body);
    });
  return { drive, motion, play };
}

const channel = (bodies, name) => bodies.map(({ face }) => face[FACE[name]]);
const expression = ({ face }) => face.slice(0, FACE.blink);
const shows = (body, name) => assert.deepEqual(expression(body), expression({ face: EXPRESSIONS[name] }));
const rises = (values, level) =>
  values.flatMap((value, at) => value > level && values[at - 1] <= level ? at : []);

Deno.test("eyes blink briefly every few seconds, and not in step with a neighbour's", () => {
  const [mine, theirs] = [1, 2].map((seed) => channel(actor({}, seed).play(1200), "blink"));
  assert.equal(rises(mine, 0.9).length, 6);
  assert.ok(mine.filter((blink) => blink > 0).length <= 6 * 10);
  assert.notDeepEqual(rises(mine, 0.9), rises(theirs, 0.9));
});

Deno.test("the eyes reach what the figure looks at before the head does", () => {
  const { drive, play } = actor({ lookAt: { x: 900, y: -850 } });
  const before = play(60).at(-1);
  drive.lookAt = { x: 500, y: -1800 };
  const bodies = play(60);
  const turned = (body) => body.frames[3] - before.frames[3];
  assert.ok(bodies[1].face[FACE.gazeY] < -0.7);
  assert.ok(turned(bodies[1]) / turned(bodies.at(-1)) < 0.7);
});

Deno.test("the mouth opens and shuts while the figure talks, and then rests", () => {
  const { drive, play } = actor({ talking: true });
  assert.ok(rises(channel(play(120), "speech"), 0.3).length >= 8);
  drive.talking = false;
  assert.deepEqual(new Set(channel(play(60).slice(10), "speech")), new Set([0]));
});

Deno.test("a change of mood blends, and has ended by the time the figure is settled", () => {
  for (const mood of MOODS.slice(1)) {
    const { drive, motion, play } = actor({ mood: mood === "sad" ? "happy" : "sad" });
    const bodies = play(40).slice(-1);
    drive.mood = mood;
    do bodies.push(...play(1)); while (!isSettled(motion));
    shows(motion.body, mood);
    const steps = bodies.slice(1).flatMap((body, at) =>
      expression(body).map((value, index) => Math.abs(value - bodies[at].face[index]))
    );
    assert.ok(Math.max(...steps) < 0.5 && bodies.length < 60, mood);
  }
});

for (const gait of [undefined, "walk"]) {
  Deno.test(`every mood has its own ${gait ?? "stance"}`, () => {
    const joints = MOODS.map((mood) => {
      const { drive, motion, play } = actor({ mood });
      if (gait) startActivity(motion, { kind: "walk", gait });
      return play(90, () => drive.x += gait ? 12 : 0).map((body) => bodyJoints(body, figure.proportions));
    });
    for (let one = 0; one < MOODS.length; one++) {
      for (let other = 0; other < one; other++) {
        const gaps = joints[one].flatMap((pose, tick) =>
          Object.keys(pose).map((name) => apart(pose[name], joints[other][tick][name]))
        );
        assert.ok(Math.max(...gaps) > 50, `${MOODS[one]} and ${MOODS[other]}`);
      }
    }
  });
}

Deno.test("a mood leaves a pose's bones alone, and neutral is no mood at all", () => {
  const posed = (mood) => {
    const { motion, play } = actor({ mood });
    startActivity(motion, { kind: "pose", pose: { left_hand: { x: -200, y: -900 } }, ticks: 20 });
    return bodyJoints(play(200).at(-1), figure.proportions);
  };
  assert.ok(
    apart(posed("sad").left_hand, posed().left_hand) < 1 && apart(posed("sad").head, posed().head) < 1,
  );
  assert.deepEqual(actor({ mood: "neutral" }).play(60), actor().play(60));
});

Deno.test("a long fall alarms and its landing hurts, while a hop does neither", () => {
  for (
    const [speed, impact, falling, landing] of [[60, 0.9, "alarmed", "wincing"], [20, 0.1, "happy", "happy"]]
  ) {
    const { drive, motion, play } = actor({ mood: "happy" });
    startActivity(motion, { kind: "air" });
    shows(play(30, () => drive.y += speed).at(-1), falling);
    startActivity(motion, { kind: "landing", ticks: 30, impact });
    shows(play(30).at(-1), landing);
    startActivity(motion, { kind: "idle" });
    shows(play(30).at(-1), "happy");
  }
});
