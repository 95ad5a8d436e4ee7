// Getting up from however a ragdoll fell.

import { clamp, lerp, smoothstep, TAU, wrapAngle } from "../math/scalar.ts";
import { atan2, cos, sin } from "../math/trig.ts";
import { createBody, FRAME_SIZE, HEAD_RISE } from "../rig/body.ts";
import { type Build, buildOf } from "../rig/build.ts";
import { type Limb, solveLimb } from "../rig/ik.ts";
import { bodyJoints } from "../rig/joints.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import {
  ARMS,
  HEAD,
  JOINT_STEP,
  LEGS,
  placeBones,
  shiftBody,
  swingAbove,
  TORSO,
  turnBone,
  turnLimb,
} from "../rig/skeleton.ts";
import { type GroundAt, restingDrive } from "./activity.ts";
import { surfaceAt } from "./feet.ts";
import { FROM_FACE_DOWN, FROM_FACE_UP, type GettingUp, type RisingKey } from "./getting-up.ts";
import { createMotion } from "./motion.ts";
import type { Motion, Recovery } from "./motion-state.ts";
import {
  BACK_ARM,
  BACK_FOOT,
  DROP,
  fitKey,
  FRONT_FOOT,
  LEAN,
  mixPostures,
  type Posture,
  SHIFT,
  TILT,
} from "./posture.ts";

/** A ragdoll's joints lie slightly apart; they close over this many ticks. */
const CLOSING_TICKS = 12;
/** Leaves room within the joint limit for that closing. */
const STEP = JOINT_STEP - 10;

type Surface = (x: number) => number;

/**
 * Reads how `motion.body` lies, and says where, facing which way and after how long the figure will stand.
 * `roomNear` gives the nearest x at which there is room to.
 */
export function beginRecovery(
  motion: Motion,
  figure: MountedFigure,
  groundAt: GroundAt,
  roomNear = (x: number): number => x,
): { x: number; y: number; facing: number; ticks: number } {
  const build = buildOf(figure);
  const { frames, mirror: facing } = motion.body;
  const swings = motion.swings = motion.swings.map((_, bone) =>
    atan2(-frames[bone * FRAME_SIZE + 3], frames[bone * FRAME_SIZE + 2])
  );
  const hipsX = frames[TORSO * FRAME_SIZE];
  const hipsY = frames[TORSO * FRAME_SIZE + 1];
  const lean = wrapAngle(Math.PI - swings[TORSO]) * facing;
  const shins = sin(swings[LEGS + 1]) + sin(swings[LEGS + 3]);
  const legsInFront = (sin(swings[LEGS]) + sin(swings[LEGS + 2]) + shins) * facing > 1;
  const faceDown = lean > 0 && !legsInFront;
  const { keys } = faceDown ? FROM_FACE_DOWN : FROM_FACE_UP;
  const level = groundAt(hipsX, hipsY);
  // A heap that is already sitting or kneeling does not lie down first.
  const kneeling = level - hipsY > build.leg.upper * 0.6;
  const firstKey = faceDown ? kneeling ? 2 : lean < 1 ? 1 : 0 : lean > 0 ? 2 : lean > -0.9 ? 1 : 0;

  const start = fitKey(keyAt(keys, firstKey), build)[SHIFT] * facing;
  // Beside a drop or a wall, it stands up on the very spot where its hips lie.
  const roomy = Math.abs(groundAt(hipsX - start, hipsY) - level) <= Math.abs(start) * 0.8;
  motion.x = roomNear(roomy ? hipsX - start : hipsX);
  motion.y = groundAt(motion.x, hipsY);

  const closed = createBody();
  placeBones(swings, { x: hipsX, y: hipsY }, build, closed);
  motion.recovery = {
    faceDown,
    firstKey,
    tick: 0,
    aside: motion.x - (hipsX - start),
    height: motion.y - hipsY,
    gaps: frames.map((value, index) => index % FRAME_SIZE < 2 ? value - closed.frames[index] : 0),
    buried: Math.max(0, deepest(motion, figure, surfaceOf(motion, build, groundAt))),
  };
  return { x: motion.x, y: motion.y, facing, ticks: ticksFrom(keys, firstKey) };
}

