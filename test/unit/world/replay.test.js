import * as fc from "fast-check";
import assert from "node:assert/strict";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { CIRCUS, THROWS } from "../../fixtures/circus.js";
import { randomScene } from "../../fixtures/random-scene.js";

/** Seeks to ticks in any order, going on a little from each as a seek does, so that later inputs are kept. */
async function assertSeeksMatch(run, hashes, seeks) {
  for (const start of await fc.sample(fc.noBias(fc.nat(hashes.length - 1)), { seed: 5, numRuns: seeks })) {
    for (let tick = start; tick < Math.min(start + 12, hashes.length); tick++) {
      await run.seek(tick / 60);
      assert.equal(run.snapshot().hash, hashes[tick], `tick ${tick}, after a seek to ${start}`);
    }
  }
}

Deno.test("seeks land on the uninterrupted run, while ragdolls and the hand's joints come and go", async () => {
  const run = await createRun(CIRCUS);
  const hashes = [run.snapshot().hash];
  while (!run.ended) {
    for (const { tick, input } of THROWS) if (tick === run.tick) runBehind(run).input(input);
    if (run.tick === 150) assert.equal(run.snapshot().objects.bob.state, "ragdoll");
    run.step();
    hashes.push(run.snapshot().hash);
  }
  await assertSeeksMatch(run, hashes, 40);

  await run.seek(4);
  while (!run.ended) {
    run.step();
    assert.equal(run.snapshot().hash, hashes[run.tick]);
  }
  assert.equal(run.tick, hashes.length - 1);
});

Deno.test("two runs that take turns do not disturb each other", async () => {
  const [alone, run, other] = await Promise.all(
    [CIRCUS, CIRCUS, randomScene(1)].map((scene) => createRun(scene)),
  );
  alone.step(200);
  while (run.tick < 200) {
    run.step();
    await other.seek(run.tick % 50 / 60);
  }
  assert.equal(run.snapshot().hash, alone.snapshot().hash);
});

Deno.test("playing on from the middle of a drag lets go", async () => {
  const run = await createRun(CIRCUS);
  run.step(100);
  runBehind(run).input(THROWS[0].input);
  runBehind(run).input(THROWS[1].input);
  run.step(60);
  runBehind(run).input(THROWS[2].input);
  await run.seek(2.5);
  assert.ok(run.snapshot().objects.bob.joints.hips.y < -1000);
  run.step(120);
  assert.ok(run.snapshot().objects.bob.joints.hips.y > -400);
});

/** In these, an actor shoves along the very prop that it was sent for. */
const PURSUITS = [36, 106];
// SCENE_SEEDS=3000 makes a long sweep.
const sweep = Array.from({ length: Number(Deno.env.get("SCENE_SEEDS") ?? 12) }, (_, place) => place + 1);
for (const seed of new Set([...sweep, ...PURSUITS])) {
  Deno.test(`random scene ${seed} stays finite and above the ground, ends, and can be sought`, async () => {
    const scene = randomScene(seed);
    const placedFreely = new Set(
      scene.objects.filter(({ type, frozen }) => type === "terrain" || frozen).map(({ id }) => id),
    );
    const run = await createRun(scene);
    const hashes = [run.snapshot().hash];
    while (!run.ended) {
      assert.ok(run.tick < 5400, "it hangs");
      run.step();
      const { hash, objects } = run.snapshot();
      hashes.push(hash);
      for (const [id, object] of Object.entries(objects)) {
        const floor = scene.ground && !placedFreely.has(id) ? 50 : Infinity;
        const isSound = ({ x, y }) => Number.isFinite(x + y) && y < floor;
        assert.ok(Object.values(object.joints ?? [object]).every(isSound), `${id} at tick ${run.tick}`);
      }
    }
    await assertSeeksMatch(run, hashes, 4);
  });
}
