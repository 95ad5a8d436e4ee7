// A still of a figure in a mood, for previews.

import type { Mood } from "../format/mood.ts";
import type { Body } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { restingDrive } from "./activity.ts";
import { createMotion } from "./motion.ts";

/** It stands with its feet at the origin, facing right. */
export function moodBody(figure: MountedFigure, mood: Mood): Body {
  return createMotion(figure, { ...restingDrive(), mood }, 0).body;
}
