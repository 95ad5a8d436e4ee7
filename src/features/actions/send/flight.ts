// The way that a message takes, and where on it the message is at a time.

import { BACK, FRONT, type Side } from "../../../animation/reach.ts";
import type { LiveActor } from "../../../engine/state.ts";
import { clamp, lerp, smoothstep, TAU } from "../../../math/scalar.ts";
import { sin } from "../../../math/trig.ts";
import { between, type Vec } from "../../../math/vec.ts";

export interface Flight {
  start: Vec;
  end: Vec;
  /** How far its middle rises over the straight line. */
  lift: number;
  /** For a message to oneself: the side that its loop goes to, 1 or −1. Else 0. */
  loop: number;
  /** The top of the highest head or thing on the way. */
  top: number;
  /** In ticks since the action began. */
  leaves: number;
  arrives: number;
}

/** The fraction of the way at which a lost message drops. */
export const LOST_AT = 0.62;
const LOOP_WIDTH = 330;

/** The hand that tosses and catches. */
export function freeHand({ holding }: LiveActor): Side {
  return holding ? BACK : FRONT;
}

export function pointAt({ start, end, lift, loop }: Flight, fraction: number): Vec {
  const { x, y } = between(start, end, fraction);
  return {
    x: x + loop * LOOP_WIDTH * (sin(fraction * TAU / 2) * 0.8 + sin(fraction * TAU) * 0.55),
    y: y - lift * 4 * fraction * (1 - fraction),
  };
}

/** Mostly at one speed, as a thrown thing goes. */
export function fractionAt({ leaves, arrives }: Flight, ticks: number): number {
  const fraction = clamp((ticks - leaves) / (arrives - leaves), 0, 1);
  return lerp(fraction, smoothstep(fraction), 0.25);
}
