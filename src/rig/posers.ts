// Which function writes the posture of which activity. A page should not download motions that it
// never shows, so each adds itself here when its users enable it.

import type { Activity, Drive, GroundAt } from "./activity.ts";
import type { Build } from "./build.ts";
import type { Motion } from "./motion-state.ts";
import type { Posture } from "./posture.ts";

/** Turns a standing posture into the activity's, for this tick. True keeps the head from looking elsewhere. */
export type Poser<Kind extends Activity["kind"]> = (
  posture: Posture,
  activity: Extract<Activity, { kind: Kind }>,
  motion: Motion,
  build: Build,
  drive: Drive,
  groundAt?: GroundAt,
) => boolean | void;

/** An activity that is not here looks like standing. */
export const POSERS: { [Kind in Activity["kind"]]?: Poser<Kind> } = {};
