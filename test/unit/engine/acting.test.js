// Overlapping gestures, chains of poses and users' moves, seen through the joints of a run's snapshots.

import assert from "node:assert/strict";
import { createRun } from "../../../src/core/create-run.ts";
import { readScene, startRun } from "../../../src/core/scenes.ts";
import { clearQueue } from "../../../src/engine/edit-run.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { bonePoint } from "../../../src/rig/body.ts";
import { buildOf } from "../../../src/rig/build.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { jsonOf, textOf } from "../../support/format-samples.js";
import { apart } from "../animation/observer.js";
import { actor, gesture, rule, sceneOf, speak, start, wait, walk } from "./scenes.js";

const pose = (handles, seconds = 0.5) => ({ type: "pose", ...handles, seconds });
const range = (values) => Math.max(...values) - Math.min(...values);
const leanOf = ({ hips, neck }) => Math.atan2(neck.x - hips.x, hips.y - neck.y) * 180 / Math.PI;
const speedAt = (frames, tick, joint) => apart(frames[tick][joint], frames[tick + 1][joint]);

/** The degrees that the torso turns through, with and without their sign. */
function turning(frames) {
  const steps = frames.slice(1).map((joints, tick) =>
    (leanOf(joints) - leanOf(frames[tick]) + 540) % 360 - 180
  );
  return {
    net: steps.reduce((sum, step) => sum + step),
    total: steps.reduce((sum, step) => sum + Math.abs(step), 0),
  };
}

/** An actor's joints at each tick, to the scene's end. */
async function film(actions, { moves, rules, ...more } = {}) {
  const scene = sceneOf([actor("ada", 0, actions, more)], rules, { moves });
  const run = await createRun(scene, { loadFigure: (name) => textOf(`stickmen/${name}`) });
  const frames = [run.snapshot().objects.ada.joints];
  do {
    run.step();
    frames.push(run.snapshot().objects.ada.joints);
  } while (!run.ended);
  return frames;
}

const filmMove = (keys, more, action) =>
  film([gesture("mine", action)], { moves: { mine: { keys } }, ...more });

Deno.test("an overlapping wave plays over a walk, and leaves the legs and the other arm to it", async () => {
  const plain = await film([walk(2000)]);
  const waving = await film([gesture("wave", { overlap: true }), walk(2000)]);
  assert.equal(waving.length, plain.length);
  for (let tick = 30; tick < 85; tick++) {
    assert.ok(waving[tick].right_hand.y < waving[tick].neck.y);
    assert.ok(apart(waving[tick].left_foot, plain[tick].left_foot) < 1e-6);
  }
  assert.ok(range(waving.slice(30, 85).map(({ left_hand, hips }) => left_hand.x - hips.x)) > 250);
  assert.ok(apart(waving[160].right_hand, plain[160].right_hand) < 1);
});

Deno.test("hands find each character's own eyes, standing or running", async () => {
  for (const name of ["kid", "wizard", "robot", "cat"]) {
    const figure = mountFigure((await readFigure(textOf(`stickmen/${name}.stk`))).value);
    const eyesShut = { mine: { keys: [{ at: 0.3, left_hand: "eyes", right_hand: "eyes" }, { at: 2 }] } };
    for (
      const actions of [
        [gesture("cover_eyes")],
        [gesture("cover_eyes", { overlap: true }), walk(9000, { gait: "run" })],
        [pose({ left_hand: "eyes", right_hand: "eyes", head: { x: 150, y: -500 } })],
        [gesture("mine", { overlap: true }), walk(9000)],
      ]
    ) {
      const { value: scene } = await readScene(
        sceneOf([actor("ada", 0, actions, { figure: name })], [], { moves: eyesShut }),
      );
      const run = startRun(scene, new Map([[name, figure]]));
      await run.loaded();
      while (run.tick < 60) run.step();
      const { left_hand, right_hand } = run.snapshot().objects.ada.joints;
      const eyes = buildOf(figure).eyes.map(({ x, y }) =>
        bonePoint(run.state.actors[0].motion.body, 0, x, y)
      );
      assert.ok(
        apart(left_hand, eyes[0]) < 25 && apart(right_hand, eyes[1]) < 25,
        `${name}: ${JSON.stringify(actions)}`,
      );
    }
  }
});

