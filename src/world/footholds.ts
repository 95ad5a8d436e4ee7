// How far an upright body gets, on foot and through the air. Routes are planned and walked by these same
// rules, so a plan that works on paper works on stage. Plain geometry: no physics, and no actors.

import { TICKS_PER_SECOND } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { HEAD_RISE } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { hipHeight } from "../rig/stature.ts";
import { GRAVITY } from "./physics/units.ts";
import { idOf, type Solids, type Span } from "./solids.ts";
import { STEP } from "./surface.ts";

/** The longest move between two looks at the ground. It is less than any solid's width, feet included. */
export const PACE = 50;
/** Half of a body's width. */
export const HALF_WIDTH = 120;
/** Feet that pass this little below an edge still make it. */
const LIP = 60;
/** Units a second, down what is too steep to stand on. */
const SLIDE = 500;
/** How much of its height a body needs in the air, where it is tucked. */
const TUCK = 0.7;

/** A body among the solids. */
export interface Walker {
  solids: Solids;
  height: number;
  /** Whether it goes over light props, in place of pushing them. */
  climbsProps: boolean;
}

export interface Flight extends Vec {
  vx: number;
  vy: number;
  /** One-way platforms above this level are passed through, but for the one whose id is `onto`. */
  through: number;
  onto?: string;
}

export function heightOf({ proportions }: MountedFigure): number {
  return hipHeight(proportions) + proportions.torso_length + 2 * HEAD_RISE;
}

/** Whether a span stops a body, and does not merely hold one up. */
export function blocks({ climbsProps }: Walker, { solid }: Span): boolean {
  return !solid || (solid.isLight ? climbsProps : !solid.plan.oneWay);
}

function holds(walker: Walker, span: Span): boolean {
  // The corner of a crate that tips as it is pushed is no more a floor than a ball is.
  return span.solid?.plan.form !== "ball" && !(span.solid?.isLight && span.face) || blocks(walker, span);
}

/** A steep face no higher than a step is only a bump. */
function isSteep({ face }: Span): boolean {
  return face > STEP;
}

/** What is in the way of a body whose feet are at `y` and that can step over `low`. */
export function wallIn(walker: Walker, column: Span[], y: number, low = STEP): Span | undefined {
  return column.find((span) => span.top < y - low && span.bottom > y - walker.height && blocks(walker, span));
}

/** The highest surface within a step of `y`. */
export function floorIn(walker: Walker, column: Span[], y: number): Span | undefined {
  return column.find((span) => Math.abs(span.top - y) <= STEP && holds(walker, span));
}

/** The surfaces in a column with room to stand on them. */
export function levelsIn(walker: Walker, column: Span[]): Span[] {
  // What `floorIn` and `wallIn` would say of each, in one pass down the column.
  let floorAbove = -Infinity;
  let ceiling = -Infinity;
  let passed = 0;
  return column.filter((span) => {
    if (!holds(walker, span)) return false;
    for (; column[passed].top < span.top - STEP; passed++) {
      if (blocks(walker, column[passed])) ceiling = Math.max(ceiling, column[passed].bottom);
    }
    const isHighest = span.top - floorAbove > STEP;
    floorAbove = span.top;
    return isHighest && !isSteep(span) && ceiling <= span.top - walker.height;
  });
}

export function levelNearest(walker: Walker, x: number, y: number): Span | undefined {
  const column = walker.solids.columnAt(x);
  return levelsIn(walker, column).sort((a, b) => Math.abs(a.top - y) - Math.abs(b.top - y))[0];
}

const recentColumns: Span[][] = [[], []];
let turn = 0;

/** The part of a column that matters to a body whose feet are at a point. The call after next writes over it. */
export function columnAround({ solids, height }: Walker, x: number, y: number): Span[] {
  return solids.columnAt(x, y - height - STEP, y + STEP, recentColumns[turn ^= 1]);
}

export interface Footstep {
  /** Where the feet come down. With no wall either, there is only air. */
  floor?: Span;
  wall?: Span;
}

/** One pace from the column `here` into the column `there`. A body may leave what it is already inside. */
export function stepInto(
  walker: Walker,
  here: Span[],
  there: Span[],
  y: number,
  direction: number,
): Footstep {
  const inside = wallIn(walker, here, y)?.solid;
  const ahead = inside ? there.filter(({ solid }) => solid !== inside) : there;
  const floor = floorIn(walker, ahead, y);
  const wall = wallIn(walker, ahead, floor?.top ?? y);
  if (wall || !floor || !isSteep(floor)) return wall ? { wall } : { floor };
  // The rounded or tilted edge of something low is stepped onto like any kerb.
  if (floor.solid!.box.top >= y - STEP && floor.top <= y) return { floor };
  if (floor.slope * direction < 0) return { wall: floor };
  // The foot of a steep face is stepped off, where the ground is that near.
  return ahead.some((span) => !isSteep(span) && Math.abs(span.top - y) <= STEP) ? { floor } : {};
}

