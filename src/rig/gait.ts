// Walking, running and sneaking: one cycle of two steps, fitted to the length of the legs and the speed.

import type { Gait } from "../format/action.ts";
import { clamp, DEGREE, lerp, smoothstep, TAU } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import { cos } from "../math/trig.ts";
import { GAIT_SPEEDS } from "./activity.ts";
import type { Build } from "./build.ts";
import { BACK_ARM, BACK_FOOT, DROP, FRONT_ARM, FRONT_FOOT, LEAN, type Posture, TILT } from "./posture.ts";

/** A value that swings with the cycle: its middle, how far it swings, and the phase of its peak. */
type Wave = readonly [middle: number, swing: number, peak: number];

interface GaitStyle {
  /** Ticks a cycle, for the default legs at the gait's own speed. */
  ticks: number;
  /** The share of the cycle that a foot is on the ground. Under a half, there is flight. */
  stance: number;
  /** How high a foot is lifted, in legs, and how early in its swing (−1 late, 1 early). */
  lift: number;
  early: number;
  /** From 0, an arch, to 1, a foot that stays high for most of its swing. */
  hang: number;
  /** The tick after a standing start that makes the best still picture. */
  telling: number;
  /** Twice a cycle, in hundredths of a leg and in degrees. */
  drop: Wave;
  lean: Wave;
  tilt: Wave;
  /** Once a cycle, in degrees. */
  upperArm: Wave;
  forearm: Wave;
}

export const GAIT_STYLES: Readonly<Record<Gait, GaitStyle>> = {
  walk: {
    ticks: 52,
    stance: 0.56,
    lift: 0.2,
    early: 0.5,
    hang: 0,
    telling: 50,
    drop: [2.8, 6.2, 0.07],
    lean: [4, 1.5, 0.08],
    tilt: [-4, 2.5, 0.12],
    upperArm: [-4, 29, 0.48],
    forearm: [18, 44, 0.5],
  },
  run: {
    ticks: 38,
    stance: 0.25,
    lift: 0.52,
    early: 0.5,
    hang: 0.9,
    telling: 31,
    drop: [4, 9, 0.11],
    lean: [16, 2.5, 0.1],
    tilt: [-12, 3, 0.14],
    upperArm: [-12, 54, 0.36],
    forearm: [78, 62, 0.36],
  },
  sneak: {
    ticks: 88,
    stance: 0.6,
    lift: 0.34,
    early: -0.3,
    hang: 0.4,
    telling: 74,
    drop: [19, 7, 0.04],
    lean: [24, 10, 0.12],
    tilt: [-22, 8, 0.36],
    upperArm: [8, 30, 0.5],
    forearm: [122, 16, 0.56],
  },
};

const DEFAULT_LEG = 400;
/** Any quicker and the legs only flicker. */
const SHORTEST_CYCLE = 16;
/** The furthest that a planted foot travels under the hips, in legs. */
const LONGEST_SWEEP = 0.9;

export interface Stride {
  /** 0 as the front foot lands, a half as the back foot does. */
  phase: number;
  /** Ticks a cycle. */
  ticks: number;
  stance: number;
  /** Units a tick, forwards. */
  speed: number;
  /** How steeply the ground has been rising lately: 1 is 45° up. */
  slope: number;
}

/** How far a foot is through its swing, from 0 to 1. It is negative while the foot is down. */
export function swingShare({ phase, stance }: Stride, foot: number): number {
  return ((phase + (foot === BACK_FOOT ? 0.5 : 0)) % 1 - stance) / (1 - stance);
}

/** Moves the cycle on by a tick, and turns a standing posture into the gait's. */
export function stepGait(gait: Gait, stride: Stride, build: Build, posture: Posture): void {
  const style = GAIT_STYLES[gait];
  const speed = Math.abs(stride.speed);
  const pace = speed * TICKS_PER_SECOND / GAIT_SPEEDS[gait];
  const leg = build.legLength;
  // Going faster takes both longer and quicker steps; when the legs run out, only quicker, and then flight.
  const reachTicks = LONGEST_SWEEP * leg / speed / (1 + Math.abs(stride.slope) * 0.8);
  const easyTicks = style.ticks * Math.sqrt(leg / DEFAULT_LEG / Math.max(pace, 0.6));
  const shortest = SHORTEST_CYCLE + leg / 40;
  stride.ticks = Math.max(shortest, Math.min(easyTicks, reachTicks / style.stance));
  stride.stance = Math.min(style.stance, reachTicks / stride.ticks);
  const phase = stride.phase = (stride.phase + 1 / stride.ticks) % 1;

  const vigour = clamp(0.3 + pace * 0.7, 0, 1.15);
  const commitment = Math.min(1, pace * 4);
  const wave = (shape: Wave, beats: number, offset: number): number =>
    shape[0] + shape[1] * vigour * cos(TAU * beats * (phase + offset - shape[2]));
  posture[DROP] = wave(style.drop, 2, 0) * commitment * build.give / 100;
  posture[LEAN] = (wave(style.lean, 2, 0) + stride.slope * 14) * commitment * DEGREE;
  posture[TILT] = wave(style.tilt, 2, 0) * commitment * DEGREE;
  for (let side = 0; side < 2; side++) {
    const arm = side ? FRONT_ARM : BACK_ARM;
    const offset = side ? 0 : 0.5;
    const splay = build.splay * (side ? 0.6 : -0.6);
    posture[arm] = lerp(posture[arm], wave(style.upperArm, 1, offset) * DEGREE + splay, commitment);
    posture[arm + 1] = lerp(posture[arm + 1], wave(style.forearm, 1, offset) * DEGREE, commitment);

    const foot = side ? FRONT_FOOT : BACK_FOOT;
    const share = swingShare(stride, foot);
    const sweep = stride.speed * stride.ticks * stride.stance;
    // The foot leaves and meets the ground at the ground's own speed, so it trails and then reaches.
    const passing = clamp(stride.speed * stride.ticks - sweep, -3 * leg, 3 * leg);
    const arc = share + style.early * share * (1 - share);
    posture[foot] = share < 0
      ? -sweep * (0.5 + share * (1 - stride.stance) / (stride.stance || 1))
      : (sweep + passing) * smoothstep(share) - passing * share - sweep / 2;
    const arch = share < 0 ? 0 : 4 * arc * (1 - arc);
    posture[foot + 1] = style.lift * leg * vigour * arch * (1 + style.hang * (1 - arch));
  }
}
