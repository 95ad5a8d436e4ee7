// Every key of a move. The reader, the markup writer and the JSON Schemas work from these tables.

import { POSE_FIELDS } from "./common-fields.ts";
import { choice, type Field, type Fields, NAME, NUMBER, POINT, type Quota, required } from "./field.ts";
import { MAX_MOVE_KEYS, MAX_SECONDS } from "./limits.ts";
import { MOODS } from "./mood.ts";
import { EASES, type MoveKey } from "./move.ts";

export const KEY_FIELDS: Record<keyof MoveKey, Field> = {
  at: required({ kind: "number", min: 0, max: MAX_SECONDS }),
  ...POSE_FIELDS,
  left_elbow: POINT,
  right_elbow: POINT,
  left_knee: POINT,
  right_knee: POINT,
  rotation: NUMBER,
  mood: choice(MOODS),
  ease: choice(EASES),
};

export const KEY_QUOTA: Quota = { most: MAX_MOVE_KEYS, noun: "keys" };

export const MOVE_FIELDS: Fields = {
  $schema: NAME,
  format: NAME,
  version: NUMBER,
  keys: required({ kind: "list", item: { kind: "record", fields: KEY_FIELDS }, quota: KEY_QUOTA }),
};
