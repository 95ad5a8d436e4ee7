// The three gaits, as data. Phase 0 is the moment at which the front foot lands.

import type { Gait } from "../format/action.ts";

/** A value that swings with the cycle: its middle, how far it swings, and the phase of its peak. */
export type Wave = readonly [middle: number, swing: number, peak: number];

export interface GaitStyle {
  /** Ticks a cycle, for the default legs at the gait's own speed. */
  ticks: number;
  /** The fraction of the cycle that a foot is on the ground. Under a half, there is flight. */
  stance: number;
  /** How high a foot is lifted, in legs, and how early in its swing (−1 late, 1 early). */
  lift: number;
  early: number;
  /** From 0, an arch, to 1, a foot that stays high for most of its swing. */
  hang: number;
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
    drop: [2.8, 6.2, 0.07],
    lean: [4, 1.5, 0.08],
    tilt: [-4, 2.5, 0.12],
    upperArm: [-4, 29, 0.48],
    forearm: [18, 44, 0.5],
  },
  run: {
    ticks: 40,
    stance: 0.25,
    lift: 0.44,
    early: 0.5,
    hang: 1,
    drop: [5, 8.5, 0.125],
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
    drop: [19, 7, 0.04],
    lean: [24, 10, 0.12],
    tilt: [-22, 8, 0.36],
    upperArm: [8, 30, 0.5],
    forearm: [122, 16, 0.56],
  },
};
