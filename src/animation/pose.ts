// The posture that a pose's handles ask for.
// Points here are from the spot between the feet, as if facing right.

import type { Pose } from "../format/action.ts";
import { clamp, hypot } from "../math/scalar.ts";
import { atan2, cos, sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import { HEAD_RISE } from "../rig/body.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import type { Poser } from "./activity.ts";
import {
  BACK_ARM,
  BACK_FOOT,
  DROP,
  FRONT_ARM,
  FRONT_FOOT,
  LEAN,
  type Posture,
  SHIFT,
  TILT,
} from "./posture.ts";

const pose: Poser<"pose"> = (posture, activity, _motion, build) => {
  holdPose(activity.pose, build, posture);
  return !!activity.pose.head;
};

export { pose };

/** Turns a standing posture into a pose. A handle out of reach is approached as nearly as it can be. */
function holdPose(pose: Pose, build: Build, posture: Posture): void {
  const { legLength } = build;
  let x = pose.hips?.x ?? 0;
  let y = Math.min(0, pose.hips?.y ?? -build.hipHeight);
  const feet = [[BACK_FOOT, pose.left_foot], [FRONT_FOOT, pose.right_foot]] as const;
  for (const [foot, handle] of feet) {
    // A foot without a handle stays under the hips once they have moved too far for it.
    const wanted = handle?.x ?? clamp(posture[foot], x - legLength * 0.6, x + legLength * 0.6);
    posture[foot] = clamp(wanted, x - legLength * 0.95, x + legLength * 0.95);
    posture[foot + 1] = Math.max(0, -(handle?.y ?? 0));
    // A foot on the ground holds the hips down.
    const across = posture[foot] - x;
    if (!posture[foot + 1]) y = Math.max(y, -Math.sqrt(legLength * legLength - across * across));
    else if (handle) posture[foot] = handle.x;
  }
  posture[SHIFT] = x;
  posture[DROP] = y + build.hipHeight;

  if (pose.head) {
    const across = pose.head.x - x;
    const up = y - pose.head.y;
    // The spine and the head are a two-bone limb that points up; the neck bends only so far.
    const reach = Math.max(hypot(across, up), build.torso + HEAD_RISE * 0.7);
    const towards = atan2(across, up);
    const spine = { upper: build.torso, lower: HEAD_RISE };
    solveLimb(
      spine,
      { x: reach * sin(towards), y: reach * cos(towards) },
      across < 0 ? 1 : -1,
      posture,
      LEAN,
    );
    posture[TILT] -= posture[LEAN];
  }
  x += build.shoulder * sin(posture[LEAN]);
  y -= build.shoulder * cos(posture[LEAN]);
  const reachFor = (arm: number, hand?: Vec): void => {
    // Elbows point back, or down when the hand is raised behind.
    if (hand) {
      solveLimb(build.arm, { x: hand.x - x, y: hand.y - y }, hand.x < x && hand.y < y ? 1 : -1, posture, arm);
    }
  };
  reachFor(BACK_ARM, pose.left_hand);
  reachFor(FRONT_ARM, pose.right_hand);
}
