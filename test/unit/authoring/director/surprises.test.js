import assert from "node:assert/strict";
import { renameObject } from "../../../../src/authoring/director/references.ts";
import { editRule } from "../../../../src/authoring/director/rule-edits.ts";
import { deleteSelection, nudgeSelection } from "../../../../src/authoring/director/selection-edits.ts";
import { actor, rule, speak } from "../../engine/scenes.js";
import { openDesk, sceneOf } from "./desk.js";

const BALL = { id: "ball", type: "prop", kind: "ball", x: 3000, y: -100 };
const CHAT = {
  ...sceneOf([actor("ada", 0), actor("bob", 900), BALL], [
    rule(
      "both",
      { type: "timer", params: { seconds: 1 } },
      speak("A", { actor: "ada" }),
      speak("B", { actor: "bob" }),
    ),
    rule("poke", { type: "clicked", source: "ada" }, speak("Hey", { actor: "bob" })),
  ]),
  script: [speak("Hi", { actor: "ada" }), speak("Hello", { actor: "bob", to: "ada" })],
};

Deno.test("deleting an actor keeps the others' lines where it can, and tells what went", () => {
  const { session } = openDesk(CHAT);
  session.select(["ada"]);
  assert.deepEqual(deleteSelection(session), { rules: [CHAT.rules[1]], actions: 2 });
  assert.deepEqual(session.scene.rules, [{ ...CHAT.rules[0], actions: [speak("B", { actor: "bob" })] }]);
  assert.deepEqual(session.scene.script, [speak("Hello", { actor: "bob" })]);
});

Deno.test("a new name reaches the script", () => {
  assert.deepEqual(
    renameObject(CHAT, "ada", "zoe"),
    JSON.parse(JSON.stringify(CHAT).replaceAll('"ada"', '"zoe"')),
  );
});

Deno.test("a rule whose source becomes a prop leaves its lines with an actor", () => {
  const scene = sceneOf(CHAT.objects, [rule("r", { type: "clicked", source: "bob" }, speak("Ow"))]);
  const edited = editRule(scene, "r", (each) => ({ ...each, trigger: { type: "clicked", source: "ball" } }));
  assert.deepEqual(edited.rules[0].actions, [speak("Ow", { actor: "bob" })]);
});

for (const way of ["drag", "keys"]) {
  Deno.test(`a ragdoll in the air that is brought down by ${way} comes down, and starts on the ground`, async () => {
    const desk = openDesk(sceneOf([actor("ada", 0, [{ type: "ragdoll", vy: -3500 }])]), "direct");
    const { run, session } = desk;
    await desk.stage.seek(0.5);
    const hips = () => run.snapshot().objects.ada.joints.hips;
    const { x, y } = hips();
    assert.ok(y < -1000);
    session.select(["ada"]);
    if (way === "drag") desk.drag([x, y], [x + 300, y + 600], { command: true });
    else nudgeSelection(session, { x: 300, y: 600 });
    assert.ok(Math.abs(hips().y - y - 600) < 2, "it stays where it was put");
    const [start] = session.scene.objects;
    assert.deepEqual([Math.round(start.x / 10), start.y], [30, 0]);
  });
}

Deno.test("a falling prop that is brought down starts no lower than the ground", async () => {
  const desk = openDesk(sceneOf([{ ...BALL, y: -1500, bounce: 0.9 }, actor("ada", 0)]), "direct");
  await desk.stage.seek(0.5);
  desk.session.select(["ball"]);
  nudgeSelection(desk.session, { x: 0, y: 2000 });
  assert.equal(desk.session.scene.objects[0].y, -100);
});
