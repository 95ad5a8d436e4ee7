// What a face can show, as data: the eight moods, and the expressions that gestures and falls bring.

import type { Mood } from "../format/mood.ts";
import { createFace } from "../rig/face.ts";

const MOOD_FACES: Record<Mood, number[]> = {
  neutral: createFace(),
  happy: createFace({ glee: 1, open: 0.8, frown: -0.3, purse: -0.2, sparkle: 1 }),
  sad: createFace({ lids: 0.2, brows: 1, scowl: -1, frown: 2, gazeY: 0.4, tear: 1 }),
  angry: createFace({ lids: 0.2, brows: 1, scowl: 1, frown: 1.6, open: 0.4, teeth: 1, vein: 1 }),
  surprised: createFace({ wide: 1, brows: 1, raise: 1, frown: 1, open: 1, purse: 0.5, shock: 1 }),
  scared: createFace({ wide: 1, brows: 1, raise: 0.6, scowl: -1, frown: 1.3, quiver: 1, sweat: 1 }),
  confused: createFace({ brows: 1, quirk: 1, frown: 1.2, purse: 0.3, skew: 1, gazeY: -0.5, query: 1 }),
  sleepy: createFace({ lids: 0.75, frown: 1, open: 0.4, purse: 0.7, snore: 1 }),
};

/** Only the moods, `asleep` and `dazed` have a cartoon mark, which shows on a figure with no face too. */
export const EXPRESSIONS = {
  ...MOOD_FACES,
  smiling: createFace({ frown: -0.2, open: 0.45 }),
  beaming: createFace({ glee: 1, frown: -0.3, purse: -0.1 }),
  laughing: createFace({ glee: 1, frown: -0.3, open: 1, purse: -0.2 }),
  eyes_shut: createFace({ lids: 1, frown: 0.4, purse: 0.2 }),
  wincing: createFace({ squeeze: 1, frown: 1.5, open: 0.4, teeth: 1 }),
  weary: createFace({ lids: 1, brows: 1, scowl: -0.7, frown: 1.7 }),
  thinking: createFace({ brows: 1, quirk: 0.6, frown: 1.1, purse: 0.5, skew: 0.5, gazeX: 0.6, gazeY: -1 }),
  unsure: createFace({ brows: 1, raise: 0.7, scowl: -0.5, frown: 1.3, purse: 0.2, skew: 0.7 }),
  displeased: createFace({ lids: 0.35, brows: 1, scowl: 0.4, frown: 1.6, purse: 0.2 }),
  focused: createFace({ lids: 0.15, brows: 1, scowl: 0.5, frown: 0.8, purse: 0.4, gazeY: 0.5 }),
  yawning: createFace({ lids: 1, brows: 1, raise: 0.5, scowl: -0.4, frown: 1, open: 1.3, purse: 0.4 }),
  asleep: createFace({ lids: 1, frown: 1, open: 0.3, purse: 0.75, snore: 1 }),
  dazed: createFace({ squeeze: 1, frown: 1.2, quiver: 1, stars: 1 }),
};

export type Expression = keyof typeof EXPRESSIONS;
