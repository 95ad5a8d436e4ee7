// A prop on an arc that ends at a place or in someone's hand. It needs no physics, and always arrives.

import { handOf, mayReach, reachFor } from "../../../animation/reach.ts";
import { turn } from "../../../engine/actor.ts";
import type { TickContext } from "../../../engine/context.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveActor, LivePlaced, Mover } from "../../../engine/state.ts";
import { clamp, lerp, TAU, wrapAngle } from "../../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../../math/ticks.ts";
import { add, between, distance, subtract, times, type Vec } from "../../../math/vec.ts";
import { buildOf } from "../../../rig/build.ts";
import { GRAVITY } from "../../../world/physics/units.ts";
import { drop, gripOffset, handsFor, handTo, leave, moveItem, take } from "./grip.ts";
import { isFree, shoulderOf } from "./meeting.ts";

/** Where a flight ends: in an actor's hand, at rest on a place, or passing through a place and falling on. */
export type Landing = { catcher: string } | { to: Vec; rests: boolean };

interface Flight extends Mover {
  landing: Landing;
  from: Vec;
  /** It ends upright. */
  angle: number;
  tick: number;
  ticks: number;
}

/** Units a tick: along a short throw, and along the longest. */
const USUAL_SPEED = 52;
const TOP_SPEED = 70;
/** No arc is higher than that of a free flight of this many ticks. */
const HIGHEST_ARC = 66;
/** The catcher's hand goes up this long before the prop arrives. */
const READY_TICKS = 30;
/** A shorter flight does not spin. */
const SPINNING_TICKS = 30;

export function flightTicks(from: Vec, to: Vec): number {
  const way = distance(from, to);
  return Math.ceil(Math.max(Math.min(14 + way / USUAL_SPEED, HIGHEST_ARC, 2 + way / 6), way / TOP_SPEED));
}

/** Puts the catcher's hand out, and gives where the prop would be in it. */
function prepareCatch({ from, tick, ticks }: Flight, catcher: LiveActor, item: LivePlaced): Vec {
  const build = buildOf(catcher.figure);
  const hands = handsFor(item);
  const arm = build.armLength;
  if (isFree(catcher, item.id)) turn(catcher, from.x - catcher.x);
  const ready = add(shoulderOf(catcher), { x: catcher.motion.turn * arm * 0.82, y: -arm * 0.12 });
  if (ticks - tick < READY_TICKS && mayReach(catcher.motion, item.id)) {
    reachFor(catcher.motion, ready, { hands, by: item.id, lean: -0.06 });
  }
  const hand = between(ready, handOf(catcher.motion, build, hands[0]), (tick / ticks) * (tick / ticks));
  return add(hand, gripOffset(item, catcher.motion.turn));
}

function stepFlight(this: Flight, context: TickContext, item: LivePlaced): void {
  const { landing, from, ticks } = this;
  const fraction = ++this.tick / ticks;
  const velocity = times(subtract(item, item.previous), TICKS_PER_SECOND);
  const catcher = "catcher" in landing ? context.state.byId.get(landing.catcher) : undefined;
  const canCatch = catcher?.type === "actor" && !isHidden(catcher) && catcher.state !== "ragdoll" &&
    catcher.state !== "recovering";
  const to = canCatch ? prepareCatch(this, catcher, item) : "to" in landing && landing.to;
  if (!to) return drop(context, item, velocity);

  const seconds = Math.min(ticks, HIGHEST_ARC) / TICKS_PER_SECOND;
  const { x, y } = between(from, to, fraction);
  const rise = GRAVITY / 2 * seconds * seconds * fraction * (1 - fraction);
  moveItem(item, { x, y: y - rise, angle: lerp(this.angle, 0, fraction) });
  if (fraction < 1) return;
  if (canCatch) take(context, catcher, item);
  else if ("rests" in landing && landing.rests) leave(context, item);
  else drop(context, item, { x: clamp(velocity.x * 0.5, -1200, 1200), y: velocity.y });
}

/** Sends a prop from where it is. `near` is roughly where it will land. */
export function fly(context: TickContext, item: LivePlaced, landing: Landing, near: Vec): void {
  const from = { x: item.x, y: item.y };
  const ticks = flightTicks(from, near);
  const spins = ticks >= SPINNING_TICKS && handsFor(item).length === 1;
  const angle = wrapAngle(item.angle) - (spins ? Math.sign(near.x - from.x) * TAU : 0);
  const flight: Flight = { step: stepFlight, landing, from, angle, tick: 0, ticks };
  handTo(context, item, flight);
}
