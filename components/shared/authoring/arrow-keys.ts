// What the arrow keys mean in the authoring tools.

import type { Vec } from "../../../src/math/vec.ts";

export const ARROWS: Record<string, Vec | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Stage units that an arrow key moves a thing in the director. */
export function nudgeOf(event: KeyboardEvent): number {
  return event.shiftKey ? 100 : 10;
}
