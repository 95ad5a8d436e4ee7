// Which function writes the posture of which activity.

import type { Activity, Poser } from "./activity.ts";
import { AERIAL_POSERS } from "./aerial.ts";
import { gesture } from "./clip.ts";
import { walk } from "./gait.ts";
import { point } from "./pointing.ts";
import { pose } from "./pose.ts";
import { push } from "./pushing.ts";

export const POSERS: { readonly [Kind in Activity["kind"]]: Poser<Kind> } = {
  idle() {},
  walk,
  push,
  gesture,
  pose,
  point,
  ...AERIAL_POSERS,
};
