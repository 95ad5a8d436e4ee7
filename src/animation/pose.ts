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
import { BACK_ARM, BACK_FOOT, DROP, FRONT_FOOT, LEAN, type Posture, SHIFT, TILT } from "./posture.ts";
import { elbowSide, locateSpot } from "./spots.ts";

const pose: Poser<"pose"> = (posture, activity, { age }, build) => {
  holdPose(activity.pose, build, posture);
  if (age <= activity.ticks) activity.flow?.rewind(posture, age / activity.ticks);
  return !!activity.pose.head;
};

export { pose };

/** Turns a standing posture into a pose. A handle out of reach is approached as nearly as it can be. */
export function holdPose(pose: Pose, build: Build, posture: Posture): void {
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

  if (pose.head) aimSpine({ x: pose.head.x - x, y: pose.head.y - y }, build, posture);
  x += build.shoulder * sin(posture[LEAN]);
  y -= build.shoulder * cos(posture[LEAN]);
  [pose.left_hand, pose.right_hand].forEach((hand, side) => {
    if (!hand) return;
    const onBody = typeof hand === "string";
    const goal = onBody
      ? locateSpot(hand, side, build, posture[LEAN], posture[TILT])
      : { x: hand.x - x, y: hand.y - y };
    solveLimb(
      build.arm,
      goal,
      onBody ? elbowSide(hand, side) : elbowTowards(goal),
      posture,
      BACK_ARM + side * 2,
    );
  });
}

/** Writes the lean and the tilt that bring the centre of the head nearest to a point, measured from the hips. */
export function aimSpine({ x, y }: Vec, { torso }: Build, posture: Posture): void {
  // The spine and the head are a two-bone limb that points up; the neck bends only so far.
  const reach = Math.max(hypot(x, y), torso + HEAD_RISE * 0.7);
  const towards = atan2(x, -y);
  const goal = { x: reach * sin(towards), y: reach * cos(towards) };
  solveLimb({ upper: torso, lower: HEAD_RISE }, goal, x < 0 ? 1 : -1, posture, LEAN);
  posture[TILT] -= posture[LEAN];
}

/** The side for `solveLimb`. Elbows point back, or down when the hand is raised behind. */
export function elbowTowards({ x, y }: Vec): number {
  return x < 0 && y < 0 ? 1 : -1;
}
