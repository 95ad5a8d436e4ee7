import type { Behaviour } from "../../../engine/context.ts";
import { FADE, isHidden } from "../../../engine/stage.ts";
import { walkOf } from "../../../engine/walk.ts";
import { keepApart } from "../../script/manners.ts";
import { moveObject, setVisible } from "../../staging/changes.ts";
import { type Crossing, wingOf } from "../../staging/wings.ts";
import type { WalkAction } from "../walk-to/action.ts";
import type { EnterAction } from "./action.ts";

export const behaviour: Behaviour<EnterAction, Crossing> = {
  begin(context, actor, { side, gait, x = actor.source.x }, task) {
    if (isHidden(actor)) {
      task.state.wing = wingOf(context, actor, x, side);
      moveObject(context, actor, { x: task.state.wing, y: actor.y });
      actor.from.x = actor.x;
      actor.facing = actor.motion.turn = x < actor.x ? -1 : 1;
      setVisible(context, actor, true);
      // It fades in, and does not pop as well, unless its place is in the wing itself.
      if (Math.abs(x - actor.x) > FADE) context.state.stage.toggledAt.delete(actor.id);
      else delete task.state.wing;
    }
    task.state.walk ??= Object.freeze(keepApart(context, actor, { type: "walk_to", x, gait }) as WalkAction);
    return walkOf(context).begin(context, actor, task.state.walk, task);
  },
  step: (context, actor, _action, task) => walkOf(context).step(context, actor, task.state.walk!, task),
};
