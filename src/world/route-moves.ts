// The ways off a spot that are not walking: drops, jumps and climbs. Plain geometry: no physics.

import type { Policy } from "../engine/context.ts";
import { LONGEST_SAFE_FALL } from "../engine/needs.ts";
import { toTicks } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { blocks, type Flight, fly, leap, PACE, usualRise, type Walker, wallIn } from "./footholds.ts";
import type { Lattice, Ledge } from "./lattice.ts";
import { idOf, type Span } from "./solids.ts";
import { STEP } from "./surface.ts";

/** How far across and how far up a walk will jump, and how far up it will climb. */
const JUMP_ACROSS = 1400;
export const JUMP_UP = 650;
const CLIMB_UP = 1400;
/** The top of the highest arc. */
const HIGHEST = JUMP_UP + STEP;
/** How far ahead of the feet a climber's hands find a hold, and how far the feet usually are from the face. */
const ARM_REACH = 4 * PACE;
const STAND_OFF = 3 * PACE;
/** How many of the falls that are too long to land are thought of, from one spot to one place. */
const LONG_FALLS = 8;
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

/** Work that pauses after each small step. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** What hears of the ways off one spot. A cost is on top of the distance. */
export interface Offers {
  /** A move that works, and the place in the lattice where it ends. */
  take(move: Move, place: number, cost: number): void;
  /** A jump that may work. Its flight is slow to follow, so `attempt` is left until nothing cheaper remains. */
  consider(ledge: Ledge, cost: number, attempt: () => Steps): void;
}

/** Follows a flight to its end, which is null if it has none. `visit` sees the feet at every tick. */
export function* followFlight(
  walker: Walker,
  start: Flight,
  visit?: (feet: Vec) => void,
): Steps<{ to: Vec; fall: number } | null> {
  const flight = { ...start };
  const lowest = walker.solids.hasGround ? Infinity : walker.solids.extent.bottom;
  let peak = flight.y;
  for (let tick = 0; tick < LONGEST_FLIGHT && flight.y <= lowest; tick++) {
    const floor = fly(walker, flight);
    visit?.(flight);
    peak = Math.min(peak, flight.y);
    if (floor) return { to: { x: flight.x, y: flight.y }, fall: flight.y - peak };
    yield;
  }
  return null;
}

/** The fall counts too, so that the lowest arc that works is the one taken. */
function flightCost({ policy }: Traveller, kind: "drop" | "jump", fall: number): number {
  return COSTS[kind] + fall / 2 + (fall > LONGEST_SAFE_FALL && !policy.landsSafely ? COSTS.ragdoll : 0);
}

function* offerFlight(
  lattice: Lattice,
  kind: "drop" | "jump",
  flight: Flight,
  offers: Offers,
): Steps<Vec | undefined> {
  const end = yield* followFlight(lattice.traveller, flight);
  if (!end) return;
  const move = { kind, from: { x: flight.x, y: flight.y }, to: end.to, flight };
  offers.take(move, lattice.placeOf(end.to.x, flight.vx), flightCost(lattice.traveller, kind, end.fall));
  return end.to;
}

function hasClearShaft(lattice: Lattice, place: number, top: number, bottom: number): boolean {
  const { traveller } = lattice;
  return !wallIn({ ...traveller, height: bottom - top + traveller.height }, lattice.columnAt(place), bottom);
}

/** Of a list that goes downwards from the feet: all that is a safe fall away, and the next few. */
function withinFall<Item>(items: Item[], dropOf: (item: Item) => number): Item[] {
  const firstUnsafe = items.findIndex((item) => dropOf(item) > LONGEST_SAFE_FALL);
  return firstUnsafe < 0 ? items : items.slice(0, firstUnsafe + LONG_FALLS);
}

/** Straight up onto, and straight down through, one-way platforms. */
export function offerShaftMoves(lattice: Lattice, place: number, floor: Span, offers: Offers): void {
  const { landsSafely, reachesAnywhere } = lattice.traveller.policy;
  const from = { x: lattice.xOf(place), y: floor.top };
  const levels = lattice.levelsBetween(
    place,
    reachesAnywhere ? -Infinity : from.y - CLIMB_UP,
    floor.solid?.plan.oneWay ? Infinity : from.y,
  );
  for (const level of withinFall(levels, ({ top }) => top - from.y)) {
    const rise = from.y - level.top;
    if (!rise || !(rise > 0 ? level : floor).solid?.plan.oneWay) continue;
    const to = { x: from.x, y: level.top };
    if (!hasClearShaft(lattice, place, Math.min(from.y, to.y), Math.max(from.y, to.y))) continue;
    const onto = idOf(level);
    if (rise < 0) {
      const flight = { ...from, vx: 0, vy: -STEP_OFF_HOP, through: Math.max(from.y + 1, to.y - STEP), onto };
      const hurts = -rise > LONGEST_SAFE_FALL && !landsSafely;
      offers.take({ kind: "drop", from, to, flight }, place, COSTS.jump + (hurts ? COSTS.ragdoll : 0));
    } else if (rise <= JUMP_UP) {
      const flight = { ...leap(from, to, usualRise(from, to)), onto };
      offers.take({ kind: "jump", from, to, flight }, place, COSTS.jump);
    } else offers.take({ kind: "climb", from, to, ledge: to, onto }, place, COSTS.climb);
  }
}

