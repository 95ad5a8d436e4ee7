// Reaching for a point in the world, over whatever else the figure does. The body stoops or leans as far as it
// must. A reach lasts while it is asked for, so an action that is cut short leaves no arm out.

import { approach, clamp, hypot, lerp, smoothstep } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import { between, distance, subtract, type Vec } from "../math/vec.ts";
import { bonePoint } from "../rig/body.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import { ARMS } from "../rig/skeleton.ts";
import { bendLimb } from "./bend-limb.ts";
import type { Motion } from "./motion-state.ts";
import { BACK_ARM, DROP, GLANCE, LEAN, type Posture, SHIFT, TILT } from "./posture.ts";

/** The back arm is the one nearer to the reader. */
export type Side = 0 | 1;
export const BACK = 0;
export const FRONT = 1;

export interface ReachOptions {
  /** Default: the front one. With two, the first goes to the point and the other beside it. */
  hands?: readonly Side[];
  /** How long the hand takes to get there. Default: 16, and longer for a stoop. */
  ticks?: number;
  /** Radians of lean, in place of what the point calls for. */
  lean?: number;
  /** The id of whoever asks, so that two do not pull at one arm. */
  by?: string;
}

export interface Reach extends Vec, ReachOptions {
  hands: readonly Side[];
  /** `x` and `y` follow this at a hand's speed. */
  goal: Vec;
  /** The motion's clock when it was last asked for. */
  askedAt: number;
  /** How far each hand has gone, 0…1. */
  weights: number[];
  shape: typeof shape;
  finish: typeof finish;
}

const USUAL_TICKS = 16;
const STOOP_TICKS = 14;
/** Units a tick. */
const FASTEST_HAND = 84;
/** Fractions of an arm: how far below the shoulder a hand goes before the body stoops, and how far out. */
const HANG = 0.78;
const STRETCH = 0.86;
const DEEPEST_STOOP = 1.3;
const FURTHEST_LEAN = 0.75;
/** Where the second of two hands goes. */
const BESIDE = { x: 24, y: -56 };

export function handOf({ body }: Motion, { arm }: Build, side: Side = FRONT): Vec {
  return bonePoint(body, ARMS + side * 2 + 1, 0, arm.lower);
}

/** Call it on every tick for which the hand should be at `goal`, or on its way there. */
export function reachFor(motion: Motion, goal: Vec, options: ReachOptions = {}): void {
  const { hands = [FRONT], ticks, lean, by } = options;
  const { x, y } = goal;
  const asked = { goal: { x, y }, hands, ticks, lean, by, askedAt: motion.clock };
  motion.reach = { x, y, weights: [0, 0], shape, finish, ...motion.reach, ...asked };
}

/** Whether nobody but `by` is asking this figure to reach. */
export function mayReach({ reach, clock }: Motion, by: string): boolean {
  return !reach || reach.by === by || reach.askedAt < clock - 1;
}

/** Whether the hand is on the point that it reaches for. */
export function hasReached(motion: Motion, build: Build): boolean {
  const { reach } = motion;
  return !!reach && reach.weights[reach.hands[0]] === 1 &&
    distance(handOf(motion, build, reach.hands[0]), reach.goal) < 3;
}

/** Whether the figure has all but straightened up from its last reach. */
export function isArmBack({ reach }: Motion): boolean {
  return !reach || Math.max(...reach.weights) < 0.3;
}

interface Stoop {
  depth: number;
  shift: number;
  drop: number;
  lean: number;
  /** Of the shoulder, above the feet. */
  height: number;
}

/** The least stoop from which a hand gets down to a height. */
function stoopTo(build: Build, height: number): Stoop {
  const squat = build.hipHeight - Math.max(build.seat, build.hipHeight * 0.54);
  for (let depth = 0;; depth += 0.02) {
    const drop = Math.min(depth, 1.1) * squat;
    const lean = depth * 1.1;
    const shoulder = build.hipHeight - drop + build.shoulder * cos(lean);
    if (depth >= DEEPEST_STOOP || shoulder - height <= HANG * build.armLength) {
      return { depth, shift: -depth * build.legLength * 0.2, drop, lean, height: shoulder };
    }
  }
}

