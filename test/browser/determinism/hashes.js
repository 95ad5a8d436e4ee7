// Plays a scene and lists its hashes. Deno and the browser both run this.

import { createRun, runBehind } from "../../../src/core/create-run.ts";

/** The hash at tick 0 and after each tick, until the scene ends or `ticks` have passed. */
export async function hashesOf({ scene, inputs = [], ticks = Infinity }, loadFigure) {
  const run = await createRun(scene, { loadFigure });
  const hashes = [run.snapshot().hash];
  while (!run.ended && run.tick < ticks) {
    for (const { tick, input } of inputs) if (tick === run.tick) runBehind(run).input(input);
    run.step();
    hashes.push(run.snapshot().hash);
  }
  return hashes;
}
