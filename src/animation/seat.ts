// Sitting: the hips and legs stay on the seat, and the rest of the body goes on with whatever it does.

import { approach, clamp, lerp, smoothstep } from "../math/scalar.ts";
import { sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import { LEGS } from "../rig/skeleton.ts";
import { bendLimb } from "./bend-limb.ts";
import { clipOf } from "./clip.ts";
import type { Motion } from "./motion-state.ts";
import { BACK_ARM, BACK_FOOT, DROP, LEAN, type Posture, SHIFT, TILT } from "./posture.ts";

/** Its `x` and `y` are the point of the seat that the hips go on. */
export interface Seat extends Vec {
  /** 0 standing, 1 seated. */
  progress: number;
  isRising: boolean;
  /** The legs hang over a ledge. */
  hangs: boolean;
  shape: typeof shape;
  place: typeof place;
  finish: typeof finish;
}

const CHAIR_TICKS = 34;
const GROUND_TICKS = 48;

export function sitDown(motion: Motion, { x, y }: Vec, hangs: boolean): void {
  motion.seat = { x, y, hangs, progress: 0, isRising: false, shape, place, finish };
}

/** The highest seat that a figure can get on to. */
export function highestSeat(build: Build): number {
  return build.hipHeight * 1.2 + 80;
}

/** How far the hips are above the feet's level when seated. */
export function seatedHips(seat: Seat, motion: Motion, build: Build): number {
  return motion.y - seat.y + build.seat;
}

/** 1 on the ground, and 0 on a seat as high as the knees. */
function lowness(seat: Seat, motion: Motion, build: Build): number {
  return clamp(1 - (motion.y - seat.y) / (build.leg.lower * 0.8 + 1), 0, 1);
}

function shape(this: Seat, posture: Posture, motion: Motion, build: Build, covered: number[]): void {
  const low = lowness(this, motion, build);
  const before = this.progress;
  this.progress = approach(before, this.isRising ? 0 : 1, 1 / lerp(CHAIR_TICKS, GROUND_TICKS, low));
  if (this.progress !== before) motion.unsettled = Math.max(motion.unsettled, CHAIR_TICKS);
  if (!this.progress) return void (motion.seat = null);

  const seated = smoothstep(this.progress);
  // The head stays over the feet while the hips go back.
  const bow = sin(Math.PI * smoothstep(this.progress * 1.05));
  posture[LEAN] += bow * lerp(0.5, 0.7, low) + seated * lerp(-0.03, 0.1, low);
  posture[TILT] -= bow * 0.3 + seated * 0.08 * low;
  const { activity } = motion;
  const busy = activity.kind === "idle" ? [] : activity.kind === "gesture" && clipOf(activity).layer;
  const swings = [0, 0];
  (["back_arm", "front_arm"] as const).forEach((part, side) => {
    if (!busy || busy.includes(part)) return;
    // Hands rest on the lap, or on knees that are drawn up.
    const lap = {
      x: build.leg.upper * (0.62 + 0.3 * side + 0.1 * low),
      y: build.shoulder - 30 - build.leg.upper * 0.6 * (this.hangs ? 0 : low),
    };
    solveLimb(build.arm, lap, -1, swings, 0);
    const arm = BACK_ARM + side * 2;
    const weight = seated * (1 - covered[arm]) * (1 - 0.75 * side * smoothstep(motion.talk));
    swings.forEach((swing, bone) => posture[arm + bone] = lerp(posture[arm + bone], swing, weight));
  });
}

/** `posture` is already turned to the way that the figure faces. */
function place(this: Seat, posture: Posture, motion: Motion, build: Build): void {
  const { progress } = this;
  const hips = seatedHips(this, motion, build);
  const low = lowness(this, motion, build);
  // A high seat takes a dip and then a hop.
  const spring = clamp((hips / (build.hipHeight + 1) - 0.85) * 4, 0, 1);
  const flight = clamp((progress - 0.3 * spring) / (1 - 0.3 * spring), 0, 1);
  const dip = spring * build.give * 0.16 * sin(Math.PI * Math.min(1, progress / 0.4));
  const hop = spring * build.legLength * 0.3 * sin(Math.PI * smoothstep(flight));
  const seated = smoothstep(flight);
  posture[SHIFT] = lerp(posture[SHIFT], this.x - motion.x, seated);
  posture[DROP] = lerp(posture[DROP], build.hipHeight - hips, seated) + dip - hop;

  const lift = Math.max(0, hips - build.leg.lower - build.leg.upper * 0.35);
  const out = lerp(build.leg.upper * 0.98, build.legLength * 0.7, low);
  const lifted = smoothstep(spring ? flight * 1.3 : progress * 2.5 - 1.5);
  // A turn is made with the knees drawn up, where a leg looks the same either way.
  const tuck = seated * smoothstep((1 - Math.abs(motion.turn)) * 1.8);
  const ahead = motion.body.mirror * Math.max(0.25, Math.abs(motion.turn)) * out;
  for (let side = 0; side < 2; side++) {
    const foot = BACK_FOOT + side * 2;
    const x = this.x - motion.x + ahead * (side ? 1.14 : 0.84);
    // Feet on the ground step to their places, one early and one late.
    const moved = spring ? seated : smoothstep(side ? progress * 4 - 2.6 : progress * 4);
    posture[foot] = lerp(posture[foot], x, moved);
    posture[foot + 1] = lerp(posture[foot + 1], 0, smoothstep(progress * 4)) +
      lerp(lift * lifted, hips, tuck) + hop;
  }
}

function finish(this: Seat, { body }: Motion, build: Build): void {
  if (!this.hangs) return;
  for (let side = 0; side < 2; side++) {
    const swings = [1.5 * body.mirror, (side ? 0.3 : -0.05) * body.mirror];
    bendLimb(body, LEGS + side * 2, build.leg, swings, smoothstep(this.progress * 2.2 - 1.2));
  }
}
