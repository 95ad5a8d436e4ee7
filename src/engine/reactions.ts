// Hands a rule's actions to an actor, outside its saved queue.

import type { Action } from "../format/action.ts";
import { finishTask, startOverlays } from "./queue.ts";
import type { LiveActor } from "./state.ts";
import { createTask, REACTIVE } from "./task.ts";
import type { TickContext } from "./world.ts";

/** An actor with this many reactions outstanding takes no more, so that rules cannot grow a queue without end. */
const MOST_REACTIONS = 32;

/** Gives an actor the actions of one firing, and says whether it had room for them. */
export function react(context: TickContext, actor: LiveActor, actions: Action[]): boolean {
  const { queue } = actor;
  const { tick } = context.state;
  if (actions.some(({ type }) => type === "speak")) {
    for (const task of queue.overlays) {
      const isOldLine = task.index === REACTIVE && task.action.type === "speak" && task.since < tick;
      if (isOldLine) finishTask(context, actor, task, "cancelled");
    }
  }
  if (queue.reactions.length + queue.overlays.length >= MOST_REACTIONS) return false;

  const tasks = actions.map((action) => createTask(action, REACTIVE, tick));
  const isOverlay = ({ type }: Action): boolean =>
    type === "speak" || type === "annotate" || type === "signal";
  queue.overlays = queue.overlays.concat(tasks.filter(({ action }) => isOverlay(action)));
  // New reactions go ahead of the one under way, and behind any that have not had their turn.
  const started = queue.reactions.findIndex((task) => task.announced);
  const place = started < 0 ? queue.reactions.length : started;
  queue.reactions = queue.reactions.slice(0, place)
    .concat(tasks.filter(({ action }) => !isOverlay(action)), queue.reactions.slice(place));
  startOverlays(context, actor);
  return true;
}
