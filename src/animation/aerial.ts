// Postures off the ground and on the way to and from it: takeoff, air, landing and climbing.

import { clamp, smoothstep, TAU } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import { rotate } from "../math/vec.ts";
import type { Build } from "../rig/build.ts";
import { solveLimb } from "../rig/ik.ts";
import type { Poser } from "./activity.ts";
import {
  BACK_ARM,
  BACK_FOOT,
  DROP,
  fitKey,
  FRONT_ARM,
  LEAN,
  mixPostures,
  oncePerBuild,
  type Posture,
  SHIFT,
} from "./posture.ts";

const postures = oncePerBuild((build) => ({
  coiled: fitKey({ shift: -8, drop: 34, lean: 30, tilt: -24, back: [-70, -50], front: [-50, -20] }, build),
  rising: fitKey(
    { lean: 4, tilt: -12, back: [-50, -20], front: [128, 158], backFoot: [-30, 6], frontFoot: [14, 40] },
    build,
  ),
  floating: fitKey(
    { lean: 12, tilt: -6, back: [-85, -65], front: [85, 115], backFoot: [-26, 42], frontFoot: [34, 46] },
    build,
  ),
  falling: fitKey(
    { lean: 2, tilt: 14, back: [-118, -148], front: [112, 142], backFoot: [-18, 10], frontFoot: [24, 4] },
    build,
  ),
  squashed: fitKey({ shift: -10, drop: 60, lean: 44, tilt: -14, back: [-60, -30], front: [35, 55] }, build),
  hanging: fitKey({ shift: -16, lean: 0, tilt: -22, backFoot: [0, 22], frontFoot: [10, 22] }, build),
}));

export const AERIAL_POSERS: { [Kind in "takeoff" | "air" | "landing" | "climb"]: Poser<Kind> } = {
  takeoff: (posture, { ticks }, { age }, build) => takeOff(age / (ticks || 1), build, posture),
  air: (posture, _activity, { moved, age }, build) => fly(moved.y, age, build, posture),
  landing: (posture, { ticks, impact }, { age }, build) => land(age / (ticks || 1), impact, build, posture),
  climb: (posture, { ledge, slant = 0 }, { x, y, age, body }, build) =>
    climb((ledge.x - x) * body.mirror, ledge.y - y, slant, age, build, posture),
};

/** `fraction` runs from 0 to 1 through the crouch, whose end already pushes off. */
function takeOff(fraction: number, build: Build, posture: Posture): void {
  const depth = smoothstep(fraction / 0.6) - 0.6 * smoothstep((fraction - 0.7) / 0.3);
  mixPostures(posture, postures(build).coiled, depth, posture);
}

/** `fall` is in units a tick, downwards. The longer the drop, the more the limbs flail. */
function fly(fall: number, age: number, build: Build, posture: Posture): void {
  const { rising, floating, falling } = postures(build);
  mixPostures(floating, fall < 0 ? rising : falling, smoothstep(Math.abs(fall) / 22), posture);
  const flail = clamp((fall - 35) / 30, 0, 1) * sin(age * 0.45);
  posture[BACK_ARM] += flail * 0.4;
  posture[FRONT_ARM] += flail * 0.4;
  posture[BACK_FOOT] += flail * build.legLength * 0.2;
  posture[BACK_FOOT + 2] -= flail * build.legLength * 0.2;
}

function land(fraction: number, impact: number, build: Build, posture: Posture): void {
  const depth = smoothstep(fraction / 0.25) - smoothstep((fraction - 0.3) / 0.7);
  mixPostures(posture, postures(build).squashed, depth * (0.35 + 0.65 * clamp(impact, 0, 1)), posture);
}

/** Hand over hand up to a ledge at (x, y) from the feet, then pressing down on it as the body passes. */
function climb(x: number, y: number, slant: number, age: number, build: Build, posture: Posture): void {
  const { hanging, squashed } = postures(build);
  const over = smoothstep(1 + y / (build.hipHeight + build.shoulder + 1));
  mixPostures(hanging, squashed, over * 0.8, posture);
  // On a bank the body lies along the face, and the feet dig into it.
  const bank = slant * (1 - over);
  posture[LEAN] += bank * 1.1;
  posture[SHIFT] += bank * build.hipHeight * 0.55;
  posture[DROP] += bank * build.hipHeight * 0.2;
  const { armLength } = build;
  const across = x - posture[SHIFT] - build.shoulder * sin(posture[LEAN]);
  const down = y + build.hipHeight - posture[DROP] + build.shoulder * cos(posture[LEAN]);
  for (let side = 0; side < 2; side++) {
    const pull = sin(TAU * (age / 32 + side / 2));
    const hold = Math.max(down, -armLength * (0.55 + 0.4 * pull));
    const forward = clamp(across, armLength * 0.42, armLength * 0.6) + side * 20;
    const hand = rotate({ x: forward, y: hold }, bank * 0.5);
    solveLimb(build.arm, { x: hand.x, y: Math.max(down, hand.y) }, -1, posture, BACK_ARM + side * 2);
    posture[BACK_FOOT + side * 2] += Math.min(1, bank * 4) * build.legLength * (0.25 - 0.2 * pull * bank);
    posture[BACK_FOOT + side * 2 + 1] += (0.2 * over - 0.22 * pull * (1 - over)) * build.legLength *
      (1 - over);
  }
}
