// How a mood shows in the body.

import { MOODS } from "../format/mood.ts";
import { approach } from "../math/scalar.ts";
import type { Build } from "../rig/build.ts";
import type { Drive } from "./activity.ts";
import type { Motion } from "./motion-state.ts";
import { type Posture, TILT } from "./posture.ts";

const BLEND_TICKS = 18;

/** How much of each mood shows in a figure that has been in this one for a while. */
export function moodWeights({ mood }: Drive): number[] {
  return MOODS.map((name) => +(name === (mood ?? "neutral")));
}

/** Bends the posture of standing or walking to the drive's mood. Gestures and poses are left as they are. */
export function takeStance(posture: Posture, { moods }: Motion, _build: Build, drive: Drive): void {
  const current = MOODS.indexOf(drive.mood ?? "neutral");
  for (let at = 0; at < moods.length; at++) {
    moods[at] = approach(moods[at], +(at === current), 1 / BLEND_TICKS);
  }
  posture[TILT] += moods[MOODS.indexOf("sad")] * 0.3;
}
