// Runs one actor's actions: its saved queue in order, reactions ahead of that, and concurrent ones beside both.

import type { Action } from "../format/action.ts";
import { toTicks } from "../math/ticks.ts";
import { isStanding } from "./actor.ts";
import type { Behaviour, TickContext } from "./context.ts";
import type { ActionDetail, ActionResult } from "./events.ts";
import type { LiveActor, Task } from "./state.ts";
import {
  createTask,
  dueAction,
  interrupt,
  isConcurrent,
  isDue,
  isReactiveLine,
  needsBody,
  REACTIVE,
  runningTask,
} from "./task.ts";

/** How long an action waits for an element that is not in the page yet. */
const PAGE_PATIENCE = toTicks(2);
/** Starting and finishing go over an actor's open tasks, and this many cost a unit of the budget. */
const SEARCHED_A_UNIT = 250;

export function behaviourOf({ feature: { type, behaviour } }: Task): Behaviour {
  const loaded = typeof behaviour === "function" ? behaviour.loaded?.behaviour : behaviour;
  if (!loaded) throw new Error(`The behaviour of "${type}" has not been loaded.`);
  return loaded;
}

function canBegin(context: TickContext, actor: LiveActor, task: Task): boolean {
  if (context.features.aspects.some((aspect) => aspect.admits?.(actor, task) === false)) return false;
  return behaviourOf(task).canBegin?.(context, actor, task) ?? context.world?.admits(actor, task) ?? true;
}

function describe({ state }: TickContext, actor: LiveActor, { action, index }: Task): ActionDetail {
  return { actor: actor.id, tick: state.tick, action, reactive: index === REACTIVE };
}

/** Says whether it was there. The lists change in place, so a loop that may finish tasks goes over a copy. */
function remove(tasks: Task[], task: Task): boolean {
  const place = tasks.indexOf(task);
  if (place >= 0) tasks.splice(place, 1);
  return place >= 0;
}

/** Takes a task off the actor. One that never started goes quietly. */
export function finishTask(context: TickContext, actor: LiveActor, task: Task, result: ActionResult): void {
  const { queue } = actor;
  const wasConcurrent = remove(queue.concurrent, task);
  if (!wasConcurrent && task === runningTask(actor) && isStanding(actor)) {
    actor.state = "idle";
    if (result === "cancelled" && needsBody(task)) actor.posed = false;
  }
  task.result = result;
  if (queue.current === task) queue.current = null;
  else if (!wasConcurrent) remove(queue.reactions, task);
  if (!task.announced) return;
  behaviourOf(task).end?.(actor, task);
  context.report({ kind: "action_finished", detail: { ...describe(context, actor, task), result } });
  if (result !== "cancelled") context.raise("action_finished", actor, undefined, task.action);
}

export function hasStaleTarget({ state }: TickContext, action: Action): boolean {
  return "target" in action && action.target !== undefined && !state.byId.has(action.target);
}

/** Whether the element that a task names is there, is still waited for, or has been given up on. */
function findElement(context: TickContext, actor: LiveActor, task: Task): "found" | "waiting" | "missing" {
  const selector = "selector" in task.action && task.action.selector;
  if (!selector || !context.page || context.page.locate(selector)) return "found";
  if (task.waited++ < PAGE_PATIENCE) return "waiting";
  const cause = context.page.isHidden?.(selector) ? "only what is hidden" : "nothing in the page";
  const message = `${task.action.type} of "${actor.id}": ${cause} matches "${selector}".`;
  context.report({ kind: "warning", detail: { message, tick: context.state.tick } });
  return "missing";
}

