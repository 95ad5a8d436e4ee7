// Plays a gesture once, or repeats it to fill a time.

import { gestureTicks, posterTick } from "../../../animation/clip.ts";
import { GESTURE_NAMES } from "../../../animation/gestures.ts";
import { startActivity } from "../../../animation/motion.ts";
import { whenTimeIsUp, WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { AMOUNT, choice, required } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { toTicks } from "../../../math/ticks.ts";
import type { ActionFeature } from "../../types.ts";

export interface GestureAction extends ActionBase {
  type: "gesture";
  name: string;
  seconds?: number;
}

export const gesture: ActionFeature<GestureAction> = {
  type: "gesture",
  fields: { name: required(choice(GESTURE_NAMES)), seconds: AMOUNT },
  channels: () => WHOLE_BODY,
  posterTick: ({ name }) => posterTick(name),
  behaviour: {
    begin(_context, actor, { name, seconds }, task) {
      const ticks = task.ticks = seconds === undefined ? gestureTicks(name) : Math.max(1, toTicks(seconds));
      // Half a gesture means nothing, so an interrupted one starts over.
      task.elapsed = 0;
      actor.state = "gesturing";
      startActivity(actor.motion, { kind: "gesture", name, ticks });
    },
    step: whenTimeIsUp,
  },
  director: lazy(() => import("./director.ts")),
};
