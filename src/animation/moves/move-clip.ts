// Makes a user's move into a clip, which plays wherever a gesture does.

import type { Move, MoveKey } from "../../format/move.ts";
import { clamp, lerp, smoothstep, wrapAngle } from "../../math/scalar.ts";
import { toTicks } from "../../math/ticks.ts";
import { sin } from "../../math/trig.ts";
import { between, distance, subtract, type Vec } from "../../math/vec.ts";
import type { Build } from "../../rig/build.ts";
import type { Clip } from "../clip.ts";
import { CLEARANCE } from "../feet.ts";
import type { BodyPart } from "../layers.ts";
import type { Motion } from "../motion-state.ts";
import { BACK_ARM, DROP, LEAN, oncePerBuild, type Posture, SHIFT, TILT } from "../posture.ts";
import {
  FIRST_LIMB,
  fitFrame,
  type Frame,
  frameBefore,
  HAND_REST,
  HIPS_Y,
  layOut,
  ROTATION,
  valuesAt,
} from "./frames.ts";
import {
  bendSide,
  limbEnd,
  limbRoot,
  LIMBS,
  referenceBuild,
  resolveKeys,
  solveAngles,
} from "./resolve-keys.ts";
import { headDepth, solveMove } from "./solve.ts";

/** From the last key back to standing. */
const EXIT_TICKS = 24;
const STANDING_KEY: MoveKey = { at: 0 };
const LOWER_BODY = ["hips", "rotation", "left_foot", "right_foot", "left_knee", "right_knee"] as const;

const clips = new WeakMap<Move, Clip>();

/** The same move always gives the same clip. */
export function moveClip(move: Move): Clip {
  if (!clips.has(move)) clips.set(move, compile(move));
  return clips.get(move)!;
}

function compile({ keys }: Move): Clip {
  const resolved = resolveKeys(keys);
  const [standingKey] = resolveKeys([STANDING_KEY]);
  const timelinesFor = oncePerBuild((build) => {
    const frames = keys.map((key, index) => fitFrame(key, resolved[index], build));
    const standing = fitFrame(STANDING_KEY, standingKey, build);
    // Three passes are enough for any number: the middle one is repeated.
    return {
      once: layOut(frames, standing, 1, EXIT_TICKS),
      repeated: layOut(frames, standing, 3, EXIT_TICKS),
    };
  });
  const reference = referenceBuild();
  const { once } = timelinesFor(reference);
  const period = once[once.length - 2].tick;
  const uses = (...names: (keyof MoveKey)[]): boolean =>
    keys.some((key) => names.some((name) => key[name] !== undefined));
  const parts: [BodyPart, boolean][] = [
    ["head", uses("head") || resolved.some(({ limbs }) => limbs.some(({ spot }) => spot))],
    ["back_arm", uses("left_hand", "left_elbow")],
    ["front_arm", uses("right_hand", "right_elbow")],
  ];

  return Object.freeze<Clip>({
    ticks: toTicks(keys[keys.length - 1].at) + EXIT_TICKS,
    posterTick: Math.round(furthestFromStanding(once).tick),
    reach: 1,
    rise: Math.max(0, ...once.map(({ values }) => -values[HIPS_Y] - reference.hipHeight)) /
      reference.legLength,
    layer: uses(...LOWER_BODY) ? undefined : parts.filter(([, used]) => used).map(([part]) => part),
    locksHead: parts[0][1] || uses("rotation"),
    solve: solveMove,
    play(posture, age, ticks, motion, build): void {
      const passes = ticks === undefined ? Infinity : Math.max(1, Math.round((ticks - EXIT_TICKS) / period));
      const { once, repeated } = timelinesFor(build);
      if (!period) {
        return writePosture(once, ticks === undefined ? 0 : age - ticks + EXIT_TICKS, posture, motion, build);
      }
      const tick = ticks === undefined ? age : age * (passes * period + EXIT_TICKS) / (ticks || 1);
      const lastPass = (passes - 1) * period;
      if (passes === 1) writePosture(once, tick, posture, motion, build);
      else if (tick < period) writePosture(repeated, tick, posture, motion, build);
      else {writePosture(
          repeated,
          tick < lastPass ? period + tick % period : 2 * period + tick - lastPass,
          posture,
          motion,
          build,
        );}
    },
  });
}

function furthestFromStanding(frames: Frame[]): Frame {
  const standing = frames[frames.length - 1].values;
  const gap = ({ values }: Frame): number =>
    values.reduce((sum, value, at) => {
      const change = value - standing[at];
      return sum + Math.abs(at < ROTATION ? change / 200 : wrapAngle(change));
    }, 0);
  return frames.reduce((best, frame) => gap(frame) > gap(best) ? frame : best);
}

