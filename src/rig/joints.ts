// The named points of a body.

import type { Proportions } from "../format/figure.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, bonePoint, HEAD_RISE } from "./body.ts";

export type JointName =
  | "hips"
  | "neck"
  | "head"
  | `${"left" | "right"}_${"shoulder" | "elbow" | "hand" | "knee" | "foot"}`;

export function bodyJoints(body: Body, proportions: Proportions): Record<JointName, Vec> {
  const along = (bone: number, length = 0): Vec => bonePoint(body, bone, 0, length);
  return {
    hips: along(1),
    neck: along(0),
    head: along(0, -HEAD_RISE),
    left_shoulder: along(2),
    left_elbow: along(3),
    left_hand: along(3, proportions.lower_arm_length),
    right_shoulder: along(4),
    right_elbow: along(5),
    right_hand: along(5, proportions.lower_arm_length),
    left_knee: along(7),
    left_foot: along(7, proportions.lower_leg_length),
    right_knee: along(9),
    right_foot: along(9, proportions.lower_leg_length),
  };
}