/** The level of the feet after walking a few paces to `x`, right up to a wall if need be. */
export function levelAfterWalk(walker: Walker, from: Vec, x: number): number | undefined {
  const paces = Math.ceil(Math.abs(x - from.x) / PACE);
  let here = columnAround(walker, from.x, from.y);
  let y: number | undefined = from.y;
  for (let pace = 1; pace <= paces && y !== undefined; pace++) {
    const there = columnAround(walker, from.x + (x - from.x) * pace / paces, y);
    y = stepInto(walker, here, there, y, x - from.x).floor?.top;
    here = there;
  }
  return y;
}

function landingIn(walker: Walker, column: Span[], flight: Flight, toY: number): Span | undefined {
  return column.find((span) => {
    if (span.top < flight.y - LIP || span.top > toY || !holds(walker, span)) return false;
    return blocks(walker, span) ||
      flight.vy > 0 && (span.top >= flight.through || idOf(span) === flight.onto);
  });
}

/** Moves a flight on by a tick, and gives what it landed on, if anything. A wall holds it back as it passes. */
export function fly(walker: Walker, flight: Flight, hitWall?: (wall: Span) => void): Span | undefined {
  const tucked = { ...walker, height: walker.height * TUCK };
  const parts = Math.min(100, Math.ceil(Math.abs(flight.vx) / TICKS_PER_SECOND / PACE) || 1);
  const seconds = 1 / (TICKS_PER_SECOND * parts);
  for (let part = 0; part < parts; part++) {
    let toY = flight.y + (flight.vy + GRAVITY * seconds / 2) * seconds;
    const columnAt = (x: number): Span[] =>
      walker.solids.columnAt(x, Math.min(flight.y, toY) - walker.height, Math.max(flight.y, toY));
    flight.vy += GRAVITY * seconds;

    let column = columnAt(flight.x);
    const toX = flight.x + flight.vx * seconds;
    const ahead = flight.vx ? columnAt(toX) : column;
    const wall = wallIn(tucked, ahead, flight.y, LIP);
    const isHeldBack = !!wall && wall.solid !== wallIn(tucked, column, flight.y, LIP)?.solid;
    if (isHeldBack) hitWall?.(wall);
    else {
      flight.x = toX;
      column = ahead;
    }
    if (flight.vy < 0 && wallIn(tucked, column, toY, LIP) && !wallIn(tucked, column, flight.y, LIP)) {
      toY = flight.y;
      flight.vy = 0;
    }

    const floor = landingIn(walker, column, flight, toY);
    flight.y = floor?.top ?? toY;
    if (!floor || flight.vy < 0) continue;
    if (!isSteep(floor)) return floor;
    const downhill = Math.sign(floor.slope);
    const beside = columnAt(flight.x + downhill * LIP / 2);
    // At the bottom of a V, or under an overhang, there is nowhere left to slide to.
    if (isHeldBack && flight.vx * downhill > 0) return floor;
    if (beside.some((span) => span.top <= floor.top && span.bottom > floor.top && blocks(walker, span))) {
      return floor;
    }
    flight.vx = downhill * SLIDE;
    flight.vy = Math.min(flight.vy, SLIDE * Math.abs(floor.slope));
  }
}

/** The flight from one point to another that peaks `rise` above the first, arriving on a whole tick. */
export function leap(from: Vec, to: Vec, rise: number): Flight {
  const up = Math.sqrt(2 * rise / GRAVITY);
  const down = Math.sqrt(2 * Math.max(0, rise + to.y - from.y) / GRAVITY);
  const seconds = Math.max(2, Math.round((up + down) * TICKS_PER_SECOND)) / TICKS_PER_SECOND;
  // Aimed a hair low, so that rounding cannot put the landing off until the next tick.
  const vy = (to.y + 1e-6 - from.y) / seconds - GRAVITY * seconds / 2;
  return { x: from.x, y: from.y, vx: (to.x - from.x) / seconds, vy, through: to.y - LIP };
}

/** How high a leap to a point goes when nothing says otherwise. */
export function usualRise(from: Vec, to: Vec): number {
  return Math.max(0, from.y - to.y) + Math.min(900, 140 + Math.abs(to.x - from.x) / 7);
}
