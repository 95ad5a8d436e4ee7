// A figure's build: the few measures that fit one set of motions to any proportions.

import { isEmptyBox } from "../math/box.ts";
import { clamp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { HEAD_RISE } from "./body.ts";
import type { Limb } from "./ik.ts";
import type { MountedFigure } from "./mounted-figure.ts";
import { hipHeight, SHOULDER_FRACTION } from "./stature.ts";

export interface Build {
  readonly torso: number;
  /** From the hips to the shoulders. */
  readonly shoulder: number;
  /** How far along its parent each bone's joint is. */
  readonly joints: readonly number[];
  readonly arm: Limb;
  readonly leg: Limb;
  readonly armLength: number;
  readonly legLength: number;
  /** How far a leg can shorten by folding: its whole length when thigh and shin are equal. */
  readonly give: number;
  readonly hipHeight: number;
  /** The lowest that the hips can go before the torso's drawing is deep in the ground. */
  readonly seat: number;
  /** The extra swing that keeps hanging arms clear of a wide torso. */
  readonly splay: number;
  /** From the neck to the middle of the face, and the face's half width. */
  readonly face: Vec;
  /** In the head's frame: from the neck, facing right, y down. The back eye is first. Guessed without a `face`. */
  readonly eyes: readonly [Vec, Vec];
  readonly mouth: Vec;
  /** The x, y and radius of discs around the head's ink. */
  readonly headOutline: readonly number[];
}

const builds = new WeakMap<MountedFigure, Build>();

export function buildOf(figure: MountedFigure): Build {
  let build = builds.get(figure);
  if (!build) builds.set(figure, build = measure(figure));
  return build;
}

function measure({ proportions, parts: { head, torso }, face }: MountedFigure): Build {
  const arm = { upper: proportions.upper_arm_length, lower: proportions.lower_arm_length };
  const leg = { upper: proportions.upper_leg_length, lower: proportions.lower_leg_length };
  const armLength = arm.upper + arm.lower;
  const halfWidth = Math.max(0, Math.min(-torso.box.left, torso.box.right));
  const faceWidth = isEmptyBox(head.box) ? 100 : clamp(head.box.right, 50, 130);
  const shoulder = proportions.torso_length * SHOULDER_FRACTION;
  const [
    backEye = { x: faceWidth * 0.02, y: -HEAD_RISE - 17 },
    frontEye = face?.eyes[0] ?? { x: faceWidth * 0.5, y: backEye.y },
  ] = face?.eyes ?? [];
  return {
    torso: proportions.torso_length,
    shoulder,
    joints: [
      proportions.torso_length,
      0,
      shoulder,
      arm.upper,
      shoulder,
      arm.upper,
      0,
      leg.upper,
      0,
      leg.upper,
    ],
    arm,
    leg,
    armLength,
    legLength: leg.upper + leg.lower,
    give: 2 * Math.min(leg.upper, leg.lower),
    hipHeight: hipHeight(proportions),
    seat: clamp(-torso.box.top * 0.8, 12, hipHeight(proportions) * 0.4),
    splay: clamp(halfWidth / (armLength + 1) * 1.5 - 0.1, 0, 0.6),
    face: { x: faceWidth, y: HEAD_RISE },
    headOutline: head.outline,
    eyes: [backEye, frontEye],
    mouth: face?.mouth ?? { x: (backEye.x + frontEye.x) / 2, y: backEye.y + 55 },
  };
}
