// Two-bone inverse kinematics. Angles here are swings: radians from hanging straight down, towards +x.

import { acos, atan2 } from "../math/trig.ts";

export interface Limb {
  readonly upper: number;
  readonly lower: number;
}

/**
 * Writes the swings of a limb's two bones at `into[at]` and `into[at + 1]`, so that its end comes as near
 * as it can to (x, y) from its root. `side` 1 puts a hanging limb's middle joint towards +x, like a knee.
 */
export function solveLimb(
  { upper, lower }: Limb,
  x: number,
  y: number,
  side: number,
  into: number[],
  at: number,
): void {
  const squared = x * x + y * y;
  const span = 2 * Math.sqrt(squared);
  const towards = atan2(x, y);
  const surplus = upper * upper - lower * lower;
  // A bone of no length, or a target on the root, leaves nothing to solve: fold or point straight.
  const folded = upper && lower ? Math.PI / 2 : 0;
  into[at] = towards + side * (span && folded ? acos((squared + surplus) / (span * upper)) : folded);
  into[at + 1] = towards - side * (span && folded ? acos((squared - surplus) / (span * lower)) : folded);
}
