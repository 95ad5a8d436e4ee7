// What an actor can be told to do, in the form that scene files and `enqueue()` use.

import type { Vec } from "../math/vec.ts";

export const GAITS = ["walk", "run", "sneak"] as const;
export type Gait = (typeof GAITS)[number];

export const SPEECH_VARIANTS = ["say", "think", "shout"] as const;
export type SpeechVariant = (typeof SPEECH_VARIANTS)[number];

export const MARK_VARIANTS = [
  "underline",
  "circle",
  "box",
  "highlight",
  "bracket",
  "strike-through",
  "crossed-off",
] as const;
export type MarkVariant = (typeof MARK_VARIANTS)[number];

export type Facing = "left" | "right";

export const POSE_HANDLES = ["left_hand", "right_hand", "left_foot", "right_foot", "hips", "head"] as const;
export type PoseHandle = (typeof POSE_HANDLES)[number];

/** Targets measured from the point between the feet, as if facing right. */
export type Pose = Partial<Record<PoseHandle, Vec>>;

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

interface Scheduled {
  /** The earliest second at which the action starts. */
  at?: number;
}

interface Lasting {
  seconds?: number;
  /** In place of `seconds`: wait for the reader or the page. */
  until?: "click" | "signal";
  /** The selector of the element to click, or the name of the signal. */
  on?: string;
}

interface OnPage {
  /** An element of the host page. */
  selector?: string;
  /** Bring that element into view first. */
  scroll?: boolean;
}

interface Aimed extends OnPage {
  x?: number;
  y?: number;
  /** An object's id. */
  target?: string;
}

export interface WalkAction extends Scheduled, Aimed {
  type: "walk_to";
  gait?: Gait;
  /** Units a second. */
  speed?: number;
}

export interface JumpAction extends Scheduled, Aimed {
  type: "jump";
  height?: number;
}

export interface SpeakAction extends Scheduled, Lasting, OnPage {
  type: "speak";
  text: string;
  variant?: SpeechVariant;
  /** Start the next action at once. */
  overlap?: boolean;
}

export interface GestureAction extends Scheduled {
  type: "gesture";
  name: string;
  seconds?: number;
}

export interface PoseAction extends Scheduled, Pose {
  type: "pose";
  seconds?: number;
}

export interface PointAction extends Scheduled, Lasting, Aimed {
  type: "point_at";
}

export interface AnnotateAction extends Scheduled, OnPage {
  type: "annotate";
  selector: string;
  variant?: MarkVariant;
  color?: string;
}

export interface FaceAction extends Scheduled {
  type: "face";
  direction?: Facing;
  target?: string;
}

export interface WaitAction extends Scheduled, Lasting, OnPage {
  type: "wait";
}

export interface RagdollAction extends Scheduled {
  type: "ragdoll";
  /** The body's new velocity, in units a second. */
  vx?: number;
  vy?: number;
}

export interface RecoverAction extends Scheduled {
  type: "recover";
}

export interface SignalAction extends Scheduled {
  type: "signal";
  name: string;
  detail?: Json;
}

export type Action =
  | WalkAction
  | JumpAction
  | SpeakAction
  | GestureAction
  | PoseAction
  | PointAction
  | AnnotateAction
  | FaceAction
  | WaitAction
  | RagdollAction
  | RecoverAction
  | SignalAction;
