// Works out a move's keys on the built-in figure: fills in what they leave out, and turns points into angles,
// which suit any build. Only the hips, and what rests on the floor, stay points.

import type { BodySpot } from "../../format/action.ts";
import type { MoveKey } from "../../format/move.ts";
import { clamp, DEGREE, lerp, wrapAngle } from "../../math/scalar.ts";
import { atan2, cos, sin } from "../../math/trig.ts";
import { add, distance, rotate, subtract, type Vec } from "../../math/vec.ts";
import { type Build, buildOf } from "../../rig/build.ts";
import { defaultMountedFigure } from "../../rig/default-figure.ts";
import { type Limb, solveLimb } from "../../rig/ik.ts";
import { aimSpine, elbowTowards } from "../pose.ts";
import { BACK_ARM, BACK_FOOT, LEAN, standingPosture, TILT } from "../posture.ts";

/** The upper bone's swing, and the lower bone's bend from it, before the body is rotated. */
export type LimbAngles = number[];

export interface ResolvedLimb {
  angles: LimbAngles;
  /** The x at which it rests on the floor. */
  pin?: number;
  spot?: BodySpot;
}

export interface ResolvedKey {
  hips: Vec;
  /** Radians, forwards. */
  rotation: number;
  lean: number;
  tilt: number;
  /** In the order of LIMBS. */
  limbs: ResolvedLimb[];
}

export const LIMBS = [
  { end: "left_hand", middle: "left_elbow", isLeg: false },
  { end: "right_hand", middle: "right_elbow", isLeg: false },
  { end: "left_foot", middle: "left_knee", isLeg: true },
  { end: "right_foot", middle: "right_knee", isLeg: true },
] as const;

/** A hand or foot this near the floor is on it. */
const TOUCHING = 8;
/** A hand or foot stays on the floor until the limb would have to stretch or the body to rotate this much. */
const MOST_STRETCH = 1.08;
const MOST_ROTATION = 35 * DEGREE;

export function referenceBuild(): Build {
  return buildOf(defaultMountedFigure());
}

export function limbRoot(isLeg: boolean, hips: Vec, lean: number, { shoulder }: Build): Vec {
  return isLeg ? hips : { x: hips.x + shoulder * sin(lean), y: hips.y - shoulder * cos(lean) };
}

export function limbEnd(root: Vec, { upper, lower }: Limb, swing: number, bend: number): Vec {
  return {
    x: root.x + upper * sin(swing) + lower * sin(swing + bend),
    y: root.y + upper * cos(swing) + lower * cos(swing + bend),
  };
}

/** `goal` is measured from the limb's root, and `side` is as `solveLimb` takes it. */
export function solveAngles(limb: Limb, goal: Vec, side: number): LimbAngles {
  const swings: number[] = [];
  solveLimb(limb, goal, side, swings, 0);
  // A straight limb keeps a trace of its bend, to say which way it folds.
  return [swings[0], swings[1] - swings[0] - side * 1e-6];
}

export function bendSide(bend: number): number {
  return bend < 0 ? 1 : -1;
}

/**
 * Gives every key a value: its own, one between its neighbours', or the last one. Until a key has one, the
 * value is `initial`'s. With `isAngle`, the first number of a value goes the short way round.
 */
function fillGaps(
  keys: readonly MoveKey[],
  given: readonly (number[] | undefined)[],
  initial: (index: number) => number[],
  isAngle = false,
): number[][] {
  let last = -1;
  let next = 0;
  return given.map((value, index) => {
    if (value) last = index;
    if (last < 0) return initial(index);
    while (next < given.length && (next < index || !given[next])) next++;
    const [from, to] = [given[last]!, given[next]];
    if (value || !to) return from;
    const fraction = (keys[index].at - keys[last].at) / (keys[next].at - keys[last].at);
    return from.map((start, at) =>
      lerp(start, isAngle && !at ? start + wrapAngle(to[at] - start) : to[at], fraction)
    );
  });
}

