// A scale can carry an object's edge much further out than any coordinate may be.

import type { PlacedFeature } from "../features/types.ts";
import { MAX_SCALED_REACH } from "./limits.ts";
import { Finding } from "./reading.ts";
import type { PlacedObject } from "./scene.ts";

export function checkScale(feature: PlacedFeature, object: PlacedObject, path: string): void {
  const { scale } = object;
  if (scale === undefined) return;
  const form = feature.form(object);
  const across = form.isRound || form.isSquare ? object.width ?? object.height : undefined;
  const corners = form.points ??
    [{ x: (object.width ?? across ?? form.width) / 2, y: (object.height ?? across ?? form.height) / 2 }];
  const stretch = typeof scale === "number" ? { x: scale, y: scale } : scale;
  if (
    corners.some(({ x, y }) => Math.max(Math.abs(x) * stretch.x, Math.abs(y) * stretch.y) > MAX_SCALED_REACH)
  ) {
    throw new Finding(
      `takes the ${object.type}'s edge beyond the limit of ±${MAX_SCALED_REACH}`,
      `${path}.scale`,
    );
  }
}
