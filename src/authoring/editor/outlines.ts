// The points of what the drawing tools make. Every tolerance is in the figure's units, so that
// the same path gives the same points at any zoom.

import { simplify } from "points-on-curve";
import type { Box } from "../../math/box.ts";
import { clamp, lerp, TAU } from "../../math/scalar.ts";
import { cos, sin } from "../../math/trig.ts";
import { between, distance, type Vec } from "../../math/vec.ts";

/** The most that a saved line strays from the true curve. */
export const TOLERANCE = 0.3;
const MOST_SAMPLES = 2000;
/** How far along a stroke a wobble is evened out. */
const SMOOTHING_REACH = 16;

export function pathLength(points: readonly Vec[]): number {
  let length = 0;
  for (let index = 1; index < points.length; index++) length += distance(points[index - 1], points[index]);
  return length;
}

export function simplifyPath(points: readonly Vec[], tolerance = TOLERANCE): Vec[] {
  return simplify(points.map(({ x, y }) => [x, y]), tolerance).map(([x, y]) => ({ x, y }));
}

/** `steps` + 1 points at equal distances along a path, both ends included. */
export function resample(points: readonly Vec[], steps: number): Vec[] {
  const step = pathLength(points) / steps;
  const samples = [points[0]];
  let travelled = 0;
  for (let index = 1; index < points.length; index++) {
    const length = distance(points[index - 1], points[index]);
    while (samples.length < steps && samples.length * step < travelled + length) {
      samples.push(between(points[index - 1], points[index], (samples.length * step - travelled) / length));
    }
    travelled += length;
  }
  return [...samples, points[points.length - 1]];
}

/** A weighted average along the path. It narrows towards an open path's ends, which stay put. */
function smooth(samples: readonly Vec[], window: number, closed: boolean): Vec[] {
  const count = samples.length;
  return samples.map((_, index) => {
    const reach = closed ? window : Math.min(window, index, count - 1 - index);
    const sum = { x: 0, y: 0 };
    for (let away = -reach; away <= reach; away++) {
      const weight = (reach + 1 - Math.abs(away)) / ((reach + 1) * (reach + 1));
      const sample = samples[(index + away + count) % count];
      sum.x += sample.x * weight;
      sum.y += sample.y * weight;
    }
    return sum;
  });
}

/** Where a stroke comes back to its start, so that an overshoot is cut off; undefined if it does not. */
function loopEnd(samples: readonly Vec[], length: number): number | undefined {
  let best: number | undefined;
  let gap = Math.min(length / 14, 45);
  for (let index = Math.floor(samples.length * 0.88); index < samples.length; index++) {
    const next = distance(samples[index], samples[0]);
    if (next < gap) [best, gap] = [index, next];
  }
  return best;
}

/** A pointer's path, smoothed and simplified. With `closeLoops`, one that returns to its start is closed. */
export function freehand(path: readonly Vec[], closeLoops: boolean): { points: Vec[]; closed: boolean } {
  const length = pathLength(path);
  // A dot: browsers skip a line of no length.
  if (length < 1) return { points: [path[0], { x: path[0].x + 0.1, y: path[0].y }], closed: false };
  const steps = clamp(Math.round(length / 2), 32, MOST_SAMPLES);
  const samples = resample(path, steps);
  const end = closeLoops ? loopEnd(samples, length) : undefined;
  const window = Math.round(Math.min(SMOOTHING_REACH, length / 16) * steps / length);
  if (end === undefined) return { points: simplifyPath(smooth(samples, window, false)), closed: false };
  const loop = resample([...samples.slice(0, end + 1), samples[0]], steps).slice(1);
  return { points: simplifyPath(smooth(loop, window, true)), closed: true };
}

export function ellipse({ left, top, right, bottom }: Box): Vec[] {
  const radius = Math.max(right - left, bottom - top) / 2;
  // A multiple of four, so that the points reach all four sides of the box.
  const count = 4 * clamp(Math.ceil(Math.PI / 4 * Math.sqrt(radius / TOLERANCE)), 4, 32);
  return Array.from({ length: count }, (_, index) => ({
    x: lerp(left, right, (1 + cos(TAU * index / count)) / 2),
    y: lerp(top, bottom, (1 + sin(TAU * index / count)) / 2),
  }));
}
