// The latest stretch of ground that an actor has covered, oldest first. The director draws it.

import type { LiveActor } from "../../engine/state.ts";
import type { Vec } from "../../math/vec.ts";
import type { Aspect } from "../types.ts";

const TRAIL_POINTS = 200;
/** A trail gains a point when the feet have risen or dropped this far, or turned back. */
const TRAIL_RISE = 40;

/** Records the corners of the way from where the feet were a tick ago. The last leg ends at the live feet. */
function extendTrail(actor: LiveActor): void {
  const { trail, x, y, from: { x: fromX, y: fromY } } = actor;
  if (x === fromX && y === fromY) return;
  const last = trail[trail.length - 1];
  const isCorner = !last || (fromX - last.x) * (x - fromX) < 0 || Math.abs(fromY - last.y) > TRAIL_RISE ||
    (y !== fromY && Math.abs(fromX - last.x) > 4 * TRAIL_RISE);
  if (isCorner) actor.trail = Object.freeze([...trail.slice(1 - TRAIL_POINTS), { x: fromX, y: fromY }]);
}

export const trail: Aspect<{ live: { trail: readonly Vec[] } }> = {
  create: () => ({ trail: Object.freeze([]) }),
  step: extendTrail,
};
