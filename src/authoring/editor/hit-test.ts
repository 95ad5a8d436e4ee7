// What lies under a point of the guide, front first.

import { DEFAULT_LINE_WIDTH, PART_NAMES, type PartName, type Shape } from "../../format/figure.ts";
import { distanceToSegment, polygonHolds } from "../../math/polygon.ts";
import type { Vec } from "../../math/vec.ts";
import { DRAWING_ORDER } from "../../rig/body.ts";
import { type Assembly, isFilled } from "./placement.ts";

export interface ShapeAddress {
  name: PartName;
  index: number;
}

export const FRONT_TO_BACK: readonly PartName[] = DRAWING_ORDER.map((bone) => PART_NAMES[bone]).reverse();

/** Whether a point is on a shape's ink, or within `slop` of it. */
export function touches(shape: Shape, point: Vec, slop: number): boolean {
  const { points, closed, width = DEFAULT_LINE_WIDTH } = shape;
  if (points.length < 2) return false;
  const margin = slop + width / 2;
  if (isFilled(shape)) return polygonHolds(points, point, margin);
  return points.some((to, index) =>
    (closed || index > 0) && distanceToSegment(point, points.at(index - 1)!, to) <= margin
  );
}

/** Ink right under the point wins over ink that is only near it. `only` looks in one part. */
export function shapeAt(
  assembly: Assembly,
  point: Vec,
  slop: number,
  only: PartName | null = null,
): ShapeAddress | undefined {
  for (const margin of [0, slop]) {
    for (const name of only ? [only] : FRONT_TO_BACK) {
      const index = assembly.parts[name].shapes.findLastIndex((shape) => touches(shape, point, margin));
      if (index >= 0) return { name, index };
    }
  }
  return undefined;
}
