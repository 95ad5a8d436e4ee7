// Covering ground along x: where a walk is bound, setting off, turning round and pulling up.

import { GAIT_SPEEDS } from "../animation/activity.ts";
import { startActivity } from "../animation/motion.ts";
import type { Aimed, Walk } from "../format/action.ts";
import { approach } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { turn } from "./actor.ts";
import type { Behaviour, Surroundings, TickContext } from "./context.ts";
import type { LiveActor } from "./state.ts";
import { dueAction } from "./task.ts";

/** Ticks from standing to full speed, and back. */
const RAMP_TICKS = 12;
/** Units a second lost each tick by an actor whose walk was cut short. */
const SKID = 200;

export function walkSpeed(action: Walk): number {
  return action.speed || GAIT_SPEEDS[action.gait ?? "walk"];
}

/** Where the feet should end up, with `y` only where the action implies a level. Null if nowhere. */
export function goalOf(
  { state, page }: Surroundings,
  from: Vec,
  action: Aimed,
): { x: number; y?: number } | null {
  if (action.selector) {
    const box = page?.standingPlace?.(action.selector) ?? page?.locate(action.selector);
    return box ? { x: (box.left + box.right) / 2, y: box.top } : null;
  }
  if (action.target === undefined) return { x: action.x ?? from.x, y: action.y };
  const target = state.byId.get(action.target);
  return target?.feature.approach(target, from) ?? null;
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
  const { current } = actor.queue;
  const next = current?.begun && !current.feature.isErrand && dueAction(actor, context.state.tick);
  const feature = next && context.features.actions[next.type];
  const x = feature && feature.walks && !feature.isErrand ? feature.destination!(next).x : undefined;
  return x !== undefined && (x - goalX) * actor.facing > 200;
}

export function startWalking(actor: LiveActor, { gait = "walk" }: Walk): void {
  const { activity } = actor.motion;
  actor.state = "walking";
  if (activity.kind !== "walk" || activity.gait !== gait || activity.onTheSpot) {
    startActivity(actor.motion, { kind: "walk", gait });
  }
}

const flatWalk: Behaviour<Walk> = {
  begin(_context, actor, action) {
    startWalking(actor, action);
  },
  step(context, actor, action) {
    const goalX = action.target || action.selector ? goalOf(context, actor, action)?.x : action.x ?? actor.x;
    if (goalX === undefined) return "blocked";
    if (stride(actor, goalX, walkSpeed(action), walksOn(context, actor, goalX))) return "done";
  },
};

/** A scene can come to need the world in the middle of a walk, so this is asked at every tick. */
export function walkOf({ policy, world }: TickContext): Behaviour<Walk> {
  return policy.walk ?? world?.walk ?? flatWalk;
}
