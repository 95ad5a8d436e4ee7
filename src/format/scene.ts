// A scene as the readers give it: the file's own keys, cleaned, with defaults left out.
// It is the authored state at t = 0, and nothing changes one in place.

import type { Vec } from "../math/vec.ts";
import type { Action, Facing } from "./action.ts";
import type { Figure } from "./figure.ts";

interface Located extends Vec {
  id: string;
}

export interface Actor extends Located {
  type: "actor";
  /** A name in the scene's `figures`, else a URL relative to the scene. Absent: the built-in figure. */
  figure?: string;
  color?: string;
  facing?: Facing;
  /** Looped while the actor is idle. */
  gesture?: string;
  /** Shown while the actor has no other speech. */
  say?: string;
  actions?: Action[];
}

interface Placed extends Located {
  width?: number;
  height?: number;
  /** Degrees clockwise. */
  rotation?: number;
  scale?: number | Vec;
}

export const PROP_KINDS = ["box", "ball", "plank", "barrel", "sign"] as const;
export type PropKind = (typeof PROP_KINDS)[number];

export interface Prop extends Placed {
  type: "prop";
  /** One of PROP_KINDS. Any other is kept as written and behaves as a box. */
  kind?: string;
  color?: string;
  text?: string;
  /** Kilograms. */
  mass?: number;
  friction?: number;
  bounce?: number;
  frozen?: boolean;
}

export interface Terrain extends Placed {
  type: "terrain";
  color?: string;
  /** A polygon, relative to `x` and `y`, in place of `width` and `height`. */
  points?: Vec[];
  /** Only the top holds anything up; the rest can be walked and jumped through. */
  one_way?: boolean;
}

export interface Area extends Placed {
  type: "area";
  /** An element of the host page whose box the area follows. */
  selector?: string;
}

export type PlacedObject = Prop | Terrain | Area;
export type SceneObject = Actor | PlacedObject;

export const TRIGGER_TYPES = [
  "entered_area",
  "exited_area",
  "stay_in_area",
  "collided",
  "action_finished",
  "queue_finished",
  "clicked",
  "timer",
  "signal",
] as const;
export type TriggerType = (typeof TRIGGER_TYPES)[number];

export interface Trigger {
  type: TriggerType;
  /** An object's id. Absent matches anything; the reader drops the other wildcards, `"*"` and `-1`. */
  source?: string;
  target?: string;
  params?: { once?: boolean; seconds?: number; action?: Action["type"]; signal?: string };
}

/** Without `actor`, an action goes to the source of the event. */
export type RuleAction = Action & { actor?: string };

export interface Rule {
  id: string;
  trigger: Trigger;
  actions: RuleAction[];
}

/** What the camera shows: `x` and `y` are the top left corner. */
export interface View extends Vec {
  width: number;
  height: number;
}

export interface Scene {
  format: "stk-scene";
  version: 1;
  title?: string;
  /** An endless floor at y = 0, unless false. */
  ground?: boolean;
  view?: View;
  /** Seconds. */
  duration?: number;
  figures?: Record<string, Figure>;
  /** In drawing order. */
  objects: SceneObject[];
  rules?: Rule[];
}
