// How the commonest actions run on flat ground. acting.ts adds gestures, poses and pointing; the physical world
// adds jumps and ragdolls, and a walk that climbs.

import { toTicks } from "../math/ticks.ts";
import { turn } from "./actor.ts";
import type { ActionResult } from "./events.ts";
import type { LiveActor, Task } from "./state.ts";
import { flatWalk } from "./walk.ts";
import type { Behaviours, TickContext } from "./world.ts";

/** Long enough to notice a bubble and read it. A CJK character counts as three letters. */
function readingSeconds(text: string): number {
  const letters = text.length + 2 * (text.match(/[\u2e80-\ud7a3]/g)?.length ?? 0);
  return Math.max(1.5, 1 + letters * 0.06);
}

export function byClock(
  _context: TickContext,
  _actor: LiveActor,
  _action: unknown,
  task: Task,
): ActionResult | void {
  const { action, released, elapsed, ticks } = task;
  if ("until" in action && action.until ? released : elapsed >= ticks) return "done";
}

export const FLAT_BEHAVIOURS: Behaviours = {
  walk_to: flatWalk,
  speak: {
    begin(_context, _actor, { seconds, text }, task) {
      task.ticks = toTicks(seconds ?? readingSeconds(text));
    },
    step: byClock,
  },
  wait: {
    begin(_context, _actor, { seconds = 1 }, task) {
      task.ticks = toTicks(seconds);
    },
    step: byClock,
  },
  face: {
    begin({ state }, actor, { direction, target }) {
      const other = state.byId.get(target ?? "");
      turn(actor, other ? other.x - actor.x : direction ? (direction === "left" ? -1 : 1) : -actor.facing);
      if (!actor.turning) return "done";
    },
    step: (_context, actor) => actor.turning ? undefined : "done",
  },
  signal: {
    begin(context, actor, action) {
      context.signal(action, actor);
      return "done";
    },
    step: byClock,
  },
};
