// Small questions about tasks and an actor's queue. Running them is queue.ts's job.

import type { Action } from "../format/action.ts";
import type { Scene } from "../format/scene.ts";
import { toTicks } from "../math/ticks.ts";
import type { LiveActor, Task } from "./state.ts";

export const REACTIVE = -1;

export function createTask(action: Action, index: number, since: number): Task {
  Object.freeze(action);
  return {
    action,
    index,
    since,
    announced: false,
    begun: false,
    elapsed: 0,
    ticks: 0,
    waited: 0,
    released: false,
  };
}

/** Saved and reactive alike. */
export function everyAction({ objects, rules = [] }: Scene): Action[] {
  return [...objects, ...rules].flatMap((owner) => "actions" in owner && owner.actions || []);
}

export function isDue(action: Action, tick: number): boolean {
  return !action.at || toTicks(action.at) <= tick;
}

/** The next saved action, if its time has come. */
export function dueAction({ source, queue }: LiveActor, tick: number): Action | undefined {
  const action = queue.next < queue.order.length ? source.actions?.[queue.order[queue.next]] : undefined;
  return action && isDue(action, tick) ? action : undefined;
}

/** Whether an action moves the body, and so ends a held pose or a looping gesture. */
export function needsBody({ type }: Action): boolean {
  return type !== "speak" && type !== "wait" && type !== "signal";
}

function hasBegun({ begun }: Task): boolean {
  return begun;
}

/** The task that the actor is carrying out, overlays aside. */
export function runningTask({ queue }: LiveActor): Task | null {
  return queue.reactions.find(hasBegun) ?? (queue.current?.begun ? queue.current : null);
}

/** Sets the running task aside. It begins again once the body admits it. */
export function interrupt(actor: LiveActor): void {
  const task = runningTask(actor);
  if (task) task.begun = false;
}

/** Every task that has left the saved queue or a rule and is not yet over. */
export function openTasks({ queue }: LiveActor): Task[] {
  return [...queue.reactions, ...queue.current ? [queue.current] : [], ...queue.overlays];
}

/** What an open task waits for from the reader or the page, if anything. */
export function awaited({ action, released, announced }: Task): { until: string; on?: string } | null {
  return announced && !released && "until" in action && action.until
    ? { until: action.until, on: action.on }
    : null;
}
