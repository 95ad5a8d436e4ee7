// Each test file has its own modules, so nothing of the world is loaded when this one starts.

import assert from "node:assert/strict";
import { startRun } from "../../../src/core/scenes.ts";
import { actor, sceneOf, walk } from "../engine/scenes.js";

const runOf = (...objects) => startRun(sceneOf(objects), new Map());

Deno.test("each part of the world loads when a scene needs it, and the clock holds until then", async () => {
  const flat = runOf(actor("ada", 0, [walk(5000)]));
  assert.ok(flat.step());
  assert.equal(flat.world, null);

  const waving = runOf(actor("ada", 0, [{ type: "gesture", name: "wave" }]));
  assert.deepEqual([waving.step(), waving.state.actors[0].state, waving.world], [true, "gesturing", null]);

  const hilly = runOf({ id: "kerb", type: "terrain", x: 0, y: 0 }, actor("ada", 0, [{ type: "jump" }]));
  assert.deepEqual([hilly.step(), hilly.tick], [false, 0]);
  await hilly.loaded();
  assert.ok(hilly.step());

  const thrown = () => {
    const run = runOf(actor("ada", 0, [walk(5000)]));
    while (run.tick < 20) run.step();
    run.input({ kind: "grab", id: "ada", x: 200, y: -600 });
    run.input({ kind: "release", vx: 1000, vy: -2000 });
    return run;
  };
  const falling = () => runOf({ id: "ball", type: "prop", kind: "ball", x: 0, y: -900 });
  const waited = [thrown(), falling()];
  for (let attempt = 0; attempt < 3; attempt++) assert.ok(waited.every((run) => !run.step()));
  assert.deepEqual(waited.map(({ tick }) => tick), [20, 0]);
  await waited[0].loaded();

  const hashLater = (run) => {
    while (run.tick < 60) assert.ok(run.step());
    return run.snapshot().hash;
  };
  assert.deepEqual(waited.map(hashLater), [thrown(), falling()].map(hashLater));
  assert.equal(waited[0].snapshot().objects.ada.state, "ragdoll");
});
