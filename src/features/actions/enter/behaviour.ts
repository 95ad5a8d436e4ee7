import type { Behaviour } from "../../../engine/context.ts";
import { isHidden } from "../../../engine/stage.ts";
import { walkOf } from "../../../engine/walk.ts";
import { keepApart } from "../../script/manners.ts";
import { moveObject, setVisible } from "../../staging/changes.ts";
import { type Crossing, wingOf } from "../../staging/wings.ts";
import type { WalkAction } from "../walk-to/action.ts";
import type { EnterAction } from "./action.ts";

export const behaviour: Behaviour<EnterAction, Crossing> = {
  begin(context, actor, { side, gait, x = actor.source.x }, task) {
    if (isHidden(actor)) {
      moveObject(context, actor, { x: wingOf(context, actor, x, side), y: actor.y });
      actor.from.x = actor.x;
      actor.facing = actor.motion.turn = x < actor.x ? -1 : 1;
      setVisible(context, actor, true);
    }
    task.state.walk ??= Object.freeze(keepApart(context, actor, { type: "walk_to", x, gait }) as WalkAction);
    return walkOf(context).begin(context, actor, task.state.walk, task);
  },
  step: (context, actor, _action, task) => walkOf(context).step(context, actor, task.state.walk!, task),
};
