// The two ways of getting up, as data. Keys are as in gestures.ts, measured from where the figure will stand.

import { type Key, STANDING } from "./posture.ts";

export interface RisingKey extends Key {
  /** How much each hand, back then front, is pressed to the ground (0…1) rather than following its angles. */
  propped?: readonly [number, number];
}

export interface GettingUp {
  /** Where the hands press, in lengths of hips-to-shoulder from where the hips lay. */
  handSpot: number;
  /** The first key gathers the limbs from however they fell. */
  keys: readonly (readonly [ticks: number, change: RisingKey])[];
}

const STRAIGHTEN: GettingUp["keys"] = [
  [13, { ...STANDING, lean: -4, tilt: -8, propped: [0, 0] }],
  [8, STANDING],
];

/** Hands under the shoulders, push up, back onto the knees, a foot under, and rise off that knee. */
export const FROM_FACE_DOWN: GettingUp = {
  handSpot: 0.8,
  keys: [
    [20, {
      shift: 20,
      drop: 92,
      lean: 84,
      tilt: -24,
      backFoot: [-79, 0],
      frontFoot: [-77, 0],
      propped: [1, 1],
    }],
    [18, { shift: 16, drop: 78, lean: 56, tilt: 8 }],
    [18, { shift: -24, drop: 48, lean: 66, tilt: -10, back: [20, 30], front: [30, 50] }],
    [18, {
      shift: -20,
      drop: 44,
      lean: 42,
      tilt: -26,
      frontFoot: [26, 0],
      front: [12, 62],
      propped: [0.4, 0],
    }],
    [20, {
      shift: 6,
      drop: 15,
      lean: 26,
      tilt: -12,
      back: [-30, -5],
      front: [-12, 30],
      backFoot: [-56, 12],
      propped: [0, 0],
    }],
    ...STRAIGHTEN,
  ],
};

/** Knees up, sit up, rock forward over the feet with a hand pushing off behind, and rise from the squat. */
export const FROM_FACE_UP: GettingUp = {
  handSpot: -0.45,
  keys: [
    [20, {
      shift: -40,
      drop: 92,
      lean: -80,
      tilt: 24,
      back: [88, 110],
      front: [100, 135],
      backFoot: [14, 0],
      frontFoot: [38, 0],
    }],
    [22, { lean: -14, tilt: 18, back: [-40, -10], front: [75, 95], propped: [1, 0] }],
    [14, { lean: 14, tilt: 0, front: [85, 100], backFoot: [-2, 0], frontFoot: [26, 0] }],
    [17, { shift: -12, drop: 64, lean: 44, tilt: -24, back: [-20, 10], front: [80, 90], propped: [0, 0] }],
    [19, { shift: 4, drop: 14, lean: 20, tilt: -10, back: [-10, 20], front: [25, 50] }],
    ...STRAIGHTEN,
  ],
};
