// The stretch of time that a film shows when nobody says otherwise.

import { lastTick } from "../../engine/ending.ts";
import type { Work } from "../../engine/slices.ts";
import type { ActorSnapshot } from "../../engine/snapshot.ts";
import { replay } from "../../engine/survey.ts";
import { toSeconds, toTicks } from "../../math/ticks.ts";
import type { Vec } from "../../math/vec.ts";
import type { Subject } from "./subject.ts";

/** Seconds. */
export interface Span {
  from: number;
  to: number;
}

/** What the scene is waiting with, such as a question, stays this long. */
const LINGER = toTicks(2);
/** A figure has blended into its gesture by now. */
const LOOP_START = toTicks(2);
const SHORTEST_LOOP = toTicks(1);
const LONGEST_LOOP = toTicks(3.5);
/** Longer than any pause within a gesture, so that a pause is not taken for a repeat. */
const COMPARED_TICKS = toTicks(1);

/** A stage waits for its reader for as long as a scene may last, but a film has no reader. */
export function* sceneSpan(subject: Subject, surveyedTicks: number): Work<Span> {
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
export function* loopSpan(subject: Subject): Work<Span> {
  const run = replay(subject);
  const poses: Vec[][] = [];
  while (poses.length < LONGEST_LOOP + COMPARED_TICKS) {
    yield* run.seek(LOOP_START + poses.length);
    poses.push(Object.values((run.snapshot().objects.figure as ActorSnapshot).joints));
  }
  let best = { ticks: 0, gap: Infinity };
  for (let ticks = SHORTEST_LOOP; ticks <= LONGEST_LOOP; ticks++) {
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
