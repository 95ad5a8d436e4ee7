// Draws an object that is no actor, part-way between two ticks. No DOM.

import type { Spot } from "../engine/placement.ts";
import type { LivePlaced } from "../engine/state.ts";
import type { Box } from "../math/box.ts";
import { lerp, wrapAngle } from "../math/scalar.ts";
import type { Palette, Pen } from "./pen.ts";

function spotAt({ x, y, angle, turn, previous }: LivePlaced, alpha: number): Spot {
  const spin = wrapAngle(angle - previous.angle);
  return {
    x: lerp(previous.x, x, alpha),
    y: lerp(previous.y, y, alpha),
    angle: angle - spin * (1 - alpha),
    turn,
  };
}

export function drawPlaced(
  pen: Pen,
  object: LivePlaced,
  palette: Palette,
  alpha: number,
  visible?: Box,
): void {
  const { feature, source, placement, picture } = object;
  feature.draw?.(pen, source, placement, spotAt(object, alpha), palette, picture, visible);
}