/** Advances the getting-up by a tick. True once the figure stands; `stepMotion` carries on from there. */
export function stepRecovery(motion: Motion, figure: MountedFigure, groundAt: GroundAt): boolean {
  const { recovery, body, swings } = motion;
  if (!recovery) return true;
  const build = buildOf(figure);
  const way = recovery.faceDown ? FROM_FACE_DOWN : FROM_FACE_UP;
  const surface = surfaceOf(motion, build, groundAt);
  const tick = ++recovery.tick;
  const ticks = ticksFrom(way.keys, recovery.firstKey);
  const { posture, propped } = postureAt(way, recovery, build);

  // During the first key, each tick covers a fraction of the distance that is left.
  const gatherTicks = way.keys[recovery.firstKey][0];
  const gathered = smoothstep(tick / gatherTicks);
  const before = smoothstep((tick - 1) / gatherTicks);
  const pull = before < 1 ? (gathered - before) / (1 - before) : 1;

  const facing = body.mirror;
  // It is in place before the legs straighten, so that no foot creeps over a stair's edge at the last moment.
  const origin = motion.x - recovery.aside * (1 - smoothstep(tick / (ticks * 0.75)));
  const x = origin + posture[SHIFT] * facing;
  const height = Math.max(build.seat, build.hipHeight - posture[DROP]);
  let y = lerp(motion.y - recovery.height, surface(x) - height, gathered);
  const feet = [BACK_FOOT, FRONT_FOOT].map((foot) => {
    const footX = origin + posture[foot] * facing;
    return { x: footX, y: surface(footX) - posture[foot + 1] };
  });
  const upright = smoothstep((tick - ticks) / 20 + 1.3);
  for (const foot of feet) {
    // On a slope, the lower foot holds the hips down as the legs straighten.
    const reach = Math.sqrt(Math.max(0, build.legLength * build.legLength - (foot.x - x) * (foot.x - x)));
    y = lerp(y, Math.max(y, foot.y - reach), upright);
  }

  const spine = build.torso + HEAD_RISE;
  const lean = Math.PI - posture[LEAN] * facing;
  const headRoom = surface(x + spine * sin(lean)) - y - build.face.x * 0.8;
  const torso = towards(swings[TORSO], swingAbove(lean, spine, headRoom), pull, true);
  const leaned = turnBone(swings, TORSO, torso, STEP * 0.5 / (build.torso + 1));
  const head = swings[TORSO] - Math.PI - posture[TILT] * facing;
  turnBone(swings, HEAD, towards(swings[HEAD], head, pull, false), STEP / 200);

  const wanted = swings.slice();
  // Hands and feet are carried to their first places, not dragged there.
  const lifted = build.legLength * 0.3 * gathered * (1 - gathered);
  const moveLimb = (bone: number, limb: Limb, rootX: number, rootY: number, step: number): void => {
    for (const [at, length] of [[bone, limb.upper], [bone + 1, limb.lower]]) {
      const room = surface(rootX + length * sin(wanted[at])) - rootY - (at > bone ? lifted : 0);
      wanted[at] = swingAbove(towards(swings[at], wanted[at], pull, room < length * 0.6), length, room);
      rootX += length * sin(wanted[at]);
      rootY += length * cos(wanted[at]);
    }
    turnLimb(swings, wanted, bone, limb, step);
  };
  const shoulderX = x + build.shoulder * sin(swings[TORSO]);
  const shoulderY = y + build.shoulder * cos(swings[TORSO]);
  const lay = (way.keys[0][1].shift ?? 0) * build.give / 100;
  for (let side = 0; side < 2; side++) {
    const arm = ARMS + side * 2;
    const handX = origin + (lay + (way.handSpot + side * 0.12) * build.shoulder) * facing;
    solveLimb(build.arm, { x: handX - shoulderX, y: surface(handX) - 6 - shoulderY }, -facing, wanted, arm);
    for (let bone = 0; bone < 2; bone++) {
      const free = posture[BACK_ARM + side * 2 + bone] * facing;
      wanted[arm + bone] = towards(free, wanted[arm + bone], propped[side], false);
    }
    moveLimb(arm, build.arm, shoulderX, shoulderY, STEP - leaned * build.shoulder);
    solveLimb(build.leg, { x: feet[side].x - x, y: feet[side].y - y }, facing, wanted, LEGS + side * 2);
    moveLimb(LEGS + side * 2, build.leg, x, y, STEP);
  }

  placeBones(swings, { x, y }, build, body);
  const open = 1 - smoothstep(tick / CLOSING_TICKS);
  recovery.gaps.forEach((gap, index) => body.frames[index] += gap * open);
  shiftBody(body, 0, -Math.max(0, deepest(motion, figure, surface) - recovery.buried * open));
  if (tick < ticks) return false;
  standUp(motion, figure, groundAt);
  return true;
}

