// Hands a rule's or a script's actions to an actor, outside its saved queue.

import type { TickContext } from "./context.ts";
import { finishTask, startConcurrent } from "./queue.ts";
import type { LiveActor, Task } from "./state.ts";
import { isConcurrent, isReactiveLine } from "./task.ts";

/** An actor with this many reactions outstanding takes no more, so that rules cannot grow a queue without end. */
const MOST_REACTIONS = 32;

/** Gives an actor the tasks of one firing, and says whether it had room for them. */
export function react(context: TickContext, actor: LiveActor, tasks: Task[]): boolean {
  const { queue } = actor;
  const { tick } = context.state;
  // A later rule cuts in on the lines of an earlier one.
  for (const task of tasks.some(isReactiveLine) ? queue.concurrent.slice() : []) {
    if (isReactiveLine(task) && task.since < tick) finishTask(context, actor, task, "cancelled");
  }
  if (queue.reactions.length + queue.concurrent.length >= MOST_REACTIONS) return false;

  queue.concurrent = queue.concurrent.concat(tasks.filter(isConcurrent));
  // New reactions go ahead of the one under way, and behind any that have not had their turn.
  const started = queue.reactions.findIndex((task) => task.announced);
  const place = started < 0 ? queue.reactions.length : started;
  queue.reactions = queue.reactions.slice(0, place)
    .concat(tasks.filter((task) => !isConcurrent(task)), queue.reactions.slice(place));
  startConcurrent(context, actor);
  return true;
}
