// What an actor shows each tick, whatever its actions are: its resting activity, its box and its aspects.

import { type Activity, loopActivity } from "../animation/activity.ts";
import type { Clip } from "../animation/clip.ts";
import { startActivity, TURN_TICKS } from "../animation/motion.ts";
import type { Features } from "../features/types.ts";
import { growBox, isEmptyBox } from "../math/box.ts";
import { inkBox } from "../rig/body.ts";
import type { SceneContext } from "./context.ts";
import type { LiveActor } from "./state.ts";

// Frozen, so that a checkpoint's copy of an actor still holds the very same activity.
const POINT: Activity = Object.freeze({ kind: "point" });

/** The scene's move of this name, if it has one. */
export function findMove({ features, scene: { moves } }: SceneContext, name?: string): Clip | undefined {
  return moves && name && Object.hasOwn(moves, name)
    ? features.moves.loaded?.moveClip(moves[name])
    : undefined;
}

/** What the body does while no action needs it. */
export function restingActivity(context: SceneContext, actor: LiveActor): Activity {
  if (actor.aim) return POINT;
  if (actor.posed) return actor.motion.activity;
  const { gesture } = actor.source;
  return loopActivity(gesture, findMove(context, gesture));
}

/** Whether the actor stands on its feet and in its own control. */
export function isStanding({ state }: LiveActor): boolean {
  return state === "idle" || state === "walking" || state === "gesturing";
}

export function relax(context: SceneContext, actor: LiveActor): void {
  const activity = restingActivity(context, actor);
  actor.state = "idle";
  if (actor.aim) actor.posed = false;
  if (actor.motion.activity !== activity) startActivity(actor.motion, activity);
}

/** Starts a turn, unless the actor already faces that way. A `direction` of 0 changes nothing. */
export function turn(actor: LiveActor, direction: number): void {
  if (direction * actor.facing >= 0) return;
  actor.facing = -actor.facing;
  actor.turning = TURN_TICKS;
}

export function measureActor(actor: LiveActor): void {
  if (isEmptyBox(inkBox(actor.motion.body, actor.figure, actor.box))) growBox(actor.box, actor.x, actor.y);
}

/** Call it whenever an actor's tasks or source may have changed. */
export function refreshAspects({ aspects }: Features, actor: LiveActor): void {
  for (let at = 0; at < aspects.length; at++) aspects[at].refresh?.(actor);
}
