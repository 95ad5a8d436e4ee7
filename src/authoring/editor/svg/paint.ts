// SVG's paints as the plain colours that a figure can hold.

import { readColor } from "../../../format/color.ts";
import { clamp } from "../../../math/scalar.ts";
import { readLength } from "./measures.ts";

/** A colour of undefined is the ink. */
export interface Paint {
  color: string | undefined;
}

export function readOpacity(text: string | undefined): number {
  return clamp(readLength(text, 1) ?? 1, 0, 1);
}

/** The id in `url(#id)`, or undefined for anything else, another file's address included. */
export function referencedId(value: string | undefined): string | undefined {
  return /^url\(["']?#([^"')]+)/.exec(value ?? "")?.[1];
}

/** Undefined if it is no colour. `current` is the `color` property. */
export function readPaint(value: string, current: string | undefined): Paint | undefined {
  const isCurrent = (text: string): boolean => text.toLowerCase() === "currentcolor";
  const written = isCurrent(value) ? current ?? value : value;
  if (isCurrent(written)) return { color: undefined };
  const color = written.length < 100 ? readColor(written.replace(/ icc-color.*/, "")) : undefined;
  return color ? { color } : undefined;
}

function hexByte(value: number): string {
  return Math.round(clamp(value, 0, 255)).toString(16).padStart(2, "0");
}

/** Eight hex digits, if the colour's channels are known to us: of names, only the two that Figma writes. */
function hexOf(color = ""): string | undefined {
  const plain = color === "black" ? "#000" : color === "white" ? "#fff" : color;
  const channels = /^rgba?\((.*)\)/i.exec(plain)?.[1].trim().split(/[ ,/]+/);
  if (channels) {
    return channels.slice(0, 3).map((text) => hexByte(readLength(text, 255) ?? 0)).join("") +
      hexByte(255 * readOpacity(channels[3]));
  }
  if (!plain.startsWith("#")) return undefined;
  return (plain.length > 5 ? plain.slice(1) : plain.slice(1).replace(/./g, "$&$&")).padEnd(8, "f");
}

/** Undefined if the colour cannot be made see-through. */
export function faded(paint: Paint, opacity: number): Paint | undefined {
  if (opacity === 1) return paint;
  const hex = hexOf(paint.color);
  return hex ? { color: `#${hex.slice(0, 6)}${hexByte(parseInt(hex.slice(6), 16) * opacity)}` } : undefined;
}