Deno.test("a nod does not make a seated actor stand", async () => {
  for (
    const frames of [
      await film([wait(1.5), gesture("nod")], { gesture: "sit" }),
      await film([gesture("sit", { overlap: true, seconds: 6 }), wait(1.5), gesture("nod")]),
    ]
  ) {
    assert.ok(frames.slice(70, 190).every(({ hips }) => hips.y > -40));
    assert.ok(range(frames.slice(90, 170).map(({ head, neck }) => head.x - neck.x)) > 35);
  }
});

Deno.test("an overlapping gesture that needs the legs plays under speech, and gives way to a walk", async () => {
  const cheering = await film([gesture("cheer", { overlap: true }), speak("Yes!")]);
  assert.ok(cheering[28].left_foot.y < -50);
  const stage = await start([actor("ada", 0, [gesture("dance", { overlap: true }), wait(0.5), walk(700)])]);
  stage.finish();
  assert.equal(stage.story("ada"), "+gesture +wait -wait +walk_to -gesture -walk_to");
});

Deno.test("a layer ends with its action, when that is cleared or the actor is knocked down", async () => {
  const waving = gesture("wave", { overlap: true, seconds: 60 });
  const run = startRun(sceneOf([actor("ada", 0, [waving])]), new Map());
  while (run.tick < 40) run.step();
  clearQueue(run, "ada");
  while (run.tick < 70) run.step();
  assert.ok(run.ended && run.snapshot().objects.ada.joints.right_hand.y > -400);

  const fall = rule("fall", { type: "timer", params: { seconds: 0.5 } }, { type: "ragdoll", actor: "ada" });
  const falling = startRun(sceneOf([actor("ada", 0, [waving])], [fall]), new Map());
  await falling.loaded();
  const marks = Array.from({ length: 40 }, () => falling.step() && falling.state.actors[0].motion.body.mark);
  assert.deepEqual([marks[25], marks[39]], ["wave", null]);
});

Deno.test("an upside-down pose swings the short way to the next", async () => {
  const aloft = { hips: { x: 0, y: -900 }, left_foot: { x: 0, y: -1250 }, right_foot: { x: 0, y: -1250 } };
  const [left, right] = [-100, 100].map((x) => pose({ ...aloft, head: { x, y: -450 } }, 1));
  assert.ok(turning((await film([left, right])).slice(60)).total < 35);
  assert.ok(turning((await film([left, wait(0.5), right])).slice(90)).total < 35);
});

Deno.test("chained poses flow through each key, and still reach it", async () => {
  const keys = [[200, -450, -40], [340, -700, -120], [200, -950, -200]].map(([x, y, lift]) => ({
    right_hand: { x, y },
    right_foot: { x: 200, y: lift },
  }));
  const frames = await film(keys.map((handles) => pose(handles)));
  for (const joint of ["right_hand", "right_foot"]) {
    keys.forEach((key, index) => assert.ok(apart(frames[30 * index + 30][joint], key[joint]) < 3, joint));
    assert.ok(speedAt(frames, 60, joint) > speedAt(frames, 45, joint) * 0.6, joint);
    assert.ok(speedAt(frames, 91, joint) < 0.2, joint);
  }
});

