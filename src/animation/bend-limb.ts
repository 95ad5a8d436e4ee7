// Moves one limb of a body whose bones are already placed, which is the only way to put a hand exactly on a point.

import { wrapAngle } from "../math/scalar.ts";
import { atan2, cos, sin } from "../math/trig.ts";
import { type Body, FRAME_SIZE } from "../rig/body.ts";
import type { Limb } from "../rig/ik.ts";

/** Turns the limb that starts at `bone` a fraction of the way to two swings. */
export function bendLimb(
  { frames }: Body,
  bone: number,
  limb: Limb,
  swings: number[],
  fraction: number,
): void {
  for (const [place, wanted] of swings.entries()) {
    const at = (bone + place) * FRAME_SIZE;
    const now = atan2(-frames[at + 3], frames[at + 2]);
    const swing = now + wrapAngle(wanted - now) * fraction;
    frames[at + 2] = cos(swing);
    frames[at + 3] = -sin(swing);
  }
  const at = bone * FRAME_SIZE;
  frames[at + FRAME_SIZE] = frames[at] - frames[at + 3] * limb.upper;
  frames[at + FRAME_SIZE + 1] = frames[at + 1] + frames[at + 2] * limb.upper;
}
