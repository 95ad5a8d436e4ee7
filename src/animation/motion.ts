// The animation of one figure, a tick at a time: activity → posture → blend → turn → feet → bones.
// It reads no clock and knows nothing of scenes; the same calls give the same bodies everywhere.

import { PART_NAMES } from "../format/figure.ts";
import { approach, clamp, lerp, smoothstep, wrapAngle } from "../math/scalar.ts";
import { workingVec } from "../math/vec.ts";
import type { Activity, Drive, GroundAt, Poser } from "./activity.ts";

import { createBody } from "../rig/body.ts";
import { type Build, buildOf } from "../rig/build.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { JOINT_STEP, shiftBody } from "../rig/skeleton.ts";
import type { Clip } from "./clip.ts";
import { stepFace } from "./face.ts";
import { createFoot } from "./feet.ts";
import { ageLayers, playLayers } from "./layers.ts";
import { isAirborne } from "./legs.ts";
import { breathe, talk } from "./life.ts";
import { lookAt } from "./look-at.ts";
import type { Motion } from "./motion-state.ts";
import { POSERS } from "./posers.ts";
import {
  BACK_ARM,
  BACK_FOOT,
  copyPosture,
  DROP,
  FRONT_ARM,
  GLANCE,
  LEAN,
  type Posture,
  SHIFT,
  standingPosture,
  unwind,
} from "./posture.ts";
import { moodWeights, takeStance } from "./stance.ts";
import { standBody } from "./stand.ts";

export type { Motion };

export const TURN_TICKS = 16;

const BLEND_TICKS = 14;
/** Long enough for both feet to step back under the hips, and for the springs to stop. */
const SETTLE_TICKS = 30;
/** One spring for each channel before the feet. Softer ones lag and overshoot more. */
const STIFFNESS = [1, 1, 0.3, 0.22, 0.32, 0.24, 0.32, 0.24];
const MOMENTUM = [0, 0, 0.35, 0.5, 0.38, 0.48, 0.38, 0.48];

// Scratch space, written afresh in every step.
const target: Posture = Array.from({ length: GLANCE + 1 }, () => 0);
/** How much of each channel the layers cover. */
const covered = target.slice();

/** A figure standing at the drive, or already in `activity` if one is given. */
export function createMotion(
  figure: MountedFigure,
  drive: Drive,
  seed: number,
  groundAt?: GroundAt,
  activity: Activity = { kind: "idle" },
): Motion {
  const motion: Motion = {
    body: createBody(),
    activity,
    layers: [],
    move: null,
    seat: null,
    carry: null,
    reach: null,
    x: drive.x,
    y: drive.y,
    moved: workingVec(),
    age: 0,
    clock: 0,
    seed,
    unsettled: 0,
    turn: drive.facing,
    talk: 0,
    expression: null,
    moods: moodWeights(drive),
    sag: 0,
    sagSpeed: 0,
    posture: target.map(() => 0),
    velocity: STIFFNESS.map(() => 0),
    outgoing: target.map(() => 0),
    swings: PART_NAMES.map(() => 0),
    feet: [createFoot(), createFoot()],
    striding: false,
    wasStriding: false,
    stride: { phase: 0, speed: 0, pace: 0, slope: 0 },
    recovery: null,
  };
  const build = buildOf(figure);
  motion.body.mirror = drive.facing;
  choosePosture(motion, build, drive, groundAt);
  motion.posture = target.slice();
  motion.outgoing = target.slice();
  turnPosture(motion, drive.facing, build);
  (motion.move?.solve ?? standBody)(motion, target, build, Infinity, groundAt);
  stepFace(motion, drive, 1);
  return motion;
}

/** Changes what the figure does. It blends from wherever it is. */
export function startActivity(motion: Motion, activity: Activity): void {
  motion.activity = activity;
  motion.age = 0;
  motion.unsettled = SETTLE_TICKS + (activity.kind === "pose" ? activity.ticks : 0);
  copyPosture(motion.posture, motion.outgoing);
}

/** Whether blends, turn and feet have come to rest. Breathing and loops don't count. */
export function isSettled(motion: Motion): boolean {
  return motion.unsettled === 0 && !motion.layers.length;
}

/** Carries the whole figure, planted feet too. Move the drive by the same amount. */
export function shiftMotion(motion: Motion, dx: number, dy: number): void {
  shiftBody(motion.body, dx, dy);
  motion.x += dx;
  motion.y += dy;
  for (const foot of motion.feet) {
    foot.x += dx;
    foot.y += dy;
    foot.stood += dy;
  }
}

/** Advances by one tick. Without `groundAt`, the ground is flat at the drive's y. */
export function stepMotion(motion: Motion, figure: MountedFigure, drive: Drive, groundAt?: GroundAt): void {
  const build = buildOf(figure);
  followDrive(motion, drive, build);
  choosePosture(motion, build, drive, groundAt);
  blendPosture(motion, build);
  turnPosture(motion, drive.facing, build);
  motion.seat?.place(target, motion, build);
  (motion.move?.solve ?? standBody)(motion, target, build, JOINT_STEP, groundAt);
  motion.seat?.finish(motion, build);
  motion.reach?.finish(motion, build);
  stepFace(motion, drive);
}

