// Everything that changes during a run, as plain data that a checkpoint can copy.
// Frozen values (the scene's objects and actions, figures, features) are shared, not copied.

import type { Drive } from "../animation/activity.ts";
import type { Motion } from "../animation/motion.ts";
import type { LiveAspects } from "../features/index.ts";
import type { ActionFeature, Channel, ObjectFeature, PlacedFeature } from "../features/types.ts";
import type { Action, Json } from "../format/action.ts";
import type { Actor, PlacedObject, Step } from "../format/scene.ts";
import type { Box } from "../math/box.ts";
import type { Vec } from "../math/vec.ts";
import type { Body } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import type { TickContext } from "./context.ts";
import type { ActionResult } from "./events.ts";
import type { Picture } from "./figures.ts";
import type { Placement, Spot } from "./placement.ts";
import type { StageState } from "./stage.ts";

export type ActorState =
  | "idle"
  | "walking"
  | "airborne"
  | "landing"
  | "ragdoll"
  | "recovering"
  | "gesturing";

/** One action on its way through an actor. */
export interface Task<State = unknown> {
  action: Action;
  feature: ActionFeature;
  channels: readonly Channel[];
  /** The behaviour's own plain data. It starts empty. */
  state: Partial<State>;
  /** Its place in the actor's saved actions, or −1 if it is reactive. */
  index: number;
  /** The tick at which it left the saved queue, or its rule fired. */
  since: number;
  /** Whether `action_started` has been reported. */
  announced: boolean;
  /** Whether its behaviour is under way. An interruption clears this, so that resuming begins afresh. */
  begun: boolean;
  /** Ticks run so far. */
  elapsed: number;
  /** Ticks planned, for an action that ends by the clock. */
  ticks: number;
  /** Ticks spent waiting for its element of the host page. */
  waited: number;
  /** Whether the click or signal of its `until` has come. */
  released: boolean;
  /** Set when it is over. */
  result: ActionResult | null;
}

/** A step that a script has come to. */
export interface OpenStep {
  /** Its place in the script's steps. */
  index: number;
  /** An id, or null for the stage. */
  actor: string | null;
  /** Null until it starts. */
  task: Task | null;
}

/** The scene's script, or a rule's, under way. */
export interface ScriptRun {
  /** Frozen. */
  steps: readonly Step[];
  /** As a queue's: the steps that are still to come. */
  order: readonly number[];
  next: number;
  /** The present group, and earlier steps that overlap it. */
  open: OpenStep[];
  /** For a rule's: its id, and that of the source of its event. */
  rule?: string;
  source?: string;
  /** The ids of whoever is speaking, and of whoever spoke last. */
  speaker?: string;
  lastSpeaker?: string;
}

export interface Queue {
  /** The place of every saved action that has not started, in order from `next` on. Frozen. */
  order: readonly number[];
  next: number;
  /** The saved action under way, or interrupted. */
  current: Task | null;
  /** Actions from rules that need the body. The first runs, ahead of `current`. */
  reactions: Task[];
  /** Actions that run beside those, such as speech. */
  concurrent: Task[];
  /** Whether anything has run since `queue_finished` was last reported. */
  worked: boolean;
}

export interface LiveActor extends Omit<Drive, keyof LiveAspects>, LiveAspects {
  type: "actor";
  id: string;
  source: Actor;
  feature: ObjectFeature;
  figure: MountedFigure;
  state: ActorState;
  /** Where the feet were as this tick began. */
  from: Vec;
  /** Units a second, at the feet. */
  vx: number;
  vy: number;
  /** Ticks left of a turn, during which it does not set off. */
  turning: number;
  /** `motion.body` is the pose at this tick, animated or ragdolled. */
  motion: Motion;
  /** The pose a tick ago, for drawing between ticks. */
  previous: Body;
  /** Around the ink, or the position alone if nothing is drawn. */
  box: Box;
  queue: Queue;
  /** Whether a finished `pose` still holds the body. */
  posed: boolean;
}

/** An object that is no actor. One that is not movable is frozen. */
export interface LivePlaced extends Spot {
  type: PlacedObject["type"];
  id: string;
  source: PlacedObject;
  feature: PlacedFeature;
  placement: Placement;
  previous: Spot;
  box: Box;
  /** While it has one, it is not solid. */
  mover?: Mover;
  /** The author's own, from the cast. */
  picture?: Picture;
}

/** What moves an object in place of the physics: a hand, a throw or a fall. It is plain data with its own code. */
export interface Mover {
  /** The id of the actor that holds the object. */
  holder?: string;
  /** What a hidden actor holds is hidden too. */
  isHidden?: boolean;
  /** Runs once a tick, after the bodies have moved. */
  step(context: TickContext, object: LivePlaced): void;
}

export type LiveObject = LiveActor | LivePlaced;

/** What the reader and the host page do to a run. Seeking replays these. */
export type Input =
  /** On an object, on the stage, or on the page element that the selector `on` names. */
  | { kind: "click"; id?: string; on?: string }
  | { kind: "signal"; name: string; detail: Json }
  /** Takes hold of an actor or a prop at a point; `drag` moves that point and `release` lets go. */
  | { kind: "grab"; id: string; x: number; y: number }
  | { kind: "drag"; x: number; y: number }
  | { kind: "release"; vx: number; vy: number };

export interface RunState {
  tick: number;
  /** The tick of the latest input or live edit, or −1. One that comes after the end makes the scene run on. */
  wokeAt: number;
  /** In drawing order. */
  objects: LiveObject[];
  byId: Map<string, LiveObject>;
  actors: LiveActor[];
  /** The other objects that can move. */
  movables: LivePlaced[];
  /** The scene's own comes first, and stays when it has ended. */
  scripts: ScriptRun[];
  stage: StageState;
  /** What the triggers' watchers remember between ticks, each under a key of its own. */
  memory: Record<string, unknown>;
  /** Whether the warning about rules that run away has been given. */
  warnedOfRunaway: boolean;
  /** Rule id → the tick at which it last fired. */
  firedAt: Map<string, number>;
}