export function resolveKeys(keys: readonly MoveKey[]): ResolvedKey[] {
  const build = referenceBuild();
  const hips = fillGaps(keys, keys.map(({ hips }) => hips && [hips.x, hips.y]), () => [0, -build.hipHeight])
    .map(([x, y]) => ({ x, y: Math.min(0, y) }));
  const rotations = fillGaps(
    keys,
    keys.map(({ rotation }) => rotation === undefined ? undefined : [rotation * DEGREE]),
    () => [0],
  );
  const spines = keys.map(({ head }, index) => {
    if (!head) return;
    const posture: number[] = [];
    aimSpine(subtract(head, hips[index]), build, posture);
    return [posture[LEAN], wrapAngle(posture[TILT])];
  });
  // Left to itself, a figure that crouches leans over its feet.
  const balance = (index: number): number[] => {
    const crouch = clamp(1 + hips[index].y / build.hipHeight, 0, 0.6) *
      Math.max(0, cos(rotations[index][0]) * 2 - 1);
    return [crouch, -crouch / 2];
  };
  const resolved = fillGaps(keys, spines, balance, true).map(([lean, tilt], index): ResolvedKey => (
    { hips: hips[index], rotation: rotations[index][0], lean, tilt, limbs: [] }
  ));
  LIMBS.forEach((_, limb) => resolveLimb(limb, keys, resolved, build));
  return resolved;
}

function resolveLimb(limb: number, keys: readonly MoveKey[], resolved: ResolvedKey[], build: Build): void {
  const { end, middle, isLeg } = LIMBS[limb];
  const bones = isLeg ? build.leg : build.arm;
  const standing = standingPosture(build);
  const home = standing[BACK_FOOT + limb % 2 * 2];
  /** Where it was last put on the floor, and how the body was rotated then. */
  let rest = isLeg ? { x: home, rotation: 0 } : undefined;
  let spot: BodySpot | undefined;
  let hinted: number | undefined;

  const given = keys.map((key, index): LimbAngles | undefined => {
    const { hips, rotation, lean, limbs } = resolved[index];
    const handle = key[end];
    const hint = key[middle];
    const root = limbRoot(isLeg, hips, lean, build);
    const turn = (point: Vec, angle: number): Vec => add(hips, rotate(subtract(point, hips), angle));
    let goal = typeof handle === "object" ? handle : undefined;
    if (handle) {
      spot = typeof handle === "string" ? handle : undefined;
      const placed = goal && turn(goal, rotation);
      rest = placed && placed.y > -TOUCHING ? { x: placed.x, rotation } : undefined;
    }

    let pin: number | undefined;
    if (rest && Math.abs(wrapAngle(rotation - rest.rotation)) < MOST_ROTATION) {
      const onFloor = turn({ x: rest.x, y: 0 }, -rotation);
      // As in a pose, a foot that this key puts on the floor holds the hips down.
      if (handle && isLeg || distance(onFloor, root) < (bones.upper + bones.lower) * MOST_STRETCH) {
        pin = rest.x;
        goal = onFloor;
      }
    }
    limbs[limb] = { angles: [], pin, spot };

    const toHint = hint && subtract(hint, root);
    if (!goal) return toHint && [atan2(toHint.x, toHint.y), isLeg ? -0.5 : 0.5];
    const toGoal = subtract(goal, root);
    if (toHint) hinted = toHint.x * toGoal.y > toHint.y * toGoal.x ? 1 : -1;
    return solveAngles(bones, toGoal, hinted ?? (isLeg ? 1 : elbowTowards(toGoal)));
  });

  const initial = (index: number): LimbAngles => {
    if (isLeg) return solveAngles(bones, { x: home * 0.6, y: build.hipHeight * 0.92 }, 1);
    // Left to themselves, the arms come forward in a crouch and in a jump.
    const effort = clamp(Math.abs(resolved[index].hips.y + build.hipHeight) / 300, 0, 1);
    const [upper, lower] = standing.slice(BACK_ARM + limb * 2);
    return [upper + effort * 0.9, lower - upper + effort * 0.9];
  };
  fillGaps(keys, given, initial, true).forEach((angles, index) => {
    const { hips, rotation, lean, limbs } = resolved[index];
    const own = limbs[limb];
    own.angles = angles;
    const reached = limbEnd(
      limbRoot(isLeg, hips, lean + rotation, build),
      bones,
      angles[0] - rotation,
      angles[1],
    );
    if (!own.spot && reached.y > -TOUCHING) own.pin ??= reached.x;
  });
}
