// Sends an actor to another place in its saved actions, from where it stands. The clock goes on.

import { finishTask } from "./queue.ts";
import type { LiveActor } from "./state.ts";
import { openTasks } from "./task.ts";
import type { TickContext } from "./world.ts";

/** Cancels all that the actor is doing. The marks of the actions that will run again are taken away. */
export function requeue(context: TickContext, actor: LiveActor, from: number): void {
  const { state } = context;
  const actions = actor.source.actions ?? [];
  const coming = actions.slice(from);
  for (const task of openTasks(actor)) finishTask(context, actor, task, "cancelled");
  actor.queue.order = Object.freeze(coming.map((_, place) => from + place));
  actor.queue.next = 0;
  state.marks = state.marks.filter(({ action }) => !coming.includes(action));
  state.wokeAt = state.tick;
}
