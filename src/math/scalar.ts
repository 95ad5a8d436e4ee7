// Arithmetic on single numbers. Exact in every engine; depends on nothing.

export const TAU = 2 * Math.PI;
/** Multiply degrees by this to get radians. */
export const DEGREE = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Eases 0…1 in and out, and holds outside that range. */
export function smoothstep(fraction: number): number {
  const t = clamp(fraction, 0, 1);
  return t * t * (3 - 2 * t);
}

/** Moves towards a target by at most one step. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step);
}

/** The same direction, in −π…π. */
export function wrapAngle(radians: number): number {
  return radians - TAU * Math.round(radians / TAU);
}

/** Stands in for Math.hypot, whose last digit differs between engines. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
