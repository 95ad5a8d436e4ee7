// The flight of a jump, which the world then flies.

import { turn } from "../../../engine/actor.ts";
import type { Behaviour, Surroundings } from "../../../engine/context.ts";
import { goalOf } from "../../../engine/walk.ts";
import type { Vec } from "../../../math/vec.ts";
import { type Flight, leap, levelNearest, usualRise, type Walker } from "../../../world/footholds.ts";
import { isHelpless, worldOf } from "../../../world/footing.ts";
import { launch, takeOff } from "../../../world/in-air.ts";
import { idOf } from "../../../world/solids.ts";
import type { JumpAction, JumpState } from "./action.ts";

/** How high a jump on the spot goes. */
const HOP = 420;
/** A jump clears its destination by at least this much. */
const CLEARANCE = 40;

/** Null if what the action names is not there. */
export function jumpFlight(
  context: Surroundings,
  walker: Walker,
  from: Vec,
  action: JumpAction,
): Flight | null {
  const aim = goalOf(context, from, action);
  if (!aim) return null;
  const level = levelNearest(walker, aim.x, aim.y ?? from.y);
  // A point well above any surface is jumped at, and the fall goes on from there.
  const isLevel = level && (aim.y === undefined || Math.abs(level.top - aim.y) < HOP);
  const to = { x: aim.x, y: isLevel ? level.top : aim.y ?? from.y };
  const rise = Math.max(action.height ?? Math.max(HOP, usualRise(from, to)), from.y - to.y + CLEARANCE);
  const flight = leap(from, to, rise);
  // A jump that names no level comes down on whatever it meets.
  return aim.y === undefined ? { ...flight, through: -Infinity } : { ...flight, onto: level && idOf(level) };
}

export const behaviour: Behaviour<JumpAction, JumpState> = {
  begin(context, actor, _action, { state }) {
    if (isHelpless(worldOf(context).footingOf(actor).phase)) return "blocked";
    if (state.hasLeapt) return "done";
    actor.state = "gesturing";
  },
  step(context, actor, action, { state }) {
    const world = worldOf(context);
    const footing = world.footingOf(actor);
    if (footing.phase) return isHelpless(footing.phase) ? "blocked" : undefined;
    if (state.hasLeapt) return "done";
    footing.journey = null;
    const flight = jumpFlight(context, world.walkerOf(actor), actor, action);
    if (!flight) return "blocked";
    if (Math.abs(flight.vx) > 100) turn(actor, flight.vx);
    if (actor.turning) return;
    state.hasLeapt = true;
    (actor.vx * flight.vx > 0 ? launch : takeOff)(world, actor, flight, context.policy.landsSafely);
  },
};
