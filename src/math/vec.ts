// Points and directions: x right, y down, angles clockwise in radians.

import { hypot, lerp } from "./scalar.ts";
import { cos, sin } from "./trig.ts";

export interface Vec {
  x: number;
  y: number;
}

export function add(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times(vector: Vec, factor: number): Vec {
  return { x: vector.x * factor, y: vector.y * factor };
}

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

export function distance(a: Vec, b: Vec): number {
  return hypot(a.x - b.x, a.y - b.y);
}

export function rotate(vector: Vec, radians: number): Vec {
  const c = cos(radians);
  const s = sin(radians);
  return { x: vector.x * c - vector.y * s, y: vector.x * s + vector.y * c };
}

export function between(from: Vec, to: Vec, fraction: number): Vec {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/**
 * A vector to be written every tick. Its keys are reversed to give it a hidden class of its own: once any
 * `{ x, y }` on the page has held something other than a number, V8 allocates for every write to one.
 */
export function workingVec(): Vec {
  return { y: 0, x: 0 };
}
