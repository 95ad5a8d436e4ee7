// Back and Skip on an overlay. A seek would make the guide vanish and reappear, so it goes back on foot.

import { editRun } from "../../src/engine/edit-run.ts";
import { requeue } from "../../src/engine/requeue.ts";
import type { Run } from "../../src/engine/run.ts";
import type { LiveActor } from "../../src/engine/state.ts";
import { removeMarks } from "../../src/features/aspects/marks.ts";
import type { PhysicalWorld } from "../../src/world/footing.ts";
import { isTourStep } from "./tour.ts";

/** The place among an actor's saved actions at which the step before this one begins, or −1. */
export function previousStep({ source: { actions = [] }, queue }: LiveActor): number {
  const stepBefore = (end: number): number => actions.slice(0, Math.max(end, 0)).findLastIndex(isTourStep);
  const previous = stepBefore(queue.current?.index ?? 0);
  return previous < 0 ? -1 : stepBefore(previous) + 1;
}

export function resumeFrom(run: Run, actor: LiveActor, place: number): void {
  removeMarks(run.state, actor.source.actions?.slice(place) ?? []);
  requeue((run.world as PhysicalWorld).context, actor, place);
  // The run's checkpoints no longer lead here, and an edit drops them.
  editRun(run, run.scene);
}