function writePosture(frames: Frame[], tick: number, posture: Posture, motion: Motion, build: Build): void {
  const index = frameBefore(frames, tick);
  const from = frames[index];
  const to = frames[index + 1];
  const fraction = from.ease === "hold" ? 0 : clamp((tick - from.tick) / (to.tick - from.tick), 0, 1);
  const values = valuesAt(frames, index, fraction);
  const [x, y, rotation, spine, tilt] = values;
  let hips = { x, y };
  // The curve may bulge between two keys, and a foot that stays down must stay within reach.
  LIMBS.forEach(({ isLeg }, limb) => {
    const pin = from.pins[limb];
    if (!isLeg || pin === undefined || pin !== to.pins[limb]) return;
    const span = distance(hips, { x: pin, y: 0 });
    if (span > build.legLength) hips = between({ x: pin, y: 0 }, hips, build.legLength / span);
  });
  let lean = wrapAngle(spine + rotation);
  // Whole turns are taken out, so that turning round does not unwind them.
  const turned = rotation - (spine + rotation - lean);

  // A head that would go into the floor raises the torso, or the whole body if no foot is down.
  const stands = from.pins.some((pin, limb) => LIMBS[limb].isLeg && (pin ?? to.pins[limb]) !== undefined);
  for (let tries = 0; tries < 3; tries++) {
    const depth = Math.max(
      0,
      headDepth(limbRoot(false, hips, lean, { ...build, shoulder: build.torso }), lean + tilt, 1, build),
    );
    const lever = stands ? build.torso * sin(lean) : 0;
    if (Math.abs(lever) > build.torso / 2) lean -= clamp(depth / (lever * 1.3), -0.4, 0.4);
    else hips.y -= depth;
  }

  // So does a knee.
  for (let tries = 0, depth = 1; tries < 3 && depth > 0; tries++) {
    depth = 0;
    LIMBS.forEach(({ isLeg }, limb) => {
      const bones = isLeg ? build.leg : build.arm;
      const root = limbRoot(isLeg, hips, lean, build);
      let swing = values[FIRST_LIMB + limb * 2] - turned;
      let bend = values[FIRST_LIMB + limb * 2 + 1];
      const side = bendSide(bend);
      const free = limbEnd(root, bones, swing, bend);
      const end = placeEnd(limb, free, root, from, to, fraction, build);
      if (end !== free) [swing, bend] = solveAngles(bones, subtract(end, root), side);
      posture[BACK_ARM + limb * 2] = isLeg ? end.x : swing;
      posture[BACK_ARM + limb * 2 + 1] = isLeg ? -end.y : swing + bend;
      if (!isLeg) return;
      motion.feet[limb - 2].knee = side;
      depth = Math.max(depth, limbEnd(root, { ...bones, lower: 0 }, swing, 0).y - HAND_REST);
    });
    hips.y -= depth;
  }
  posture[SHIFT] = hips.x;
  posture[DROP] = hips.y + build.hipHeight;
  posture[LEAN] = lean;
  posture[TILT] = tilt;
  motion.expression = (fraction < 0.5 ? from : to).mood ?? motion.expression;
}

/** Where a hand or foot goes, given where its angles alone would put it. The floor holds it, and stops it. */
function placeEnd(
  limb: number,
  free: Vec,
  root: Vec,
  from: Frame,
  to: Frame,
  fraction: number,
  build: Build,
): Vec {
  const { isLeg } = LIMBS[limb];
  const length = isLeg ? build.legLength : build.arm.upper + build.arm.lower;
  const floor = isLeg ? 0 : HAND_REST;
  const [start, finish] = [from.pins[limb], to.pins[limb]];
  if (start !== undefined && finish !== undefined) {
    // It steps from one place to the other.
    const step = Math.min(Math.abs(finish - start) * 0.4, length * 0.25) * 4 * fraction * (1 - fraction);
    return { x: lerp(start, finish, smoothstep(fraction)), y: floor - step };
  }
  const clear = floor - CLEARANCE * 2;
  const lifted = free.y > clear ? { x: free.x, y: clear } : free;
  if (start === undefined && finish === undefined) return lifted;

  const pin = { x: start ?? finish!, y: floor };
  const away = start === undefined ? 1 - fraction : fraction;
  const { values: [hipsX, hipsY] } = start === undefined ? from : to;
  const leap = isLeg ? distance({ x: hipsX, y: hipsY }, pin) - length : 0;
  if (leap <= length * 0.1) return between(pin, lifted, smoothstep(away * 4));
  // In a jump, a foot pushes off until its leg is straight, and reaches for the floor on the way down.
  const span = distance(root, pin);
  const trailing = span > length ? between(root, pin, length / span) : pin;
  const freed = Math.max(smoothstep((span - length) / Math.min(leap, length)), smoothstep(away * 2.5 - 1.5));
  return between(trailing, lifted, freed);
}
