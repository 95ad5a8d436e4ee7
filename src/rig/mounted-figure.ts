// A figure ready to wear: its drawing in the frames of the ten bones.
// It is frozen, and shared by every actor that wears it.

import {
  type Figure,
  type Part,
  PART_NAMES,
  type PartName,
  type Proportions,
  type Shape,
} from "../format/figure.ts";
import { type Box, boxAround } from "../math/box.ts";
import type { Vec } from "../math/vec.ts";
import { inkOutline } from "./ink-outline.ts";

export interface MountedPart {
  /** The shapes that are drawn, in the bone's frame: origin on the joint, +y along the bone. */
  readonly shapes: readonly Shape[];
  /** Around the shapes' points, without their line width. Empty when nothing is drawn. */
  readonly box: Box;
  /**
   * A few points (x, y, radius, …) whose discs bound the ink however the bone turns, line width included.
   * At most 16, so that a detailed figure's world box costs no more than a plain one's.
   */
  readonly outline: readonly number[];
}

export interface MountedFigure {
  readonly proportions: Readonly<Proportions>;
  readonly parts: Readonly<Record<PartName, MountedPart>>;
}

function freeze<Value>(value: Value): Value {
  if (Array.isArray(value)) value.forEach(freeze);
  else for (const key in value) if (typeof value[key] === "object") freeze(value[key]);
  return Object.freeze(value);
}

/** `fitOf` gives the function that takes a part's drawn points to their places in its bone's frame. */
export function wearFigure(
  figure: Figure,
  fitOf: (name: PartName, part: Part) => (point: Vec) => Vec,
): MountedFigure {
  const parts = {} as Record<PartName, MountedPart>;
  for (const name of PART_NAMES) {
    const part = figure.body_parts[name] ?? { shapes: [] };
    const fit = fitOf(name, part);
    const shapes = part.shapes
      .filter((shape) => shape.points.length > 1)
      .map(({ points, closed, color, fill, width }) => ({
        points: points.map(fit),
        closed,
        color,
        fill,
        width,
      }));
    parts[name] = {
      shapes,
      box: boxAround(shapes.flatMap((shape) => shape.points)),
      outline: inkOutline(shapes),
    };
  }
  return freeze({ proportions: { ...figure.proportions }, parts });
}
