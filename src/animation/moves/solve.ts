// From a move's posture to a body. A move may flip, lie down or stand on its hands, so its bones turn as fast
// as the joint limit really allows, and every joint is kept out of the floor.

import { wrapAngle } from "../../math/scalar.ts";
import { cos, sin } from "../../math/trig.ts";
import { add, distance, subtract, type Vec } from "../../math/vec.ts";
import { boneMirror, bonePoint, HEAD_RISE } from "../../rig/body.ts";
import type { Build } from "../../rig/build.ts";
import { type Limb, solveLimb } from "../../rig/ik.ts";
import { ARMS, HEAD, LEGS, placeBones, TORSO } from "../../rig/skeleton.ts";
import type { GroundAt } from "../activity.ts";
import { CLEARANCE, surfaceAt } from "../feet.ts";
import { isAirborne, keepFeetClear, liftBody } from "../legs.ts";
import type { Motion } from "../motion-state.ts";
import type { Posture } from "../posture.ts";
import { standBody } from "../stand.ts";

const STILL: Vec = { x: 0, y: 0 };

/** How far below the neck the ink of a head reaches, when it is turned clockwise. */
export function lowestOfHead(turn: number, mirror: number, { headOutline }: Build): number {
  const [across, down] = [sin(turn) * mirror, cos(turn)];
  let lowest = Math.max(0, -HEAD_RISE * down);
  for (let at = 0; at < headOutline.length; at += 3) {
    lowest = Math.max(lowest, headOutline[at] * across + headOutline[at + 1] * down + headOutline[at + 2]);
  }
  return lowest;
}

export function solveMove(
  motion: Motion,
  posture: Posture,
  build: Build,
  step: number,
  groundAt?: GroundAt,
): void {
  const { swings, body, feet } = motion;
  const before = swings.slice();
  standBody(motion, posture, build, Infinity, groundAt);
  const hips = bonePoint(body, TORSO, 0, 0);
  feet.forEach((foot, side) => {
    if (foot.knee < 0) solveLimb(build.leg, subtract(foot, hips), -body.mirror, swings, LEGS + side * 2);
    foot.knee = 1;
  });

  // The head's bone points backwards: at no swing it stands upright.
  limitTurn(before, swings, TORSO, HEAD, { upper: build.torso, lower: -HEAD_RISE }, STILL, step);
  const shoulder = travel(before[TORSO], swings[TORSO], build.shoulder);
  for (let side = 0; side < 4; side += 2) {
    limitTurn(before, swings, ARMS + side, ARMS + side + 1, build.arm, shoulder, step);
    limitTurn(before, swings, LEGS + side, LEGS + side + 1, build.leg, STILL, step);
  }
  placeBones(swings, hips, build, body);
  keepFeetClear(motion, build, groundAt);
  if (!isAirborne(motion)) keepBodyClear(motion, build, groundAt);
}

/** How a bone's end moves as it swings. */
function travel(from: number, to: number, length: number): Vec {
  return { x: length * (sin(to) - sin(from)), y: length * (cos(to) - cos(from)) };
}

/** Takes two bones only so far from `before` to `swings` that no joint moves more than `step`. `root` is how their root moved. */
function limitTurn(
  before: number[],
  swings: number[],
  upper: number,
  lower: number,
  limb: Limb,
  root: Vec,
  step: number,
): void {
  const turns = [upper, lower].map((bone) => wrapAngle(swings[bone] - before[bone]));
  const fits = (fraction: number): boolean => {
    swings[upper] = wrapAngle(before[upper] + turns[0] * fraction);
    swings[lower] = wrapAngle(before[lower] + turns[1] * fraction);
    const middle = add(root, travel(before[upper], swings[upper], limb.upper));
    const end = add(middle, travel(before[lower], swings[lower], limb.lower));
    return Math.max(distance(middle, STILL), distance(end, STILL)) <= step;
  };
  if (fits(1)) return;
  let fraction = 0;
  for (let more = 0.5; more > 0.002; more /= 2) if (fits(fraction + more)) fraction += more;
  fits(fraction);
}

/** Lifts the whole figure if its head, hips, knees, elbows or hands are in the floor. */
function keepBodyClear(motion: Motion, build: Build, groundAt?: GroundAt): void {
  const { body, swings, y } = motion;
  const neck = bonePoint(body, HEAD, 0, 0);
  const lowest = [
    { x: neck.x, y: neck.y + lowestOfHead(-swings[HEAD], boneMirror(body, HEAD), build) - CLEARANCE * 2 },
    ...[TORSO, ARMS + 1, ARMS + 3, LEGS + 1, LEGS + 3].map((bone) => bonePoint(body, bone, 0, 0)),
    ...[ARMS + 1, ARMS + 3].map((bone) => bonePoint(body, bone, 0, build.arm.lower)),
    neck,
  ];
  // Ground that is higher than the feet is a step or a wall beside the figure, and not its floor.
  const depth = Math.max(
    ...lowest.map((point) => point.y - Math.max(y, surfaceAt(point.x, y, build.legLength, groundAt))),
  );
  if (depth >= 1) liftBody(motion, Math.max(depth, CLEARANCE));
}
