// Finds the cheapest way to a goal by walking, dropping, jumping and climbing. Every search is bounded.

import TinyQueue from "tinyqueue";
import type { Vec } from "../math/vec.ts";
import { floorIn, HALF_WIDTH, leap, levelNearest, PACE, STEP, stepInto, usualRise } from "./footholds.ts";
import { Lattice } from "./lattice.ts";
import {
  JUMP_UP,
  type Move,
  type Offer,
  offerShaftMoves,
  offerSideMoves,
  type Traveller,
} from "./route-moves.ts";
import { idOf, type Span } from "./solids.ts";

/** A search gives up after this many spots, and goes no further than this out of its way. */
const MOST_SPOTS = 12000;
const LONGEST_DETOUR = 20000;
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

function isOpenGround({ solids, height, climbsProps }: Traveller, from: Vec, x: number): boolean {
  let isOpen = solids.hasGround && from.y === 0;
  const [left, right] = [Math.min(from.x, x) - HALF_WIDTH, Math.max(from.x, x) + HALF_WIDTH];
  solids.visit({ left, top: -height, right, bottom: -1 }, ({ isLight, plan }) => {
    isOpen &&= plan.form === "scenery" || isLight && !climbsProps;
  });
  return isOpen;
}

/** The level of the feet after walking the last few paces to `x`, right up to a wall if need be. */
function closeIn(traveller: Traveller, from: Vec, x: number): number | undefined {
  const paces = Math.ceil(Math.abs(x - from.x) / PACE);
  let here = traveller.solids.columnAt(from.x);
  let y: number | undefined = from.y;
  for (let pace = 1; pace <= paces && y !== undefined; pace++) {
    const there = traveller.solids.columnAt(from.x + (x - from.x) * pace / paces);
    y = stepInto(traveller, here, there, y, x - from.x).floor?.top;
    here = there;
  }
  return y;
}

function search(traveller: Traveller, from: Vec, goal: Goal): Route {
  const { climbsProps, solids } = traveller;
  const routeTo = (last: Waypoint | null, end: Vec, outcome: Route["outcome"]): Route => {
    const moves: Move[] = [];
    for (let at = last; at; at = at.before) if (at.move) moves.unshift(at.move);
    return { moves, end: { x: end.x, y: end.y }, outcome, climbsProps };
  };
  const goalY = goal.y === undefined ? undefined : levelNearest(traveller, goal.x, goal.y)?.top;
  if (!goalY && isOpenGround(traveller, from, goal.x)) return routeTo(null, { x: goal.x, y: 0 }, "done");

  const lattice = new Lattice(traveller, from.x);
  const { left, right } = solids.extent;
  const [low, high] = [Math.min(from.x, goal.x), Math.max(from.x, goal.x)];
  const lowest = Math.min(low, Math.max(left, low - LONGEST_DETOUR)) - 20 * PACE;
  const highest = Math.max(high, Math.min(right, high + LONGEST_DETOUR)) + 20 * PACE;
  const remaining = ({ x, y }: Vec): number =>
    Math.abs(goal.x - x) + Math.abs((goalY ?? y) - y) * HEIGHT_COST;
  // Of equally good spots the one further along is taken first, which keeps a plain walk a straight line.
  const open = new TinyQueue<Waypoint>([], (a, b) => a.estimate - b.estimate || b.cost - a.cost);
  const seen = new Map<number, Span[]>();

  const reach = (
    before: Waypoint | null,
    place: number,
    floor: Span | undefined,
    extra: number,
    move?: Move,
  ): void => {
    const x = lattice.xOf(place);
    if (!floor || x < lowest || x > highest || seen.get(place)?.includes(floor)) return;
    const y = floor.top;
    const cost = before
      ? before.cost + Math.abs(x - before.x) + Math.abs(y - before.y) * HEIGHT_COST + extra
      : 0;
    const hasWayBack = !before || before.hasWayBack && y - before.y <= JUMP_UP;
    open.push({
      x,
      y,
      place,
      floor,
      cost,
      estimate: Math.round(cost + remaining({ x, y })),
      before,
      move,
      hasWayBack,
    });
  };

  reach(null, 0, floorIn(traveller, lattice.columnAt(0), from.y), 0);
  let nearest = open.peek();
  let nearestSafe = nearest;
  for (let spots = 0, at; (at = open.pop());) {
    const current = at;
    const { place, floor, y } = current;
    const floors = seen.get(place) ?? [];
    if (floors.includes(floor)) continue;
    seen.set(place, [...floors, floor]);

    const lastY = Math.abs(goal.x - current.x) <= 4 * PACE ? closeIn(traveller, current, goal.x) : undefined;
    if (lastY !== undefined && Math.abs(lastY - (goalY ?? lastY)) <= STEP / 2) {
      return routeTo(current, { x: goal.x, y: lastY }, "done");
    }
    if (remaining(current) < remaining(nearest!)) nearest = current;
    // A move that gains little is not worth making on the way to giving up.
    const gain = remaining(nearestSafe!) - remaining(current);
    if (current.hasWayBack && gain > (current.before === nearestSafe && !current.move ? 0 : 8 * PACE)) {
      nearestSafe = current;
    }
    if (++spots > MOST_SPOTS) {
      if (remaining(from) - remaining(nearest!) > LONGEST_DETOUR) {
        return routeTo(nearest!, nearest!, "partial");
      }
      break;
    }

    const offer: Offer = (move, end, cost) => {
      const level = lattice.levelsAt(end).find(({ top }) => Math.abs(top - move.to.y) <= STEP);
      reach(current, end, level, cost, move);
    };
    offerShaftMoves(lattice, place, floor, offer);
    for (const direction of [1, -1]) {
      const step = lattice.stepFrom(place, y, direction);
      reach(current, place + direction, step.floor, 0);
      offerSideMoves(
        lattice,
        place,
        floor,
        direction,
        step.floor ? "floor" : step.wall ? "wall" : "edge",
        offer,
      );
    }
  }
  // It goes as near as it safely can, and keeps its toes off the very edge.
  const last = nearestSafe?.move ? nearestSafe : nearestSafe?.before ?? null;
  return routeTo(last, last ?? from, "blocked");
}

export function planRoute(traveller: Traveller, from: Vec, goal: Goal): Route {
  const route = search(traveller, from, goal);
  if (route.outcome !== "blocked") return route;
  // A crate that would be pushed aside may be the only stair.
  if (!traveller.climbsProps && traveller.solids.loose.length) {
    const overProps = search({ ...traveller, climbsProps: true }, from, goal);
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
