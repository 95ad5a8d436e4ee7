// Builds physical scenes, and watches them play from their snapshots alone.

import * as fc from "fast-check";
import { runBehind } from "../../../src/core/create-run.ts";
import { apart } from "../animation/observer.js";
import { start } from "../engine/scenes.js";

/** Terrain from `left` to `right` that stands on the ground. */
export const block = (id, left, right, height, more = {}) => ({
  id,
  type: "terrain",
  x: (left + right) / 2,
  y: -height / 2,
  width: right - left,
  height,
  ...more,
});
/** A one-way platform whose top is `height` above the ground. */
export const shelf = (id, left, right, height) =>
  block(id, left, right, 60, { y: 30 - height, one_way: true });
export const polygon = (id, ...corners) => ({
  id,
  type: "terrain",
  x: 0,
  y: 0,
  points: corners.map(([x, y]) => ({ x, y })),
});
export const prop = (id, kind, x, y, more = {}) => ({ id, type: "prop", kind, x, y, ...more });
export const ragdoll = (vx = 0, vy = 0) => ({ type: "ragdoll", vx, vy });
export const RECOVER = { type: "recover" };

/** Like `start`, but `finish` keeps every tick's objects in `frames`, and `track` gives one object's. */
export async function film(objects, rules, more) {
  const stage = await start(objects, rules, more);
  const { run } = stage;
  const frames = [run.snapshot().objects];
  const until = (isTime, limit = 3600) => {
    do {
      run.step();
      frames.push(run.snapshot().objects);
    } while (!isTime() && run.tick < limit);
    if (!isTime()) throw new Error(`Still waiting after ${limit} ticks`);
  };
  const track = (id) => frames.map((frame) => frame[id]);
  return {
    ...stage,
    engine: runBehind(run),
    frames,
    until,
    track,
    finish: (limit) => until(() => run.ended, limit),
    /** An actor's states in order, each once for each unbroken stretch. */
    states: (id) =>
      track(id).map(({ state }) => state).filter((state, tick, all) => state !== all[tick - 1]).join(" "),
    results: (id) =>
      stage.of("action_finished").filter(({ actor }) => actor === id).map(({ result }) => result),
  };
}

export async function filmed(objects, rules, more) {
  const stage = await film(objects, rules, more);
  stage.finish();
  return stage;
}

/** The furthest that any joint moves between two moments, measured from the hips. */
export function limbMove({ joints: before }, { joints: after }) {
  const fromHips = (joints, name) => ({
    x: joints[name].x - joints.hips.x,
    y: joints[name].y - joints.hips.y,
  });
  return Math.max(...Object.keys(after).map((name) => apart(fromHips(before, name), fromHips(after, name))));
}

/** The largest of `measure(before, after)` over the ticks of a track. */
export function worstStep(track, measure) {
  return Math.max(...track.slice(1).map((after, tick) => measure(track[tick], after)));
}

/** How far the most open joint is from the end of the bone that it hangs on. */
export function jointGap({ figure, motion: { body: { frames } } }) {
  const { torso_length: torso, upper_arm_length: arm, upper_leg_length: leg } = figure.proportions;
  const along = (bone, length) => {
    const [x, y, cos, sin] = frames.slice(bone * 4, bone * 4 + 4);
    return { x: x - length * sin, y: y + length * cos };
  };
  const hinges = [[0, 1, torso], [2, 1, torso * 0.8], [4, 1, torso * 0.8], [3, 2, arm], [5, 4, arm]];
  hinges.push([6, 1, 0], [8, 1, 0], [7, 6, leg], [9, 8, leg]);
  return Math.max(...hinges.map(([bone, parent, length]) => apart(along(bone, 0), along(parent, length))));
}

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Checks the `examples`, and then seeded records of `parameters`. */
export function sweep(parameters, examples, check, runs = 8) {
  return fc.assert(fc.asyncProperty(fc.record(parameters), check), {
    seed: 17,
    numRuns: examples.length + Number(Deno.env.get("WORLD_RUNS") ?? runs),
    examples: examples.map((example) => [example]),
    endOnFailure: true,
  });
}
