// Where an actor's queue will take it from where it is: the legs that the director draws and drags.
// It reads a run and changes nothing.

import { comingActions } from "../../engine/queue.ts";
import type { Run } from "../../engine/run.ts";
import type { LiveActor } from "../../engine/state.ts";
import type { Stance } from "../../features/director-types.ts";
import { actionFeature } from "../../features/lookup.ts";
import type { Action, Aimed } from "../../format/action.ts";
import { boxCentre } from "../../math/box.ts";
import type { Vec } from "../../math/vec.ts";
import { groundBelow, type Path } from "../../world/routes.ts";
import { actionPart } from "./parts.ts";
import type { Marks } from "./session.ts";

export interface Leg {
  /** The action's place in the saved queue. */
  index: number;
  action: Action;
  destination: Aimed;
  points: Vec[];
  /** There is no way to the goal. */
  blocked: boolean;
  /** It is what a click would add, and is not in the queue. */
  isOffer: boolean;
  /** How often the route has doubled back before this leg. Legs are drawn apart by it. */
  lane: number;
}

export interface Route {
  /** From a body in the air, or lying, straight down to the ground. */
  drop?: { from: Vec; to: Vec };
  /** The live feet, or the foot of the drop-line. */
  start: Vec;
  legs: Leg[];
}

/** CSS pixels between the lanes of a route. */
const LANE_GAP = 13;
const LANES = 4;
/** Loose props can get in the way as they move. */
const REPLAN_TICKS = 15;
/** Feet this near to a surface stand on it. */
const FOOTING = 2;

function dropOf(run: Run, actor: LiveActor): Route["drop"] {
  const isLying = actor.state === "ragdoll";
  // At t = 0 an actor placed in the air has not begun to fall yet.
  if (!isLying && actor.state !== "airborne" && run.tick > 0) return undefined;
  const from = isLying ? { x: actor.x, y: boxCentre(actor.box).y } : { x: actor.x, y: actor.y };
  const y = groundBelow(run, { x: from.x, y: from.y - FOOTING });
  const isStanding = run.tick === 0 && y !== undefined && y - from.y <= FOOTING;
  return y === undefined || isStanding ? undefined : { from, to: { x: from.x, y } };
}

const paths = new WeakMap<Action, { inputs: unknown[]; path: Path }>();

/** A path is planned again only when something that it depends on has changed, not for every picture. */
function pathOf(run: Run, actor: LiveActor, from: Vec, action: Action, to: Aimed): Path {
  const follows = to.target !== undefined || to.selector !== undefined;
  const inputs = [
    run.scene,
    actor,
    from.x,
    from.y,
    follows ? run.tick : Math.floor(run.tick / REPLAN_TICKS),
  ];
  const known = paths.get(action);
  if (known?.inputs.every((each, index) => each === inputs[index])) return known.path;
  const path = actionPart(action).path!(run, from, action, actor.figure);
  paths.set(action, { inputs, path });
  return path;
}

/** A jump on the spot has no place of its own to drag. */
export function hasWaypoint({ action, destination }: Leg): boolean {
  return actionFeature(action).walks || "x" in destination || "target" in destination;
}

export function routeOf(run: Run, actor: LiveActor, draft?: Marks["draft"]): Route {
  const drop = dropOf(run, actor);
  const start = drop?.to ?? { x: actor.x, y: actor.y };
  let coming = comingActions(actor);
  const saved = actor.source.actions?.length ?? 0;
  if (draft?.actor === actor.id) {
    coming = draft.index >= saved
      ? [...coming, draft]
      : coming.map((each) => each.index === draft.index ? draft : each);
  }
  const legs: Leg[] = [];
  let from = start;
  let heading = 0;
  let lane = 0;
  for (const { action, index } of coming) {
    const destination = actionFeature(action).destination?.(action);
    if (!destination) continue;
    const { points, blocked } = pathOf(run, actor, from, action, destination);
    const end = points.at(-1) ?? from;
    const direction = Math.sign(end.x - from.x);
    if (direction * heading < 0) lane = (lane + 1) % LANES;
    legs.push({
      index,
      action,
      destination,
      points: points.length ? points : [from],
      blocked,
      lane,
      isOffer: index >= saved,
    });
    heading = direction || heading;
    from = end;
  }
  return { drop, start, legs };
}

export function laneDrop({ lane }: Leg, pixel: number): number {
  return lane * LANE_GAP * pixel;
}

/** Where a leg's handle is: at its end, or at the goal that it cannot reach. */
export function waypointOf(leg: Leg, pixel: number): Vec {
  const end = leg.points.at(-1)!;
  const { x = end.x, y = end.y } = leg.blocked ? leg.destination : end;
  return { x, y: y + laneDrop(leg, pixel) };
}

/** Where an actor will stand, and which way it will face, when the action at a place in its queue begins. */
export function stanceAt(run: Run, actor: LiveActor, index: number): Stance {
  const { start, legs } = routeOf(run, actor);
  let feet = start;
  let facing = actor.facing;
  for (const { action, index: place } of comingActions(actor)) {
    if (place >= index) break;
    const end = legs.find((leg) => leg.index === place)?.points.at(-1);
    if (end) [feet, facing] = [end, Math.sign(end.x - feet.x) || facing];
    facing = actionPart(action).facing?.(run, { feet, facing }, action) ?? facing;
  }
  return { feet, facing };
}
