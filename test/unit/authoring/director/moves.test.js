import assert from "node:assert/strict";
import {
  moveNameFault,
  renameMove,
  retimeKey,
  savePosesAsMove,
  setMove,
  stretchMove,
} from "../../../../src/authoring/director/move-edits.ts";
import { createRun } from "../../../../src/core/create-run.ts";
import { readScene } from "../../../../src/core/scenes.ts";
import { readFigure } from "../../../../src/format/read-figure.ts";
import { mountFigure } from "../../../../src/rig/mount.ts";
import { textOf } from "../../../support/format-samples.js";
import { apart } from "../../animation/observer.js";
import { openDesk, sceneOf } from "./desk.js";

const POSES = [
  { type: "pose", at: 0.5, hips: { x: -20, y: -150 }, right_hand: { x: 170, y: -330 }, seconds: 0.5 },
  {
    type: "pose",
    left_hand: "hips",
    right_foot: { x: 150, y: -120 },
    head: { x: -60, y: -480 },
    mood: "happy",
  },
];
const ada = (actions, more) => ({ id: "ada", type: "actor", x: 0, y: 0, actions, ...more });
const timesOf = ({ keys }) => keys.map(({ at }) => at);
const play = (name) => ({ type: "gesture", name });

Deno.test("a run of poses saved as a move puts a short actor in the same poses", async () => {
  const kid = mountFigure((await readFigure(textOf("stickmen/kid.stk"))).value);
  const wait = { type: "wait", seconds: 0.1 };
  const posed = sceneOf([ada([wait, ...POSES, wait, POSES[0]], { figure: "kid.stk" })]);
  const saved = savePosesAsMove(posed, "ada", 2, kid);
  assert.deepEqual(saved.objects[0].actions, [wait, { ...play("move"), at: 0.5 }, wait, POSES[0]]);
  assert.deepEqual(await readScene(saved), { value: saved, warnings: [] });
  assert.equal(saved.moves.move.keys[1].mood, "happy");
  assert.deepEqual(Object.keys(savePosesAsMove(saved, "ada", 3, kid).moves), ["move", "move2"]);

  const runs = await Promise.all(
    [posed, saved].map((scene) => createRun(scene, { loadFigure: (name) => textOf(`stickmen/${name}`) })),
  );
  for (const seconds of [1, 1.5]) {
    await Promise.all(runs.map((run) => run.seek(seconds)));
    const [before, after] = runs.map((run) => run.snapshot().objects.ada.joints);
    for (const joint in before) assert.ok(apart(before[joint], after[joint]) < 16, `${joint} at ${seconds}`);
  }
});

Deno.test("a move is retimed as a whole or key by key, and its keys stay in order", () => {
  const move = { keys: [{ at: 0.5 }, { at: 1 }, { at: 2 }] };
  assert.deepEqual(timesOf(stretchMove(move, 1)), [0.25, 0.5, 1]);
  assert.deepEqual(timesOf(retimeKey(move, 1, 2)), [0.5, 2.5, 3.5]);
  assert.deepEqual(timesOf(stretchMove(move, 0.02)), [0.005, 0.025, 0.045]);
  assert.deepEqual(timesOf(retimeKey(move, 0, 3600)), [3599.96, 3599.98, 3600]);
});

Deno.test("renaming or deleting a move follows it everywhere, as one step of undo", () => {
  const rule = {
    id: "r",
    trigger: { type: "clicked" },
    actions: [play("hop"), { type: "signal", name: "hop" }],
  };
  const cast = sceneOf([ada([play("hop"), play("wave")], { gesture: "hop" })], [rule]);
  const scene = setMove({ ...cast, script: [{ ...play("hop"), actor: "ada" }] }, "hop", {
    keys: [{ at: 1 }],
  });
  const { session, refusals } = openDesk(scene);
  session.commit(renameMove(scene, "hop", "skip"));
  assert.equal(JSON.stringify(session.scene).match(/skip/g).length, 5);
  session.commit(renameMove(session.scene, "skip"));
  assert.deepEqual(session.scene, sceneOf([ada([play("wave")])], [{ ...rule, actions: [rule.actions[1]] }]));
  session.undo();
  session.undo();
  assert.deepEqual([session.scene, refusals], [scene, []]);
  assert.deepEqual(["Wave", "HOP", " ", "skip"].map((name) => moveNameFault(scene, name)), [
    "taken",
    "taken",
    "unusable",
    undefined,
  ]);
});