/** How far ahead of the feet a hand comfortably gets at a height. Null if that is too high. */
export function reachAhead(build: Build, height: number): number | null {
  const stoop = stoopTo(build, height);
  const down = stoop.height - height;
  if (-down > 0.9 * build.armLength) return null;
  const span = STRETCH * build.armLength;
  return stoop.shift + build.shoulder * sin(stoop.lean) + Math.sqrt(Math.max(400, span * span - down * down));
}

function follow(reach: Reach, motion: Motion, stoop: Stoop): void {
  const isAsked = reach.askedAt === motion.clock - 1;
  const rate = 1 / (isAsked && reach.ticks || USUAL_TICKS + STOOP_TICKS * stoop.depth);
  for (const side of [BACK, FRONT] as const) {
    reach.weights[side] = approach(reach.weights[side], isAsked && reach.hands.includes(side) ? 1 : 0, rate);
  }
  if (!isAsked) reach.goal = { x: reach.goal.x + motion.moved.x, y: reach.goal.y + motion.moved.y };
  Object.assign(reach, between(reach, reach.goal, Math.min(1, FASTEST_HAND / distance(reach, reach.goal))));
  motion.unsettled = Math.max(motion.unsettled, USUAL_TICKS);
}

function shape(this: Reach, posture: Posture, motion: Motion, build: Build): void {
  const height = motion.y - this.y;
  // Legs that walk, jump or sit have no stoop to give.
  const isPlanted = !motion.seat && (motion.activity.kind === "idle" || motion.activity.kind === "gesture");
  const stoop = stoopTo(build, isPlanted && this.lean === undefined ? height : Infinity);
  follow(this, motion, stoop);
  const most = Math.max(...this.weights);
  if (!most) return void (motion.reach = null);
  // The body leads, since its springs lag.
  const weight = smoothstep(most * 1.15);
  const ahead = (this.x - motion.x) * motion.body.mirror - stoop.shift;
  const hips = build.hipHeight - stoop.drop;
  const gap = (lean: number): number =>
    hypot(ahead - build.shoulder * sin(lean), hips + build.shoulder * cos(lean) - height);
  let lean = this.lean ?? Math.max(stoop.lean, 0.09);
  while (isPlanted && this.lean === undefined && lean < stoop.lean + FURTHEST_LEAN) {
    if (gap(lean) < 0.93 * build.armLength || gap(lean + 0.02) > gap(lean)) break;
    lean += 0.02;
  }
  posture[LEAN] = lerp(posture[LEAN], lean, weight);
  posture[TILT] = lerp(posture[TILT], clamp(0.12 - lean * 0.55, -0.6, 0.3), weight);
  if (weight > 0.5) posture[GLANCE] = 0;
  if (!isPlanted) return;
  posture[SHIFT] = lerp(posture[SHIFT], stoop.shift + (this.lean ?? 0) * build.legLength * 0.25, weight);
  posture[DROP] = lerp(posture[DROP], stoop.drop + build.give * 0.02, weight);
  // The free arm swings back, for balance.
  const swing = weight * Math.min(1, Math.abs(lean)) * (1 - this.weights[BACK]);
  posture[BACK_ARM] -= swing * 0.75;
  posture[BACK_ARM + 1] -= swing * 0.15;
}

function finish(this: Reach, motion: Motion, build: Build): void {
  const { body } = motion;
  const swings = [0, 0];
  for (const side of [BACK, FRONT] as const) {
    const weight = smoothstep(this.weights[side]);
    if (!weight) continue;
    const bone = ARMS + side * 2;
    const goal = side === this.hands[1] ? { x: this.x + BESIDE.x * motion.turn, y: this.y + BESIDE.y } : this;
    const hand = between(handOf(motion, build, side), goal, weight);
    solveLimb(build.arm, subtract(hand, bonePoint(body, bone, 0, 0)), -body.mirror, swings, 0);
    // An elbow that was bent the other way comes round in the first few ticks.
    bendLimb(body, bone, build.arm, swings, Math.min(1, weight * 4));
  }
}
