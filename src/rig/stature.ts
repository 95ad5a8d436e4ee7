// Where a standing figure has its shoulders and its hips, and how tall it is.

import type { Proportions } from "../format/figure.ts";

/** Units from head to toe of the built-in figure. */
export const FIGURE_HEIGHT = 950;
/** How far up the torso the shoulders are. */
export const SHOULDER_FRACTION = 0.8;
/** How much of a leg's length stands between the hips and the feet: the legs are splayed. */
export const STANDING_FRACTION = 385 / 400;

/** How far the hips stand above the feet. */
export function hipHeight(proportions: Proportions): number {
  return STANDING_FRACTION * (proportions.upper_leg_length + proportions.lower_leg_length);
}
