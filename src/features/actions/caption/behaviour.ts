import type { Behaviour } from "../../../engine/context.ts";
import { whenTimeIsUp } from "../../../engine/task.ts";
import { toTicks } from "../../../math/ticks.ts";
import { readingSeconds } from "../speak/action.ts";
import type { CaptionAction } from "./action.ts";

export const behaviour: Behaviour<CaptionAction> = {
  begin({ state }, _actor, { text = "", seconds }, task) {
    const isBlank = !text.trim();
    const ticks = task.ticks = toTicks(seconds ?? (isBlank ? 0 : readingSeconds(text)));
    // One that holds nothing up still needs time to show all its pages.
    const shown = { text, since: state.tick, ticks: Math.max(ticks, toTicks(readingSeconds(text))) };
    state.stage.caption = isBlank ? null : shown;
    if (!ticks) return "done";
  },
  step: whenTimeIsUp,
};
