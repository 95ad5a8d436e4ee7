import type { Behaviour } from "../../../engine/context.ts";
import { whenTimeIsUp } from "../../../engine/task.ts";
import { toTicks } from "../../../math/ticks.ts";
import type { CameraAction } from "./action.ts";

export const behaviour: Behaviour<CameraAction> = {
  begin({ state: { stage, tick } }, _actor, { target, view, seconds = 1 }, task) {
    task.ticks = toTicks(seconds);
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
