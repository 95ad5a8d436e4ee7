// Idle motion: breathing, shifting weight and talking.
// Breath and weight move the ink by less than an area's 20-unit margin.

import { randomAt } from "../math/random.ts";
import { lerp, smoothstep, TAU } from "../math/scalar.ts";
import { sin } from "../math/trig.ts";
import type { Build } from "../rig/build.ts";
import { BACK_ARM, DROP, FRONT_ARM, LEAN, type Posture, SHIFT, TILT } from "./posture.ts";

const BREATH_TICKS = 200;

/** Value noise in −1…1: moves to a new value during the first part of each beat, then holds. */
function noise(seed: number, beats: number, sharpness: number): number {
  const beat = Math.floor(beats);
  const fraction = smoothstep((beats - beat) * sharpness);
  return lerp(randomAt(seed, beat), randomAt(seed, beat + 1), fraction) * 2 - 1;
}

export function breathe(seed: number, clock: number, build: Build, posture: Posture): void {
  const time = clock + randomAt(seed, -1) * 1000;
  const breath = sin(time * TAU / BREATH_TICKS);
  const weight = noise(seed, time / 260, 4);
  // Long bones turn less, so that every build sways by about the same distance.
  const armSwing = breath * 5 / (build.armLength + 60);
  const give = Math.min(1, build.give / 400);
  posture[SHIFT] += weight * 5 * give;
  posture[DROP] += (0.6 - breath) * 1.5 * give;
  posture[LEAN] -= (weight * 4 + breath * 2) / (build.torso + 100);
  posture[TILT] += noise(seed + 1, time / 150, 7) * 0.06 - breath * 0.02;
  posture[BACK_ARM] -= armSwing * 2;
  posture[FRONT_ARM] += armSwing * 2;
}

/** Bobs the head with the syllables and, if the hands are free, marks the phrases with them. */
export function talk(
  seed: number,
  clock: number,
  amount: number,
  handsFree: boolean,
  posture: Posture,
): void {
  const syllable = noise(seed + 2, clock / 8, 1);
  posture[TILT] += amount * syllable * 0.11;
  if (!handsFree) return;
  const phrase = noise(seed + 3, clock / 26, 2.2);
  const emphasis = amount * Math.max(0, phrase);
  posture[LEAN] += emphasis * 0.035;
  posture[TILT] -= emphasis * 0.1;
  posture[BACK_ARM + 1] -= emphasis * 0.6;
  posture[FRONT_ARM] += emphasis * 0.35;
  posture[FRONT_ARM + 1] += amount * (1.35 + phrase * 0.6 + syllable * 0.2);
}
