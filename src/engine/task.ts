// Small questions about tasks and an actor's queue. Running them is queue.ts's job.

import type { Channel, Features } from "../features/types.ts";
import type { Action } from "../format/action.ts";
import type { Scene } from "../format/scene.ts";
import { toTicks } from "../math/ticks.ts";
import type { Behaviour, TickContext } from "./context.ts";
import type { ActionResult } from "./events.ts";
import type { LiveActor, Task } from "./state.ts";

export const REACTIVE = -1;

export const WHOLE_BODY: readonly Channel[] = ["legs", "arms", "head"];

/** Of an action that walks somewhere and then does something there. */
export const ERRAND = { channels: (): readonly Channel[] => WHOLE_BODY, walks: true, isErrand: true };

export function createTask({ actions }: Features, action: Action, index: number, since: number): Task {
  const feature = actions[action.type];
  return {
    action: Object.freeze(action),
    feature,
    channels: Object.freeze(feature.channels(action)),
    state: {},
    index,
    since,
    announced: false,
    begun: false,
    elapsed: 0,
    ticks: 0,
    waited: 0,
    released: false,
    result: null,
  };
}

export function isConcurrent({ feature, action, index }: Task): boolean {
  return !!feature.isConcurrent?.(action, index === REACTIVE);
}

/** A rule's line of speech. An actor says those one after another. */
export function isReactiveLine({ index, channels }: Task): boolean {
  return index === REACTIVE && channels.includes("voice");
}

/** The `step` of an action that ends by the clock, or by its `until`. */
export function whenTimeIsUp(
  _context: TickContext,
  _actor: LiveActor,
  _action: unknown,
  task: Task,
): ActionResult | void {
  const { action, released, elapsed, ticks } = task;
  if ("until" in action && action.until ? released : elapsed >= ticks) return "done";
}

/** The behaviour of an action that only takes time. */
export function timed<Kind>(secondsOf: (action: Kind) => number): Behaviour<Kind> {
  return {
    begin(_context, _actor, action, task) {
      task.ticks = toTicks(secondsOf(action));
    },
    step: whenTimeIsUp,
  };
}

/** Of the actors, the rules and the script. */
export function everyAction({ objects, rules = [], script = [] }: Scene): Action[] {
  return [...objects, ...rules].flatMap((owner) => "actions" in owner && owner.actions || []).concat(script);
}

export function isDue(action: Action, tick: number): boolean {
  return !action.at || toTicks(action.at) <= tick;
}

/** The next saved action, if its time has come. */
export function dueAction({ source, queue }: LiveActor, tick: number): Action | undefined {
  const action = queue.next < queue.order.length ? source.actions?.[queue.order[queue.next]] : undefined;
  return action && isDue(action, tick) ? action : undefined;
}

/** Whether a task moves the body, and so ends a held pose or a looping gesture. */
export function needsBody({ channels }: Task): boolean {
  return channels.length > (channels.includes("voice") ? 1 : 0);
}

export function takesLegs({ channels, announced }: Task): boolean {
  return announced && channels.includes("legs");
}

function hasBegun({ begun }: Task): boolean {
  return begun;
}

/** The task that the actor is carrying out, concurrent ones aside. */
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
  return [...queue.reactions, ...queue.current ? [queue.current] : [], ...queue.concurrent];
}

/** What an open task waits for from the reader or the page, if anything. */
export function awaited({ action, released, announced }: Task): { until: string; on?: string } | null {
  return announced && !released && "until" in action && action.until
    ? { until: action.until, on: action.on }
    : null;
}
