// Saves a figure as version 1.5, so that it mounts exactly as it did. It lives beside the mount
// because the keys that 1.5 adds come from the mount's maths.

import { type Figure, type Part, PART_NAMES, type PartName, type Proportions } from "../format/figure.ts";
import { MAX_FIGURE_BYTES } from "../format/limits.ts";
import { writeJson } from "../format/write-json.ts";
import { add, subtract, type Vec } from "../math/vec.ts";
import { guideJoint } from "./guide.ts";
import { layOutPart } from "./mount.ts";

/** Keeps any unknown keys of the old point, and drops the sign of a zero as JSON does. */
function updated(old: Vec | undefined, { x, y }: Vec): Vec {
  return { ...old, x: x + 0, y: y + 0 };
}

function upgradePart(name: PartName, part: Part, proportions: Proportions): Part {
  const { centre, extent, offset } = layOutPart(name, part);
  return {
    ...part,
    // Without an offset "none" meant "bone", and it must not wake up when it gets one.
    ...(part.fit && !part.guide_offset && { fit: "bone" }),
    position: updated(part.position, subtract(add(guideJoint(name, proportions), offset), centre)),
    pivot: updated(part.pivot, centre),
    length: extent,
    guide_offset: updated(part.guide_offset, offset),
  };
}

/** The same figure as version 1.5: every part has `guide_offset`, `pivot`, `length` and `position`. */
export function upgradeFigure(figure: Figure): Figure {
  const parts = { ...figure.body_parts };
  for (const name of PART_NAMES) {
    const part = parts[name];
    if (part) parts[name] = upgradePart(name, part, figure.proportions);
  }
  return { ...figure, version: "1.5", body_parts: parts };
}

/** Points as `[x, y]`, which takes eight bytes less for each. One with keys of its own stays as it is. */
function withPairs(figure: Figure): object {
  const pair = (point: Vec): object => Object.keys(point).length === 2 ? [point.x, point.y] : point;
  const parts: Record<string, unknown> = { ...figure.body_parts };
  for (const name of PART_NAMES) {
    const part = figure.body_parts[name];
    parts[name] = part &&
      { ...part, shapes: part.shapes.map((shape) => ({ ...shape, points: shape.points.map(pair) })) };
  }
  return { ...figure, body_parts: parts };
}

/**
 * The text of a version 1.5 .stk file. Keys that the kit does not know are written too.
 * It throws an StkError if the file would be too large to open.
 */
export function writeFigure(figure: Figure): string {
  const { version, ...rest } = upgradeFigure(figure);
  const file = { version, ...rest };
  return writeJson(file, MAX_FIGURE_BYTES, () => withPairs(file));
}
