// The guide: the skeleton's reference pose, with the hips at the origin and the arms straight out.
// It depends on a figure's proportions and on nothing else.

import { PART_NAMES, type PartName, type Proportions } from "../format/figure.ts";
import { acos, cos, sin } from "../math/trig.ts";
import { add, rotate, type Vec } from "../math/vec.ts";
import { type Body, createBody } from "./body.ts";
import { SHOULDER_FRACTION, STANDING_FRACTION } from "./stature.ts";

/** The head has no bone to fit, so its length is 0. */
export function boneLength(part: PartName, proportions: Proportions): number {
  if (part === "head") return 0;
  return proportions[`${part.replace(/left_|right_/, "")}_length` as keyof Proportions];
}

/** The clockwise turn of a bone's frame in the guide, in radians. */
export function guideTurn(part: PartName): number {
  if (part === "head") return 0;
  if (part === "torso") return Math.PI;
  const outwards = part.endsWith("arm") ? Math.PI / 2 : acos(STANDING_FRACTION);
  return part.startsWith("left") ? outwards : -outwards;
}

/** The joint that a part hangs from. */
export function guideJoint(part: PartName, proportions: Proportions): Vec {
  if (part.includes("lower")) {
    const upper = part.replace("lower", "upper") as PartName;
    const bone = rotate({ x: 0, y: boneLength(upper, proportions) }, guideTurn(upper));
    return add(guideJoint(upper, proportions), bone);
  }
  const fraction = part === "head" ? 1 : part.endsWith("arm") ? SHOULDER_FRACTION : 0;
  return { x: 0, y: 0 - fraction * proportions.torso_length };
}

export function guideBody(proportions: Proportions): Body {
  const frames = PART_NAMES.flatMap((part) => {
    const { x, y } = guideJoint(part, proportions);
    return [x, y, cos(guideTurn(part)), sin(guideTurn(part))];
  });
  return { ...createBody(), frames };
}