/** Begins a task if it can begin, and says whether it is already over. */
function tryTask(context: TickContext, actor: LiveActor, task: Task, isBeside: boolean): boolean {
  const { action } = task;
  let result: ActionResult | void = "cancelled";
  if (!hasStaleTarget(context, action)) {
    if (!isBeside && !canBegin(context, actor, task)) return false;
    const element = findElement(context, actor, task);
    if (element === "waiting") return false;
    const isNew = !task.announced;
    if (isNew) {
      context.report({ kind: "action_started", detail: describe(context, actor, task) });
      for (const aspect of context.features.aspects) aspect.begin?.(actor, action);
    }
    if (!isBeside) {
      interrupt(actor);
      if (needsBody(task)) actor.posed = false;
    }
    task.announced = task.begun = true;
    if (isNew) context.waits.add(task);
    // Speech and waiting only scroll to their element, so they go on without it.
    if (element === "missing" && needsBody(task)) result = "blocked";
    else result = behaviourOf(task).begin(context, actor, action, task);
  }
  if (result) finishTask(context, actor, task, result);
  return !!result;
}

/** Begins the concurrent tasks whose time has come. */
export function startConcurrent(context: TickContext, actor: LiveActor): void {
  let speaking = false;
  for (const task of actor.queue.concurrent.slice()) {
    const isLine = isReactiveLine(task);
    const mayBegin = !task.begun && !(isLine && speaking) && isDue(task.action, context.state.tick);
    if (mayBegin) tryTask(context, actor, task, true);
    speaking ||= isLine && task.begun;
  }
}

function nextTask({ features, state }: TickContext, actor: LiveActor): Task | null {
  const { queue } = actor;
  const { reactions } = queue;
  for (let at = 0; at < reactions.length; at++) {
    if (isDue(reactions[at].action, state.tick)) return reactions[at];
  }
  const action = !queue.current && dueAction(actor, state.tick);
  if (action) {
    queue.current = createTask(features, action, queue.order[queue.next++], state.tick);
    queue.worked = true;
  }
  return queue.current;
}

function cancelOverdue(context: TickContext, actor: LiveActor, task: Task | null): void {
  const seconds = task?.action.cancel_at;
  if (seconds !== undefined && toTicks(seconds) <= context.state.tick) {
    finishTask(context, actor, task!, "cancelled");
  }
}

/** Cancels the saved actions whose `cancel_at` has come. */
export function cancelOverdueTasks(context: TickContext, actor: LiveActor): void {
  const { current, concurrent } = actor.queue;
  cancelOverdue(context, actor, current);
  if (!concurrent.length) return;
  for (const task of concurrent.slice()) cancelOverdue(context, actor, task);
}

/** Begins whatever is next, passing through the actions that end at once while the budget lasts. */
export function startTasks(context: TickContext, actor: LiveActor): void {
  const { queue } = actor;
  if (queue.concurrent.length) startConcurrent(context, actor);
  for (let task = nextTask(context, actor); task && !task.begun; task = nextTask(context, actor)) {
    if (!tryTask(context, actor, task, false)) {
      if (!task.begun || !isConcurrent(task)) break;
      queue.concurrent.push(task);
      queue.current = null;
    }
    context.budget.spend(
      1 + Math.floor((queue.reactions.length + queue.concurrent.length) / SEARCHED_A_UNIT),
    );
    if (context.budget.isSpent) break;
  }
  if (!queue.worked || queue.current || dueAction(actor, context.state.tick)) return;
  if (queue.concurrent.some((task) => task.index !== REACTIVE)) return;
  queue.worked = false;
  context.report({ kind: "queue_finished", detail: { actor: actor.id, tick: context.state.tick } });
  context.raise("queue_finished", actor);
}

function stepTask(context: TickContext, actor: LiveActor, task: Task): void {
  task.elapsed++;
  const { action } = task;
  const result = hasStaleTarget(context, action)
    ? "cancelled"
    : behaviourOf(task).step(context, actor, action, task);
  if (result) finishTask(context, actor, task, result);
}

export function stepTasks(context: TickContext, actor: LiveActor, running: Task | null): void {
  const { concurrent } = actor.queue;
  if (concurrent.length) {
    for (const task of concurrent.slice()) if (task.begun) stepTask(context, actor, task);
  }
  if (running) stepTask(context, actor, running);
}

/** The saved actions still to be done, the one under way first. */
export function comingActions({ source, queue }: LiveActor): { action: Action; index: number }[] {
  const places = [...queue.current ? [queue.current.index] : [], ...queue.order.slice(queue.next)];
  return places.map((index) => ({ action: source.actions![index], index }));
}
