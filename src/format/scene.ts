// A scene as the readers give it: the file's own keys, cleaned, with defaults left out.
// It is the authored state at t = 0, and nothing changes one in place.

import type { ActorAspects, SceneObject, TriggerType } from "../features/index.ts";
import type { Vec } from "../math/vec.ts";
import type { Action, Facing } from "./action.ts";
import type { CharacterName } from "./characters.ts";
import type { Figure } from "./figure.ts";
import type { Move } from "./move.ts";

export type { SceneObject, TriggerType };

export interface ObjectBase extends Vec {
  type: string;
  id: string;
  /** These two are for the types whose fields have them. */
  label?: string;
  visible?: boolean;
}

export interface Actor extends ObjectBase, ActorAspects {
  type: "actor";
  /** A name in the scene's `figures`, else a URL relative to the scene. Absent: the built-in figure. */
  figure?: string;
  /** A bundled figure. `figure` wins over it. */
  character?: CharacterName;
  color?: string;
  facing?: Facing;
  /** Looped while the actor is idle. */
  gesture?: string;
  actions?: Action[];
}

export interface Placed extends ObjectBase {
  width?: number;
  height?: number;
  /** Degrees clockwise. */
  rotation?: number;
  scale?: number | Vec;
}

export type PlacedObject = Exclude<SceneObject, { type: "actor" }>;

export interface TriggerParams {
  once?: boolean;
  seconds?: number;
  action?: Action["type"];
  signal?: string;
}

export interface Trigger {
  type: TriggerType;
  /** An object's id. Absent matches anything; the reader drops the other wildcards, `"*"` and `-1`. */
  source?: string;
  target?: string;
  params?: TriggerParams;
}

/** An action of an actor, or one of the stage's own. */
export type Step = Action & {
  actor?: string;
  /** Start with the step before. */
  together?: boolean;
  /** In a comic, start a panel. */
  new_panel?: boolean;
};

/** Without `actor`, an action goes to the source of the event. */
export type RuleAction = Step;

export interface Rule {
  id: string;
  trigger: Trigger;
  actions: RuleAction[];
  /** Run the actions one after another, as a script does. */
  in_turn?: boolean;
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
  moves?: Record<string, Move>;
  /** In drawing order. */
  objects: SceneObject[];
  rules?: Rule[];
  /** Each step starts when those before it have ended. */
  script?: Step[];
}
