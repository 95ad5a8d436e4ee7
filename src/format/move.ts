// A move: a gesture that a user defines once, for any figure.

import type { Vec } from "../math/vec.ts";
import type { Pose } from "./action.ts";
import type { Mood } from "./mood.ts";

export const EASES = ["smooth", "linear", "in", "out", "hold"] as const;
export type Ease = (typeof EASES)[number];

/** A pose at a time. Its points are in the built-in figure's units, as they are before `rotation`. */
export interface MoveKey extends Pose {
  /** Seconds from the start of the move. */
  at: number;
  left_elbow?: Vec;
  right_elbow?: Vec;
  left_knee?: Vec;
  right_knee?: Vec;
  /** The whole body about its hips, in degrees. Positive is forwards. */
  rotation?: number;
  mood?: Mood;
  /** How the motion goes from this key to the next. */
  ease?: Ease;
}

export interface Move {
  /** In order of time. */
  keys: MoveKey[];
}

/** Moves from outside a scene, such as a page's, by name. One is loaded only if it is used. */
export type MoveLibrary = ReadonlyMap<string, () => Promise<Move>>;
