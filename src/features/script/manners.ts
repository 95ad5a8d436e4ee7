// What actors in a script do unasked: face whoever they talk to, look at the speaker, and keep out of each other.

import { turn } from "../../engine/actor.ts";
import type { TickContext } from "../../engine/context.ts";
import { isHidden } from "../../engine/stage.ts";
import type { LiveActor, LiveObject, OpenStep, RunState, ScriptRun } from "../../engine/state.ts";
import { needsBody, openTasks } from "../../engine/task.ts";
import { goalOf } from "../../engine/walk.ts";
import type { Action } from "../../format/action.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { bonePoint, HEAD_RISE } from "../../rig/body.ts";
import { HEAD } from "../../rig/skeleton.ts";
import { FIGURE_HEIGHT } from "../../rig/stature.ts";
import type { ActionFeature } from "../types.ts";

/** Between the feet of two who stand together, and the least that does not look like one inside the other. */
const ARMS_LENGTH = 480;
const TOO_CLOSE = 400;
/** Actors or steps that can be gone over for a unit of the budget. */
const SEARCHED_A_UNIT = 8;

function presentObject({ byId }: RunState, id?: string | null): LiveObject | undefined {
  const object = byId.get(id ?? "");
  return object && !isHidden(object) ? object : undefined;
}

/** Where an actor will stand when the walk that it has been given is over. */
function restingSpot(context: TickContext, actor: LiveActor): Vec {
  const walk = openTasks(actor).find(({ feature }) => feature.walks);
  const goal = walk && goalOf(context, actor, walk.feature.destination!(walk.action));
  return { x: goal?.x ?? actor.x, y: goal?.y ?? actor.y };
}

/** The first of those that cost least. */
function least<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  return items.reduce((best, item) => costOf(item) < costOf(best) ? item : best, items[0]);
}

/** `row` is in ascending order. */
function isFree(row: Float64Array, x: number): boolean {
  let first = 0;
  for (let end = row.length; first < end;) {
    const middle = (first + end) >> 1;
    if (x - row[middle] >= TOO_CLOSE) first = middle + 1;
    else end = middle;
  }
  return first === row.length || row[first] - x >= TOO_CLOSE;
}

/** The action, sent to the nearest free spot if someone else stands at its destination or is going there. */
export function keepApart(context: TickContext, actor: LiveActor, action: Action): Action {
  const { destination, redirect } = context.features.actions[action.type];
  const aim = redirect && destination!(action);
  const goal = aim && !aim.selector && goalOf(context, actor, aim);
  if (!goal) return action;
  context.budget.spend(Math.floor(context.state.actors.length / SEARCHED_A_UNIT));
  const taken = context.state.actors.filter((other) => other !== actor && !isHidden(other)).map((other) =>
    restingSpot(context, other)
  )
    .filter(({ y }) => Math.abs(y - (goal.y ?? actor.y)) < FIGURE_HEIGHT / 2);
  if (taken.every(({ x }) => Math.abs(x - goal.x) >= TOO_CLOSE)) return action;
  const row = Float64Array.from(taken, ({ x }) => x).sort();
  // A spot on the walker's own side is better than a slightly nearer one beyond.
  const cost = (x: number): number => Math.abs(x - goal.x) + Math.abs(x - actor.x) / 2;
  const x = least(
    taken.flatMap((spot) => [spot.x - ARMS_LENGTH, spot.x + ARMS_LENGTH]).filter((x) => isFree(row, x)),
    cost,
  )!;
  return redirect(action, { ...goal, x });
}

/** Whoever is named, else whoever spoke last, else whoever speaks next, else the nearest. */
function addressee(
  { features, state, budget }: TickContext,
  script: ScriptRun,
  speaker: LiveObject,
  to?: string,
): LiveObject | undefined {
  const isOther = (id?: string): boolean => id !== speaker.id && !!presentObject(state, id);
  const nextSpeaker = (): string | undefined => {
    budget.spend(Math.floor((script.order.length - script.next + state.actors.length) / SEARCHED_A_UNIT));
    return script.order.slice(script.next).map((index) => script.steps[index])
      .find(({ type, actor }) => features.actions[type].speech && isOther(actor))?.actor;
  };
  return state.byId.get(to ?? "") ??
    presentObject(state, isOther(script.lastSpeaker) ? script.lastSpeaker : nextSpeaker()) ??
    least(state.actors.filter(({ id }) => isOther(id)), (other) => distance(other, speaker));
}

/** An actor whose body is busy, or holds a pose, stays as it is. */
function turnIfFree(actor: LiveObject, towards: Vec): void {
  if (actor.type !== "actor" || actor.state !== "idle" || actor.posed || openTasks(actor).some(needsBody)) {
    return;
  }
  turn(actor, towards.x - actor.x);
}

function headOf(object: LiveObject): Vec {
  return object.type === "actor"
    ? bonePoint(object.motion.body, HEAD, 0, -HEAD_RISE)
    : { x: object.x, y: object.box.top };
}

/**
 * Runs as each tick opens, and says whether the script has a speaker or has just lost one.
 * Nobody turns to someone who only thinks.
 */
export function attendToSpeaker(context: TickContext, script: ScriptRun): boolean {
  const { state } = context;
  const lineOf = ({ task }: OpenStep): ReturnType<NonNullable<ActionFeature["speech"]>> | undefined =>
    task && !task.result ? task.feature.speech?.(task.action) : undefined;
  const step = script.open.findLast((each) => lineOf(each) && lineOf(each)!.variant !== "think");
  const speaker = presentObject(state, step && (step.actor ?? script.steps[step.index].actor));
  if (!speaker && !script.speaker) return false;

  if (script.speaker !== speaker?.id) script.lastSpeaker = script.speaker ?? script.lastSpeaker;
  script.speaker = speaker?.id;
  const other = speaker && step!.task!.since === state.tick &&
    addressee(context, script, speaker, lineOf(step!)!.to);
  if (speaker && other) {
    turnIfFree(speaker, other);
    turnIfFree(other, speaker);
  }
  return true;
}

export function lookAtSpeaker(state: RunState, script: ScriptRun): void {
  const speaker = presentObject(state, script.speaker);
  const head = speaker ? headOf(speaker) : null;
  for (const actor of state.actors) actor.lookAt = actor === speaker ? null : head;
}
