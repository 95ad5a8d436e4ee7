// Units and constants that the physics shares with the simulation. Importing this does not load planck.

import type { Vec } from "../../math/vec.ts";

export const METRE = 500;
/** Units a second, each second. */
export const GRAVITY = 4900;
/** Units a second. Nothing is thrown faster, so that joints hold and nothing is passed through. */
export const TOP_SPEED = 12000;
/** Kilograms. An actor pushes a prop up to this heavy, and goes over a heavier one. */
export const HEAVIEST_PUSHED = 30;

export function toMetres({ x, y }: Vec): Vec {
  return { x: x / METRE, y: y / METRE };
}

export function toUnits({ x, y }: Vec): Vec {
  return { x: x * METRE, y: y * METRE };
}
