// Terrain as feet feel it: they span a narrow notch or a summit, and only a tall face is too steep. Plain geometry.

import { signedArea } from "../math/polygon.ts";
import type { Vec } from "../math/vec.ts";

/** About 50 degrees. */
export const STEEPEST = 1.2;
/** The widest notch that is walked over as if it were filled, and the most that its two lips differ in height. */
const NOTCH = 120;
const MOST_NOTCH_CORNERS = 4;
/** The most that a stride goes up or down. */
export const STEP = 180;
/** How far apart the feet are on a pointed summit, and how far under its tip. */
const STRADDLE = { width: 130, depth: 50 };

/** Whether the corners after `first` all lie under a short line from there to `to`. */
function isNotch(corners: readonly Vec[], first: number, to: Vec): boolean {
  const from = corners[first];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (dx <= 0 || dx > NOTCH || Math.abs(dy) > NOTCH) return false;
  for (let at = first + 1; at < corners.length; at++) {
    const { x, y } = corners[at];
    if (x < from.x || x > to.x || (y - from.y) * dx <= (x - from.x) * dy) return false;
  }
  return true;
}

/** The outline, clockwise, with the narrow notches in its top filled. */
export function withoutNotches(outline: Vec[]): Vec[] {
  const kept: Vec[] = [];
  for (const corner of signedArea(outline) < 0 ? outline.toReversed() : outline) {
    for (let first = kept.length - 2; first >= 0 && kept.length - first <= MOST_NOTCH_CORNERS + 1; first--) {
      if (isNotch(kept, first, corner)) kept.length = first + 1;
    }
    kept.push(corner);
  }
  return kept;
}

/** A clockwise outline, with a foothold in place of each point between two tall, steep faces. */
export function withBluntSummits(outline: readonly Vec[]): Vec[] {
  const faces = faceHeights(outline);
  return outline.flatMap((tip, at) => {
    const next = (at + 1) % outline.length;
    const [before, after] = [outline.at(at - 1)!, outline[next]];
    const drop = Math.min(before.y, after.y) - tip.y;
    if (Math.min(faces[at], faces[next]) <= STEP || drop <= 0 || before.x > tip.x || after.x < tip.x) {
      return tip;
    }
    const y = tip.y + Math.min(STRADDLE.depth, drop / 2);
    return [
      { x: Math.max(before.x, tip.x - STRADDLE.width / 2), y },
      { x: Math.min(after.x, tip.x + STRADDLE.width / 2), y },
    ];
  });
}

/** For the edge that ends at each corner: the height of the unbroken steep face that it is part of, or 0. */
export function faceHeights(outline: readonly Vec[]): Float32Array {
  const count = outline.length;
  const riseOf = (edge: number): number => {
    const from = outline[(edge + count - 1) % count];
    const to = outline[edge % count];
    return Math.abs(to.y - from.y) > STEEPEST * Math.abs(to.x - from.x) ? to.y - from.y : 0;
  };
  const heights = new Float32Array(count);
  // Starting where a face does, none is cut in two.
  let start = 1;
  while (start < count && riseOf(start) * riseOf(start - 1) > 0) start++;
  for (let edge = start; edge < start + count;) {
    const first = edge;
    let rise = riseOf(edge++);
    while (edge < start + count && riseOf(edge) * rise > 0) rise += riseOf(edge++);
    for (let at = first; at < edge; at++) heights[at % count] = Math.abs(rise);
  }
  return heights;
}
