// The net cannot be seen, so a thrown actor who gets up on it makes for the nearest platform in view.

import type { Run } from "../../src/engine/run.ts";
import { createTask, openTasks, REACTIVE } from "../../src/engine/task.ts";
import { boxCentre } from "../../src/math/box.ts";
import { distance } from "../../src/math/vec.ts";
import type { PhysicalWorld } from "../../src/world/footing.ts";
import { NET, type PageSpace } from "./page-space.ts";

/** Takes the actors that stand again out of `thrown`, and says whether any of them sets off. */
export function leaveNet(
  { features, state, world, tick }: Run,
  page: PageSpace,
  thrown: Set<string>,
): boolean {
  let setsOff = false;
  for (const id of thrown) {
    const actor = state.byId.get(id);
    const footing = actor?.type === "actor" && (world as PhysicalWorld | null)?.footingOf(actor);
    if (footing && (footing.phase || state.wokeAt >= tick - 1)) continue;
    thrown.delete(id);
    if (!footing || footing.support !== NET) continue;
    if (openTasks(actor).some(({ feature }) => feature.walks)) continue;
    const [nearest] = [...page.platforms]
      .filter(([id, box]) => id !== NET && page.shows({ ...box, bottom: box.top }))
      .sort(([, a], [, b]) => distance(boxCentre(a), actor) - distance(boxCentre(b), actor));
    if (!nearest) continue;
    actor.queue.reactions.push(
      createTask(features, { type: "walk_to", target: nearest[0], gait: "run" }, REACTIVE, tick),
    );
    setsOff = true;
  }
  return setsOff;
}
