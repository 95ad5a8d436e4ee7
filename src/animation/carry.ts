// How the arms hold something. One hand gives way to a gesture and takes the thing along. Of two hands, the back
// one keeps its hold and the front one is free for gestures. It lasts while it is asked for.

import { approach, lerp, smoothstep } from "../math/scalar.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import { clipOf } from "./clip.ts";
import type { Motion } from "./motion-state.ts";
import { BACK_ARM, FRONT_ARM, LEAN, type Posture, TILT } from "./posture.ts";

export interface Carry {
  /** How much of holding with one hand and with two shows, 0…1. */
  weights: number[];
  hands: number;
  /** The motion's clock when it was last asked for. */
  askedAt: number;
  shape: typeof shape;
}

const FADE_TICKS = 10;
/** The swings of an arm that holds something out, and how much of its own movement it keeps. */
const HELD_OUT = [0.22, 1.55];
const SWAY = 0.16;
/** Where each of two hands is, in arm lengths from the shoulder. */
const HUG = [{ x: 0.66, y: 0.52 }, { x: 0.76, y: 0.34 }];

/** Call it on every tick for which the figure holds something. */
export function carry(motion: Motion, hands: number): void {
  motion.carry = { weights: [0, 0], shape, ...motion.carry, hands, askedAt: motion.clock };
}

function usesFrontArm({ activity }: Motion): boolean {
  if (activity.kind === "gesture") return clipOf(activity).layer?.includes("front_arm") ?? true;
  return ["point", "pose", "climb", "push"].includes(activity.kind);
}

function shape(this: Carry, posture: Posture, motion: Motion, build: Build, covered: number[]): void {
  const held = this.askedAt === motion.clock - 1 ? this.hands : 0;
  const [one, two] = this.weights.map((weight, at) => {
    this.weights[at] = approach(weight, held === at + 1 ? 1 : 0, 1 / FADE_TICKS);
    if (this.weights[at] !== weight) motion.unsettled = Math.max(motion.unsettled, 2 * FADE_TICKS);
    return smoothstep(this.weights[at]);
  });
  if (!one && !two) return void (motion.carry = null);

  const free = usesFrontArm(motion) ? 0 : 1 - covered[FRONT_ARM];
  const swings = [0, 0];
  const take = (arm: number, weight: number): void =>
    swings.forEach((swing, bone) => posture[arm + bone] = lerp(posture[arm + bone], swing, weight));
  HELD_OUT.forEach((swing, bone) => swings[bone] = swing + SWAY * posture[FRONT_ARM + bone]);
  swings[0] += build.splay * 0.5;
  take(FRONT_ARM, one * free);
  HUG.forEach(({ x, y }, side) => {
    solveLimb(build.arm, { x: x * build.armLength, y: y * build.armLength }, -1, swings, 0);
    take(BACK_ARM + side * 2, side ? two * free : two);
  });
  // A load in front is balanced by leaning back.
  posture[LEAN] = lerp(posture[LEAN], posture[LEAN] * 0.4 - 0.11, two);
  posture[TILT] += two * 0.08;
}
