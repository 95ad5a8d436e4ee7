// Points against segments and closed polygons, concave ones too.

import { clamp, hypot } from "./scalar.ts";
import type { Vec } from "./vec.ts";

export function distanceToSegment(point: Vec, from: Vec, to: Vec): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const fraction = clamp(
    ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1),
    0,
    1,
  );
  return hypot(from.x + dx * fraction - point.x, from.y + dy * fraction - point.y);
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

/** Positive when the corners go clockwise. */
export function signedArea(corners: readonly Vec[]): number {
  const [origin] = corners;
  let doubled = 0;
  for (let at = 2; at < corners.length; at++) {
    const from = corners[at - 1];
    const to = corners[at];
    doubled += (from.x - origin.x) * (to.y - origin.y) - (to.x - origin.x) * (from.y - origin.y);
  }
  return doubled / 2;
}
