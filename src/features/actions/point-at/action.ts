// Points at a place, an object or an element of the page.

import { isStanding, turn } from "../../../engine/actor.ts";
import type { TickContext } from "../../../engine/context.ts";
import type { ActionResult } from "../../../engine/events.ts";
import type { LiveActor, Task } from "../../../engine/state.ts";
import { needsBody, runningTask, timed, whenTimeIsUp } from "../../../engine/task.ts";
import type { ActionBase, Aimed, Lasting } from "../../../format/action.ts";
import { LASTING, MUST_AIM } from "../../../format/common-fields.ts";
import { needed, NUMBER } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { boxCentre } from "../../../math/box.ts";
import type { Vec } from "../../../math/vec.ts";
import { bonePoint } from "../../../rig/body.ts";
import type { ActionFeature } from "../../types.ts";

export interface PointAction extends ActionBase, Lasting, Aimed {
  type: "point_at";
}

/** An actor does not turn round for something this nearly overhead. */
const OVERHEAD = 60;

function aimOf({ state, page }: TickContext, actor: LiveActor, action: Aimed): Vec {
  const box = action.selector ? page?.locate(action.selector) : state.byId.get(action.target ?? "")?.box;
  if (box) return boxCentre(box);
  // What the action leaves unsaid lies straight ahead of the shoulder.
  const shoulder = bonePoint(actor.motion.body, 2, 0, 0);
  return { x: action.x ?? actor.x + actor.facing * 1000, y: action.y ?? shoulder.y };
}

/** One tick of pointing. A concurrent action points only with a body that is free. */
export function keepPointing(
  context: TickContext,
  actor: LiveActor,
  action: Aimed,
  task: Task,
): ActionResult | void {
  const running = runningTask(actor);
  if (isStanding(actor) && (!running || running === task || !needsBody(running))) {
    const aim = actor.aim = aimOf(context, actor, action);
    if (Math.abs(aim.x - actor.x) > OVERHEAD) turn(actor, aim.x - actor.x);
  }
  return whenTimeIsUp(context, actor, action, task);
}

export const pointAt: ActionFeature<PointAction> = {
  type: "point_at",
  fields: { ...MUST_AIM, y: needed(NUMBER), ...LASTING },
  channels: () => ["arms", "head"],
  behaviour: { ...timed(({ seconds = 1.5 }) => seconds), step: keepPointing },
  transcript: ({ target }) => target ? "{actor} points at {target}." : "{actor} points.",
  director: lazy(() => import("./director.ts")),
};
