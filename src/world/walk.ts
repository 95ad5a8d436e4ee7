// A walk in a physical world: plan a route, follow it, and plan again when the world has changed.

import { turn } from "../engine/actor.ts";
import type { Behaviour } from "../engine/context.ts";
import type { ActionResult } from "../engine/events.ts";
import type { LiveActor, Task } from "../engine/state.ts";
import { goalOf, startWalking, stride, walksOn, walkSpeed } from "../engine/walk.ts";
import type { Walk } from "../format/action.ts";
import { toTicks } from "../math/ticks.ts";
import { goalBeside, isAloft, waitingSpot } from "./following.ts";
import { PACE } from "./footholds.ts";
import { isHelpless, type Journey, type PhysicalWorld } from "./footing.ts";
import { launch, startClimb, takeOff } from "./in-air.ts";
import { burdenOf, skid, tread } from "./on-foot.ts";
import { type Goal, plainRoute } from "./plan-route.ts";
import { leanOnProps, nearsLoad, PUSHING_SPEED } from "./props.ts";
import type { Move } from "./route-moves.ts";
import { RouteSearch, WORK_A_TICK } from "./route-search.ts";
import { STEP } from "./surface.ts";

/** A walk is blocked once this many plans in a row have brought it no nearer. */
const MOST_SETBACKS = 6;
/** After this many, it gives up going over light props, and wades through them. */
const CLIMBING_SETBACKS = 2.5;
/** How long an actor leans on a prop before going over it. */
const PATIENCE = toTicks(0.2);
/** A goal that moves further than this needs a new plan. */
const DRIFT = 4 * PACE;
/** How long a walker goes slowly after last touching a load. */
const PUSHING_TICKS = 24;
/** Ticks between plans while the props nearby are moving, and the fraction of a setback that each plan is. */
const RETHINK_TICKS = 30;
const RETHINK_SETBACK = 0.1;
/** From this many units a second, a jump is taken in its stride. */
const RUNNING = 1200;

/** Once only, with a fresh start. */
function wade(journey: Journey): void {
  if (!journey.wades) Object.assign(journey, { route: null, climbsProps: false, wades: true, setbacks: 0 });
}

function plan(
  world: PhysicalWorld,
  actor: LiveActor,
  action: Walk,
  journey: Journey,
  goal: Goal,
): void {
  const left = Math.abs(goal.x - actor.x) + Math.abs((goal.y ?? actor.y) - actor.y);
  const hasMoved = hasDrifted(journey.goal, goal);
  if (hasMoved || left < journey.nearest - DRIFT) Object.assign(journey, { nearest: left, setbacks: 0 });
  else journey.setbacks += journey.route ? RETHINK_SETBACK : 1;
  // What it pushes may be pushing its target away.
  journey.climbsProps ||= hasMoved && !journey.wades && !!world.physics?.burdenOn(actor.id, actor.facing);
  if (journey.climbsProps && journey.setbacks > CLIMBING_SETBACKS) wade(journey);
  const traveller = { ...world.walkerOf(actor), speed: walkSpeed(action), policy: world.context.policy };
  const route = plainRoute(traveller, actor, goal);
  const search = route ? null : new RouteSearch(traveller, actor, goal);
  Object.assign(journey, { goal, route: Object.freeze(route), search, allowed: 0, next: 0, stalled: 0 });
}

/** Gives a search half of the work that this tick has left, so that a long one does not starve the others. */
function searchOn(world: PhysicalWorld, journey: Journey, search: RouteSearch): void {
  if (world.spareWork < WORK_A_TICK / 8) return;
  const before = journey.allowed;
  const route = search.routeWithin(journey.allowed += world.spareWork / 2);
  world.spareWork -= (route ? search.work : journey.allowed) - before;
  if (route) Object.assign(journey, { route, search: null, climbsProps: route.climbsProps });
}

function hasDrifted(from: Goal, to: Goal): boolean {
  return Math.abs(to.x - from.x) > DRIFT || Math.abs((to.y ?? 0) - (from.y ?? 0)) > DRIFT;
}

function hasMovingPropsNear({ solids, physics }: PhysicalWorld, { x, y }: LiveActor): boolean {
  let isMoving = false;
  const near = { left: x - 3 * DRIFT, top: y - DRIFT, right: x + 3 * DRIFT, bottom: y + DRIFT };
  solids.visitLoose(near, ({ object }) => isMoving ||= !!physics?.isAwake(object.id));
  return isMoving;
}

/** Whether a move is made without stopping first. */
function isInStride(actor: LiveActor, move: Move, speed: number): boolean {
  if (move.kind === "climb" || move.kind === "jump" && speed < RUNNING) return false;
  return move.flight.vx * actor.facing >= 0.6 * speed;
}

function makeMove(world: PhysicalWorld, actor: LiveActor, journey: Journey, move: Move): void {
  if (Math.abs(move.from.y - actor.y) > STEP) return void (journey.route = null);
  turn(actor, move.to.x - move.from.x);
  if (actor.turning) return;
  journey.next++;
  const isSafe = world.context.policy.landsSafely;
  if (move.kind === "climb") startClimb(world, actor, move);
  else if (move.kind === "drop" || actor.vx) launch(world, actor, move.flight, isSafe);
  else takeOff(world, actor, move.flight, isSafe);
}

