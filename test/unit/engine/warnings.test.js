import assert from "node:assert/strict";
import { readScene } from "../../../src/core.ts";
import { actor, gesture, rule, sceneOf, speak, start, wait } from "./scenes.js";

const warningsOf = async (...scene) =>
  (await readScene(sceneOf(...scene))).warnings.map(({ message }) => message);
const GO = { type: "signal", name: "go" };
const AWAIT_GO = { type: "wait", until: "signal", on: "go" };

Deno.test("an action whose fields all have defaults needs none", async () => {
  assert.deepEqual(
    await warningsOf([actor("ada", 0, [{ type: "wait" }, { type: "jump" }, { type: "recover" }])]),
    [],
  );
});

Deno.test("an action that nobody can do is warned of", async () => {
  const objects = [actor("ada", 0), { id: "ball", type: "prop", kind: "ball" }];
  const rules = [
    rule("a", { type: "clicked", source: "ball" }, speak("Ow"), GO, speak("Mine", { actor: "ada" })),
    rule("b", { type: "timer", params: { seconds: 1 } }, gesture("nod")),
    rule("c", { type: "clicked" }, speak("Whoever")),
  ];
  assert.deepEqual(await warningsOf(objects, rules, { script: [wait(1), speak("Who?")] }), [
    "script[1]: is skipped: a step needs an actor",
    'rules[0].actions[0]: is skipped: it needs an actor, since the prop "ball" cannot act',
    "rules[1].actions[0]: is skipped: a timer's action needs an actor",
  ]);
});

Deno.test("a wait that has missed its signal warns once, and one that will get it does not", async () => {
  const heard = async (sender, waiter) => {
    const stage = await start([actor("a", 0, sender), actor("b", 900, waiter)]);
    stage.run.step(240);
    return stage.of("warning").map(({ message }) => message);
  };
  assert.deepEqual(await heard([wait(0.5), GO], [wait(1), AWAIT_GO]), [
    'wait of "b" waits for the signal "go", which was sent at 0.5 s, before the wait began. Send it later, or use a script.',
  ]);
  assert.deepEqual(await heard([GO, wait(2), GO], [wait(1), AWAIT_GO]), []);
  assert.deepEqual(await heard([wait(0.5), GO], [AWAIT_GO, AWAIT_GO]), []);
});
