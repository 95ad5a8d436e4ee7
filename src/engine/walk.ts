// Covering ground along x: where a walk is bound, setting off, turning round and pulling up.

import { GAIT_SPEEDS } from "../animation/activity.ts";
import { startActivity } from "../animation/motion.ts";
import type { JumpAction, WalkAction } from "../format/action.ts";
import { approach, clamp } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { turn } from "./actor.ts";
import type { LiveActor } from "./state.ts";
import { dueAction } from "./task.ts";
import type { Behaviour, TickContext } from "./world.ts";

/** Ticks from standing to full speed, and back. */
const RAMP_TICKS = 12;
/** Units a second lost each tick by an actor whose walk was cut short. */
const SKID = 200;
/** How far from an actor's feet, and from a prop's side, a walk to it stops. */
const ACTOR_GAP = 480;
const PROP_GAP = 160;

export function walkSpeed(action: WalkAction): number {
  return action.speed || GAIT_SPEEDS[action.gait ?? "walk"];
}

/** Where the feet should end up, with `y` only where the action implies a level. Null if nowhere. */
export function goalOf(
  { state, page }: Pick<TickContext, "state" | "page">,
  from: Vec,
  action: WalkAction | JumpAction,
): { x: number; y?: number } | null {
  if (action.selector) {
    const box = page?.locate(action.selector);
    return box ? { x: (box.left + box.right) / 2, y: box.top } : null;
  }
  if (action.target === undefined) return { x: action.x ?? from.x, y: action.y };
  const target = state.byId.get(action.target);
  if (!target) return null;
  const { box, x, y } = target;
  if (target.type === "actor") return { x: clamp(from.x, x - ACTOR_GAP, x + ACTOR_GAP), y };
  if (target.type === "prop") {
    return { x: clamp(from.x, box.left - PROP_GAP, box.right + PROP_GAP), y: box.bottom };
  }
  return { x: (box.left + box.right) / 2, y: target.type === "area" ? box.bottom : box.top };
}

/** Moves one tick towards `goalX` and says whether the feet are there. With `passing` it does not slow down. */
export function stride(actor: LiveActor, goalX: number, speed: number, passing = false): boolean {
  const direction = Math.sign(goalX - actor.x);
  const left = Math.abs(goalX - actor.x);
  let pace = actor.vx * direction;
  if (pace < 0) {
    coast(actor);
    return false;
  }
  if (left > 1) {
    turn(actor, direction);
    if (actor.turning && !pace) return false;
    const gain = Math.max(speed, pace) / RAMP_TICKS;
    const stoppable = passing ? speed : Math.sqrt(2 * gain * TICKS_PER_SECOND * left);
    pace = Math.min(approach(pace, speed, gain), Math.max(stoppable, pace - SKID));
  }
  const arrived = left <= Math.max(1, pace / TICKS_PER_SECOND);
  actor.vx = arrived && !passing ? 0 : pace * direction;
  if (arrived) actor.x = goalX;
  else actor.x += actor.vx / TICKS_PER_SECOND;
  return arrived;
}

/** Skids one tick towards a stop. */
export function coast(actor: LiveActor): void {
  actor.vx = approach(actor.vx, 0, Math.max(SKID, Math.abs(actor.vx) / 8));
  actor.x += actor.vx / TICKS_PER_SECOND;
}

/** Whether the next action walks on the same way, so that there is no need to stop at `goalX`. */
export function walksOn(context: TickContext, actor: LiveActor, goalX: number): boolean {
  const next = actor.queue.current?.begun && dueAction(actor, context.state.tick);
  return !!next && next.type === "walk_to" && next.x !== undefined && (next.x - goalX) * actor.facing > 200;
}

export function startWalking(actor: LiveActor, { gait = "walk" }: WalkAction): void {
  const { activity } = actor.motion;
  actor.state = "walking";
  if (activity.kind !== "walk" || activity.gait !== gait || activity.onTheSpot) {
    startActivity(actor.motion, { kind: "walk", gait });
  }
}

export const flatWalk: Behaviour<WalkAction> = {
  begin(_context, actor, action) {
    startWalking(actor, action);
  },
  step(context, actor, action) {
    const goalX = action.target || action.selector ? goalOf(context, actor, action)?.x : action.x ?? actor.x;
    if (goalX === undefined) return "blocked";
    if (stride(actor, goalX, walkSpeed(action), walksOn(context, actor, goalX))) return "done";
  },
};
