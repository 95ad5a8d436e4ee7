// What actions have in common. Each type of action is in src/features/actions.

import type { ActionAspects } from "../features/index.ts";
import type { Vec } from "../math/vec.ts";

export type { Action } from "../features/index.ts";

export const GAITS = ["walk", "run", "sneak"] as const;
export type Gait = (typeof GAITS)[number];

export const SPEECH_VARIANTS = ["say", "think", "shout"] as const;
export type SpeechVariant = (typeof SPEECH_VARIANTS)[number];

export type Facing = "left" | "right";

export const POSE_HANDLES = ["left_hand", "right_hand", "left_foot", "right_foot", "hips", "head"] as const;
export type PoseHandle = (typeof POSE_HANDLES)[number];

/** Places on the figure itself that a hand can be sent to. */
export const BODY_SPOTS = ["eyes", "mouth", "head", "chest", "hips"] as const;
export type BodySpot = (typeof BODY_SPOTS)[number];

/** Targets measured from the point between the feet, as if facing right. A hand may name a spot instead. */
export type Pose = { [Handle in PoseHandle]?: Handle extends `${string}_hand` ? Vec | BodySpot : Vec };

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type ActionBase = ActionAspects & {
  type: string;
  /** The earliest second at which the action starts. */
  at?: number;
  /** The second at which it is cancelled, if it is still under way. `clearQueue()` sets this. */
  cancel_at?: number;
};

export interface Lasting {
  seconds?: number;
  /** In place of `seconds`: wait for the reader or the page. */
  until?: "click" | "signal";
  /** The selector of the element to click, or the name of the signal. */
  on?: string;
}

export interface OnPage {
  /** An element of the host page. */
  selector?: string;
  /** Bring that element into view first. */
  scroll?: boolean;
}

export interface Aimed extends OnPage {
  x?: number;
  y?: number;
  /** An object's id. */
  target?: string;
}

export interface Walk extends Aimed {
  gait?: Gait;
  /** Units a second. */
  speed?: number;
}
