import assert from "node:assert/strict";
import { startRun } from "../../../src/core/scenes.ts";
import { clearQueue, differsFromReplay, editRun, enqueue } from "../../../src/engine/edit-run.ts";
import { comingActions } from "../../../src/engine/queue.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { actor, area, gesture, rule, sceneOf, speak, wait, walk } from "./scenes.js";

function runFor(ticks, scene, options = {}) {
  const events = [];
  const run = startRun(scene, new Map(), { onEvent: (event) => events.push(event), ...options });
  const step = (count) => Array.from({ length: count }, () => run.step());
  step(ticks);
  events.length = 0;
  const told = () =>
    events.map(({ kind, detail }) => [kind, detail.action?.type, detail.result].filter(Boolean).join(" "));
  return { run, step, told, ada: () => run.snapshot().objects.ada };
}

const withActions = (...actions) => sceneOf([actor("ada", 0, actions)]);

Deno.test("an equal scene, or a new colour, disturbs nothing", () => {
  const scene = withActions(wait(0.2), walk(2000), speak("Hi"));
  const plain = runFor(260, scene);
  const { run, step, told } = runFor(60, scene);
  const copy = structuredClone(scene);
  copy.objects[0].color = "red";
  editRun(run, copy);
  assert.deepEqual(told(), []);
  step(200);
  assert.equal(run.snapshot().hash, plain.run.snapshot().hash);
});

Deno.test("deleting the running action cancels it, and the queue goes on", () => {
  const { run, step, told, ada } = runFor(
    30,
    withActions(speak("Long story", { seconds: 9 }), gesture("nod")),
  );
  editRun(run, withActions(gesture("nod")));
  assert.equal(ada().speech, null);
  step(1);
  assert.deepEqual(told(), ["action_finished speak cancelled", "queue_changed", "action_started gesture"]);
});

Deno.test("an edited running action carries on from there, and a backward seek replays the edit", async () => {
  const { run, step, ada } = runFor(90, withActions(wait(0.2), walk(5000)));
  const { x } = ada();
  const edited = withActions(wait(0.2), walk(-300));
  editRun(run, edited);
  assert.equal(ada().x, x);
  step(300);
  assert.equal(ada().x, -300);
  await inSlices(run.seek(50));
  assert.equal(run.snapshot().hash, runFor(50, edited).run.snapshot().hash);
});

Deno.test("reordering, or changing what is done already, repeats nothing", () => {
  const [first, second, third, fourth] = [wait(0.1), wait(5), gesture("nod"), gesture("bow")];
  const { run } = runFor(30, withActions(first, second, third, fourth));
  editRun(run, withActions(wait(0.2), second, fourth, third));
  assert.deepEqual(comingActions(run.state.actors[0]).map(({ action }) => action), [second, fourth, third]);
});

Deno.test("an area moved onto an actor mid-run fires by its present shape", () => {
  const greet = rule("greet", { type: "entered_area" }, speak("Hi"));
  const { run, step, ada } = runFor(30, sceneOf([actor("ada", 0), area("door", 3000)], [greet]));
  editRun(run, sceneOf([actor("ada", 0), area("door", 0)], [greet]));
  step(1);
  assert.equal(ada().speech, "Hi");
});

Deno.test("a walk whose target is deleted is cancelled, and the actor comes to rest", () => {
  const follower = actor("ada", 0, [{ type: "walk_to", target: "bob" }]);
  const { run, step, told, ada } = runFor(40, sceneOf([follower, actor("bob", 9000)]));
  editRun(run, sceneOf([follower]));
  step(120);
  assert.deepEqual(told(), ["action_finished walk_to cancelled", "queue_finished"]);
  assert.deepEqual([ada().state, run.ended], ["idle", true]);
});

Deno.test("clearQueue keeps what is done; a run without history forgets that too", () => {
  const kept = runFor(30, withActions(wait(0.1), walk(900), wait(1)));
  clearQueue(kept.run, "ada");
  assert.deepEqual(kept.run.scene.objects[0].actions, [wait(0.1), walk(900, { cancel_at: 0.5 })]);
  assert.deepEqual(kept.told(), ["action_finished walk_to cancelled", "queue_changed"]);

  const { run, step, told } = runFor(30, withActions(wait(0.1), wait(1)), { history: false });
  enqueue(run, "ada", [wait(0.1)]);
  assert.deepEqual(run.scene.objects[0].actions, [wait(1), wait(0.1)]);
  step(60);
  assert.equal(told().filter((line) => line === "action_finished wait done").length, 2);
  enqueue(run, "ada", [wait(0.1)]);
  step(10);
  assert.equal(told().filter((line) => line === "action_finished wait done").length, 3);
});

Deno.test("a replay does what was done before clearQueue, and what was queued after it", async () => {
  const actions = [speak("On my way", { overlap: true }), walk(1500), gesture("bow"), speak("Here")];
  for (const tick of [1, 60, 150, 260]) {
    const { run, step } = runFor(tick, withActions(...actions));
    clearQueue(run, "ada");
    step(10);
    enqueue(run, "ada", [walk(0)]);
    step(40);
    const { hash } = run.snapshot();
    assert.equal(await inSlices(differsFromReplay(run)), false, `cleared at tick ${tick}`);
    await inSlices(run.seek(0));
    await inSlices(run.seek(tick + 50));
    assert.equal(run.snapshot().hash, hash);
  }
});

Deno.test("a run knows when an edit has made it differ from a replay", async () => {
  const { run } = runFor(60, withActions(walk(1500)));
  editRun(run, withActions(walk(-1500)));
  assert.equal(await inSlices(differsFromReplay(run)), true);
});
