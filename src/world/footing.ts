// What the world keeps for each actor, as plain data, and what the world's modules share.

import type { TickContext, World } from "../engine/context.ts";
import type { LiveActor } from "../engine/state.ts";
import type { Vec } from "../math/vec.ts";
import type { Crawl } from "./crawling.ts";
import type { Flight, Walker } from "./footholds.ts";
import type { Physics } from "./physics/physics.ts";
import type { Goal, Route } from "./plan-route.ts";
import type { RouteSearch } from "./route-search.ts";
import type { Solids } from "./solids.ts";

export interface Lying {
  kind: "lying";
  elapsed: number;
  /** Ticks without movement. */
  still: number;
  /** Whether it needs no action to ask it to. */
  getsUp: boolean;
  /** The crawl from under a roof that is under way, how many it has tried, and whether it has given up. */
  crawl?: Crawl;
  crawls: number;
  isTrapped?: boolean;
}

/** What the body is doing when it is not standing or walking. */
export type Phase =
  | { kind: "takeoff"; left: number; flight: Flight; isSafe: boolean }
  /** `isSafe` lands on its feet from any height. */
  | { kind: "air"; flight: Flight; peak: number; isSafe: boolean }
  | { kind: "landing"; left: number }
  /** `slant` is how far across it goes on the way up. */
  | { kind: "climb"; from: Vec; to: Vec; slant: number; elapsed: number; ticks: number }
  | Lying
  | { kind: "rising" }
  /** Fallen out of a scene with no ground. */
  | { kind: "lost" };

/** A `walk_to` under way. */
export interface Journey {
  goal: Goal;
  /** Null when the way has to be planned afresh. Frozen. */
  route: Route | null;
  /** The search for a route while it lasts, and the work that it has been allowed so far. */
  search: RouteSearch | null;
  allowed: number;
  /** The place in the route of the move that comes next. */
  next: number;
  climbsProps: boolean;
  /** Whether it wades through light props, which can be neither pushed on nor climbed over. */
  wades: boolean;
  /** On the way to an actor: where it will stand, if not in the usual spot, and whether it lets that one cross. */
  offset?: number;
  givesWay?: boolean;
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
  /** What route searches may still do in this tick. */
  spareWork: number;
  /** Null until the first tick that needs it. */
  readonly physics: Physics | null;
  /** Makes the physics if need be. Null in a run that goes without it. */
  startPhysics(): Physics | null;
  footingOf(actor: LiveActor): Footing;
  walkerOf(actor: LiveActor): Walker;
}

/** Whether the actor will never stand again, so that what needs its legs is blocked. */
export function isHelpless(phase: Phase | null): boolean {
  return phase?.kind === "lost" || phase?.kind === "lying" && !!phase.isTrapped;
}

/** For the behaviour of an action that `needs` the world. */
export function worldOf({ world }: Pick<TickContext, "world">): PhysicalWorld {
  return world as PhysicalWorld;
}
