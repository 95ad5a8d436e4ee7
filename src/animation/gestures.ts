// The built-in gestures, as data. Each key gives the ticks it takes to reach and what changes since the last.
// Angles are degrees from hanging down, forwards; distances are hundredths of a leg (see posture.ts).

import type { GestureMark } from "../rig/body.ts";
import type { Expression } from "./expressions.ts";
import type { BodyPart } from "./layers.ts";
import { type Key, STANDING } from "./posture.ts";

export type TimedKey = readonly [ticks: number, change?: Key];

/** What the rest of the kit needs to know of a gesture or a move. */
export interface GestureTraits {
  /** How far out a hand goes at head height, in arm lengths. A bubble keeps clear of that. */
  reach?: number;
  /** How far the hips rise, in leg lengths, if that is more than a hop. A camera leaves room for it. */
  rise?: number;
  /** A foot that passes this far forward, in leg lengths, kicks props. */
  strikesAt?: number;
  /** The parts that it takes when it plays over another activity. Absent if it needs the legs. */
  layer?: readonly BodyPart[];
  /** Other gestures play over it where they can, so that the actor stays seated. */
  isSeat?: boolean;
  /** Set when the head must not follow `look-at`. */
  locksHead?: boolean;
}

export interface Gesture extends GestureTraits {
  /** Its name in menus. */
  label: string;
  /** Its line in a transcript. */
  sentence: string;
  /** Without one, the mood shows. */
  face?: Expression;
  /** The face before and after the loop, if it is another. */
  outerFace?: Expression;
  /** Drawn with the figure during the loop. */
  mark?: GestureMark;
  /** From standing: the anticipation, then the gesture's main pose. */
  enter: readonly TimedKey[];
  /** Repeated to fill the time. Its last key returns to the main pose. */
  loop: readonly TimedKey[];
  /** The follow-through. Its last key returns to standing. */
  leave: readonly TimedKey[];
  /** Loops in the gesture's natural length. */
  repeats: number;
  /** Ticks from the end of `enter` to the best still picture. 2 by default, as the springs lag by that. */
  poster?: number;
}

const UPPER_BODY: BodyPart[] = ["head", "back_arm", "front_arm"];

const SETTLE: TimedKey[] = [[15, { ...STANDING, drop: 3, lean: 2, tilt: 3 }], [9]];

const SHRUG: Key = { drop: -1, lean: -4, tilt: -14, back: [-42, -122], front: [42, 122] };
const SHRUG_LOW: Key = { drop: 5, lean: 2, tilt: 6, back: [-14, -45], front: [14, 50] };
const CHEER_LOW: Key = {
  drop: 22,
  lean: 9,
  tilt: 4,
  back: [-55, -165],
  front: [55, 165],
  backFoot: [-26, 0],
  frontFoot: [26, 0],
};
const CHEER_HIGH: Key = {
  drop: -28,
  lean: -5,
  tilt: -14,
  back: [-124, -146],
  front: [130, 150],
  backFoot: [-34, 42],
  frontFoot: [14, 40],
};
const CLAP_OPEN: Key = { lean: -3, tilt: -7, back: [14, 98], front: [72, 164] };
// The hands aim a little past each other, since the springs stop them short.
const CLAP_SHUT: Key = { lean: 3, tilt: 2, drop: 3, back: [40, 132], front: [46, 126] };
const BOW_UP: Key = { lean: -6, tilt: -6, back: [40, 110], front: [70, 125] };
const BOW: Key = { shift: -14, lean: 66, tilt: 16, back: [8, -78], front: [-104, -40] };
const DANCE_MIDDLE: Key = { shift: 0, drop: 2, lean: 0, tilt: 0, back: [-60, -110], front: [60, 110] };
const KICK_BACK: Key = {
  shift: -12,
  drop: 9,
  lean: 16,
  tilt: 6,
  back: [45, 100],
  front: [-50, -20],
  frontFoot: [-78, 28],
};
const KICK_OUT: Key = {
  shift: -10,
  drop: 2,
  lean: -22,
  tilt: 20,
  back: [-75, -50],
  front: [60, 125],
  frontFoot: [78, 46],
};
const KICK_RECOIL: Key = {
  lean: -8,
  tilt: 6,
  drop: 5,
  back: [-45, -20],
  front: [35, 70],
  frontFoot: [36, 34],
};
const RISE: TimedKey[] = [
  [14, { lean: 28, tilt: 0, front: [70, 90], backFoot: [16, 0], frontFoot: [26, 0] }],
  [15, { shift: -6, drop: 50, lean: 40, tilt: -18, back: [20, 50] }],
  [17, { ...STANDING, lean: -3 }],
  [8],
];
const STARTLE: TimedKey[] = [
  [4, { drop: 12, lean: 6, tilt: 8, back: [-20, 30], front: [20, 70] }],
  [9, {
    shift: -22,
    drop: -20,
    lean: -20,
    tilt: 8,
    back: [-75, -170],
    front: [70, 178],
    backFoot: [-50, 24],
    frontFoot: [34, 62],
  }],
];
const RECOIL: TimedKey[] = [
  [5, { drop: -22, lean: -24 }],
  [9, { drop: 16, lean: -10, backFoot: [-50, 0], frontFoot: [26, 0] }],
  [14, { shift: -14, drop: 8, lean: -12, tilt: 10, back: [-55, -150], front: [50, 150] }],
  [18, { drop: 5, lean: -8 }],
];
const BLINDFOLD: Key = { back: { spot: "eyes", by: [-16, 4] }, front: { spot: "eyes", by: [16, 4] } };
const GUFFAW: Key = {
  shift: 8,
  drop: 3,
  lean: -18,
  tilt: -16,
  back: { spot: "hips", by: [40, -50] },
  front: { spot: "hips", by: [0, -90] },
};

