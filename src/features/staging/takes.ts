// Notes what the camera of a scripted scene should show. It knows nothing of the picture's size: camera.ts fits
// as many of a take's subjects as there is room for.

import type { TickContext } from "../../engine/context.ts";
import { behaviourOf } from "../../engine/queue.ts";
import { currentSteps, mainScript } from "../../engine/scripts.ts";
import { isFollowed, isShown, type Subject, type Take } from "../../engine/stage.ts";
import type { LiveActor, LiveObject, Task } from "../../engine/state.ts";
import type { Action } from "../../format/action.ts";
import type { Fields } from "../../format/field.ts";
import type { Step } from "../../format/scene.ts";
import { growBox, isEmptyBox } from "../../math/box.ts";
import { clamp } from "../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import { hipHeight } from "../../rig/stature.ts";

export type Played = Pick<TickContext, "features" | "scene" | "state">;

/** How long the camera takes to go from one take to the next. */
export const MOVE_TICKS = 54;
/** Whatever moves is taken where it will be this much later, which makes up for that. */
export const LEAD_TICKS = MOVE_TICKS / 2;
const RETAKE_TICKS = 6;
const MOST_SUBJECTS = 24;
/** How many steps ahead to look for someone to show. */
const FORESIGHT = 8;
/** Units. */
const ELBOW_ROOM = 410;
const UNNOTICED = 12;
/** A subject that is higher above the ground than this is shown without it. */
export const NEAR_THE_GROUND = 1500;

/** Standing, with a hat. */
export function statureOf({ figure: { proportions, parts: { head } } }: LiveActor): number {
  return hipHeight(proportions) + proportions.torso_length + (isEmptyBox(head.box) ? 0 : -head.box.top);
}

/** An upright actor's box does not follow its gestures, so that the camera does not. */
export function subjectOf(object: LiveObject, x = object.x): Subject {
  const { id, y, box } = object;
  if (object.type !== "actor") return { id, ...box };
  const standing = { left: x - ELBOW_ROOM, top: y - statureOf(object), right: x + ELBOW_ROOM, bottom: y };
  return { id, isActor: true, ...object.state === "ragdoll" ? box : standing };
}

function isWorthShowing(object?: LiveObject): object is LiveObject {
  // What is held is in the shot with its holder.
  return !!object && isShown(object) && !("mover" in object && object.mover?.holder) &&
    object.box.right > object.box.left;
}

function actorSubjects({ features }: Played, actor: LiveActor, action: Action, last?: Take): Subject[] {
  const { wings, destination } = features.actions[action.type];
  const goal = destination?.(action).x;
  if (wings === "from") return [subjectOf(actor, goal ?? actor.source.x)];
  if (!isShown(actor)) return [];
  if (wings) return [last?.subjects.find(({ id }) => id === actor.id) ?? subjectOf(actor)];
  const ahead = actor.x + actor.vx * LEAD_TICKS / TICKS_PER_SECOND;
  if (goal === undefined) return [subjectOf(actor, ahead)];
  const x = clamp(ahead, Math.min(actor.x, goal), Math.max(actor.x, goal));
  return [subjectOf(actor, x), { ...subjectOf(actor, goal), id: "" }];
}

/** The ids of the objects that an action's fields name. */
export function referencedIds({ actions }: Played["features"], action: Action): string[] {
  return Object.entries(actions[action.type].fields as Fields)
    .flatMap(([key, { kind }]) => kind === "reference" && Reflect.get(action, key) || []);
}

/** Whoever does a step, and whatever it names. */
function stepSubjects(played: Played, action: Step, id: string | null | undefined, task?: Task): Subject[] {
  const { features, state } = played;
  const own = task && behaviourOf(task).subjects?.(state, action, task);
  if (own) return own;
  const actor = state.byId.get(id ?? action.actor ?? "");
  const named = referencedIds(features, action).map((id) => state.byId.get(id));
  return [
    ...actor?.type === "actor" ? actorSubjects(played, actor, action, state.stage.takes.at(-1)) : [],
    ...actor?.type !== "actor" && isWorthShowing(actor) ? [{ ...subjectOf(actor), isActor: true }] : [],
    ...named.filter(isWorthShowing).map((object) => subjectOf(object)),
  ];
}

/** Of the steps under way, else of the next that has any: a caption gives the camera time to get there. */
function scriptSubjects(played: Played): Subject[] {
  const { steps, order, next } = mainScript(played.state)!;
  const present = currentSteps(played.state).flatMap(({ actor, task }) =>
    stepSubjects(played, task.action, actor, task)
  );
  for (let at = next; !present.length && at < Math.min(order.length, next + FORESIGHT); at++) {
    present.push(...stepSubjects(played, steps[order[at]], steps[order[at]].actor));
  }
  return present;
}

/** After the step's own subjects come those of earlier steps, so that a conversation keeps one shot. */
export function takeNow(played: Played): Take {
  const { scene, state } = played;
  const subjects = scriptSubjects(played).slice(0, MOST_SUBJECTS);
  const ids = new Set(subjects.map(({ id }) => id));
  const add = (object?: LiveObject): void => {
    if (subjects.length >= MOST_SUBJECTS || !isWorthShowing(object) || ids.has(object.id)) return;
    ids.add(object.id);
    if (object.type !== "actor" || isFollowed(object)) subjects.push(subjectOf(object));
  };
  for (const { id } of state.stage.takes.at(-1)?.subjects ?? []) add(state.byId.get(id));
  const x = subjects[0]?.left ?? 0;
  const others = subjects.length < MOST_SUBJECTS ? state.objects.filter(({ id }) => !ids.has(id)) : [];
  // The cast comes before the furniture.
  const rank = ({ type, source }: LiveObject): number => Number(type !== "actor" && !source.label);
  others.sort((a, b) => rank(a) - rank(b) || Math.abs(a.x - x) - Math.abs(b.x - x)).forEach(add);
  for (const subject of scene.ground === false ? [] : subjects) {
    if (Math.abs(subject.bottom) < NEAR_THE_GROUND) growBox(subject, subject.left, 0);
  }
  return Object.freeze({ since: state.tick, subjects });
}

function isSameTake(a: Take, b: Take): boolean {
  return a.subjects.length === b.subjects.length && a.subjects.every((one, at) => {
    const { id, left, top, right } = b.subjects[at];
    return one.id === id &&
      Math.abs(one.left - left) + Math.abs(one.top - top) + Math.abs(one.right - right) < UNNOTICED;
  });
}

/** Runs at the end of each tick. */
export function recordTake(played: Played): void {
  const { stage: { takes }, tick } = played.state;
  if (takes.length && tick % RETAKE_TICKS) return;
  const take = takeNow(played);
  // With nothing left to show, the camera stays.
  if (!takes.length || take.subjects.length && !isSameTake(take, takes.at(-1)!)) takes.push(take);
  while (takes.length > 1 && takes[1].since + MOVE_TICKS < tick) takes.shift();
}
