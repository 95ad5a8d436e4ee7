// What the arrow keys mean, for the canvas and for the handles of a pose.

import type { Vec } from "../../src/math/vec.ts";

export const ARROWS: Record<string, Vec | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Stage units that an arrow key moves a thing. */
export function nudgeOf(event: KeyboardEvent): number {
  return event.shiftKey ? 100 : 10;
}