/** Advances the clocks and the turn, and carries lifted feet along with the drive. */
function followDrive(motion: Motion, drive: Drive, build: Build): void {
  const { feet, moved } = motion;
  moved.x = drive.x - motion.x;
  moved.y = drive.y - motion.y;
  motion.x = drive.x;
  motion.y = drive.y;
  motion.age++;
  motion.clock++;
  ageLayers(motion);
  motion.sag += motion.sagSpeed = motion.sagSpeed * 0.55 - motion.sag * 0.08;
  motion.talk = approach(motion.talk, drive.talking ? 1 : 0, 1 / BLEND_TICKS);
  motion.wasStriding = motion.striding;
  motion.striding = false;
  if (!motion.wasStriding && motion.activity.kind !== "walk") motion.stride.speed = 0;

  if (motion.turn !== drive.facing) motion.unsettled = Math.max(motion.unsettled, TURN_TICKS / 2);
  if (motion.unsettled) motion.unsettled--;
  // Someone sitting or crouching has further to rise, and takes longer over the turn.
  const crouch = Math.max(0, motion.posture[DROP] / (build.legLength + 1) - 0.3);
  motion.turn = approach(motion.turn, drive.facing, 2 / TURN_TICKS / (1 + 2.5 * crouch));
  motion.body.mirror = motion.turn > 0 ? 1 : motion.turn < 0 ? -1 : drive.facing;

  const airborne = isAirborne(motion);
  for (let side = 0; side < 2; side++) {
    const foot = feet[side];
    if (airborne) foot.planted = false;
    if (foot.planted) continue;
    foot.x += moved.x;
    if (airborne || motion.activity.kind === "landing") foot.y += moved.y;
  }
}

function moveOf(activity: Activity): Clip | undefined {
  return activity.kind === "gesture" ? activity.move : undefined;
}

/** Writes what the activity asks for into `target`. */
function choosePosture(motion: Motion, build: Build, drive: Drive, groundAt?: GroundAt): void {
  const { activity, seed, clock, body } = motion;
  copyPosture(standingPosture(build), target);
  motion.expression = body.mark = null;
  const move = moveOf(activity);
  if (move || motion.age > 2 * SETTLE_TICKS) motion.move = move ?? null;
  const poser = POSERS[activity.kind] as Poser<Activity["kind"]>;
  let locksHead = poser(target, activity, motion, build, drive, groundAt) === true;
  takeStance(target, motion, build, drive);
  if (playLayers(target, motion, build, covered.fill(0))) locksHead = true;
  const sight = !locksHead && (activity.kind === "point" && drive.aim || drive.lookAt);
  if (sight) lookAt((sight.x - motion.x) * body.mirror, sight.y - motion.y, !!body.glancing, build, target);
  if (!motion.striding && activity.kind !== "pose" && !move) breathe(seed, clock, build, target);
  const handsFree = activity.kind === "idle" && !covered[BACK_ARM] && !covered[FRONT_ARM];
  if (motion.talk) talk(seed, clock, smoothstep(motion.talk), handsFree, target);
  motion.seat?.shape(target, motion, build, covered);
  motion.carry?.shape(target, motion, build, covered);
  motion.reach?.shape(target, motion, build);
}

/** Eases from the outgoing posture to the target, then lets the springs add overlap and follow-through. */
function blendPosture({ activity, age, posture, outgoing, velocity }: Motion, { legLength }: Build): void {
  const { kind } = activity;
  // The springs trail by a few ticks, which a pose allows for so as to arrive on time.
  const ticks = kind === "pose"
    ? activity.ticks - 4
    : kind === "takeoff" || kind === "air" || kind === "landing"
    ? 5
    : BLEND_TICKS + Math.abs(outgoing[DROP]) / 30;
  const flows = kind === "pose" && !!activity.flow;
  const fraction = flows ? 1 : smoothstep(age / Math.max(1, ticks));
  const isExact = flows || !!moveOf(activity);
  if (age === 1) unwind(outgoing, target);
  // A figure that rises from a crouch leans forward over its feet.
  target[LEAN] += Math.max(0, outgoing[DROP] - target[DROP]) / (legLength + 1) * (1 - fraction) * 3;
  for (let channel = 0; channel < BACK_FOOT; channel++) {
    // A layer plays on undisturbed while the activity under it changes.
    const goal = lerp(outgoing[channel], target[channel], Math.max(fraction, covered[channel]));
    // Wrapped, so that an angle which has passed half a turn does not swing back the long way.
    const pull = channel < LEAN ? goal - posture[channel] : wrapAngle(goal - posture[channel]);
    // Moves and chains of poses have curves of their own. A spring would pull a hand off its place on the floor.
    velocity[channel] = isExact ? pull : velocity[channel] * MOMENTUM[channel] + pull * STIFFNESS[channel];
    target[channel] = posture[channel] = goal - pull + velocity[channel];
  }
}

/**
 * Turns `target` from facing right to the world. A turn is a dip and a small hop, and the drawing is mirrored
 * at the top of it, where the figure is straight and narrow and so looks the same either way.
 */
function turnPosture({ turn, body }: Motion, facing: number, build: Build): void {
  const through = clamp(turn / 0.65, -1, 1);
  const side = through * (3 - through * through) / 2;
  const trailing = smoothstep(0.5 + turn * 0.6 - facing * 0.22 * (1 - turn * turn)) * 2 - 1;
  const air = 1 - through * through;
  const dip = Math.max(0, (1 - Math.abs(turn)) * (Math.abs(turn) - 0.55));
  const hop = build.legLength * 0.05 + 4;
  target[DROP] = lerp(target[DROP] + dip * build.give, build.hipHeight - build.legLength - hop, air);
  target[SHIFT] *= side;
  for (let channel = LEAN; channel < BACK_FOOT; channel++) {
    target[channel] *= channel < BACK_ARM ? side : trailing;
  }
  for (let channel = BACK_FOOT; channel < GLANCE; channel += 2) {
    target[channel] *= side;
    target[channel + 1] = lerp(target[channel + 1], hop, air);
  }
  body.glancing = target[GLANCE] > 0.5;
}
