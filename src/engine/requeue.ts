// Sends an actor to another place in its saved actions, from where it stands. The clock goes on.

import type { TickContext } from "./context.ts";
import { finishTask } from "./queue.ts";
import type { LiveActor } from "./state.ts";
import { openTasks } from "./task.ts";

/** Cancels all that the actor is doing. */
export function requeue(context: TickContext, actor: LiveActor, from: number): void {
  const { state } = context;
  const actions = actor.source.actions ?? [];
  const coming = actions.slice(from);
  for (const task of openTasks(actor)) finishTask(context, actor, task, "cancelled");
  actor.queue.order = Object.freeze(coming.map((_, place) => from + place));
  actor.queue.next = 0;
  state.wokeAt = state.tick;
}
