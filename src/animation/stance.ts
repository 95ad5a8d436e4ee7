// How a mood shows in the body, standing and walking.

import { type Mood, MOODS } from "../format/mood.ts";
import { approach, smoothstep, TAU } from "../math/scalar.ts";
import { sin } from "../math/trig.ts";
import type { Build } from "../rig/build.ts";
import type { Drive } from "./activity.ts";
import type { Motion } from "./motion-state.ts";
import {
  BACK_ARM,
  BACK_FOOT,
  DROP,
  fitKey,
  FRONT_ARM,
  GLANCE,
  type Key,
  LEAN,
  oncePerBuild,
  type Posture,
  SHIFT,
  standingPosture,
  TILT,
} from "./posture.ts";

const BLEND_TICKS = 18;
/** Time for the feet to step and the springs to die down. */
const SETTLE_TICKS = 30;

interface Stance {
  stand: Key;
  /** What differs from that in a walk. */
  walk?: Key;
  /** How much of the gait's swing of the arms, and of its rise and fall, is laid on top. */
  swing: number;
  bounce: number;
  /** What keeps a standing figure alive: a channel, how far it sways, and the ticks that takes. */
  sway: readonly [channel: number, amount: number, ticks: number];
}

const STANCES: Record<Exclude<Mood, "neutral">, Stance> = {
  happy: {
    stand: { lean: -3, tilt: -7, back: [-30, -52], front: [30, 66] },
    walk: { back: [0, 10], front: [0, 10] },
    swing: 1.6,
    bounce: 1.9,
    sway: [TILT, 0.07, 70],
  },
  sad: {
    stand: {
      shift: -4,
      lean: 14,
      tilt: 15,
      back: [-10, -2],
      front: [6, 3],
      backFoot: [-15, 0],
      frontFoot: [14, 0],
    },
    swing: 0.15,
    bounce: 0.6,
    sway: [LEAN, 0.02, 220],
  },
  angry: {
    stand: {
      drop: 5,
      lean: 9,
      tilt: -4,
      back: [-58, 12],
      front: [48, 150],
      backFoot: [-32, 0],
      frontFoot: [36, 0],
    },
    walk: { drop: 2, lean: 12, tilt: -6, back: [-15, 65], front: [-15, 65] },
    swing: 1.2,
    bounce: 1.6,
    sway: [DROP, 5, 45],
  },
  surprised: {
    stand: { shift: -2, lean: -10, tilt: 2, back: [-68, -152], front: [72, 150] },
    swing: 0.15,
    bounce: 1,
    sway: [LEAN, 0.01, 120],
  },
  scared: {
    stand: {
      shift: -8,
      drop: 12,
      lean: -10,
      tilt: 16,
      back: [-22, 112],
      front: [66, 168],
      backFoot: [-16, 0],
      frontFoot: [26, 0],
    },
    walk: { drop: 8, lean: -12 },
    swing: 0.1,
    bounce: 0.4,
    sway: [SHIFT, 4, 7],
  },
  confused: {
    stand: { lean: -4, tilt: 12, back: [-106, -197], front: [40, 116] },
    swing: 0.12,
    bounce: 0.8,
    sway: [BACK_ARM + 1, 0.09, 24],
  },
  sleepy: {
    stand: { lean: -6, tilt: 27, back: [-22, -8], front: [17, 9], backFoot: [-12, 0], frontFoot: [22, 0] },
    walk: { drop: 3, lean: 2 },
    swing: 0.3,
    bounce: 1.2,
    sway: [TILT, 0.12, 170],
  },
};

/** For each mood but neutral, in the order of MOODS: its stance, fitted for standing and for walking. */
const fittedStances = oncePerBuild((build) =>
  MOODS.map((mood) => {
    if (mood === "neutral") return;
    const { stand, walk } = STANCES[mood];
    return {
      ...STANCES[mood],
      standing: fitKey(stand, build),
      walking: fitKey({ ...stand, ...walk }, build),
    };
  })
);

const unbent: Posture = [];

/** How much of each mood shows in a figure that has been in the drive's for a while. */
export function moodWeights({ mood = "neutral" }: Drive): number[] {
  return MOODS.map((name) => +(name === mood));
}

/** Bends the posture of standing or walking to the drive's mood. Gestures and poses are left as they are. */
export function takeStance(
  posture: Posture,
  motion: Motion,
  build: Build,
  { mood = "neutral" }: Drive,
): void {
  const { moods, activity, striding, clock, talk } = motion;
  if (mood === "neutral" && moods[0] === 1) return;
  let total = 0;
  for (let at = 0; at < moods.length; at++) {
    const weight = approach(moods[at], +(MOODS[at] === mood), 1 / BLEND_TICKS);
    if (weight !== moods[at]) motion.unsettled = Math.max(motion.unsettled, SETTLE_TICKS);
    total += smoothstep(moods[at] = weight);
  }
  if (activity.kind !== "idle" && activity.kind !== "walk") return;

  // A run and a sneak have a strong shape of their own.
  const strength = striding && activity.kind === "walk" && activity.gait !== "walk" ? 0.4 : 1;
  const plain = standingPosture(build);
  const stances = fittedStances(build);
  for (let channel = 0; channel < GLANCE; channel++) unbent[channel] = posture[channel];
  for (let at = 0; at < moods.length; at++) {
    const stance = stances[at];
    if (!stance || !moods[at]) continue;
    const weight = smoothstep(moods[at]) / total * strength;
    if (striding) {
      for (let channel = DROP; channel < BACK_FOOT; channel++) {
        const kept = channel === DROP ? stance.bounce : channel < BACK_ARM ? 1 : stance.swing;
        posture[channel] += (stance.walking[channel] + unbent[channel] * (kept - 1)) * weight;
      }
      continue;
    }
    for (let channel = 0; channel < GLANCE; channel++) {
      // Speech needs the front hand.
      const free = channel === FRONT_ARM || channel === FRONT_ARM + 1 ? 1 - smoothstep(talk) : 1;
      posture[channel] += (stance.standing[channel] - plain[channel]) * weight * free;
    }
    const { sway } = stance;
    posture[sway[0]] += sway[1] * sin(clock * TAU / sway[2]) * weight;
  }
}
