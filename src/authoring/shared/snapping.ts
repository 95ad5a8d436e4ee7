// Pulls what is dragged into line with its neighbours, and says which lines to show for it.
// Plain geometry: it knows nothing of scenes or figures.

import type { Box } from "../../math/box.ts";
import { distance, type Vec } from "../../math/vec.ts";

export interface SnapGuide {
  from: Vec;
  to: Vec;
}

export interface Snap {
  /** Add this to the dragged thing's position. */
  shift: Vec;
  guides: SnapGuide[];
}

interface Alignment {
  gap: number;
  line: number;
  target: Box;
}

type Edge = keyof Box;

function nearestAlignment(
  box: Box,
  targets: readonly Box[],
  low: Edge,
  high: Edge,
  tolerance: number,
): Alignment | undefined {
  let best: Alignment | undefined;
  const offer = (own: number, line: number, target: Box): void => {
    const gap = line - own;
    if (Math.abs(gap) < (best ? Math.abs(best.gap) : tolerance)) best = { gap, line, target };
  };
  for (const target of targets) {
    offer(box[high], target[low], target);
    offer(box[high], target[high], target);
    offer(box[low], target[high], target);
    offer(box[low], target[low], target);
    offer((box[low] + box[high]) / 2, (target[low] + target[high]) / 2, target);
  }
  return best;
}

/**
 * Lines up a box's edges with the edges of others, and its middle with their middles.
 * A target may be endless, as the ground is.
 */
export function snapBox(box: Box, targets: readonly Box[], tolerance: number): Snap {
  const across = nearestAlignment(box, targets, "left", "right", tolerance);
  const down = nearestAlignment(box, targets, "top", "bottom", tolerance);
  const shift = { x: across?.gap ?? 0, y: down?.gap ?? 0 };
  const span = (target: Box, low: Edge, high: Edge, moved: number): number[] => {
    const ends = [box[low] + moved, box[high] + moved, target[low], target[high]].filter(Number.isFinite);
    return [Math.min(...ends), Math.max(...ends)];
  };
  const guides: SnapGuide[] = [];
  if (across) {
    const [top, bottom] = span(across.target, "top", "bottom", shift.y);
    guides.push({ from: { x: across.line, y: top }, to: { x: across.line, y: bottom } });
  }
  if (down) {
    const [left, right] = span(down.target, "left", "right", shift.x);
    guides.push({ from: { x: left, y: down.line }, to: { x: right, y: down.line } });
  }
  return { shift, guides };
}

/** The candidate nearest to a point, if any is within the tolerance. */
export function nearestPoint<Point extends Vec>(
  point: Vec,
  candidates: Iterable<Point>,
  tolerance: number,
): Point | undefined {
  let best: Point | undefined;
  let bestDistance = tolerance;
  for (const candidate of candidates) {
    const gap = distance(point, candidate);
    if (gap <= bestDistance) [best, bestDistance] = [candidate, gap];
  }
  return best;
}

/** Rounds to a number of decimal places, so that a drag leaves tidy numbers in a file. Never −0. */
export function tidy(value: number, places = 0): number {
  const scale = Number(`1e${places}`);
  return Math.round(value * scale) / scale + 0;
}
