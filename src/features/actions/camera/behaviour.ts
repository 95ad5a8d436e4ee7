import type { Behaviour } from "../../../engine/context.ts";
import { whenTimeIsUp } from "../../../engine/task.ts";
import { toTicks } from "../../../math/ticks.ts";
import type { CameraAction } from "./action.ts";

/** Cues that can be searched and copied for a unit of the budget. */
const CUES_A_UNIT = 100;

export const behaviour: Behaviour<CameraAction> = {
  begin({ state: { stage, tick }, budget }, _actor, { target, view, seconds = 1 }, task) {
    task.ticks = toTicks(seconds);
    budget.spend(Math.floor(stage.cues.length / CUES_A_UNIT));
    // A move that is complete hides all those before it.
    const complete = stage.cues.findLastIndex(({ since, ticks }) => since + ticks < tick);
    stage.cues = [...stage.cues.slice(Math.max(0, complete)), {
      since: tick,
      ticks: task.ticks,
      target,
      view,
    }];
    if (!task.ticks) return "done";
  },
  step: whenTimeIsUp,
};
