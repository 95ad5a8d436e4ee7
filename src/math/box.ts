// Upright bounding boxes. The growing functions write in place, so that a tick allocates nothing.

import type { Vec } from "./vec.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A box that holds nothing, and overlaps nothing, until it is grown. */
export function emptyBox(): Box {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
}

export function clearBox(box: Box): Box {
  box.left = box.top = Infinity;
  box.right = box.bottom = -Infinity;
  return box;
}

export function isEmptyBox(box: Box): boolean {
  return box.left > box.right;
}

/** Grows a box to hold a point and a margin around it. */
export function growBox(box: Box, x: number, y: number, margin = 0): Box {
  if (x - margin < box.left) box.left = x - margin;
  if (x + margin > box.right) box.right = x + margin;
  if (y - margin < box.top) box.top = y - margin;
  if (y + margin > box.bottom) box.bottom = y + margin;
  return box;
}

/** Grows a box to hold another. */
export function joinBox(box: Box, other: Box): Box {
  return isEmptyBox(other) ? box : growBox(growBox(box, other.left, other.top), other.right, other.bottom);
}

export function boxAround(points: Iterable<Vec>): Box {
  const box = emptyBox();
  for (const point of points) growBox(box, point.x, point.y);
  return box;
}

export function boxCentre(box: Box): Vec {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** Whether two boxes touch, or are no more than a margin apart. */
export function boxesOverlap(a: Box, b: Box, margin = 0): boolean {
  return a.left <= b.right + margin && b.left <= a.right + margin &&
    a.top <= b.bottom + margin && b.top <= a.bottom + margin;
}

export function sharedArea(a: Box, b: Box): number {
  return Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

export function boxHolds(box: Box, point: Vec, margin = 0): boolean {
  return point.x >= box.left - margin && point.x <= box.right + margin &&
    point.y >= box.top - margin && point.y <= box.bottom + margin;
}
