// The ways off a spot that are not walking: drops, jumps and climbs. Plain geometry: no physics.

import type { Policy } from "../engine/context.ts";
import { LONGEST_SAFE_FALL } from "../engine/needs.ts";
import { toTicks } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { blocks, type Flight, fly, leap, PACE, STEP, usualRise, type Walker, wallIn } from "./footholds.ts";
import type { Lattice } from "./lattice.ts";
import { idOf, type Span } from "./solids.ts";

/** How far across and how far up a walk will jump, and how far up it will climb. */
const JUMP_ACROSS = 1400;
export const JUMP_UP = 650;
const CLIMB_UP = 1400;
/** The top of the highest arc. */
const HIGHEST = JUMP_UP + STEP;
/** Paces from an edge to where a jump or a climb aims to stand. */
const INSET = 2;
/** Units a second, across and up, of a step off an edge. */
const STEP_OFF = 480;
const STEP_OFF_HOP = 350;
const LONGEST_FLIGHT = toTicks(10);

/** What each move adds to a route's cost, in units of walking. */
const COSTS = { drop: 200, jump: 700, climb: 1200, ragdoll: 20000 };

export type Move =
  | { kind: "drop" | "jump"; from: Vec; to: Vec; flight: Flight }
  | { kind: "climb"; from: Vec; to: Vec; ledge: Vec; onto: string };

export interface Traveller extends Walker {
  /** Units a second. */
  speed: number;
  policy: Policy;
}

/** Takes a move, the place in the lattice where it ends, and its cost. */
export type Offer = (move: Move, place: number, cost: number) => void;

/** Follows a flight to its end. Null if it has none. `visit` sees the feet at every tick. */
export function followFlight(
  walker: Walker,
  start: Flight,
  visit?: (feet: Vec) => void,
): { to: Vec; fall: number } | null {
  const flight = { ...start };
  const lowest = walker.solids.hasGround ? Infinity : walker.solids.extent.bottom;
  let peak = flight.y;
  for (let tick = 0; tick < LONGEST_FLIGHT && flight.y <= lowest; tick++) {
    const floor = fly(walker, flight);
    visit?.(flight);
    peak = Math.min(peak, flight.y);
    if (floor) return { to: { x: flight.x, y: flight.y }, fall: flight.y - peak };
  }
  return null;
}

function offerFlight(lattice: Lattice, kind: "drop" | "jump", flight: Flight, offer: Offer): Vec | undefined {
  const end = followFlight(lattice.traveller, flight);
  if (!end) return;
  const hurts = end.fall > LONGEST_SAFE_FALL && !lattice.traveller.policy.landsSafely;
  const move = { kind, from: { x: flight.x, y: flight.y }, to: end.to, flight };
  // The fall counts too, so that the lowest arc that works is the one taken.
  offer(move, lattice.placeOf(end.to.x, flight.vx), COSTS[kind] + end.fall / 2 + (hurts ? COSTS.ragdoll : 0));
  return end.to;
}

function hasClearShaft({ traveller }: Lattice, column: Span[], top: number, bottom: number): boolean {
  return !wallIn({ ...traveller, height: bottom - top + traveller.height }, column, bottom);
}

/** Straight up onto, and straight down through, one-way platforms. */
export function offerShaftMoves(lattice: Lattice, place: number, floor: Span, offer: Offer): void {
  const { landsSafely, reachesAnywhere } = lattice.traveller.policy;
  const from = { x: lattice.xOf(place), y: floor.top };
  for (const level of lattice.levelsAt(place)) {
    const rise = from.y - level.top;
    if (!rise || !(rise > 0 ? level : floor).solid?.plan.oneWay) continue;
    const to = { x: from.x, y: level.top };
    if (!hasClearShaft(lattice, lattice.columnAt(place), Math.min(from.y, to.y), Math.max(from.y, to.y))) {
      continue;
    }
    const onto = idOf(level);
    if (rise < 0) {
      const flight = { ...from, vx: 0, vy: -STEP_OFF_HOP, through: Math.max(from.y + 1, to.y - STEP), onto };
      const hurts = -rise > LONGEST_SAFE_FALL && !landsSafely;
      offer({ kind: "drop", from, to, flight }, place, COSTS.jump + (hurts ? COSTS.ragdoll : 0));
    } else if (rise <= JUMP_UP) {
      offer(
        { kind: "jump", from, to, flight: { ...leap(from, to, usualRise(from, to)), onto } },
        place,
        COSTS.jump,
      );
    } else if (rise <= CLIMB_UP || reachesAnywhere) {
      offer({ kind: "climb", from, to, ledge: to, onto }, place, COSTS.climb);
    }
  }
}

function continues(levels: Span[], level: Span): Span | undefined {
  return levels.find(({ solid, top }) => solid === level.solid && Math.abs(top - level.top) <= STEP);
}

/** Calls `visit` for each surface that begins between two distances ahead, with a foothold a little way in. */
function visitLedges(
  lattice: Lattice,
  place: number,
  direction: number,
  [nearest, furthest]: [number, number],
  visit: (ledge: Vec, foothold: Vec, level: Span) => void,
): void {
  for (let paces = nearest; paces <= furthest; paces++) {
    const edge = place + paces * direction;
    for (const first of lattice.levelsAt(edge)) {
      if (continues(lattice.levelsAt(edge - direction), first)) continue;
      let level = first;
      let inside = edge;
      for (let next; Math.abs(inside - edge) < INSET; inside += direction) {
        if (!(next = continues(lattice.levelsAt(inside + direction), level))) break;
        level = next;
      }
      visit({ x: lattice.xOf(edge), y: first.top }, { x: lattice.xOf(inside), y: level.top }, level);
    }
  }
}

/** Off an edge, over a gap or an obstacle, or up a wall. `way` is what walking on would meet. */
export function offerSideMoves(
  lattice: Lattice,
  place: number,
  floor: Span,
  direction: number,
  way: "floor" | "wall" | "edge",
  offer: Offer,
): void {
  const { traveller } = lattice;
  const from = { x: lattice.xOf(place), y: floor.top };
  if (way === "edge") {
    for (const speed of new Set([Math.max(STEP_OFF, traveller.speed), STEP_OFF])) {
      offerFlight(
        lattice,
        "drop",
        { ...from, vx: direction * speed, vy: -STEP_OFF_HOP, through: from.y },
        offer,
      );
    }
  }
  // Where the floor goes on there can still be a ledge overhead, which is taken from three paces before it.
  const range: [number, number] = way === "floor" ? [3, 3] : [1, JUMP_ACROSS / PACE];
  visitLedges(lattice, place, direction, range, (ledge, to, level) => {
    const rise = from.y - to.y;
    const onto = idOf(level);
    if (way === "floor" && (rise <= STEP || !blocks(traveller, level))) return;
    if (rise <= JUMP_UP) {
      for (const height of [usualRise(from, to), (usualRise(from, to) + HIGHEST) / 2, HIGHEST]) {
        const end = offerFlight(lattice, "jump", { ...leap(from, to, height), onto }, offer);
        if (end && Math.abs(end.x - to.x) + Math.abs(end.y - to.y) < STEP) break;
      }
    } else if (rise <= CLIMB_UP && Math.abs(ledge.x - from.x) <= 4 * PACE) {
      if (!hasClearShaft(lattice, lattice.columnAt(place), to.y, from.y)) return;
      offer({ kind: "climb", from, to, ledge, onto }, lattice.placeOf(to.x, 0), COSTS.climb);
    }
  });
}
