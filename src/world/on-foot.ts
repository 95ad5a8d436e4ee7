// An actor with its feet on something: finding the surface, moving along it, and being carried by it.

import { shiftMotion } from "../animation/motion.ts";
import type { LiveActor } from "../engine/state.ts";
import { coast } from "../engine/walk.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import { add, rotate, subtract } from "../math/vec.ts";
import { blocks, columnAround, floorIn, PACE, stepInto, wallIn } from "./footholds.ts";
import type { PhysicalWorld } from "./footing.ts";
import { fall, touch } from "./in-air.ts";
import { HEAVIEST_PUSHED } from "./physics/units.ts";
import { idOf, type Span } from "./solids.ts";
import { STEP } from "./surface.ts";

/** A prop that moves further than this in a tick goes from under the feet. */
const FASTEST_RIDE = 30;
/** An actor that has pressed this far into a prop finds it stuck. */
const DEEPEST_PUSH = 12;
/** Kilograms that are kicked along without slowing down. */
export const UNNOTICED_MASS = 3;

export function carry(actor: LiveActor, dx: number, dy: number): void {
  actor.x += dx;
  actor.y += dy;
  shiftMotion(actor.motion, dx, dy);
}

function standOn(world: PhysicalWorld, actor: LiveActor, floor: Span): void {
  const footing = world.footingOf(actor);
  if (footing.support !== null && footing.support !== idOf(floor)) touch(world, actor, floor);
  footing.support = idOf(floor);
  actor.y = floor.top;
}

/** Puts the feet on the surface that they are at, or inside. With nothing there, the actor falls. */
export function settle(world: PhysicalWorld, actor: LiveActor): void {
  const walker = world.walkerOf(actor);
  const column = world.solids.columnAt(actor.x);
  let { y } = actor;
  // Lowest first, so that it comes out on top of a pile.
  for (const span of column.toReversed()) {
    const isFixed = !span.solid?.plan.mass && blocks(walker, span);
    if (isFixed && span.top < y && span.bottom >= y) y = span.top;
  }
  const floor = floorIn(walker, column, y);
  if (!floor || floor.top > y + STEP / 6) return fall(world, actor);
  carry(actor, 0, floor.top - actor.y);
  world.footingOf(actor).support = idOf(floor);
}

/** Keeps the feet on a loose prop as it slides, tips or is knocked away. */
export function ride(world: PhysicalWorld, actor: LiveActor): void {
  const prop = world.solids.byId.get(world.footingOf(actor).support ?? "")?.object;
  if (!prop) return;
  const { previous } = prop;
  if (prop.x === previous.x && prop.y === previous.y && prop.angle === previous.angle) return;
  const shift = subtract(add(prop, rotate(subtract(actor, previous), prop.angle - previous.angle)), actor);
  const walker = world.walkerOf(actor);
  if (Math.abs(shift.x) + Math.abs(shift.y) < FASTEST_RIDE) {
    const x = actor.x + shift.x;
    carry(actor, wallIn(walker, columnAround(walker, x, actor.y), actor.y) ? 0 : shift.x, shift.y);
  }
  const floor = floorIn(walker, columnAround(walker, actor.x, actor.y), actor.y);
  if (floor) standOn(world, actor, floor);
  else fall(world, actor);
}

/** What an actor is pushing in a direction: nothing to speak of, something that goes, or something that will not. */
export function burdenOf(
  { physics }: PhysicalWorld,
  actor: LiveActor,
  direction: number,
): "none" | "giving" | "stuck" {
  const burden = physics?.burdenOn(actor.id, direction);
  if (!burden) return "none";
  if (burden.depth > DEEPEST_PUSH || burden.mass > 2 * HEAVIEST_PUSHED) return "stuck";
  // Pressed any further, a row of balls would be squeezed up the wall.
  if (burden.isCornered && burden.balls > 1) return "stuck";
  return burden.mass > UNNOTICED_MASS ? "giving" : "none";
}

/** Walks the feet from `fromX` to where the actor's x has been put, or as far as there is floor. */
export function tread(world: PhysicalWorld, actor: LiveActor, fromX: number): "floor" | "wall" | "edge" {
  const walker = world.walkerOf(actor);
  const toX = actor.x;
  const paces = Math.ceil(Math.abs(toX - fromX) / PACE);
  let here = paces ? columnAround(walker, actor.x = fromX, actor.y) : [];
  for (let left = paces - 1; left >= 0; left--) {
    const x = toX - (toX - fromX) * left / paces;
    const there = columnAround(walker, x, actor.y);
    const { floor, wall } = stepInto(walker, here, there, actor.y, toX - fromX);
    if (wall) touch(world, actor, wall);
    if (!floor) return wall ? "wall" : "edge";
    actor.x = x;
    standOn(world, actor, floor);
    here = there;
  }
  return "floor";
}

/** Slows to a stop, short of any wall or edge. */
export function skid(world: PhysicalWorld, actor: LiveActor): void {
  const fromX = actor.x;
  const walker = world.walkerOf(actor);
  const ahead = fromX + Math.sign(actor.vx) * PACE + actor.vx / TICKS_PER_SECOND;
  const { floor } = stepInto(walker, [], columnAround(walker, ahead, actor.y), actor.y, actor.vx);
  if (floor && burdenOf(world, actor, actor.vx) !== "stuck") coast(actor);
  if (actor.x === fromX || tread(world, actor, fromX) !== "floor") actor.vx = 0;
}
