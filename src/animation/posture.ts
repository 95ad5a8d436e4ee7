// A posture is a short list of numbers that says how a figure facing right holds itself.
// Clips, gaits and poses all write one, so any of them blends into any other.

import type { BodySpot } from "../format/action.ts";
import { DEGREE, TAU } from "../math/scalar.ts";
import { cos } from "../math/trig.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import { elbowSide, locateSpot } from "./spots.ts";

export type Posture = number[];

/** Units forward of the feet. */
export const SHIFT = 0;
/** Units below standing height. */
export const DROP = 1;
/** The torso's forward lean, in radians. */
export const LEAN = 2;
/** The head's forward tilt on top of the lean. */
export const TILT = 3;
/** Two numbers an arm: the swings of its bones, from hanging down, forwards. The left arm is the back one. */
export const BACK_ARM = 4;
export const FRONT_ARM = 6;
/** Two numbers a foot: units forward, and units above the ground. */
export const BACK_FOOT = 8;
export const FRONT_FOOT = 10;
/** Above a half, the head looks back over the shoulder. */
export const GLANCE = 12;

type Pair = readonly [number, number];
/** The two swings in degrees, or a spot to touch: moved `by` units forward and down, with the elbow to a side. */
type ArmKey = Pair | {
  readonly spot: BodySpot;
  readonly by?: Pair;
  readonly elbow?: number;
};

/** A posture as it is written in a clip: angles in degrees, distances in hundredths of a leg. */
export interface Key {
  shift?: number;
  drop?: number;
  lean?: number;
  tilt?: number;
  back?: ArmKey;
  front?: ArmKey;
  backFoot?: Pair;
  frontFoot?: Pair;
  glance?: number;
}

export const STANDING = {
  shift: 0,
  drop: 0,
  lean: 0,
  tilt: 0,
  back: [-20, -9],
  front: [14, 24],
  backFoot: [-26, 0],
  frontFoot: [26, 0],
  glance: 0,
} as const;

/** Fits a key to a build. What the key leaves out is as in standing. */
export function fitKey(partial: Key, build: Build): Posture {
  const key = { ...STANDING, ...partial };
  const posture = [
    key.shift * build.give / 100,
    Math.min(key.drop * build.give / 100, build.hipHeight - build.seat),
    key.lean * DEGREE,
    key.tilt * DEGREE,
    0,
    0,
    0,
    0,
    ...[...key.backFoot, ...key.frontFoot].map((fraction) => fraction * build.legLength / 100),
    key.glance,
  ];
  fitArm(key.back, build, posture, BACK_ARM);
  fitArm(key.front, build, posture, FRONT_ARM);
  return posture;
}

function fitArm(key: ArmKey, build: Build, posture: Posture, arm: number): void {
  if ("spot" in key) {
    const side = arm === BACK_ARM ? 0 : 1;
    const hand = locateSpot(key.spot, side, build, posture[LEAN], posture[TILT], ...key.by ?? []);
    return solveLimb(build.arm, hand, key.elbow ?? elbowSide(key.spot, side), posture, arm);
  }
  // Only a hanging arm has a wide torso in its way.
  const splay = Math.sign(key[0]) * build.splay * Math.max(0, cos(key[0] * DEGREE));
  posture[arm] = key[0] * DEGREE + splay;
  posture[arm + 1] = key[1] * DEGREE + splay * 0.4 * cos(key[1] * DEGREE);
}

export function copyPosture(from: Posture, into: Posture): void {
  for (let channel = 0; channel <= GLANCE; channel++) into[channel] = from[channel];
}

export function mixPostures(from: Posture, to: Posture, fraction: number, into: Posture): void {
  for (let channel = 0; channel <= GLANCE; channel++) {
    into[channel] = from[channel] + (to[channel] - from[channel]) * fraction;
  }
}

/** Takes whole turns out of a posture's angles, so that each is the short way round from those of `near`. */
export function unwind(posture: Posture, near: Posture): void {
  for (const channel of [LEAN, BACK_ARM, FRONT_ARM]) {
    posture[channel] += TAU * Math.round((near[channel] - posture[channel]) / TAU);
    // A forearm goes with its upper arm, and never folds through it.
    if (channel !== LEAN) {
      posture[channel + 1] += TAU * Math.round((posture[channel] - posture[channel + 1]) / TAU);
    }
  }
}

/** Makes a function that fits something to a build once, and remembers it. */
export function oncePerBuild<Fitted>(fit: (build: Build) => Fitted): (build: Build) => Fitted {
  const known = new WeakMap<Build, Fitted>();
  return (build) => {
    let fitted = known.get(build);
    if (!fitted) known.set(build, fitted = fit(build));
    return fitted;
  };
}

export const standingPosture = oncePerBuild((build) => fitKey({}, build));
