// Walking, running and sneaking: one cycle of two steps, fitted to the legs, the speed and the ground.

import { approach, clamp, DEGREE, lerp, smoothstep, TAU } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import { cos } from "../math/trig.ts";
import type { Build } from "../rig/build.ts";
import { GAIT_SPEEDS, type GroundAt, type Poser } from "./activity.ts";
import { surfaceAt } from "./feet.ts";
import { GAIT_STYLES, type GaitStyle, type Wave } from "./gait-styles.ts";
import type { Motion } from "./motion-state.ts";
import { BACK_ARM, BACK_FOOT, copyPosture, DROP, LEAN, type Posture, TILT } from "./posture.ts";

const DEFAULT_LEG = 400;
/** Any quicker and the legs only flicker. */
const SHORTEST_CYCLE = 16;
/** The furthest that a planted foot travels under the hips, in legs. */
const LONGEST_SWEEP = 0.9;

/** This tick's cycle: scratch space, written afresh by `timeCycle`. */
const cycle = {
  ticks: NaN,
  stance: NaN,
  /** How widely everything swings. */
  amplitude: NaN,
};

const walk: Poser<"walk"> = (posture, { gait, onTheSpot }, motion, build, _drive, groundAt) => {
  const { stride, feet, moved, body: { mirror } } = motion;
  const ownSpeed = GAIT_SPEEDS[gait] / TICKS_PER_SECOND;
  // Set off with the foot that is behind.
  if (!motion.wasStriding) stride.phase = (feet[1].x - feet[0].x) * mirror < 0 ? 0.6 : 0.1;
  stride.speed = onTheSpot
    ? approach(stride.speed, ownSpeed, ownSpeed / 12)
    : lerp(stride.speed, moved.x * mirror, 0.7);
  motion.striding = Math.abs(stride.speed) > 0.05;
  if (motion.striding !== motion.wasStriding) {
    // Setting off and halting blend like a change of activity.
    copyPosture(motion.posture, motion.outgoing);
    motion.age = 1;
  }
  if (!motion.striding) return;
  for (let side = 0; side < 2; side++) {
    if (onTheSpot && feet[side].planted) feet[side].x -= stride.speed * mirror;
  }
  stride.pace = Math.abs(stride.speed) / ownSpeed;
  const style = GAIT_STYLES[gait];
  followGround(motion, build);
  timeCycle(style, motion, build);
  swingBody(style, motion, build, posture);
  swingFoot(0, style, motion, build, posture, groundAt);
  swingFoot(1, style, motion, build, posture, groundAt);
};

export { walk };

/** Tracks the slope. At a stair the drive jumps, so the hips lag behind it on a spring. */
function followGround(motion: Motion, { give }: Build): void {
  const { stride, moved } = motion;
  const across = Math.abs(moved.x);
  stride.slope = lerp(stride.slope, clamp(-moved.y / (across + 1), -1, 1), 0.08);
  motion.sag -= clamp(moved.y - clamp(moved.y, -1.3 * across, 1.3 * across), -give, give);
}

/** Speed lengthens and quickens the steps. At full stride it only quickens them, and then adds flight. */
function timeCycle(style: GaitStyle, { stride }: Motion, { legLength }: Build): void {
  const reachTicks = LONGEST_SWEEP * legLength / Math.abs(stride.speed) / (1 + Math.abs(stride.slope) * 0.8);
  const naturalTicks = style.ticks * Math.sqrt(legLength / DEFAULT_LEG / Math.max(stride.pace, 0.6));
  cycle.ticks = Math.max(SHORTEST_CYCLE + legLength / 40, Math.min(naturalTicks, reachTicks / style.stance));
  cycle.stance = Math.min(style.stance, reachTicks / cycle.ticks);
  cycle.amplitude = Math.min(0.3 + stride.pace * 0.7, 1.15);

  stride.phase += 1 / cycle.ticks;
  if (stride.phase >= 1) stride.phase--;
}

/** Writes a wave's value into a channel. The back arm is half a cycle from the front one. */
function writeWave(wave: Wave, channel: number, { stride }: Motion, posture: Posture): void {
  const beats = channel < BACK_ARM ? 2 : 1;
  const phase = stride.phase + (channel < BACK_ARM + 2 ? 0.5 : 0) - wave[2];
  posture[channel] = (wave[0] + wave[1] * cycle.amplitude * cos(TAU * beats * phase)) *
    (channel === DROP ? 0.01 : DEGREE);
}

function swingBody(style: GaitStyle, motion: Motion, build: Build, posture: Posture): void {
  writeWave(style.drop, DROP, motion, posture);
  writeWave(style.lean, LEAN, motion, posture);
  writeWave(style.tilt, TILT, motion, posture);
  posture[DROP] *= build.give;
  posture[LEAN] += motion.stride.slope * 0.25;
  for (let arm = BACK_ARM; arm < BACK_FOOT; arm += 2) {
    writeWave(style.upperArm, arm, motion, posture);
    writeWave(style.forearm, arm + 1, motion, posture);
    posture[arm] += build.splay * (arm === BACK_ARM ? -0.6 : 0.6);
  }
}

function swingFoot(
  side: number,
  style: GaitStyle,
  motion: Motion,
  { legLength }: Build,
  posture: Posture,
  groundAt?: GroundAt,
): void {
  const { speed, phase } = motion.stride;
  const { ticks, stance } = cycle;
  const foot = motion.feet[side];
  const channel = BACK_FOOT + side * 2;
  const own = side ? phase : phase + (phase < 0.5 ? 0.5 : -0.5);
  const sweep = speed * ticks * stance;
  foot.swingTicks = ticks * (1 - stance);
  foot.swinging = own >= stance;
  if (!foot.swinging) {
    posture[channel] = sweep / 2 - speed * ticks * own;
    return;
  }
  const fraction = (own - stance) / (1 - stance);
  // The foot leaves and meets the ground at the ground's own speed, so it trails and then reaches.
  const passing = clamp(speed * foot.swingTicks, -3 * legLength, 3 * legLength);
  posture[channel] = (sweep + passing) * smoothstep(fraction) - passing * fraction - sweep / 2;
  const skewed = fraction + style.early * fraction * (1 - fraction);
  const arch = 4 * skewed * (1 - skewed);
  posture[channel + 1] = style.lift * legLength * cycle.amplitude * arch * (1 + style.hang * (1 - arch));

  // Aim for the level where the foot will land: rise to it early, and sink to it late.
  const ahead = (speed * foot.swingTicks * (1 - fraction) + sweep / 2) * motion.body.mirror;
  const level = groundAt ? surfaceAt(motion.x + ahead, motion.y, legLength, groundAt) : motion.y;
  foot.level = lerp(
    foot.stood,
    level,
    smoothstep(level < foot.stood ? fraction * 1.8 : fraction * 1.5 - 0.5),
  );
}
