// SVG's lengths, lists of numbers and transforms.

import { type Affine, compose, translation } from "../../../math/affine.ts";
import { DEGREE } from "../../../math/scalar.ts";
import { cos, sin } from "../../../math/trig.ts";

export const IDENTITY: Affine = translation({ x: 0, y: 0 });

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;
const PIXELS = new Map(Object.entries({ pt: 96 / 72, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96, em: 16 }));

export function readNumbers(text = ""): number[] {
  return text.match(NUMBER)?.map(Number) ?? [];
}

/** Stops once it is past `limit`, so that a huge text costs little. */
export function countNumbers(text: string, limit: number): number {
  let count = 0;
  for (const _ of text.matchAll(NUMBER)) if (++count > limit) break;
  return count;
}

/** In user units. `whole` is what 100% is. Undefined when it is absent or no length. */
export function readLength(text: string | undefined, whole: number): number | undefined {
  const value = parseFloat(text ?? "");
  if (!text || Number.isNaN(value)) return undefined;
  const unit = text.trimEnd().slice(-2).toLowerCase();
  return value * (unit.endsWith("%") ? whole / 100 : PIXELS.get(unit) ?? 1);
}

function oneTransform(name: string, numbers: number[]): Affine | undefined {
  const [first, second, third = 0] = numbers;
  if (first === undefined) return undefined;
  const [a, b] = [cos(first * DEGREE), sin(first * DEGREE)];
  switch (name.toLowerCase()) {
    case "matrix":
      return numbers.length === 6
        ? { a: first, b: second, c: third, d: numbers[3], e: numbers[4], f: numbers[5] }
        : undefined;
    case "translate":
      return translation({ x: first, y: second ?? 0 });
    case "scale":
      return { ...IDENTITY, a: first, d: second ?? first };
    case "rotate": {
      const centre = { x: second ?? 0, y: third };
      return compose(
        { ...translation(centre), a, b, c: -b, d: a },
        translation({ x: -centre.x, y: -centre.y }),
      );
    }
    case "skewx":
      return { ...IDENTITY, c: b / a };
    case "skewy":
      return { ...IDENTITY, b: b / a };
  }
}

/** Undefined if any of the list cannot be read. */
export function readTransform(text = "none"): Affine | undefined {
  let transform = IDENTITY;
  for (const item of text.trim() === "none" ? [] : text.split(")")) {
    const [name, numbers] = item.replace(",", item.trimStart().startsWith(",") ? "" : ",").split("(");
    if (!name.trim() && numbers === undefined) continue;
    const next = oneTransform(name.trim(), readNumbers(numbers));
    if (!next) return undefined;
    transform = compose(transform, next);
  }
  return transform;
}

/** Fits a `viewBox` into a width and a height: centred, unless `preserveAspectRatio` is "none". */
export function viewBoxTransform(attributes: Record<string, string>, width: number, height: number): Affine {
  const [left, top, across, down] = readNumbers(attributes.viewBox);
  if (!(across > 0 && down > 0)) return IDENTITY;
  const least = Math.min(width / across, height / down);
  const [a, d] = attributes.preserveAspectRatio === "none" ? [width / across, height / down] : [least, least];
  return { ...IDENTITY, a, d, e: (width - across * a) / 2 - left * a, f: (height - down * d) / 2 - top * d };
}
