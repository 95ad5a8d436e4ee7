// A still of a figure in a mood, for previews.

import type { Mood } from "../format/mood.ts";
import type { Body } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { createMotion } from "./motion.ts";

/** It stands with its feet at the origin, facing right. */
export function moodBody(figure: MountedFigure, mood: Mood): Body {
  return createMotion(figure, { x: 0, y: 0, facing: 1, aim: null, lookAt: null, talking: false, mood }, 0)
    .body;
}
