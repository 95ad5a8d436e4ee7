// Finds the cheapest way to a goal by walking, dropping, jumping and climbing. Every search is bounded.

import TinyQueue from "tinyqueue";
import type { Vec } from "../math/vec.ts";
import { floorIn, HALF_WIDTH, leap, levelAfterWalk, levelNearest, PACE, usualRise } from "./footholds.ts";
import { Lattice } from "./lattice.ts";
import {
  JUMP_UP,
  type Move,
  type Offers,
  offerShaftMoves,
  offerSideMoves,
  type Steps,
  type Traveller,
} from "./route-moves.ts";
import { idOf, type Span } from "./solids.ts";
import { STEP } from "./surface.ts";

/** A search gives up after this many spots or this much `work`, and goes no further than this out of its way. */
const MOST_SPOTS = 12000;
const MOST_WORK = 8e6;
const LONGEST_DETOUR = 20000;
/** Having given up, it still sets off if that brings it this much nearer, and searches on from there. */
const WORTHWHILE = 2000;
/** The `work` of putting one thing in the queue and taking it out. */
const QUEUE_WORK = 8;
/** What a unit of height costs, against a unit across. */
const HEIGHT_COST = 0.3;

/** Without `y`, any level will do. */
export interface Goal {
  x: number;
  y?: number;
}

export interface Route {
  /** With a walk before each, and after the last. */
  moves: Move[];
  end: Vec;
  /** At the `end`: the goal is reached, there is no way on, or the rest is still to be planned. */
  outcome: "done" | "blocked" | "partial";
  climbsProps: boolean;
}

interface Waypoint extends Vec {
  place: number;
  floor: Span;
  cost: number;
  /** The cost so far and the least that the rest can cost. */
  estimate: number;
  before: Waypoint | null;
  move?: Move;
  /** Whether it was reached without a drop too long to jump back up. */
  hasWayBack: boolean;
}

/** A jump that has not been tried yet. */
interface Prospect extends Pick<Waypoint, "place" | "floor" | "cost" | "estimate"> {
  attempt(): Steps;
}

function isOpenGround({ solids, height, climbsProps }: Traveller, from: Vec, x: number): boolean {
  let isOpen = solids.hasGround && from.y === 0;
  const [left, right] = [Math.min(from.x, x) - HALF_WIDTH, Math.max(from.x, x) + HALF_WIDTH];
  solids.visit({ left, top: -height, right, bottom: -1 }, ({ isLight, plan }) => {
    isOpen &&= plan.form === "scenery" || isLight && !climbsProps;
  });
  return isOpen;
}

function levelOf(traveller: Traveller, { x, y }: Goal): number | undefined {
  return y === undefined ? undefined : levelNearest(traveller, x, y)?.top;
}

/** The route along bare ground, where that is all that it takes. */
export function plainRoute(traveller: Traveller, from: Vec, goal: Goal): Route | null {
  if (!isOpenGround(traveller, from, goal.x) || levelOf(traveller, goal)) return null;
  return { moves: [], end: { x: goal.x, y: 0 }, outcome: "done", climbsProps: traveller.climbsProps };
}

