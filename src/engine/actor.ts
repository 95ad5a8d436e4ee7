// What an actor shows each tick, whatever its actions are: its resting activity, box, bubble and trail.

import { type Activity, loopActivity } from "../animation/activity.ts";
import { startActivity, TURN_TICKS } from "../animation/motion.ts";
import { growBox, isEmptyBox } from "../math/box.ts";
import { inkBox } from "../rig/body.ts";
import type { LiveActor, Task } from "./state.ts";

const TRAIL_POINTS = 200;
/** A trail gains a point when the feet have risen or dropped this far, or turned back. */
const TRAIL_RISE = 40;

// Frozen, so that a checkpoint's copy of an actor still holds the very same activity.
const POINT: Activity = Object.freeze({ kind: "point" });

/** What the body does while no action needs it. */
export function restingActivity(actor: LiveActor): Activity {
  if (actor.aim) return POINT;
  if (actor.posed) return actor.motion.activity;
  return loopActivity(actor.source.gesture);
}

/** Whether the actor stands on its feet and in its own control. */
export function isStanding({ state }: LiveActor): boolean {
  return state === "idle" || state === "walking" || state === "gesturing";
}

export function relax(actor: LiveActor): void {
  const activity = restingActivity(actor);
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

function isBubble(task: Task | null): boolean {
  return task?.action.type === "speak" && task.announced;
}

/** Shows the newest open bubble. `speech` stays the same object for as long as it shows the same thing. */
export function refreshSpeech(actor: LiveActor): void {
  const { current, overlays } = actor.queue;
  let newest = isBubble(current) ? current : null;
  for (let at = 0; at < overlays.length; at++) {
    if (isBubble(overlays[at]) && overlays[at].since >= (newest?.since ?? 0)) newest = overlays[at];
  }

  const action = newest?.action.type === "speak" ? newest.action : null;
  const text = action?.text ?? actor.source.say;
  const since = newest?.since ?? 0;
  const variant = action?.variant ?? "say";
  actor.talking = !!newest?.begun && variant !== "think" && newest.elapsed < newest.ticks;
  if (!text) actor.speech = null;
  else if (actor.speech?.text !== text || actor.speech.since !== since) {
    actor.speech = { text, variant, since, until: action?.until };
  }
}

/** Records the corners of the way from where the feet were a tick ago. The last leg ends at the live feet. */
export function extendTrail(actor: LiveActor): void {
  const { trail, x, y, from: { x: fromX, y: fromY } } = actor;
  if (x === fromX && y === fromY) return;
  const last = trail[trail.length - 1];
  const isCorner = !last || (fromX - last.x) * (x - fromX) < 0 || Math.abs(fromY - last.y) > TRAIL_RISE ||
    (y !== fromY && Math.abs(fromX - last.x) > 4 * TRAIL_RISE);
  if (isCorner) actor.trail = Object.freeze([...trail.slice(1 - TRAIL_POINTS), { x: fromX, y: fromY }]);
}
