// The default time range of a film.

import { lastTick } from "../../engine/ending.ts";
import type { Work } from "../../engine/slices.ts";
import type { ActorSnapshot } from "../../engine/snapshot.ts";
import { replay } from "../../engine/survey.ts";
import { toSeconds, toTicks } from "../../math/ticks.ts";
import type { Vec } from "../../math/vec.ts";
import type { Subject } from "./subject.ts";

/** Seconds. */
export interface TimeRange {
  from: number;
  to: number;
}

/** How long a film goes on after the scene starts to wait for input, so that its last speech can be read. */
const LINGER = toTicks(2);
/** A figure has blended into its gesture by now. */
const LOOP_START = toTicks(2);
const MIN_LOOP = toTicks(1);
const MAX_LOOP = toTicks(3.5);
/** Longer than any pause within a gesture, so that a pause is not taken for a repeat. */
const COMPARED_TICKS = toTicks(1);

/** A scene that waits for input would run to the time limit, so its film ends soon after the wait begins. */
export function* sceneRange(subject: Subject, surveyedTicks: number): Work<TimeRange> {
  const { scene, inputs = [] } = subject;
  if (scene.duration !== undefined || surveyedTicks < lastTick({ scene })) {
    return { from: 0, to: toSeconds(surveyedTicks) };
  }
  const run = replay(subject);
  yield* run.seek((inputs.at(-1)?.tick ?? 0) + 1);
  while (run.tick < surveyedTicks && !run.waitsForReader) yield* run.seek(run.tick + 1);
  return { from: 0, to: toSeconds(Math.min(surveyedTicks, run.tick + LINGER)) };
}

/** Whole repeats of what a figure does, so that the film loops without a jump. A stride depends on the legs. */
export function* loopRange(subject: Subject): Work<TimeRange> {
  const run = replay(subject);
  const poses: Vec[][] = [];
  while (poses.length < MAX_LOOP + COMPARED_TICKS) {
    yield* run.seek(LOOP_START + poses.length);
    poses.push(Object.values((run.snapshot().objects.figure as ActorSnapshot).joints));
  }
  let best = { ticks: 0, gap: Infinity };
  for (let ticks = MIN_LOOP; ticks <= MAX_LOOP; ticks++) {
    let gap = 0;
    for (let tick = 0; tick < COMPARED_TICKS; tick++) {
      poses[tick].forEach(({ x, y }, joint) => {
        const later = poses[tick + ticks][joint];
        gap += Math.abs(later.x - x) + Math.abs(later.y - y);
      });
    }
    if (gap < best.gap) best = { ticks, gap };
  }
  return { from: toSeconds(LOOP_START), to: toSeconds(LOOP_START + best.ticks) };
}
