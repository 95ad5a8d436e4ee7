// Points against segments and closed polygons, concave ones too.

import { clamp, hypot } from "./scalar.ts";
import type { Vec } from "./vec.ts";

export function distanceToSegment(point: Vec, from: Vec, to: Vec): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return hypot(from.x + dx * share - point.x, from.y + dy * share - point.y);
}

/** Whether a point is inside a polygon, or no more than a margin from its edge. */
export function polygonHolds(corners: readonly Vec[], point: Vec, margin = 0): boolean {
  let inside = false;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    if (distanceToSegment(point, from, to) <= margin) return true;
    const spans = from.y > point.y !== to.y > point.y;
    if (spans && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) inside = !inside;
    from = to;
  }
  return inside;
}