Deno.test("a move flows through its keys, and stops where `ease` or a repeated key says so", async () => {
  const [low, middle, high] = [[200, -450], [340, -700], [200, -950]].map(([x, y]) => ({
    right_hand: { x, y },
  }));
  const passing = (first, second) =>
    filmMove([{ at: 0.5, ...low, ease: first }, { at: 1, ...middle, ease: second }, { at: 1.5, ...high }]);
  const smooth = await passing();
  assert.ok(apart(smooth[60].right_hand, middle.right_hand) < 0.1);
  assert.ok(speedAt(smooth, 60, "right_hand") > 5);
  for (const eases of [["out"], [undefined, "in"]]) {
    assert.ok(speedAt(await passing(...eases), 60, "right_hand") < 1);
  }
  const linear = await passing("linear");
  assert.ok(Math.abs(speedAt(linear, 32, "right_hand") / speedAt(linear, 57, "right_hand") - 1) < 0.15);
  const held = await passing("hold");
  assert.ok(
    apart(held[59].right_hand, low.right_hand) < 0.1 && apart(held[64].right_hand, middle.right_hand) < 40,
  );
  const repeated = await filmMove([{ at: 0.5, ...low }, { at: 1, ...low }, { at: 1.5, ...high }]);
  assert.ok(repeated.slice(30, 61).every(({ right_hand }) => apart(right_hand, low.right_hand) < 0.1));
});

Deno.test("what a key leaves out carries on from its neighbours", async () => {
  const frames = await filmMove([
    { at: 0.5, hips: { x: 0, y: -350 } },
    { at: 1, left_hand: { x: -200, y: -900 } },
    { at: 1.5, hips: { x: 0, y: -250 } },
  ]);
  assert.ok(Math.abs(frames[60].hips.y + 300) < 1);
  assert.ok(frames[30].left_hand.y > -400 && frames[90].left_hand.y < frames[90].neck.y);
});

Deno.test("an elbow and a knee bend towards the points given for them", async () => {
  const handles = { at: 0.6, right_hand: { x: 220, y: -698 }, right_foot: { x: 250, y: -385 } };
  const usual = (await filmMove([handles]))[36];
  const hinted =
    (await filmMove([{ ...handles, right_elbow: { x: 100, y: -900 }, right_knee: { x: 100, y: 0 } }]))[36];
  assert.ok(usual.right_elbow.y > -600 && hinted.right_elbow.y < -800);
  assert.ok(usual.right_knee.y < -480 && hinted.right_knee.y > -290);
  assert.ok(apart(usual.right_foot, hinted.right_foot) < 1);
});

Deno.test("the backflip turns each character once, backwards, for each time that it fits", async () => {
  const { keys } = jsonOf("stickmen/backflip.move.json");
  for (const figure of [undefined, "kid.stk", "wizard.stk"]) {
    assert.ok(Math.abs(turning(await filmMove(keys, { figure })).net + 360) < 3, figure);
  }
  assert.ok(Math.abs(turning(await filmMove(keys, { facing: "left" }, { seconds: 12 })).net - 4 * 360) < 3);
});

Deno.test("in push-ups, each character's hands and feet keep their places on the floor", async () => {
  const { keys } = jsonOf("stickmen/push-ups.move.json");
  for (const figure of [undefined, "kid.stk", "wizard.stk"]) {
    const frames = (await filmMove(keys, { figure })).slice(60, 270);
    for (const joint of ["left_hand", "right_hand", "left_foot", "right_foot"]) {
      assert.ok(
        frames.every((joints) => apart(joints[joint], frames[0][joint]) < 2 && joints[joint].y > -16),
        `${figure} ${joint}`,
      );
    }
    assert.ok(range(frames.map(({ neck }) => neck.y)) > 80, figure);
  }
});

Deno.test("a scene with moves and layers seeks to the same hashes that it plays to", async () => {
  const run = await createRun(textOf("test/fixtures/stored/scene-1-moves.scene.json"));
  const hashes = [run.snapshot().hash];
  while (run.tick < 700) {
    run.step();
    hashes.push(run.snapshot().hash);
  }
  for (const tick of [650, 20, 310, 105]) {
    await run.seek(tick / 60);
    assert.equal(run.snapshot().hash, hashes[tick]);
  }
  await run.enqueue("ada", gesture("hop"));
});
