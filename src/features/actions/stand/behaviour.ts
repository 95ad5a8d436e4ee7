import type { Behaviour } from "../../../engine/context.ts";
import { recover } from "../recover/action.ts";
import type { StandAction } from "./action.ts";

/** After a fall, standing is recovering, which takes nothing from its action. */
const recovery = recover.behaviour as Behaviour<unknown>;

export const behaviour: Behaviour<StandAction> = {
  canBegin: recovery.canBegin,
  begin(context, actor, action, task) {
    if (!actor.motion.seat) return recovery.begin(context, actor, action, task);
    actor.motion.seat.isRising = true;
  },
  step: (context, actor, action, task) =>
    actor.motion.seat ? undefined : recovery.step(context, actor, action, task),
};
