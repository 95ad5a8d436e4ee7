// Shapes made from a box.

import type { Box } from "../../math/box.ts";
import type { Vec } from "../../math/vec.ts";

/** Clockwise from the top left. */
export function boxCorners({ left, top, right, bottom }: Box): Vec[] {
  return [{ x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }];
}

export function inflateBox({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}
