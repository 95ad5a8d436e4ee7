// Which function writes the posture of which activity. A figure that only gestures should not download
// walking, pointing or jumping, so those add themselves here when their users enable them.

import type { Activity, Drive, GroundAt } from "./activity.ts";
import type { Build } from "./build.ts";
import type { Motion } from "./motion-state.ts";
import type { Posture } from "./posture.ts";

/** Turns a standing posture into the activity's, for this tick. */
export type Poser<Kind extends Activity["kind"]> = (
  posture: Posture,
  activity: Extract<Activity, { kind: Kind }>,
  motion: Motion,
  build: Build,
  drive: Drive,
  groundAt?: GroundAt,
) => void;

/** An activity that is not here looks like standing. */
export const POSERS: { [Kind in Activity["kind"]]?: Poser<Kind> } = {};
