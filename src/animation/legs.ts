// Stands a posture on the real ground: where each foot goes, and how high that lets the hips be.

import { clamp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { FRAME_SIZE } from "../rig/body.ts";
import type { Build } from "../rig/build.ts";
import { LEGS, shiftBody } from "../rig/skeleton.ts";
import type { GroundAt } from "./activity.ts";
import { carryFoot, CLEARANCE, type FootTarget, liftFoot, surfaceAt } from "./feet.ts";

import type { Motion } from "./motion-state.ts";
import { BACK_FOOT, DROP, type Posture, SHIFT } from "./posture.ts";

const STEP_TICKS = 10;

const wanted: FootTarget = { x: 0, y: 0, down: true };

export function isAirborne({ activity: { kind } }: Motion): boolean {
  return kind === "air" || kind === "climb";
}

/** Moves both feet on by a tick, and writes where that leaves the hips. `posture` is already turned to the way that the figure faces. */
export function stepFeet(
  motion: Motion,
  posture: Posture,
  hips: Vec,
  build: Build,
  groundAt?: GroundAt,
): void {
  const restY = motion.y + motion.sag - build.hipHeight + posture[DROP];
  hips.x = motion.x + posture[SHIFT];
  hips.y = restY;
  for (let side = 0; side < 2; side++) stepFoot(side, motion, posture, hips, build, groundAt);
  // When the foot that held them down lets go, the hips ease back up.
  if (motion.striding) motion.sag += hips.y - restY;
}

function stepFoot(
  side: number,
  motion: Motion,
  posture: Posture,
  hips: Vec,
  { legLength: leg }: Build,
  groundAt?: GroundAt,
): void {
  const { feet, striding, y, activity } = motion;
  const { kind } = activity;
  const foot = feet[side];
  const airborne = isAirborne(motion);
  const swinging = striding && foot.swinging;
  const lift = posture[BACK_FOOT + side * 2 + 1];
  wanted.x = motion.x + posture[BACK_FOOT + side * 2];
  wanted.down = !airborne && !swinging && lift < CLEARANCE;
  if (!swinging) foot.level = airborne ? y : surfaceAt(wanted.x, y, leg, groundAt);
  wanted.y = foot.level - lift;

  // A change of activity, a start or a stop makes the foot's target jump.
  let lifts = motion.age === 1;
  if (lifts && kind === "pose" && activity.flow && !wanted.down) {
    // A chain of poses starts from where the foot is, so there is nothing to catch up with.
    lifts = false;
    foot.caughtUp = 1;
  }
  if (foot.planted) {
    const misplaced = Math.abs(foot.x - wanted.x) > (kind === "pose" ? 1 : leg * 0.07 + 1);
    const mayStep = !striding && feet[1 - side].planted;
    const strained = Math.abs(foot.x - hips.x) > leg * 0.65;
    const groundMoved = Math.abs(surfaceAt(foot.x, y, leg, groundAt) - foot.y) > 1;
    lifts = !wanted.down || groundMoved || misplaced && (mayStep || strained);
  }
  if (lifts) liftFoot(foot, wanted, leg);

  let holdY = foot.y;
  if (!foot.planted) {
    let ticks = striding ? clamp(foot.swingTicks * 0.7, 1, 16) : kind === "landing" ? 3 : STEP_TICKS;
    // A pose raises a foot at the pace of the rest of the body.
    if (kind === "pose" && !wanted.down) ticks = activity.ticks || 1;
    foot.caughtUp = Math.min(1, foot.caughtUp + 1 / ticks);
    carryFoot(foot, wanted);
    const surface = airborne ? Infinity : surfaceAt(foot.x, y, leg, groundAt);
    foot.planted = wanted.down && (foot.caughtUp === 1 || striding && !foot.arc && foot.caughtUp > 0.5);
    if (foot.planted) holdY = foot.y = surface;
    else {
      holdY = foot.y - lift;
      foot.y = Math.min(foot.y, surface - CLEARANCE);
    }
  }
  if (!swinging) foot.stood = foot.planted ? foot.y : y;

  // A foot on the ground holds the hips within its reach, and one that nears the ground eases them down.
  const across = Math.min(Math.abs(foot.x - hips.x), leg * (wanted.down ? 0.96 : 0.6));
  if (!airborne) hips.y = Math.max(hips.y, holdY - Math.sqrt(leg * leg - across * across));
}

/**
 * A final check against sliding and sinking. Where the legs could not put a foot in its place (too short, too
 * stiff or asked to move too fast) and it would scrape the ground, the whole figure hops clear.
 */
export function keepFeetClear(motion: Motion, build: Build, groundAt?: GroundAt): void {
  const { body, feet, y } = motion;
  const { frames } = body;
  let scrapes = false;
  let hop = 0;
  for (let side = 0; side < 2; side++) {
    const foot = feet[side];
    const at = (LEGS + side * 2 + 1) * FRAME_SIZE;
    const footX = frames[at] - frames[at + 3] * build.leg.lower;
    const footY = frames[at + 1] + frames[at + 2] * build.leg.lower;
    if (Math.abs(footX - foot.x) + Math.abs(footY - foot.y) > 0.2) {
      foot.planted = false;
      foot.x = footX;
      foot.y = footY;
    }
    const depth = footY + CLEARANCE - surfaceAt(footX, y, build.legLength, groundAt);
    scrapes ||= !foot.planted && depth > 0.5;
    hop = Math.max(hop, depth);
  }
  if (scrapes && !isAirborne(motion)) liftBody(motion, hop);
}

/** Raises the whole figure, and its feet leave the ground. */
export function liftBody({ body, feet }: Motion, height: number): void {
  shiftBody(body, 0, -height);
  for (const foot of feet) {
    foot.planted = false;
    foot.y -= height;
  }
}