/** How far across a climb goes before it pulls up over the ledge. It is 0 on a wall, and more on a bank. */
export function slantOf(from: Vec, ledge: Vec): number {
  const across = ledge.x - from.x;
  return Math.abs(across) <= ARM_REACH + 1 ? 0 : across - Math.sign(across) * STAND_OFF;
}

/** Whether there is room for the body all the way up, and on a bank, a face within reach. */
function canClimb(lattice: Lattice, place: number, from: Vec, { edge, foothold }: Ledge): boolean {
  const { traveller } = lattice;
  const slant = slantOf(from, edge);
  if (!slant) return hasClearShaft(lattice, place, foothold.y, from.y);
  const rise = from.y - edge.y;
  const direction = Math.sign(slant);
  if (Math.abs(slant) > rise) return false;
  const columnAt = (x: number): Span[] => lattice.columnAt(lattice.placeOf(x, 0));
  for (let climbed = STEP / 2; climbed < rise - STEP / 2; climbed += STEP / 2) {
    const x = from.x + slant * climbed / rise;
    const y = from.y - climbed;
    const hasHold = [1, 1.5].some((arms) =>
      columnAt(x + direction * ARM_REACH * arms)
        .some((span) => span.top < y + STEP / 2 && span.bottom > y && blocks(traveller, span))
    );
    if (!hasHold || wallIn(traveller, columnAt(x), y)) return false;
  }
  return true;
}

function* attemptJump(lattice: Lattice, from: Vec, { foothold: to, level }: Ledge, offers: Offers): Steps {
  for (const height of [usualRise(from, to), (usualRise(from, to) + HIGHEST) / 2, HIGHEST]) {
    const end = yield* offerFlight(lattice, "jump", { ...leap(from, to, height), onto: idOf(level) }, offers);
    if (end && Math.abs(end.x - to.x) + Math.abs(end.y - to.y) < STEP) break;
  }
}

/** Off an edge, over a gap or an obstacle, or up a wall. `way` is what walking on would meet. */
export function* offerSideMoves(
  lattice: Lattice,
  place: number,
  floor: Span,
  direction: number,
  way: "floor" | "wall" | "edge",
  offers: Offers,
): Steps {
  const { traveller } = lattice;
  const from = { x: lattice.xOf(place), y: floor.top };
  if (way === "edge") {
    for (const speed of new Set([Math.max(STEP_OFF, traveller.speed), STEP_OFF])) {
      const flight = { ...from, vx: direction * speed, vy: -STEP_OFF_HOP, through: from.y };
      yield* offerFlight(lattice, "drop", flight, offers);
    }
  }
  // Where the floor goes on there can still be a ledge overhead, which is taken from three paces before it.
  const [nearest, furthest] = way === "floor" ? [3, 3] : [1, JUMP_ACROSS / PACE];
  for (let paces = nearest; paces <= furthest; paces++) {
    const ledges = lattice.ledgesAt(place + paces * direction, direction);
    traveller.solids.work += 1 + (ledges.length >> 2);
    for (const ledge of withinFall(ledges, ({ foothold }) => foothold.y - from.y)) {
      const { edge, foothold: to, level } = ledge;
      const rise = from.y - to.y;
      if (way === "floor" && (rise <= STEP || !blocks(traveller, level))) continue;
      if (rise <= JUMP_UP) {
        const cost = flightCost(traveller, "jump", usualRise(from, to) - rise);
        offers.consider(ledge, cost, () => attemptJump(lattice, from, ledge, offers));
      } else if (rise <= CLIMB_UP && canClimb(lattice, place, from, ledge)) {
        offers.take({ kind: "climb", from, to, ledge: edge, onto: idOf(level) }, ledge.place, COSTS.climb);
      }
    }
    yield;
  }
}
