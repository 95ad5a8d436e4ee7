// Poses that follow one another. The body flows through each, and stops only at the last.

import type { Pose } from "../format/action.ts";
import type { Build } from "../rig/build.ts";
import type { Activity } from "./activity.ts";
import { flowSlope, hermite } from "./curve.ts";
import { CLEARANCE } from "./feet.ts";
import type { Motion } from "./motion-state.ts";
import { holdPose } from "./pose.ts";
import { BACK_FOOT, GLANCE, type Posture, standingPosture, unwind } from "./posture.ts";

export interface TimedPose {
  pose: Pose;
  ticks: number;
}

/** The way to one pose of a chain. It is frozen, so checkpoints share it. */
export interface PoseFlow {
  /** Each channel's mean speed on the way, if another pose is to follow. */
  speeds?: number[];
  /** Takes the pose's own posture back to where the body is at `fraction` of the way. */
  rewind(posture: Posture, fraction: number): void;
}

function postureOf({ pose }: TimedPose, build: Build, near: Posture): Posture {
  const posture = standingPosture(build).slice();
  holdPose(pose, build, posture);
  unwind(posture, near);
  return posture;
}

/** The activity for a pose, given the one that follows it at once, if any. */
export function poseActivity(motion: Motion, build: Build, own: TimedPose, next?: TimedPose): Activity {
  const { activity, age, feet, body } = motion;
  const arriving = activity.kind === "pose" && age === activity.ticks ? activity.flow?.speeds : undefined;
  if (!arriving && !next) return { kind: "pose", ...own };

  const from = motion.posture.slice();
  feet.forEach(({ x, y, planted }, side) => {
    from[BACK_FOOT + side * 2] = (x - motion.x) * body.mirror;
    from[BACK_FOOT + side * 2 + 1] = planted ? 0 : motion.y - y;
  });
  const to = postureOf(own, build, from);
  const after = next && postureOf(next, build, to);
  const speeds = to.map((value, channel) => (value - from[channel]) / own.ticks);
  const flow = Object.freeze<PoseFlow>({
    speeds: next && speeds,
    rewind(posture, fraction): void {
      const along = (channel: number): number => {
        const start = flowSlope(speeds[channel], arriving?.[channel] ?? 0);
        const end = after ? flowSlope(speeds[channel], (after[channel] - to[channel]) / next.ticks) : 0;
        return from[channel] + (to[channel] - from[channel]) * hermite(fraction, start, end);
      };
      for (let channel = 0; channel < BACK_FOOT; channel++) posture[channel] = along(channel);
      for (let foot = BACK_FOOT; foot < GLANCE; foot += 2) {
        // A foot that is down at both ends takes a step of its own.
        if (fraction === 1 || from[foot + 1] < CLEARANCE && to[foot + 1] < CLEARANCE) continue;
        posture[foot] = along(foot);
        posture[foot + 1] = Math.max(CLEARANCE, along(foot + 1));
      }
    },
  });
  return { kind: "pose", ...own, flow };
}
