// What the animation remembers between ticks. Plain data, so a checkpoint can copy it.

import type { Vec } from "../math/vec.ts";
import type { Body } from "../rig/body.ts";
import type { Activity } from "./activity.ts";
import type { Carry } from "./carry.ts";
import type { Clip } from "./clip.ts";
import type { Expression } from "./expressions.ts";
import type { Foot } from "./feet.ts";
import type { Layer } from "./layers.ts";
import type { Posture } from "./posture.ts";
import type { Reach } from "./reach.ts";
import type { Seat } from "./seat.ts";

/** Its `x` and `y` are where the drive was at the last tick. */
export interface Motion extends Vec {
  body: Body;
  /** How far the drive moved in that tick. */
  moved: Vec;
  activity: Activity;
  /** Gestures that play over it, from the bottom up. */
  layers: Layer[];
  /** The user's move that it plays, or is still blending out of. */
  move: Clip | null;
  /** Applied last, in this order. Each holds its own functions, so a lone rig does not load them. */
  seat: Seat | null;
  carry: Carry | null;
  reach: Reach | null;
  /** Ticks since the activity started, and since the motion was made. */
  age: number;
  clock: number;
  seed: number;
  /** Ticks until the last blend or turn has ended. */
  unsettled: number;
  /** Runs between 1, facing right, and −1. */
  turn: number;
  /** How much of the talking bob shows, 0…1. */
  talk: number;
  /** What a poser asks the face to show in this tick, in place of the mood. */
  expression: Expression | null;
  /** How much of each of MOODS shows in the stance. */
  moods: number[];
  /** How far the hips trail below the drive, after a step up or down. */
  sag: number;
  sagSpeed: number;
  /** The posture now, how fast it is changing, and what it was when the activity started. */
  posture: Posture;
  velocity: number[];
  outgoing: Posture;
  /** Each bone's angle in the world (see skeleton.ts). */
  swings: number[];
  /** Left, then right. */
  feet: Foot[];
  /** Whether the gait, rather than the posture, is placing the feet. */
  striding: boolean;
  wasStriding: boolean;
  stride: Stride;
  /** Set while the figure gets up (see recover.ts). */
  recovery: Recovery | null;
}

interface Stride {
  /** 0 as the front foot lands, a half as the back foot does. */
  phase: number;
  /** Units a tick, forwards, and the same as a fraction of the gait's own speed. */
  speed: number;
  pace: number;
  /** How steeply the ground has been rising lately: 1 is 45° up. */
  slope: number;
}

export interface Recovery {
  faceDown: boolean;
  firstKey: number;
  tick: number;
  /** How far the standing place was moved to keep it off a drop or out of a wall. */
  aside: number;
  /** How it lay: the height of the hips, each frame's distance from its joint, and the depth in the ground. */
  height: number;
  gaps: number[];
  buried: number;
}
