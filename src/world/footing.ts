// What the world keeps for each actor, as plain data, and what the world's modules share.

import type { TickContext, World } from "../engine/context.ts";
import type { LiveActor } from "../engine/state.ts";
import type { Vec } from "../math/vec.ts";
import type { Flight, Walker } from "./footholds.ts";
import type { Physics } from "./physics/physics.ts";
import type { Goal, Route } from "./plan-route.ts";
import type { Solids } from "./solids.ts";

/** What the body is doing when it is not standing or walking. */
export type Phase =
  | { kind: "takeoff"; left: number; flight: Flight; isSafe: boolean }
  /** `isSafe` lands on its feet from any height. */
  | { kind: "air"; flight: Flight; peak: number; isSafe: boolean }
  | { kind: "landing"; left: number }
  | { kind: "climb"; from: Vec; to: Vec; elapsed: number; ticks: number }
  /** `still` counts the ticks without movement. `getsUp` needs no action to ask it to. */
  | { kind: "lying"; elapsed: number; still: number; getsUp: boolean }
  | { kind: "rising" }
  /** Fallen out of a scene with no ground. */
  | { kind: "lost" };

/** A `walk_to` under way. */
export interface Journey {
  goal: Goal;
  /** Null when the way has to be planned afresh. Frozen. */
  route: Route | null;
  /** The place in the route of the move that comes next. */
  next: number;
  climbsProps: boolean;
  /** The nearest to the goal that a plan began, and the plans that have gone wrong since. */
  nearest: number;
  setbacks: number;
  /** Ticks spent against a prop that does not budge. */
  stalled: number;
  /** Ticks left of going slowly for a prop that it has pushed. */
  pushing: number;
}

export interface Footing {
  /** The id of what it stands on or climbs: "" for the ground, null for nothing. */
  support: string | null;
  phase: Phase | null;
  journey: Journey | null;
  /** Where the feet were when the last tick ended. */
  x: number;
  y: number;
  /** How far to the right of the feet its bumper is, since a pushed prop is held at arm's length. */
  reach: number;
  /** Whether a kicking foot is out, so that one swing strikes once. */
  isFootOut: boolean;
}

export interface PhysicalWorld extends World {
  readonly context: TickContext;
  readonly solids: Solids;
  /** What falls below this is given up. */
  readonly abyss: number;
  /** Null until the first tick that needs it. */
  readonly physics: Physics | null;
  /** Makes the physics if need be. Null in a run that goes without it. */
  startPhysics(): Physics | null;
  footingOf(actor: LiveActor): Footing;
  walkerOf(actor: LiveActor): Walker;
}

/** For the behaviour of an action that `needs` the world. */
export function worldOf({ world }: Pick<TickContext, "world">): PhysicalWorld {
  return world as PhysicalWorld;
}