const BUILT_IN = {
  wave: {
    label: "Wave",
    sentence: "{actor} waves.",
    mark: "wave",
    face: "smiling",
    layer: ["head", "front_arm"],
    reach: 1,
    enter: [
      [6, { drop: 4, lean: 2, front: [4, 30] }],
      [15, { shift: 4, drop: 0, lean: -5, tilt: -6, back: [-26, -12], front: [112, 156] }],
    ],
    loop: [[7, { shift: 2, lean: -3, tilt: -1, front: [106, 124] }], [12, { lean: -5, front: [114, 184] }], [
      5,
    ]],
    leave: [[9, { lean: -1, front: [45, 135] }], ...SETTLE],
    repeats: 3,
  },
  nod: {
    label: "Nod",
    sentence: "{actor} nods.",
    face: "beaming",
    mark: "nod",
    layer: ["head"],
    enter: [[9, { tilt: -16, lean: -3 }], [9, { tilt: 30, lean: 7, drop: 4 }]],
    loop: [[11, { tilt: -10, lean: -1, drop: 0 }], [10]],
    leave: [[12, { ...STANDING, tilt: -5 }], [8]],
    repeats: 2,
    locksHead: true,
  },
  shake_head: {
    label: "Shake head",
    sentence: "{actor} shakes their head.",
    face: "displeased",
    mark: "shake",
    layer: ["head"],
    enter: [
      [9, { tilt: 10, lean: 1, drop: 2, back: [-25, 40], front: [25, -30] }],
      [9, { tilt: -11, lean: -4, glance: 1, back: [-48, 52], front: [48, -52] }],
    ],
    loop: [[9, { tilt: 12, lean: 0, glance: 0 }], [9]],
    leave: SETTLE,
    repeats: 3,
    locksHead: true,
  },
  shrug: {
    label: "Shrug",
    sentence: "{actor} shrugs.",
    face: "unsure",
    layer: UPPER_BODY,
    reach: 1,
    enter: [[10, SHRUG_LOW], [11, SHRUG]],
    loop: [[28, { tilt: -18, back: [-45, -112], front: [45, 112] }], [18, SHRUG_LOW], [16], [11]],
    leave: [[24, { tilt: -18, back: [-45, -112], front: [45, 112] }], ...SETTLE],
    repeats: 0,
  },
  cheer: {
    label: "Cheer",
    sentence: "{actor} cheers.",
    face: "laughing",
    reach: 1,
    enter: [[13, CHEER_LOW], [13, CHEER_HIGH]],
    loop: [[11, { drop: 4, backFoot: [-26, 0], frontFoot: [26, 0] }], [7, CHEER_LOW], [14]],
    leave: [[11, { drop: 4, backFoot: [-26, 0], frontFoot: [26, 0] }], [8, {
      drop: 15,
      lean: 3,
      back: [-50, -135],
      front: [50, 135],
    }], ...SETTLE],
    repeats: 2,
  },
  clap: {
    label: "Clap",
    sentence: "{actor} claps.",
    face: "beaming",
    mark: "clap",
    layer: UPPER_BODY,
    enter: [[16, CLAP_OPEN], [7, CLAP_SHUT]],
    loop: [[9, CLAP_OPEN], [7]],
    leave: [[4], ...SETTLE],
    repeats: 4,
    poster: -1,
  },
  think: {
    label: "Think",
    sentence: "{actor} thinks it over.",
    mark: "palm",
    face: "thinking",
    layer: ["head", "back_arm"],
    enter: [
      [8, { tilt: 8, lean: 2, back: [0, 70] }],
      [16, { shift: 3, lean: -4, tilt: -17, back: { spot: "mouth", by: [20, 62] }, front: [-46, 40] }],
    ],
    loop: [[22], [14, { tilt: -6, lean: -2, back: { spot: "mouth", by: [32, 54] } }], [20], [16]],
    leave: SETTLE,
    repeats: 1,
    locksHead: true,
  },
  facepalm: {
    label: "Facepalm",
    sentence: "{actor} facepalms.",
    mark: "palm",
    face: "weary",
    layer: ["head", "back_arm"],
    enter: [
      [16, { lean: -7, tilt: -18, back: [65, 125], front: [-8, 5] }],
      [8, {
        shift: -4,
        drop: 3,
        lean: 12,
        tilt: 24,
        back: { spot: "eyes", by: [28, -8], elbow: -1 },
        front: [-6, -2],
      }],
    ],
    loop: [[20, { drop: 5, lean: 16, tilt: 32 }], [14, { tilt: 22 }], [14, { tilt: 32 }], [16]],
    leave: [[9, { lean: 6, tilt: 10, back: [30, 110] }], ...SETTLE],
    repeats: 1,
    locksHead: true,
  },
  bow: {
    label: "Bow",
    sentence: "{actor} bows.",
    face: "eyes_shut",
    reach: 1,
    enter: [[15, BOW_UP], [22, BOW]],
    loop: [[24, { lean: 70 }], [26, STANDING], [24], [15, BOW_UP], [22]],
    leave: [[22, { lean: 70 }], [24, { ...STANDING, lean: -4, tilt: -5 }], [10]],
    repeats: 0,
    locksHead: true,
  },
  sit: {
    label: "Sit",
    sentence: "{actor} sits down.",
    isSeat: true,
    enter: [
      [13, { shift: -4, drop: 8, lean: 12, backFoot: [16, 0] }],
      [17, { shift: -24, drop: 62, lean: 36, tilt: -16, back: [-20, -10], front: [60, 80] }],
      [9, { shift: -40, drop: 93, lean: 4, tilt: 8, back: [-32, -24] }],
      [14, { lean: -15, tilt: 10, back: [-34, -22], front: [66, 74], frontFoot: [59, 0] }],
    ],
    loop: [[45, { lean: -12, tilt: 2 }], [45]],
    leave: RISE,
    repeats: 1,
  },
  dance: {
    label: "Dance",
    sentence: "{actor} dances.",
    mark: "music",
    face: "beaming",
    reach: 1,
    enter: [
      [10, { drop: 14, lean: 4, back: [-30, 60], front: [30, 100] }],
      [14, {
        shift: 14,
        drop: 9,
        lean: -11,
        tilt: -8,
        back: [-62, 35],
        front: [138, 146],
        backFoot: [-26, 0],
      }],
    ],
    loop: [
      [16, { shift: -10, drop: 18, lean: 13, tilt: 12, front: [20, -10] }],
      [16, { shift: 14, drop: 6, lean: -11, tilt: -8, front: [138, 146] }],
      [14, { ...DANCE_MIDDLE, drop: 18 }],
      [14, {
        shift: -14,
        drop: 3,
        lean: 8,
        tilt: 10,
        back: [-105, -170],
        front: [70, 5],
        frontFoot: [30, 42],
      }],
      [14, { ...DANCE_MIDDLE, drop: 18, frontFoot: [26, 0] }],
      [14, {
        shift: 14,
        drop: 3,
        lean: -8,
        tilt: -10,
        back: [-70, -5],
        front: [105, 170],
        backFoot: [-44, 38],
      }],
      [14, { ...DANCE_MIDDLE, drop: 18, backFoot: [-26, 0] }],
      [14],
    ],
    leave: SETTLE,
    repeats: 1,
  },
  kick: {
    label: "Kick",
    sentence: "{actor} kicks.",
    face: "focused",
    reach: 1,
    strikesAt: 0.4,
    enter: [[17, KICK_BACK], [12, KICK_OUT]],
    loop: [[6, { frontFoot: [86, 88] }], [11, KICK_RECOIL], [12, STANDING], [16], [17, KICK_BACK], [12]],
    leave: [[6, { frontFoot: [86, 88] }], [11, KICK_RECOIL], [10, { ...STANDING, drop: 6, lean: 4 }], [9]],
    repeats: 0,
  },
  startle: {
    label: "Startle",
    sentence: "{actor} is startled.",
    face: "surprised",
    reach: 1,
    enter: STARTLE,
    loop: [...RECOIL, [18, STANDING], [30], ...STARTLE],
    leave: [...RECOIL, ...SETTLE],
    repeats: 0,
  },
  sulk: {
    label: "Sulk",
    sentence: "{actor} sulks.",
    face: "sad",
    layer: UPPER_BODY,
    enter: [
      [12, { drop: -1, lean: -5, tilt: -12, back: [-34, 30], front: [34, -20] }],
      [20, { shift: -6, drop: 6, lean: 13, tilt: 22, back: [-48, 80], front: [22, -106] }],
    ],
    loop: [
      [24, { drop: 8, tilt: 28 }],
      [12, { frontFoot: [2, 9] }],
      [10, { lean: 10, tilt: 24, frontFoot: [46, 8] }],
      [14, { frontFoot: [26, 0] }],
      [24],
    ],
    leave: [[10, { lean: 9, back: [-20, 10], front: [10, -10] }], ...SETTLE],
    repeats: 1,
    locksHead: true,
  },
  laugh: {
    label: "Laugh",
    sentence: "{actor} laughs.",
    face: "laughing",
    mark: "laugh",
    layer: UPPER_BODY,
    enter: [[8, { drop: 6, lean: 8, tilt: 10 }], [12, GUFFAW]],
    loop: [
      [6, { drop: 8, lean: -12, tilt: -6 }],
      [6, GUFFAW],
      [6, { drop: 8, lean: -12, tilt: -6 }],
      [6, GUFFAW],
      [13, { shift: -10, drop: 14, lean: 28, tilt: 6, front: [10, 20] }],
      [6, { drop: 9, lean: 22, tilt: -4, front: [30, 80] }],
      [6, { drop: 14, lean: 29, tilt: 6, front: [10, 20] }],
      [15],
    ],
    leave: [[6, { drop: 8, lean: -10, tilt: -6 }], [6, { drop: 3, lean: -13 }], ...SETTLE],
    repeats: 1,
    locksHead: true,
  },
  cover_eyes: {
    label: "Cover eyes",
    sentence: "{actor} covers their eyes.",
    face: "eyes_shut",
    mark: "palms",
    layer: UPPER_BODY,
    enter: [[8, { lean: -3, tilt: -5, back: [-30, -165], front: [30, 165] }], [9, {
      drop: 5,
      lean: 2,
      tilt: 2,
      ...BLINDFOLD,
    }]],
    loop: [[34, { shift: 3, drop: 3, lean: -2, tilt: -3 }], [34]],
    leave: [[4], [9, { back: [-25, -150], front: [25, 150] }], ...SETTLE],
    repeats: 1,
    locksHead: true,
    poster: 8,
  },
  type: {
    label: "Type",
    sentence: "{actor} types.",
    face: "focused",
    mark: "laptop",
    layer: UPPER_BODY,
    reach: 1,
    enter: [[10, { lean: -2, back: [20, 125], front: [30, 130] }], [9, {
      drop: 3,
      lean: 6,
      tilt: 10,
      back: [8, 84],
      front: [26, 112],
    }]],
    loop: [
      [5, { back: [10, 108], front: [24, 88] }],
      [5, { tilt: 12, back: [14, 85], front: [22, 110] }],
      [5, { back: [6, 104], front: [18, 86] }],
      [5, { back: [2, 83], front: [24, 106] }],
      [6, { tilt: 6, back: [10, 112], front: [28, 89] }],
      [6],
    ],
    leave: SETTLE,
    repeats: 3,
    locksHead: true,
  },
  sleep: {
    label: "Sleep",
    sentence: "{actor} sleeps.",
    face: "asleep",
    outerFace: "yawning",
    enter: [
      [24, { drop: -1, lean: -8, tilt: -18, back: [-125, -170], front: [125, 170] }],
      [20, { shift: -4, drop: 10, lean: 12, tilt: 14, back: [-10, 0], front: [14, 30], backFoot: [30, 0] }],
      [20, { shift: -36, drop: 93, lean: 14, tilt: 0, back: [-32, -24], front: [50, 80] }],
      [26, { lean: 14, tilt: 34, back: [-24, -14], front: [16, 50], backFoot: [61, 0], frontFoot: [63, 0] }],
    ],
    loop: [[60, { lean: 24, tilt: 44 }], [12, { lean: 6, tilt: 8 }], [48]],
    leave: RISE,
    repeats: 1,
    locksHead: true,
    poster: 10,
  },
} satisfies Record<string, Gesture>;

export type GestureName = keyof typeof BUILT_IN;
export const GESTURES: Readonly<Record<string, Gesture>> = BUILT_IN;
export const GESTURE_NAMES = Object.keys(BUILT_IN) as GestureName[];
