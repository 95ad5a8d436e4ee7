// Everything that changes during a run, as plain data that a checkpoint can copy.
// Frozen values (the scene's objects and actions, figures, trails) are shared, not copied.

import type { Drive } from "../animation/activity.ts";
import type { Motion } from "../animation/motion.ts";
import type { Action, AnnotateAction, Json, SpeechVariant } from "../format/action.ts";
import type { Actor, Area, Prop, Terrain } from "../format/scene.ts";
import type { Box } from "../math/box.ts";
import type { Vec } from "../math/vec.ts";
import type { Body } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";

export type ActorState =
  | "idle"
  | "walking"
  | "airborne"
  | "landing"
  | "ragdoll"
  | "recovering"
  | "gesturing";

/** One action on its way through an actor. */
export interface Task {
  action: Action;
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
}

export interface Speech {
  text: string;
  variant: SpeechVariant;
  /** The tick at which the bubble opened. */
  since: number;
  /** Set when the bubble waits for the reader. */
  until?: "click" | "signal";
}

export interface Queue {
  /** The place of every saved action that has not started, in order from `next` on. Frozen. */
  order: readonly number[];
  next: number;
  /** The saved action under way, or interrupted. */
  current: Task | null;
  /** Actions from rules that need the body. The first runs, ahead of `current`. */
  reactions: Task[];
  /** Speech and marks that run over whatever the body does. */
  overlays: Task[];
  /** Whether anything has run since `queue_finished` was last reported. */
  worked: boolean;
}

export interface LiveActor extends Drive {
  type: "actor";
  id: string;
  source: Actor;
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
  /** The newest open bubble, else the actor's `say`. */
  speech: Speech | null;
  queue: Queue;
  /** Whether a finished `pose` still holds the body. */
  posed: boolean;
  /** The latest stretch of ground covered, oldest first. Frozen. */
  trail: readonly Vec[];
}

/** A centre in the world and a clockwise turn in radians. */
export interface Spot extends Vec {
  angle: number;
}

export interface LiveProp extends Spot {
  type: "prop";
  id: string;
  source: Prop;
  previous: Spot;
  box: Box;
}

/** Terrain and areas never move in a run, so theirs are frozen. */
export interface LiveFixture<Source extends Terrain | Area> extends Vec {
  type: Source["type"];
  id: string;
  source: Source;
  box: Box;
}

export type LiveArea = LiveFixture<Area>;
export type LiveTerrain = LiveFixture<Terrain>;
export type LiveObject = LiveActor | LiveProp | LiveTerrain | LiveArea;

/** A mark on the host page. It stays until a reset, or a seek to before it. */
export interface Mark {
  actor: string;
  action: AnnotateAction;
  since: number;
}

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
  props: LiveProp[];
  marks: Mark[];
  /** Mover id → area id → the tick at which it came in. */
  inside: Map<string, Map<string, number>>;
  /** Whether the warning about rules that run away has been given. */
  warnedOfRunaway: boolean;
  /** Rule id → the tick at which it last fired. */
  firedAt: Map<string, number>;
  /** Actor id → the later ids of the actors that it touches, so that `collided` fires only as contact begins. */
  touching: Map<string, Set<string>>;
}
