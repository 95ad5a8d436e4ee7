// A move's posture at one moment: its curve, corrected for what rests on the floor or would go through it.

import { clamp, lerp, smoothstep, wrapAngle } from "../../math/scalar.ts";
import { cos, sin } from "../../math/trig.ts";
import { between, distance, subtract, type Vec } from "../../math/vec.ts";
import type { Build } from "../../rig/build.ts";
import { CLEARANCE } from "../feet.ts";
import type { Motion } from "../motion-state.ts";
import { BACK_ARM, DROP, LEAN, type Posture, SHIFT, TILT } from "../posture.ts";
import { FIRST_LIMB, type Frame, frameBefore, HAND_REST, valuesAt } from "./frames.ts";
import { bendSide, limbEnd, limbRoot, LIMBS, solveAngles } from "./resolve-keys.ts";
import { lowestOfHead } from "./solve.ts";

/** Each correction moves what it was measured from, so it is made this many times. */
const PASSES = 3;
const LEGS = [2, 3];

/** A fraction of the way from one frame to the next. */
interface Moment {
  from: Frame;
  to: Frame;
  fraction: number;
}

export function writePosture(
  frames: Frame[],
  tick: number,
  posture: Posture,
  motion: Motion,
  build: Build,
): void {
  const index = frameBefore(frames, tick);
  const from = frames[index];
  const to = frames[index + 1];
  const fraction = from.ease === "hold" ? 0 : clamp((tick - from.tick) / (to.tick - from.tick), 0, 1);
  const moment = { from, to, fraction };
  const values = valuesAt(frames, index, fraction);
  const [x, y, rotation, spine, tilt] = values;
  let hips = { x, y };
  let lean = wrapAngle(spine + rotation);
  // Whole turns are taken out, so that turning round does not unwind them.
  const turned = lean - spine;

  // A head that would go into the floor raises the torso, or the whole body if no foot is down.
  const stands = LEGS.some((leg) => (from.pins[leg] ?? to.pins[leg]) !== undefined);
  for (let pass = 0; pass < PASSES; pass++) {
    const depth = Math.max(0, hips.y - build.torso * cos(lean) + lowestOfHead(lean + tilt, 1, build));
    const lever = stands ? build.torso * sin(lean) : 0;
    if (Math.abs(lever) > build.torso / 2) lean -= clamp(depth / (lever * 1.3), -0.4, 0.4);
    else hips.y -= depth;
  }

  /** Writes a limb into the posture, and says how far its knee or elbow is below where a hand rests. */
  const writeLimb = (limb: number): number => {
    const { isLeg } = LIMBS[limb];
    const bones = isLeg ? build.leg : build.arm;
    const root = limbRoot(isLeg, hips, lean, build);
    let swing = values[FIRST_LIMB + limb * 2] - turned;
    let bend = values[FIRST_LIMB + limb * 2 + 1];
    const side = bendSide(bend);
    const free = limbEnd(root, bones, swing, bend);
    const end = placeEnd(limb, free, root, moment, build);
    if (end !== free) [swing, bend] = solveAngles(bones, subtract(end, root), side);
    posture[BACK_ARM + limb * 2] = isLeg ? end.x : swing;
    posture[BACK_ARM + limb * 2 + 1] = isLeg ? -end.y : swing + bend;
    if (isLeg) motion.feet[limb - LEGS[0]].knee = side;
    return root.y + bones.upper * cos(swing) - HAND_REST;
  };
  // A knee in the floor raises the hips.
  for (let pass = 0; pass < PASSES; pass++) {
    hips.y -= Math.max(0, ...LEGS.map(writeLimb));
    hips = withinReach(hips, moment, build);
  }
  LIMBS.forEach((_, limb) => writeLimb(limb));
  posture[SHIFT] = hips.x;
  posture[DROP] = hips.y + build.hipHeight;
  posture[LEAN] = lean;
  posture[TILT] = tilt;
  motion.expression = (fraction < 0.5 ? from : to).mood ?? motion.expression;
}

/** Draws the hips to within reach of each foot that stays on its place. */
function withinReach(hips: Vec, { from, to }: Moment, { legLength }: Build): Vec {
  for (const leg of LEGS) {
    const x = from.pins[leg];
    if (x === undefined || x !== to.pins[leg]) continue;
    const span = distance(hips, { x, y: 0 });
    if (span > legLength) hips = between({ x, y: 0 }, hips, legLength / span);
  }
  return hips;
}

/** Where a hand or foot goes, given where its angles alone would put it. The floor holds it, and stops it. */
function placeEnd(
  limb: number,
  free: Vec,
  root: Vec,
  { from, to, fraction }: Moment,
  build: Build,
): Vec {
  const { isLeg } = LIMBS[limb];
  const length = isLeg ? build.legLength : build.armLength;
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
  const freed = Math.max(
    smoothstep((span - length) / Math.min(leap, length + 1)),
    smoothstep(away * 2.5 - 1.5),
  );
  return between(trailing, lifted, freed);
}
