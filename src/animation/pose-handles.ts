// Poses as draggable handles, for the test bench and the director.

import type { Pose, PoseHandle } from "../format/action.ts";
import type { Proportions } from "../format/figure.ts";
import type { Vec } from "../math/vec.ts";
import type { Body } from "../rig/body.ts";
import { bodyJoints } from "../rig/joints.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { restingDrive } from "./activity.ts";
import { createMotion } from "./motion.ts";

/** The body that a `pose` action ends in. `facing` is 1 or −1. */
export function poseBody(figure: MountedFigure, pose: Pose, feet: Vec, facing: number): Body {
  const drive = restingDrive(feet.x, feet.y, facing);
  return createMotion(figure, drive, 0, undefined, { kind: "pose", pose, ticks: 0 }).body;
}

/** Where a body's handles are in the world. */
export function handlePositions(body: Body, proportions: Proportions): Record<PoseHandle, Vec> {
  const { left_hand, right_hand, left_foot, right_foot, hips, head } = bodyJoints(body, proportions);
  return { left_hand, right_hand, left_foot, right_foot, hips, head };
}

/** A point in the world as a pose gives it: from between the feet, as if facing right. */
export function toPosePoint(world: Vec, feet: Vec, facing: number): Vec {
  return { x: (world.x - feet.x) * facing + 0, y: world.y - feet.y };
}
