// Moves the hands, feet, hips and head to given points, and holds them there.

import { startActivity } from "../../../animation/motion.ts";
import { whenTimeIsUp, WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase, Pose } from "../../../format/action.ts";
import { POSE_FIELDS } from "../../../format/common-fields.ts";
import { AMOUNT } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { toTicks } from "../../../math/ticks.ts";
import type { ActionFeature } from "../../types.ts";

export interface PoseAction extends ActionBase, Pose {
  type: "pose";
  seconds?: number;
}

export const pose: ActionFeature<PoseAction> = {
  type: "pose",
  fields: { ...POSE_FIELDS, seconds: AMOUNT },
  channels: () => WHOLE_BODY,
  behaviour: {
    begin(_context, actor, pose, task) {
      const ticks = task.ticks = Math.max(1, toTicks(pose.seconds ?? 0.5));
      task.elapsed = 0;
      actor.state = "gesturing";
      actor.posed = true;
      startActivity(actor.motion, { kind: "pose", pose, ticks });
    },
    step: whenTimeIsUp,
  },
  director: lazy(() => import("./director.ts")),
};
