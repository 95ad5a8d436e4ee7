// The fields that several features share.

import { BODY_SPOTS, type PoseHandle } from "./action.ts";
import { AMOUNT, BOOLEAN, choice, type Field, NAME, needed, NUMBER, POINT } from "./field.ts";
import { MAX_LABEL, MAX_SPEECH } from "./limits.ts";

export const SPEECH: Field = { kind: "text", maxLength: MAX_SPEECH };
export const FACING = choice(["left", "right"]);
export const TARGET: Field = { kind: "reference" };

export const LABELLED = { label: { kind: "text", maxLength: MAX_LABEL } as Field, visible: BOOLEAN };
export const LASTING = { seconds: AMOUNT, until: choice(["click", "signal"]), on: NAME };
export const ON_PAGE = { selector: NAME, scroll: BOOLEAN };
export const AIMED = { x: NUMBER, y: NUMBER, target: TARGET, ...ON_PAGE };
export const MUST_AIM = { ...AIMED, x: needed(NUMBER), target: needed(TARGET), selector: needed(NAME) };
export const PLACED = { width: AMOUNT, height: AMOUNT, rotation: NUMBER, scale: { kind: "scale" } as Field };

const HAND: Field = { kind: "point", spots: BODY_SPOTS };

export const POSE_FIELDS: Record<PoseHandle, Field> = {
  left_hand: HAND,
  right_hand: HAND,
  left_foot: POINT,
  right_foot: POINT,
  hips: POINT,
  head: POINT,
};
