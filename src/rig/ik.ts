// Two-bone inverse kinematics. Angles here are swings: radians from hanging straight down, towards +x.

import { clamp, TAU } from "../math/scalar.ts";
import { atan2 } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";

export interface Limb {
  readonly upper: number;
  readonly lower: number;
}

/**
 * Writes the swings of a limb's two bones at `into[at]` and `into[at + 1]`, so that its end comes as near as
 * it can to `goal`, given from its root. `side` 1 puts a hanging limb's middle joint towards +x, like a knee.
 */
export function solveLimb({ upper, lower }: Limb, goal: Vec, side: number, into: number[], at: number): void {
  const { x } = goal;
  // A goal on the root has no direction, so it counts as just below.
  const y = goal.y || 1e-9;
  const span = clamp(Math.sqrt(x * x + y * y), Math.abs(upper - lower), upper + lower);
  // The middle joint lies this far along the way to the goal, and this far aside.
  let along = span && (span + (upper * upper - lower * lower) / span) / 2;
  let aside = side * Math.sqrt(Math.max(0, upper * upper - along * along));
  for (let bone = at; bone < at + 2; bone++) {
    into[bone] = atan2(along * x + aside * y, along * y - aside * x);
    along = span - along;
    aside = -aside;
  }
  // The bend stays within half a turn of the upper bone, so that blending angles never bends it backwards.
  if ((into[at + 1] - into[at]) * side > 1e-6) into[at + 1] -= side * TAU;
}
