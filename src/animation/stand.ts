// From a posture to a body: sets the feet down, then turns each bone towards it within the joint limit.
// Results are passed in scratch objects, since engines allocate for a float that a function returns.

import { cos } from "../math/trig.ts";
import { workingVec } from "../math/vec.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import { ARMS, HEAD, LEGS, placeBones, swingAbove, TORSO, turnBone, turnLimb } from "../rig/skeleton.ts";
import type { GroundAt } from "./activity.ts";
import { isAirborne, keepFeetClear, stepFeet } from "./legs.ts";
import type { Motion } from "./motion-state.ts";
import { BACK_ARM, LEAN, type Posture, TILT } from "./posture.ts";

const hips = workingVec();
const goal = workingVec();
const wanted = Array.from({ length: LEGS + 4 }, () => 0);

/** `posture` is already turned to face the right way. No joint moves further than `step` from where it was. */
export function standBody(
  motion: Motion,
  posture: Posture,
  build: Build,
  step: number,
  groundAt?: GroundAt,
): void {
  const { swings, feet, body } = motion;
  stepFeet(motion, posture, hips, build, groundAt);
  const armStep = turnSpine(motion, posture, build, step);
  for (let side = 0; side < 2; side++) {
    aimArm(side, motion, posture, build);
    turnLimb(swings, wanted, ARMS + side * 2, build.arm, armStep);
    goal.x = feet[side].x - hips.x;
    goal.y = feet[side].y - hips.y;
    solveLimb(build.leg, goal, body.mirror, wanted, LEGS + side * 2);
    turnLimb(swings, wanted, LEGS + side * 2, build.leg, step);
  }
  placeBones(swings, hips, build, body);
  keepFeetClear(motion, build, groundAt);
}

/** Returns how many whole units of `step` the shoulders have left for the arms. */
function turnSpine({ swings }: Motion, posture: Posture, build: Build, step: number): number {
  const leaned = turnBone(swings, TORSO, Math.PI - posture[LEAN], step * 0.5 / (build.torso + 1));
  turnBone(swings, HEAD, -posture[LEAN] - posture[TILT], step / 200);
  return Math.floor(step - leaned * build.shoulder);
}

/** Takes an arm's swings from the posture, bent as far as it takes to keep it out of the ground. */
function aimArm(side: number, motion: Motion, posture: Posture, { arm, armLength, shoulder }: Build): void {
  const bone = ARMS + side * 2;
  wanted[bone] = posture[BACK_ARM + side * 2];
  wanted[bone + 1] = posture[BACK_ARM + side * 2 + 1];
  const room = motion.y - hips.y - shoulder * cos(motion.swings[TORSO]) - 8;
  if (room >= armLength || isAirborne(motion)) return;
  wanted[bone] = swingAbove(wanted[bone], arm.upper, room);
  wanted[bone + 1] = swingAbove(wanted[bone + 1], arm.lower, room - arm.upper * cos(wanted[bone]));
}
