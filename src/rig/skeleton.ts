// The ten bones as ten angles, and the way from those to a body. A bone's length cannot change here.
// Angles are swings in the world: radians from hanging straight down, towards +x.

import { clamp, wrapAngle } from "../math/scalar.ts";
import { acos, cos, sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, FRAME_SIZE } from "./body.ts";
import type { Build } from "./build.ts";
import type { Limb } from "./ik.ts";

/** Bone indices. A limb's lower bone follows its upper one, and the right limb follows the left. */
export const HEAD = 0;
export const TORSO = 1;
export const ARMS = 2;
export const LEGS = 6;

/** The furthest that a joint moves in a tick, seen from the hips. */
export const JOINT_STEP = 86;

export function placeBones(swings: number[], hips: Vec, build: Build, { frames }: Body): void {
  for (let bone = 0; bone < swings.length; bone++) {
    frames[bone * FRAME_SIZE + 2] = cos(swings[bone]);
    frames[bone * FRAME_SIZE + 3] = -sin(swings[bone]);
  }
  frames[TORSO * FRAME_SIZE] = hips.x;
  frames[TORSO * FRAME_SIZE + 1] = hips.y;
  for (let bone = 0; bone < swings.length; bone++) {
    const at = bone * FRAME_SIZE;
    // A lower limb hangs from the bone before it, and all else from the torso.
    const parent = bone > TORSO && bone % 2 ? at - FRAME_SIZE : TORSO * FRAME_SIZE;
    frames[at] = frames[parent] - frames[parent + 3] * build.joints[bone];
    frames[at + 1] = frames[parent + 1] + frames[parent + 2] * build.joints[bone];
  }
}

export function shiftBody({ frames }: Body, x: number, y: number): void {
  for (let at = 0; at < frames.length; at += FRAME_SIZE) {
    frames[at] += x;
    frames[at + 1] += y;
  }
}

/** Turns a bone towards a swing by at most `limit`, and says how far it went. */
export function turnBone(swings: number[], bone: number, wanted: number, limit: number): number {
  const turn = clamp(wrapAngle(wanted - swings[bone]), -limit, limit);
  swings[bone] = wrapAngle(swings[bone] + turn);
  return Math.abs(turn);
}

/** Turns a limb's bones towards the wanted swings, moving neither of its joints further than `step`. */
export function turnLimb(swings: number[], wanted: number[], bone: number, limb: Limb, step: number): void {
  const upper = wrapAngle(wanted[bone] - swings[bone]);
  const lower = wrapAngle(wanted[bone + 1] - swings[bone + 1]);
  const upperArc = upper * limb.upper;
  const lowerArc = lower * limb.lower;
  let travel = Math.abs(upperArc) + Math.abs(lowerArc);
  if (travel > step) {
    // The two arcs may partly cancel, as when a knee folds: measure where the end would really go.
    const x = limb.upper * (sin(wanted[bone]) - sin(swings[bone])) +
      limb.lower * (sin(wanted[bone + 1]) - sin(swings[bone + 1]));
    const y = limb.upper * (cos(wanted[bone]) - cos(swings[bone])) +
      limb.lower * (cos(wanted[bone + 1]) - cos(swings[bone + 1]));
    if (x * x + y * y < step * step && Math.abs(upperArc) < step) travel = 0;
  }
  const fraction = travel > step ? step / travel : 1;
  swings[bone] = wrapAngle(swings[bone] + upper * fraction);
  swings[bone + 1] = wrapAngle(swings[bone + 1] + lower * fraction);
}

/** The nearest swing at which a bone's end is no more than `room` below its joint. */
export function swingAbove(swing: number, length: number, room: number): number {
  if (room >= length) return swing;
  const least = acos(room / (length || 1));
  const wrapped = wrapAngle(swing);
  return Math.abs(wrapped) >= least ? swing : wrapped < 0 ? -least : least;
}
