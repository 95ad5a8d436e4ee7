// A large tick can stop part-way, so that a page gets a turn. Where it stops must never show.

import assert from "node:assert/strict";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { clearQueue, editRun } from "../../../src/engine/edit-run.ts";
import { CASES } from "../../support/heavy-scenes.js";
import { actor, rule, sceneOf, speak, start, walk } from "./scenes.js";

const noTime = () => false;
const crowd = () =>
  start(Array.from({ length: 250 }, (_, at) => actor(`a${at}`, at * 900, [walk(at * 900 + 500)])), [
    rule("hello", { type: "clicked", target: "a0" }, speak("Hello")),
    rule("done", { type: "action_finished" }, { type: "face", direction: "left" }),
  ]);

for (
  const [name, size] of [["crates in a wall", 300], ["balls in a bin", 300], ["ragdolls on one spot", 30]]
) {
  Deno.test(`${name} play the same in pieces, with another world's pieces between them`, async () => {
    const scene = CASES[name].scene(size);
    const [whole, first, second] = await Promise.all(
      [0, 1, 2].map(async () => runBehind(await createRun(scene))),
    );
    second.step();
    let pauses = 0;
    while (whole.tick < 42) {
      whole.step();
      for (first.step(noTime); first.isMidTick; pauses++) {
        second.step(noTime);
        first.step(noTime);
      }
      assert.equal(first.snapshot().hash, whole.snapshot().hash, `tick ${whole.tick}`);
    }
    assert.ok(pauses > 20, `it paused ${pauses} times`);
  });
}

Deno.test("a tick of an everyday scene is never left part-way", async () => {
  const ragdolls = [0, 1, 2].map((at) => actor(`a${at}`, at * 200, [{ type: "ragdoll", vx: 900 }]));
  const run = runBehind(
    await createRun(sceneOf([...ragdolls, ...CASES["crates in a wall"].scene(10).objects])),
  );
  while (run.tick < 39) {
    run.step(noTime);
    assert.equal(run.isMidTick, false);
  }
});

const INTERRUPTIONS = {
  "a click": (run) => run.input({ kind: "click", id: "a0" }),
  "a snapshot": (run) => run.snapshot(),
  "an edit": (run) => editRun(run, { ...run.scene, objects: run.scene.objects.slice(1) }),
  "clearing a queue": (run) => clearQueue(run, "a249"),
  "a seek back": (run) => [...run.seek(0)],
  "a seek to that tick": (run) => [...run.seek(run.tick)],
  "a reset": (run) => run.reset(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  Deno.test(`${name} in the middle of a tick does what it would at its end`, async () => {
    const outcome = async (pieces) => {
      const { run, events } = await crowd();
      const engine = runBehind(run);
      if (pieces) { for (let count = 0; count < pieces; count++) engine.step(noTime); }
      else engine.step();
      assert.deepEqual([engine.tick, engine.isMidTick, !events.length], [1, !!pieces, !!pieces]);
      interrupt(engine);
      while (engine.tick < 70) engine.step();
      const { hash } = run.snapshot();
      await run.seek(0);
      await run.seek(70 / 60);
      return [hash, run.snapshot().hash];
    };
    const expected = await outcome(0);
    for (const pieces of [1, 4, 6]) {
      assert.deepEqual(await outcome(pieces), expected, `after ${pieces} pieces`);
    }
  });
}

Deno.test("the events of a tick that a reset cuts short are never sent", async () => {
  const { run, events } = await crowd();
  runBehind(run).step(noTime);
  run.reset();
  run.step();
  assert.equal(events.filter(({ type }) => type === "action_started").length, 250);
});
