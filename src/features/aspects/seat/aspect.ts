// What an actor sits on. It stays seated through whatever leaves its legs alone, and gets up for the rest.

import type { TickContext } from "../../../engine/context.ts";
import type { LiveActor } from "../../../engine/state.ts";
import type { Aspect } from "../../types.ts";

export interface Sitting {
  /** The id of the seat. Absent: the ground. */
  target?: string;
  /** Set where the actor cannot turn round. */
  facing?: number;
  /** Runs once a tick. The code comes with the `sit` action. */
  step(context: TickContext, actor: LiveActor): void;
}

export const seat: Aspect<{ live: { seat: Sitting | null } }> = {
  create: () => ({ seat: null }),
  admits({ motion: { seat } }, { action, feature, channels }) {
    if (!seat || !channels.includes("legs") || feature.playsSeated?.(action)) return true;
    seat.isRising = true;
    return false;
  },
  refresh(actor) {
    if (actor.seat?.facing) actor.facing = actor.seat.facing;
  },
  step: (actor, context) => actor.seat?.step(context, actor),
};
