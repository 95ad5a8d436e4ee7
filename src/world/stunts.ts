// The `jump`, `ragdoll` and `recover` actions.

import { turn } from "../engine/actor.ts";
import { goalOf } from "../engine/walk.ts";
import type { Behaviours, TickContext } from "../engine/world.ts";
import type { JumpAction } from "../format/action.ts";
import { clamp } from "../math/scalar.ts";
import { toTicks } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { type Flight, leap, levelNearest, usualRise, type Walker } from "./footholds.ts";
import type { PhysicalWorld } from "./footing.ts";
import { launch, takeOff } from "./in-air.ts";
import { idOf } from "./solids.ts";
import { collapse, isResting } from "./tumbling.ts";

/** How high a jump on the spot goes. */
const HOP = 420;
/** A jump clears where it is bound for by at least this much. */
const CLEARANCE = 40;
const LONGEST_RAGDOLL = toTicks(5);

/** The flight that a jump makes from a point. Null if what it names is not there. */
export function jumpFlight(
  context: Pick<TickContext, "state" | "page">,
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

export function stunts(world: PhysicalWorld): Behaviours {
  return {
    jump: {
      begin(_context, actor, _action, task) {
        if (world.footingOf(actor).phase?.kind === "lost") return "blocked";
        // `ticks` marks a jump that has been made: one that ended in a tumble is not made again.
        if (task.ticks) return "done";
        actor.state = "gesturing";
      },
      step(context, actor, action, task) {
        const footing = world.footingOf(actor);
        if (footing.phase) return footing.phase.kind === "lost" ? "blocked" : undefined;
        if (task.ticks) return "done";
        footing.journey = null;
        const flight = jumpFlight(context, world.walkerOf(actor), actor, action);
        if (!flight) return "blocked";
        if (Math.abs(flight.vx) > 100) turn(actor, flight.vx);
        if (actor.turning) return;
        task.ticks = 1;
        (actor.vx * flight.vx > 0 ? launch : takeOff)(world, actor, flight, !!context.page);
      },
    },
    ragdoll: {
      begin(_context, actor, { vx, vy }, task) {
        const { phase } = world.footingOf(actor);
        if (task.elapsed || phase?.kind === "lost") return "done";
        const velocity = { x: vx ?? actor.vx, y: vy ?? actor.vy };
        // Whoever is thrown or tripped goes head first; whoever faints tips the way that they face.
        // With less spin than this, a body folds onto its knees and stays there.
        const spin = Math.sign(velocity.x || actor.facing) * clamp(Math.abs(velocity.x) / 450, 2.5, 5);
        collapse(world, actor, velocity, { spin });
      },
      step(_context, actor, _action, { elapsed }) {
        const { phase } = world.footingOf(actor);
        if (phase?.kind !== "lying" || isResting(phase) || elapsed >= LONGEST_RAGDOLL) return "done";
      },
    },
    recover: {
      begin(_context, actor) {
        const { phase } = world.footingOf(actor);
        if (phase?.kind !== "rising") return phase ? "blocked" : "done";
      },
      step: (_context, actor) => world.footingOf(actor).phase?.kind === "rising" ? undefined : "done",
    },
  };
}
