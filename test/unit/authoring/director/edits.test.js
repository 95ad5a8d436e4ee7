import assert from "node:assert/strict";
import { changeAction, newAction } from "../../../../src/authoring/director/action-edits.ts";
import { editQueue } from "../../../../src/authoring/director/queue-edits.ts";
import { removeObjects, renameObject } from "../../../../src/authoring/director/references.ts";
import { addRule, retrigger, suggestRule } from "../../../../src/authoring/director/rule-edits.ts";
import {
  addFigure,
  addObjects,
  copiesOf,
  patchObjects,
  restack,
  selfContained,
} from "../../../../src/authoring/director/scene-edits.ts";
import { moveItem } from "../../../../src/authoring/shared/immutable.ts";
import { readScene } from "../../../../src/core/scenes.ts";
import { FEATURES } from "../../../../src/features/index.ts";
import { DEFAULT_FIGURE } from "../../../../src/rig/default-figure.ts";
import { openDesk, sceneOf } from "./desk.js";

const ORIGIN = { x: 0, y: 0 };
const SCENE = sceneOf([
  {
    id: "ada",
    type: "actor",
    ...ORIGIN,
    actions: [{ type: "walk_to", target: "bob" }, { type: "walk_to", x: 500 }],
  },
  { id: "bob", type: "actor", x: 900, y: 0, note: "an unknown key" },
  { id: "door", type: "area", x: 400, y: -500 },
], [
  {
    id: "greet",
    trigger: { type: "entered_area", source: "ada", target: "door" },
    actions: [{ actor: "bob", type: "recover" }],
  },
  { id: "stare", trigger: { type: "clicked" }, actions: [{ type: "face", target: "door" }] },
]);

async function assertReadsBack(scene) {
  const { value, warnings } = await readScene(JSON.stringify(scene));
  assert.deepEqual(warnings.filter(({ message }) => !message.includes("note")), []);
  assert.deepEqual(value, scene);
}

Deno.test("an edit shares what it does not change, and one that changes nothing gives the same scene", () => {
  const painted = patchObjects(SCENE, ["bob"], { color: "red" });
  assert.deepEqual(painted.objects.map((object, index) => object === SCENE.objects[index]), [
    true,
    false,
    true,
  ]);
  assert.equal(painted.rules, SCENE.rules);
  assert.deepEqual(patchObjects(painted, ["bob"], { color: undefined }), SCENE);
  const idle = [
    patchObjects(SCENE, ["bob"], { x: 900, color: undefined }),
    removeObjects(SCENE, ["nobody"]),
    restack(SCENE, ["door"], "front"),
    editQueue(SCENE, "ada", (actions) => moveItem(actions, 0, -1)),
    ...["", "*", "-1", "ada"].map((id) => renameObject(SCENE, "bob", id)),
  ];
  for (const scene of idle) assert.equal(scene, SCENE);
});

Deno.test("deleting an object deletes every rule and queued action that names it", async () => {
  const ruleIds = (id) => removeObjects(SCENE, [id]).rules?.map((rule) => rule.id);
  assert.deepEqual(["ada", "bob", "door"].map(ruleIds), [["stare"], ["stare"], undefined]);
  assert.deepEqual(removeObjects(SCENE, ["bob"]).objects[0].actions, [{ type: "walk_to", x: 500 }]);
  for (const { id } of SCENE.objects) await assertReadsBack(removeObjects(SCENE, [id]));
});

Deno.test("a new name reaches every place that had the old one", () => {
  for (const { id } of SCENE.objects) {
    assert.deepEqual(
      renameObject(SCENE, id, "new"),
      JSON.parse(JSON.stringify(SCENE).replaceAll(`"${id}"`, '"new"')),
    );
  }
});

Deno.test("a copy gets a free name and walks its own route", () => {
  const twice = addObjects(SCENE, copiesOf(SCENE, ["ada"], { x: 100, y: 0 }));
  const [third, fourth] = copiesOf(twice, ["ada", "ada2"], { x: 100, y: 0 });
  assert.deepEqual([third.id, fourth.id, fourth.x], ["ada3", "ada4", 200]);
  assert.deepEqual(fourth.actions, [{ type: "walk_to", target: "bob" }, { type: "walk_to", x: 700 }]);
});

