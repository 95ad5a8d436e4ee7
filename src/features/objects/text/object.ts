// Words that stand in the scene by themselves.

import { PLACED, SPEECH } from "../../../format/common-fields.ts";
import { BOOLEAN, COLOR, POSITIVE } from "../../../format/field.ts";
import type { Placed } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import type { PlacedFeature } from "../../types.ts";

export interface Text extends Placed {
  type: "text";
  text?: string;
  /** The height of a letter, in units. It is never drawn smaller than can be read. */
  size?: number;
  color?: string;
}

export const TEXT_SIZE = 140;
/** Ems. */
export const TEXT_WIDTH = 18;
const LETTER_WIDTH = 0.6;

export const text: PlacedFeature<Text> = {
  type: "text",
  tag: "stk-text",
  fields: { text: SPEECH, size: POSITIVE, color: COLOR, visible: BOOLEAN, ...PLACED },
  traits: { visible: true },
  isStaged: true,
  approach: ({ x }, from) => ({ x, y: from.y }),
  // A run measures no font, so this is a guess.
  form({ text = "", size = TEXT_SIZE, width: given }) {
    const width = given || size * TEXT_WIDTH;
    const widths = text.split("\n").map(({ length }) => Math.max(1, length) * size * LETTER_WIDTH);
    const lines = widths.reduce((count, each) => count + Math.ceil(each / width), 0);
    return { width: Math.min(width, Math.max(...widths)), height: lines * size * 1.3 };
  },
  director: lazy(() => import("./director.ts")),
};