function step(
  world: PhysicalWorld,
  actor: LiveActor,
  action: Walk,
  { elapsed }: Task,
): ActionResult | void {
  const { context } = world;
  const { phase, journey } = world.footingOf(actor);
  if (phase) return isHelpless(phase) ? "blocked" : undefined;
  // Any other walk keeps its first goal: one with no x of its own would follow the feet about.
  const isFollowing = action.target !== undefined || action.selector;
  const aim = isFollowing ? goalOf(context, actor, action) : journey!.goal;
  if (!journey || !aim) return "blocked";
  const named = context.state.byId.get(action.target ?? "");
  const target = named?.type === "actor" && named !== actor && !action.selector ? named : undefined;
  const goal = target ? goalBeside(world, actor, target, aim) : aim;
  const isStale = elapsed % RETHINK_TICKS === 0 && hasMovingPropsNear(world, actor);
  if (!journey.search && (!journey.route || isStale || hasDrifted(journey.goal, goal))) {
    plan(world, actor, action, journey, goal);
  }
  if (journey.setbacks > MOST_SETBACKS) return "blocked";
  if (journey.search) searchOn(world, journey, journey.search);
  if (!journey.route) return skid(world, actor);

  // Props that have rolled into the only way were no obstacle when it set out.
  if (journey.route.outcome === "blocked" && journey.climbsProps && !journey.wades) return wade(journey);
  return followRoute(world, actor, action, journey, goal, target);
}

function followRoute(
  world: PhysicalWorld,
  actor: LiveActor,
  action: Walk,
  journey: Journey,
  goal: Goal,
  target?: LiveActor,
): ActionResult | void {
  const { moves, end, outcome } = journey.route!;
  const move = moves.at(journey.next);
  const waitX = target && waitingSpot(world, actor, target);
  if (waitX === actor.x) return skid(world, actor);
  // Until the target has come down, there is no telling where the way leads.
  const waits = waitX !== undefined || !!target && isAloft(world, target);
  const toX = waitX ?? (move ? move.from.x : outcome === "done" ? goal.x : end.x);
  const direction = Math.sign(toX - actor.x);
  const burden = burdenOf(world, actor, direction);
  const isLoaded = burden !== "none" || direction === actor.facing && nearsLoad(world, actor, toX);
  journey.pushing = isLoaded ? PUSHING_TICKS : Math.max(0, journey.pushing - 1);
  const speed = Math.min(walkSpeed(action), journey.pushing ? PUSHING_SPEED : Infinity);
  if (journey.pushing) leanOnProps(world, actor);
  else startWalking(actor, action);
  if (actor.vx * direction < 0) return skid(world, actor);
  if (burden === "stuck") {
    actor.vx *= 0.7;
    if (++journey.stalled <= PATIENCE) return;
    // One ball can be hopped over, but a heap of them is no footing.
    if (world.physics!.burdenOn(actor.id, direction)!.balls > 1) wade(journey);
    else Object.assign(journey, { route: null, climbsProps: true });
    return;
  }
  journey.stalled = Math.max(0, journey.stalled - 0.25);

  const fromX = actor.x;
  const passing = !waits &&
    (move ? isInStride(actor, move, speed) : outcome === "done" && walksOn(world.context, actor, toX));
  const arrived = stride(actor, toX, speed, passing);
  if (tread(world, actor, fromX) !== "floor") {
    actor.vx = 0;
    journey.route = null;
  } else if (!arrived || waits) return;
  else if (move) makeMove(world, actor, journey, move);
  else if (outcome === "blocked") return outcome;
  else if (outcome === "done" && (goal.y === undefined || Math.abs(end.y - actor.y) <= 2 * STEP)) {
    return outcome;
  } else journey.route = null;
}

function begin(world: PhysicalWorld, actor: LiveActor, action: Walk, task: Task): ActionResult | void {
  const footing = world.footingOf(actor);
  const goal = goalOf(world.context, actor, action);
  if (!goal || isHelpless(footing.phase)) return "blocked";
  // A walk that is resumed remembers its setbacks, or one that always ends in a tumble would never end.
  const { nearest = Infinity, setbacks = 0 } = task.elapsed && footing.journey || {};
  footing.journey = {
    goal,
    route: null,
    search: null,
    allowed: 0,
    next: 0,
    // On an errand, a prop that is shoved along may shove what the errand is for.
    climbsProps: !!task.feature.isErrand,
    wades: false,
    nearest,
    setbacks,
    stalled: 0,
    pushing: 0,
  };
  startWalking(actor, action);
}

export function worldWalk(world: PhysicalWorld): Behaviour<Walk> {
  return {
    begin: (_context, actor, action, task) => begin(world, actor, action, task),
    step(_context, actor, action, task) {
      // A walk begun on flat ground has no journey when a live edit first calls for the world.
      const refusal = world.footingOf(actor).journey ? undefined : begin(world, actor, action, task);
      return refusal ?? step(world, actor, action, task);
    },
  };
}