Deno.test("a figure is kept once, and goes with its last wearer", async () => {
  const tall = { ...DEFAULT_FIGURE, proportions: { ...DEFAULT_FIGURE.proportions, torso_length: 600 } };
  const linked = patchObjects(addFigure(SCENE, "robot", tall).scene, ["ada", "bob"], {
    figure: "cast/robot.stk?v=2",
  });
  const whole = await selfContained(linked, () => Promise.resolve(DEFAULT_FIGURE));
  assert.deepEqual(whole.objects.map(({ figure }) => figure), ["robot2", "robot2", undefined]);
  assert.deepEqual(addFigure(whole, "other", structuredClone(tall)), { scene: whole, name: "robot" });
  assert.deepEqual(Object.keys(removeObjects(whole, ["ada"]).figures), ["robot", "robot2"]);
  assert.deepEqual(Object.keys(removeObjects(whole, ["ada", "bob"]).figures), ["robot"]);
});

Deno.test("every new action is valid, and stays so when any field is emptied", async () => {
  for (const [type, fields] of Object.entries(FEATURES.fields.actions)) {
    const fresh = newAction(type, { feet: ORIGIN, facing: 1, id: "bob" }, (english) => english);
    const emptied = Object.keys(fields).map((key) => changeAction(fresh, { [key]: undefined }, fresh));
    await assertReadsBack(editQueue(SCENE, "bob", () => [fresh, ...emptied]));
  }
});

Deno.test("one way of saying where, or how long, replaces the other", () => {
  const walk = { type: "walk_to", x: 1, y: 2, gait: "run" };
  assert.deepEqual(changeAction(walk, { target: "bob" }, walk), {
    type: "walk_to",
    gait: "run",
    target: "bob",
  });
  const wait = { type: "wait", seconds: 1 };
  const waiting = changeAction(wait, { until: "click" }, wait);
  assert.deepEqual([waiting, changeAction(waiting, { until: undefined }, wait)], [{
    type: "wait",
    until: "click",
  }, { type: "wait" }]);
});

Deno.test("a rule is valid as suggested, and through any change of trigger", async () => {
  const rule = suggestRule(SCENE, ["bob"], "Hi");
  assert.deepEqual(rule.trigger, { type: "entered_area", source: "bob", target: "door" });
  assert.equal(suggestRule(removeObjects(SCENE, ["door"]), [], "Hi").trigger.type, "clicked");
  const unnamed = { ...rule, actions: [{ type: "recover" }] };
  for (const first of Object.keys(FEATURES.triggers)) {
    for (const second of Object.keys(FEATURES.triggers)) {
      await assertReadsBack(addRule(SCENE, retrigger(SCENE, retrigger(SCENE, unnamed, first), second)));
    }
  }
  assert.equal(retrigger(SCENE, unnamed, "timer").actions[0].actor, "bob");
});

Deno.test("an edit past a limit is refused, and the scene stays", () => {
  const areas = Array.from({ length: 5000 }, (_, index) => ({ id: `a${index}`, type: "area", ...ORIGIN }));
  const { session, refusals, edits } = openDesk(SCENE);
  assert.equal(session.commit(addObjects(SCENE, areas)), false);
  assert.deepEqual([session.scene === SCENE, refusals, edits], [
    true,
    ["A scene holds at most 5000 objects."],
    [],
  ]);
});

Deno.test("what an actor holds follows a rename, goes with a deletion, and is not held by a copy too", () => {
  const scene = sceneOf([
    { id: "ada", type: "actor", ...ORIGIN, holding: "key" },
    { id: "key", type: "prop", kind: "key", ...ORIGIN },
  ]);
  assert.equal(renameObject(scene, "key", "secret").objects[0].holding, "secret");
  assert.deepEqual(removeObjects(scene, ["key"]).objects, [{ id: "ada", type: "actor", ...ORIGIN }]);
  assert.deepEqual(copiesOf(scene, ["ada"], ORIGIN), [{ id: "ada2", type: "actor", ...ORIGIN }]);
});
