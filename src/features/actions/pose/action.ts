// Moves the hands, feet, hips and head to given points, and holds them there.

import { startActivity } from "../../../animation/motion.ts";
import { poseActivity, type TimedPose } from "../../../animation/pose-chain.ts";
import { dueAction, isDue, REACTIVE, whenTimeIsUp, WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase, Pose } from "../../../format/action.ts";
import { POSE_FIELDS } from "../../../format/common-fields.ts";
import { AMOUNT } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { toTicks } from "../../../math/ticks.ts";
import { buildOf } from "../../../rig/build.ts";
import type { ActionFeature } from "../../types.ts";

export interface PoseAction extends ActionBase, Pose {
  type: "pose";
  seconds?: number;
}

export function poseSeconds({ seconds = 0.5 }: PoseAction): number {
  return seconds;
}

function timedPose(pose: PoseAction): TimedPose {
  return { pose, ticks: Math.max(1, toTicks(poseSeconds(pose))) };
}

export const pose: ActionFeature<PoseAction> = {
  type: "pose",
  fields: { ...POSE_FIELDS, seconds: AMOUNT },
  channels: () => WHOLE_BODY,
  behaviour: {
    begin({ state }, actor, action, task) {
      const own = timedPose(action);
      const { reactions } = actor.queue;
      const next = task.index === REACTIVE
        ? reactions[reactions.indexOf(task) + 1]?.action
        : dueAction(actor, Infinity);
      const follows = next?.type === "pose" && isDue(next, state.tick + own.ticks)
        ? timedPose(next)
        : undefined;
      task.ticks = own.ticks;
      task.elapsed = 0;
      actor.state = "gesturing";
      actor.posed = true;
      startActivity(actor.motion, poseActivity(actor.motion, buildOf(actor.figure), own, follows));
    },
    step: whenTimeIsUp,
  },
  director: lazy(() => import("./director.ts")),
};
