import assert from "node:assert/strict";
import { changeAction } from "../../../../src/authoring/director/action-edits.ts";
import { loadParts } from "../../../../src/authoring/director/parts.ts";
import { removeObjects, renameObject } from "../../../../src/authoring/director/references.ts";
import { actor, sceneOf } from "../../engine/scenes.js";

const SCENE = sceneOf([actor("ada", 0), actor("bob", 900), {
  id: "link",
  type: "arrow",
  x: 0,
  y: 0,
  from: "ada",
  to: "bob",
}]);

Deno.test("an arrow follows a rename of its end, and is deleted with it", () => {
  assert.equal(renameObject(SCENE, "bob", "eve").objects[2].to, "eve");
  assert.deepEqual(removeObjects(SCENE, ["ada"]).objects.map(({ id }) => id), ["bob"]);
});

Deno.test("move_to keeps its target when it is given a place", async () => {
  await loadParts();
  const action = { type: "move_to", target: "ada" };
  assert.deepEqual(changeAction(action, { x: 5 }, { type: "move_to" }), { ...action, x: 5 });
});
