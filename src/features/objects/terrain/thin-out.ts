// Chooses the corners to draw of an outline that has more than a picture can show, or a frame can afford.

import type { Box } from "../../../math/box.ts";
import type { Vec } from "../../../math/vec.ts";

/** An outline with no more corners than this is always drawn whole. */
export const MOST_DRAWN = 400;
/** In view: the most runs of corners, and the most ink, in widths and heights of the view. */
const MOST_RUNS = 800;
const MOST_INK = 100;

/** Corners that are all beyond one side of the view share a bit. */
function sidesOf({ x, y }: Vec, { left, top, right, bottom }: Box): number {
  return Number(x < left) | Number(x > right) << 1 | Number(y < top) << 2 | Number(y > bottom) << 3;
}

/** A stretch that is out of view becomes one line. */
function inView(outline: readonly Vec[], view: Box): Vec[] {
  const kept = [outline[0]];
  let shared = sidesOf(outline[0], view);
  for (let at = 1; at < outline.length; at++) {
    const sides = sidesOf(outline[at], view);
    shared &= sides;
    if (shared) continue;
    if (kept.at(-1) !== outline[at - 1]) kept.push(outline[at - 1]);
    kept.push(outline[at]);
    shared = sides;
  }
  if (kept.at(-1) !== outline.at(-1)) kept.push(outline.at(-1)!);
  return kept;
}

/** Of each run of corners, those furthest up, down, left and right, so that the outline keeps its reach. */
function extremes(corners: readonly Vec[], runLength: number): Vec[] {
  const kept: Vec[] = [];
  for (let first = 0; first < corners.length; first += runLength) {
    let [left, top, right, bottom] = [first, first, first, first];
    for (let at = first + 1; at < Math.min(first + runLength, corners.length); at++) {
      const { x, y } = corners[at];
      if (x < corners[left].x) left = at;
      if (x >= corners[right].x) right = at;
      if (y < corners[top].y) top = at;
      if (y > corners[bottom].y) bottom = at;
    }
    for (const at of new Set([left, top, right, bottom].sort((a, b) => a - b))) kept.push(corners[at]);
  }
  return kept;
}

export function thinOut(outline: readonly Vec[], view: Box): Vec[] {
  const corners = inView(outline, view);
  const across = view.right - view.left + view.bottom - view.top;
  let ink = 0;
  for (let at = 1; at < corners.length; at++) {
    const [from, to] = [corners[at - 1], corners[at]];
    ink += Math.min(1, (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / across);
  }
  // A run keeps up to four corners.
  const runLength = Math.ceil(Math.max(corners.length / MOST_RUNS, 4 * ink / MOST_INK));
  return runLength > 4 ? extremes(corners, runLength) : corners;
}
