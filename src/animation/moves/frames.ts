// A move's keys as frames of numbers for one build, and the curve that flows through them.

import type { Ease, MoveKey } from "../../format/move.ts";
import type { Mood } from "../../format/mood.ts";
import { TAU, wrapAngle } from "../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import { between, distance, subtract, times } from "../../math/vec.ts";
import type { Build } from "../../rig/build.ts";
import { flowSlope, hermite } from "../curve.ts";
import { elbowSide, locateSpot } from "../spots.ts";
import { bendSide, limbRoot, LIMBS, referenceBuild, type ResolvedKey, solveAngles } from "./resolve-keys.ts";

/** A frame's values are the hips' x and y, the rotation, the lean and the tilt, and then each limb's two angles. */
export const HIPS_Y = 1;
export const ROTATION = 2;
const SPINE = 3;
export const FIRST_LIMB = 5;
/** The values that go the short way round. */
const SWINGS = [SPINE, ...LIMBS.map((_, limb) => FIRST_LIMB + limb * 2)];

/** The y of a hand that rests on the floor: its ink has some thickness. */
export const HAND_REST = -14;

export interface Frame {
  tick: number;
  values: number[];
  /** For each limb, the x at which it rests on the floor. */
  pins: (number | undefined)[];
  ease?: Ease;
  mood?: Mood;
}

export function fitFrame({ at, ease, mood }: MoveKey, key: ResolvedKey, build: Build): Frame {
  const { rotation, lean, tilt, limbs } = key;
  const reference = referenceBuild();
  const legScale = build.legLength / reference.legLength;
  const bodyScale = (build.legLength + build.shoulder) / (reference.legLength + reference.shoulder);
  const pins = limbs.map(({ pin }, limb) => pin && pin * (LIMBS[limb].isLeg ? legScale : bodyScale));

  // What rests on the floor draws the hips to within its reach. The feet come last, and so win.
  let hips = times(key.hips, legScale);
  pins.forEach((x, limb) => {
    if (x === undefined) return;
    const { isLeg } = LIMBS[limb];
    const root = limbRoot(isLeg, hips, lean + rotation, build);
    const length = isLeg ? build.legLength : build.armLength;
    const pin = { x, y: isLeg ? 0 : HAND_REST };
    const span = distance(root, pin);
    if (span > length) hips = subtract(hips, subtract(root, between(pin, root, length / span)));
  });
  hips.y = Math.min(hips.y, -build.seat);

  const angles = limbs.flatMap(({ angles, spot }, limb) => {
    const { isLeg } = LIMBS[limb];
    if (spot) return solveAngles(build.arm, locateSpot(spot, limb, build, lean, tilt), elbowSide(spot, limb));
    const x = pins[limb];
    if (x === undefined) return angles;
    const goal = subtract({ x, y: isLeg ? 0 : HAND_REST }, limbRoot(isLeg, hips, lean + rotation, build));
    const [swing, bend] = solveAngles(isLeg ? build.leg : build.arm, goal, bendSide(angles[1]));
    return [swing + rotation, bend];
  });
  return {
    tick: at * TICKS_PER_SECOND,
    values: [hips.x, hips.y, rotation, lean, tilt, ...angles],
    pins,
    ease,
    mood,
  };
}

/** Standing, then the keys so many times over, then standing again `exitTicks` later. */
export function layOut(keys: Frame[], standing: Frame, passes: number, exitTicks: number): Frame[] {
  const last = keys[keys.length - 1];
  const turns = TAU * Math.round(last.values[ROTATION] / TAU);
  const frames: Frame[] = [];
  const add = (frame: Frame, pass: number, tick = frame.tick): void => {
    const before = frames.at(-1);
    tick += pass * last.tick;
    // A key at 0 falls on the last key of the pass before.
    if (before && tick <= before.tick) return;
    const values = frame.values.slice();
    values[ROTATION] += pass * turns;
    if (before) {
      for (const at of SWINGS) values[at] = before.values[at] + wrapAngle(values[at] - before.values[at]);
    }
    frames.push({
      ...frame,
      tick,
      values,
      mood: frame.mood ?? (frame === standing ? undefined : before?.mood),
    });
  };
  if (keys[0].tick) add(standing, 0);
  for (let pass = 0; pass < passes; pass++) for (const key of keys) add(key, pass);
  add(standing, passes, exitTicks);
  return frames;
}

/** The index of the frame that starts the stretch in which a tick falls. */
export function frameBefore(frames: Frame[], tick: number): number {
  let [low, high] = [0, frames.length - 2];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (frames[middle].tick <= tick) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The values a fraction of the way from one frame to the next. */
export function valuesAt(frames: Frame[], index: number, fraction: number): number[] {
  const [before, from, to, after] = [-1, 0, 1, 2].map((offset): Frame | undefined => frames[index + offset]);
  const { ease, values, tick } = from!;
  const ticks = to!.tick - tick;
  const startsAtRest = !before || before.ease === "out" || before.ease === "hold";
  const endsAtRest = !after || to!.ease === "in" || to!.ease === "hold";
  return values.map((value, at) => {
    const change = to!.values[at] - value;
    const slopeTo = (near: Frame, far: Frame): number =>
      flowSlope(change / ticks, (far.values[at] - near.values[at]) / (far.tick - near.tick));
    const start = ease === "linear"
      ? 1
      : ease === "out"
      ? 2
      : ease === "in" || startsAtRest
      ? 0
      : slopeTo(from!, before);
    const end = ease === "linear"
      ? 1
      : ease === "in"
      ? 2
      : ease === "out" || endsAtRest
      ? 0
      : slopeTo(to!, after);
    return value + change * hermite(fraction, start, end);
  });
}
