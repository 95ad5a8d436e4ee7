import assert from "node:assert/strict";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { BELOW_A_CLIFF, KNOCKED_DOWN } from "../../fixtures/page-scenes.js";
import { randomScene } from "../../fixtures/random-scene.js";

async function lastSnapshot(scene, page) {
  const run = await createRun(scene);
  runBehind(run).page = page;
  run.step(360);
  return run.snapshot();
}

const PAGE = { locate: () => ({ left: 0, top: 0, right: 100, bottom: 100 }) };

Deno.test("a page that is no overlay leaves a run as it is", async () => {
  for (const scene of [KNOCKED_DOWN, BELOW_A_CLIFF, ...[1, 2, 3, 4].map(randomScene)]) {
    assert.equal((await lastSnapshot(scene, PAGE)).hash, (await lastSnapshot(scene, null)).hash);
  }
  assert.equal((await lastSnapshot(KNOCKED_DOWN, PAGE)).objects.waiter.state, "ragdoll");
  assert.equal((await lastSnapshot(BELOW_A_CLIFF, PAGE)).objects.ada.y, 0);
});
