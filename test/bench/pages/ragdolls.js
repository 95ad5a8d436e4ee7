// The contestants of the ragdoll benchmark. Each is timed over the same flight, fall and tumble.

import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { atOnce } from "../../../src/engine/slices.ts";
import { sceneOf, times } from "./stages.js";

const TICKS = 75;
const SPACINGS = { "apart": 2000, "in a heap": 150 };

let scene;

/** A run whose ragdolls have just been made, and the planck world inside it. */
async function thrown() {
  const run = await createRun(scene);
  run.step();
  const { baselines } = atOnce(runBehind(run).world.physics.save());
  const world = baselines.find(({ node }) => "getBodyList" in node).node;
  return { run, world };
}

function timed(world, awake, play, ticks = TICKS) {
  const started = performance.now();
  play();
  const cost = (performance.now() - started) / ticks;
  let found = 0;
  for (let body = world.getBodyList(); body; body = body.getNext()) {
    found += body.isDynamic() && body.isAwake();
  }
  if (found !== awake) throw new Error(`${found} bodies are awake, not ${awake}.`);
  return cost;
}

/** Gives the arguments of each call that the kit makes to `world.step`, and the ticks that they cover. */
export async function start(layout) {
  scene = sceneOf(times(20, (place) => ({
    id: `actor${place}`,
    type: "actor",
    x: place * SPACINGS[layout],
    y: 0,
    actions: [{ type: "ragdoll", vx: 1500 - place * 150, vy: -1800 - place % 3 * 200 }],
  })));
  const { run, world } = await thrown();
  const steps = [];
  const { step } = world;
  world.step = (...values) => (steps.push(values), step.apply(world, values));
  run.step(TICKS);
  return { steps, ticks: TICKS };
}

/** Milliseconds a tick, checkpoints included. */
export async function timeAwake() {
  const { run, world } = await thrown();
  return timed(world, 200, () => run.step(TICKS));
}

export async function timeAsleep() {
  const { run, world } = await thrown();
  while (!run.ended) run.step();
  return timed(world, 0, () => run.step(600), 600);
}

/** The kit only makes the bodies. Its listeners are taken off, and nothing runs but planck. */
export async function timeBare(steps) {
  const { world } = await thrown();
  world._listeners = {};
  return timed(world, 200, () => steps.forEach((values) => world.step(...values)));
}
