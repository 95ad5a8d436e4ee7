// What a face can show, as data: the eight moods, and the expressions that gestures and falls bring.

import type { Mood } from "../format/mood.ts";
import { createFace } from "../rig/face.ts";

const MOOD_FACES: Record<Mood, number[]> = {
  neutral: createFace(),
  happy: createFace({ glee: 1, smile: 0.5, open: 0.75, purse: -0.25, sparkle: 1 }),
  sad: createFace({ lids: 0.15, brows: 1, scowl: -1, smile: -1.6, purse: 0.15, gazeY: 0.3, tear: 1 }),
  angry: createFace({ lids: 0.25, brows: 1, scowl: 1.1, smile: -1, open: 0.7, teeth: 1, vein: 1 }),
  surprised: createFace({ wide: 1, brows: 1, raise: 1, smile: -0.55, open: 1.1, purse: 0.65, shock: 1 }),
  scared: createFace({
    wide: 0.9,
    brows: 1,
    raise: 0.5,
    scowl: -1,
    smile: -1,
    purse: -0.15,
    quiver: 1,
    sweat: 1,
  }),
  confused: createFace({ brows: 1, quirk: 1, smile: -0.8, purse: 0.35, skew: 1, gazeY: -0.5, query: 1 }),
  sleepy: createFace({ lids: 0.62, scowl: -0.45, smile: -0.55, open: 0.75, purse: 0.75, snore: 1 }),
};

/** Only the moods, `asleep` and `dazed` have a cartoon mark. */
export const EXPRESSIONS = {
  ...MOOD_FACES,
  smiling: createFace({ smile: 0.4, open: 0.5 }),
  beaming: createFace({ glee: 1, smile: 0.5, purse: -0.1 }),
  laughing: createFace({ glee: 1, smile: 0.5, open: 0.95, purse: -0.25 }),
  eyes_shut: createFace({ lids: 1, purse: 0.2 }),
  wincing: createFace({ squeeze: 1, smile: -0.9, open: 0.65, teeth: 1 }),
  weary: createFace({ lids: 1, brows: 1, scowl: -0.7, smile: -1.2, purse: 0.2 }),
  thinking: createFace({ brows: 1, quirk: 0.6, smile: -0.6, purse: 0.6, skew: 0.4, gazeX: 0.6, gazeY: -1 }),
  unsure: createFace({ brows: 1, raise: 0.7, scowl: -0.5, smile: -0.8, purse: 0.2, skew: 0.7 }),
  displeased: createFace({ lids: 0.45, brows: 1, scowl: 0.2, smile: -1.1, purse: 0.2 }),
  focused: createFace({ lids: 0.15, brows: 1, scowl: 0.5, smile: -0.3, purse: 0.4, gazeY: 0.5 }),
  yawning: createFace({ lids: 1, brows: 1, raise: 0.5, scowl: -0.4, smile: -0.55, open: 1.3, purse: 0.5 }),
  alarmed: createFace({ wide: 1, brows: 1, raise: 0.7, scowl: -0.7, smile: -0.9, open: 1, purse: 0.3 }),
  asleep: createFace({ lids: 1, smile: -0.55, open: 0.35, purse: 0.9, snore: 1 }),
  dazed: createFace({ squeeze: 1, smile: -0.7, quiver: 1, stars: 1 }),
};

export type Expression = keyof typeof EXPRESSIONS;

/** These give way to a mood, so that a sad figure waves sadly. */
export const MILD: readonly Expression[] = ["smiling", "beaming", "focused"];
