// Gestures that play over the activity. A layer takes only the parts of the body that its gesture names, so
// the rest goes on walking, sitting or posing. A later layer covers an earlier one.

import { approach, lerp, smoothstep, wrapAngle } from "../math/scalar.ts";
import type { Build } from "../rig/build.ts";
import type { GestureActivity } from "./activity.ts";
import { clipOf } from "./clip.ts";
import type { Motion } from "./motion-state.ts";
import {
  BACK_ARM,
  copyPosture,
  FRONT_ARM,
  GLANCE,
  LEAN,
  type Posture,
  standingPosture,
  TILT,
} from "./posture.ts";

export type BodyPart = "head" | "back_arm" | "front_arm";

export interface Layer {
  gesture: GestureActivity;
  age: number;
  /** How much of it shows, 0…1. */
  weight: number;
  /** Set once it fades out. */
  stopped: boolean;
}

const FADE_TICKS = 12;
const PART_CHANNELS = {
  head: [TILT, GLANCE],
  back_arm: [BACK_ARM, BACK_ARM + 1],
  front_arm: [FRONT_ARM, FRONT_ARM + 1],
};

// Scratch space, written afresh for every layer.
const own: Posture = [];

/** Plays a gesture over whatever else the figure does, until its `ticks` are up or it is stopped. */
export function startLayer({ layers }: Motion, gesture: GestureActivity): void {
  layers.push({ gesture, age: 0, weight: 0, stopped: false });
}

/** Fades out the layers whose gestures are picked. */
export function stopLayers({ layers }: Motion, picks: (gesture: GestureActivity) => boolean): void {
  for (const layer of layers) layer.stopped ||= picks(layer.gesture);
}

/** For a body that the animation is about to lose to physics. */
export function dropGestures(motion: Motion): void {
  motion.layers = [];
  motion.body.mark = null;
}

export function ageLayers({ layers, activity: { kind } }: Motion): void {
  const needsArms = kind === "point" || kind === "push" || kind === "climb";
  for (let at = layers.length - 1; at >= 0; at--) {
    const layer = layers[at];
    // It fades during the last of its own ticks, in which a gesture only lowers its arms.
    layer.stopped ||= ++layer.age > (layer.gesture.ticks ?? Infinity) - FADE_TICKS;
    layer.stopped ||= needsArms && clipOf(layer.gesture).layer!.some((part) => part !== "head");
    layer.weight = approach(layer.weight, layer.stopped ? 0 : 1, 1 / FADE_TICKS);
    if (!layer.weight) layers.splice(at, 1);
  }
}

/** Lays them over `posture`, and writes how much of each channel they cover. True if one locks the head. */
export function playLayers(posture: Posture, motion: Motion, build: Build, covered: number[]): boolean {
  let locksHead = false;
  for (const { gesture, age, weight } of motion.layers) {
    const clip = clipOf(gesture);
    const shown = smoothstep(weight);
    const lean = posture[LEAN];
    copyPosture(standingPosture(build), own);
    clip.play(own, age, gesture.ticks, motion, build);
    // Leans add up, and the arms turn with the torso, so that a hand still finds the face.
    posture[LEAN] += own[LEAN] * shown;
    for (const part of clip.layer ?? []) {
      for (const channel of PART_CHANNELS[part]) {
        const change = own[channel] - posture[channel];
        posture[channel] += (part === "head" ? change : wrapAngle(change - lean)) * shown;
        covered[channel] = lerp(covered[channel], 1, shown);
      }
    }
    locksHead ||= !!clip.locksHead;
  }
  return locksHead;
}