function* search(traveller: Traveller, from: Vec, goal: Goal): Steps<Route> {
  const plain = plainRoute(traveller, from, goal);
  if (plain) return plain;
  const { climbsProps, solids } = traveller;
  const firstWork = solids.work;
  const routeTo = (last: Waypoint | null, end: Vec, outcome: Route["outcome"]): Route => {
    const moves: Move[] = [];
    for (let at = last; at; at = at.before) if (at.move) moves.push(at.move);
    return { moves: moves.reverse(), end: { x: end.x, y: end.y }, outcome, climbsProps };
  };
  const goalY = levelOf(traveller, goal);
  const lattice = new Lattice(traveller, from.x);
  const { left, right } = solids.extent;
  const [low, high] = [Math.min(from.x, goal.x), Math.max(from.x, goal.x)];
  const lowest = Math.min(low, Math.max(left, low - LONGEST_DETOUR)) - 20 * PACE;
  const highest = Math.max(high, Math.min(right, high + LONGEST_DETOUR)) + 20 * PACE;
  const remaining = ({ x, y }: Vec): number =>
    Math.abs(goal.x - x) + Math.abs((goalY ?? y) - y) * HEIGHT_COST;
  // Of equally good spots the one further along is taken first, which keeps a plain walk a straight line.
  const open = new TinyQueue<Waypoint | Prospect>([], (a, b) => a.estimate - b.estimate || b.cost - a.cost);
  const seen = new Set<Span>();
  // The ground is the same span at every place.
  const seenGround = new Set<number>();
  const isSeen = (place: number, floor: Span): boolean =>
    floor.solid ? seen.has(floor) : seenGround.has(place);

  const waypointAt = (
    before: Waypoint | null,
    place: number,
    floor: Span,
    extra: number,
    move?: Move,
  ): Waypoint => {
    solids.work += QUEUE_WORK;
    const x = lattice.xOf(place);
    const y = floor.top;
    const cost = before
      ? before.cost + Math.abs(x - before.x) + Math.abs(y - before.y) * HEIGHT_COST + extra
      : 0;
    const hasWayBack = !before || before.hasWayBack && y - before.y <= JUMP_UP;
    const estimate = Math.round(cost + remaining({ x, y }));
    return { x, y, place, floor, cost, estimate, before, move, hasWayBack };
  };
  const reach = (
    before: Waypoint,
    place: number,
    floor: Span | undefined,
    extra: number,
    move?: Move,
  ): void => {
    const x = lattice.xOf(place);
    if (!floor || x < lowest || x > highest || isSeen(place, floor)) return;
    open.push(waypointAt(before, place, floor, extra, move));
  };
  const offersFrom = (spot: Waypoint): Offers => ({
    take(move, place, cost) {
      reach(spot, place, lattice.levelsBetween(place, move.to.y - STEP, move.to.y + STEP)[0], cost, move);
    },
    consider({ place, level: floor }, extra, attempt) {
      if (isSeen(place, floor)) return;
      const { cost, estimate } = waypointAt(spot, place, floor, extra);
      open.push({ place, floor, cost, estimate, attempt });
    },
  });

  const underfoot = floorIn(traveller, lattice.columnAt(0), from.y);
  if (!underfoot) return routeTo(null, from, "blocked");
  let nearest = waypointAt(null, 0, underfoot, 0);
  let nearestSafe = nearest;
  open.push(nearest);
  for (let spots = 0, current; (current = open.pop());) {
    const { place, floor } = current;
    if (isSeen(place, floor)) continue;
    if (spots > MOST_SPOTS || solids.work - firstWork > MOST_WORK) {
      const gain = (spot: Vec): number => remaining(from) - remaining(spot);
      if (gain(nearest) > LONGEST_DETOUR) return routeTo(nearest, nearest, "partial");
      if (gain(nearestSafe) > WORTHWHILE) return routeTo(nearestSafe, nearestSafe, "partial");
      break;
    }
    if ("attempt" in current) {
      yield* current.attempt();
      continue;
    }
    spots++;
    if (floor.solid) seen.add(floor);
    else seenGround.add(place);

    const lastY = Math.abs(goal.x - current.x) <= 4 * PACE
      ? levelAfterWalk(traveller, current, goal.x)
      : undefined;
    if (lastY !== undefined && Math.abs(lastY - (goalY ?? lastY)) <= STEP / 2) {
      return routeTo(current, { x: goal.x, y: lastY }, "done");
    }
    if (remaining(current) < remaining(nearest)) nearest = current;
    // A move that gains little is not worth making on the way to giving up.
    const gain = remaining(nearestSafe) - remaining(current);
    if (current.hasWayBack && gain > (current.before === nearestSafe && !current.move ? 0 : 8 * PACE)) {
      nearestSafe = current;
    }

    const offers = offersFrom(current);
    offerShaftMoves(lattice, place, floor, offers);
    for (const direction of [1, -1]) {
      const step = lattice.stepFrom(place, current.y, direction);
      reach(current, place + direction, step.floor, 0);
      const way = step.floor ? "floor" : step.wall ? "wall" : "edge";
      yield* offerSideMoves(lattice, place, floor, direction, way, offers);
    }
  }
  // It goes as near as it safely can, and keeps its toes off the very edge.
  const last = nearestSafe.move ? nearestSafe : nearestSafe.before;
  return routeTo(last, last ?? from, "blocked");
}

export function* planRoute(traveller: Traveller, from: Vec, goal: Goal): Steps<Route> {
  const route = yield* search(traveller, from, goal);
  if (route.outcome !== "blocked") return route;
  // A crate that would be pushed aside may be the only stair.
  if (!traveller.climbsProps && traveller.solids.loose.length) {
    const overProps = yield* search({ ...traveller, climbsProps: true }, from, goal);
    if (overProps.outcome !== "blocked") return overProps;
  }
  const level = traveller.policy.reachesAnywhere && levelNearest(traveller, goal.x, goal.y ?? from.y);
  if (!level) return route;
  // A page is not laid out for walking, so there one great leap is better than giving up.
  const end = { x: goal.x, y: level.top };
  const flight = { ...leap(from, end, usualRise(from, end)), onto: idOf(level) };
  return {
    ...route,
    moves: [{ kind: "jump", from: { x: from.x, y: from.y }, to: end, flight }],
    end,
    outcome: "done",
  };
}
