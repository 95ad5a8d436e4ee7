import type { Behaviour } from "../../../engine/context.ts";
import { whenTimeIsUp } from "../../../engine/task.ts";
import { smoothstep } from "../../../math/scalar.ts";
import { toTicks } from "../../../math/ticks.ts";
import { between, type Vec } from "../../../math/vec.ts";
import { moveObject } from "../../staging/changes.ts";
import type { MoveToAction } from "./action.ts";

/** The task's state is where the object started. */
export const behaviour: Behaviour<MoveToAction, Vec> = {
  begin({ state }, _actor, { target = "", seconds = 1 }, task) {
    const object = state.byId.get(target);
    // Areas are watched where the scene has them.
    if (!object || object.feature.traits.sensor) return "blocked";
    if (object.type !== "actor" && object.mover?.holder) return "blocked";
    task.state = { x: object.x, y: object.y };
    task.elapsed = 0;
    task.ticks = Math.max(1, toTicks(seconds));
  },
  step(context, actor, action, task) {
    const from = task.state as Vec;
    const to = { x: action.x ?? from.x, y: action.y ?? from.y };
    moveObject(
      context,
      context.state.byId.get(action.target!)!,
      between(from, to, smoothstep(task.elapsed / task.ticks)),
    );
    return whenTimeIsUp(context, actor, action, task);
  },
};