/** Hands over to `stepMotion`: a fresh standing motion, with the bones and feet just where they are. */
function standUp(motion: Motion, figure: MountedFigure, groundAt: GroundAt): void {
  const { x, y, body, swings, seed } = motion;
  const drive = restingDrive(x, y, body.mirror);
  Object.assign(motion, createMotion(figure, drive, seed, groundAt), { body, swings });
  const joints = bodyJoints(body, figure.proportions);
  Object.assign(motion.feet[0], joints.left_foot);
  Object.assign(motion.feet[1], joints.right_foot);
}

function surfaceOf({ y }: Motion, build: Build, groundAt: GroundAt): Surface {
  return (x) => {
    const surface = surfaceAt(x, y, build.legLength, groundAt);
    // Anything higher than this is a wall to lie beside, not ground to lie on.
    return y - surface > build.hipHeight + 50 ? y : surface;
  };
}

/** How far the lowest joint is below the ground. */
function deepest({ body }: Motion, figure: MountedFigure, surface: Surface): number {
  return Math.max(...Object.values(bodyJoints(body, figure.proportions)).map(({ x, y }) => y - surface(x)));
}

/** A fraction of the turn from one swing to another: the short way, or over the top if the ground is in the way. */
function towards(from: number, to: number, fraction: number, grounded: boolean): number {
  let turn = wrapAngle(to - from);
  if (grounded && from * (from + turn) < 0) turn -= Math.sign(turn) * TAU;
  return from + turn * fraction;
}

function ticksFrom(keys: GettingUp["keys"], firstKey: number): number {
  return keys.slice(firstKey).reduce((total, [ticks]) => total + ticks, 0);
}

/** A key with all that it keeps from those before it. */
function keyAt(keys: GettingUp["keys"], index: number): RisingKey {
  return Object.assign({}, ...keys.slice(0, index + 1).map(([, change]) => change));
}

function postureAt(
  { keys }: GettingUp,
  { tick, firstKey }: Recovery,
  build: Build,
): { posture: Posture; propped: number[] } {
  let index = firstKey;
  while (index < keys.length - 1 && tick > keys[index][0]) tick -= keys[index++][0];
  const linear = tick / keys[index][0];
  // Half eased, so that the body flows through the keys instead of stopping at each.
  const fraction = lerp(linear, smoothstep(linear), 0.7);
  const fromKey = keyAt(keys, Math.max(firstKey, index - 1));
  const toKey = keyAt(keys, index);
  const from = fitKey(fromKey, build);
  const to = fitKey(toKey, build);
  const posture = from.slice();
  mixPostures(from, to, fraction, posture);
  for (const foot of [BACK_FOOT, FRONT_FOOT]) {
    // A foot that changes place steps there.
    posture[foot + 1] += clamp(Math.abs(to[foot] - from[foot]), 0, build.legLength * 0.4) * fraction *
      (1 - fraction);
  }
  const propped = [0, 1].map((side) =>
    lerp(fromKey.propped?.[side] ?? 0, toKey.propped?.[side] ?? 0, fraction)
  );
  return { posture, propped };
}
