// SVG's colours as the plain ones that a figure can hold.

import { formatHex, formatHex8, parse } from "culori";
import { readColor } from "../../../format/color.ts";

/** The ink, which is whatever colour the page's text has. */
export const INK = "currentcolor";

/** Inkscape may follow a colour with its value in a print profile. */
const plain = (value: string): string => value.replace(/ icc-color.*/, "").toLowerCase();

export function isColor(value: string): boolean {
  const color = plain(value);
  // The parser also takes hex digits with no "#", which browsers do not.
  return color === INK || color.length < 100 && !/^[\da-f]+$/.test(color) && !!parse(color)?.mode;
}

export function alphaOf(color: string): number {
  return parse(plain(color))?.alpha ?? 1;
}

/** A shape's `color`: as it was written where that is possible, and undefined for the ink. */
export function shapeColor(color: string, opacity: number): string | undefined {
  if (color !== INK) {
    const parsed = parse(plain(color))!;
    const alpha = (parsed.alpha ?? 1) * opacity;
    if (opacity < 1) return formatHex8({ ...parsed, alpha });
    return readColor(color) ?? (alpha < 1 ? formatHex8(parsed) : formatHex(parsed));
  }
  // The ink cannot be faded. Mid grey at twice the opacity looks the same, as black on white or as white on black.
  return opacity > 0.75
    ? undefined
    : formatHex8({ mode: "rgb", r: 0.5, g: 0.5, b: 0.5, alpha: Math.min(1, 2 * opacity) });
}
