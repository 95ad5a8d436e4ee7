// A curve that flows through keys without overshooting them.

import { clamp } from "../math/scalar.ts";

/** Goes from 0 to 1, starting and ending at the given slopes. With both at 0 it is `smoothstep`. */
export function hermite(fraction: number, start: number, end: number): number {
  const t = clamp(fraction, 0, 1);
  return t * t * (3 - 2 * t) + t * (1 - t) * (start * (1 - t) - end * t);
}

/** The slope for `hermite` where a stretch meets its neighbour: the harmonic mean of their speeds, or 0 at a reversal. */
export function flowSlope(speed: number, neighbour: number): number {
  return speed * neighbour > 0 ? 2 * neighbour / (speed + neighbour) : 0;
}
