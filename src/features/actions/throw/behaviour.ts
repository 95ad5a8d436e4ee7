// The swing of a throw. A small prop goes overarm, and a load is heaved from below.

import { mayReach, reachFor } from "../../../animation/reach.ts";
import type { LiveObject, LivePlaced } from "../../../engine/state.ts";
import { lerp, smoothstep } from "../../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../../math/ticks.ts";
import { cos, sin } from "../../../math/trig.ts";
import type { Vec } from "../../../math/vec.ts";
import { bonePoint } from "../../../rig/body.ts";
import { buildOf } from "../../../rig/build.ts";
import { ARMS } from "../../../rig/skeleton.ts";
import { GRAVITY } from "../../../world/physics/units.ts";
import { type Errand, errandBehaviour, goTo, type Progress, stageOf } from "../../aspects/holding/errand.ts";
import { flightTicks, fly } from "../../aspects/holding/flight.ts";
import { drop, handsFor } from "../../aspects/holding/grip.ts";
import { deliver } from "../../aspects/holding/handling.ts";
import { shoulderOf } from "../../aspects/holding/meeting.ts";
import { placeOn, placeOnFloor } from "../../aspects/holding/places.ts";
import type { ThrowAction } from "./action.ts";

/** The tick, the arm's swing from hanging down, how much of it is stretched, and the body's lean. */
type Key = [tick: number, swing: number, stretch: number, lean: number];

const OVERARM: Key[] = [[0, 1.1, 0.85, 0], [20, 3.7, 0.85, -0.32], [26, 3.8, 0.88, -0.38], [
  41,
  1.2,
  0.97,
  0.42,
]];
const HEAVE: Key[] = [[0, 0.9, 0.84, -0.1], [20, 0.45, 0.95, 0.42], [27, 0.4, 0.95, 0.46], [
  38,
  2.1,
  0.97,
  -0.2,
]];
/** The prop leaves the hand at this tick, and the arm comes back from this one. */
const RELEASE = 34;
const END = 46;
/** How far a throw with no aim goes. */
const USUAL_THROW = 1600;

function swing({ actor }: Errand, item: LivePlaced, tick: number): void {
  const hands = handsFor(item);
  const keys = hands.length > 1 ? HEAVE : OVERARM;
  const at = Math.min(keys.findLastIndex(([from]) => from <= tick), keys.length - 2);
  const fraction = smoothstep((tick - keys[at][0]) / (keys[at + 1][0] - keys[at][0]));
  const [, angle, stretch, lean] = keys[at].map((value, part) => lerp(value, keys[at + 1][part], fraction));
  const { x, y } = bonePoint(actor.motion.body, ARMS, 0, 0);
  const arm = buildOf(actor.figure).armLength * stretch;
  const hand = { x: x + actor.facing * arm * sin(angle), y: y + arm * cos(angle) };
  reachFor(actor.motion, hand, { hands, lean, ticks: 8, by: actor.id });
}

function aimOf({ context, actor }: Errand, item: LivePlaced, action: ThrowAction, target?: LiveObject): Vec {
  if (target) return target.type === "actor" ? shoulderOf(target) : placeOn(context, item, target, actor.x);
  const { x = actor.x + actor.facing * USUAL_THROW, y } = action;
  const floor = placeOnFloor(context, item, x, y ?? shoulderOf(actor).y);
  return { x, y: Math.min(y ?? Infinity, floor.y) };
}

function release({ context }: Errand, item: LivePlaced, to: Vec, target?: LiveObject): void {
  if (target?.type === "actor") return fly(context, item, { catcher: target.id }, to);
  if (!item.feature.traits.solid) return fly(context, item, { to, rests: !!target }, to);
  // The physics flies it, so that it knocks over whatever it meets.
  const seconds = flightTicks(item, to) / TICKS_PER_SECOND;
  drop(context, item, { x: (to.x - item.x) / seconds, y: (to.y - item.y) / seconds - GRAVITY * seconds / 2 });
}

function windUp(errand: Errand, item: LivePlaced, action: ThrowAction, target?: LiveObject): Progress {
  const { actor } = errand;
  const stage = stageOf(errand, "throw");
  const to = aimOf(errand, item, action, target);
  const result = goTo(errand, stage, stage.stand ??= { x: actor.x, facing: to.x - actor.x });
  if (result !== "done") return result;
  if (!mayReach(actor.motion, actor.id)) return;
  swing(errand, item, ++stage.beat);
  if (stage.beat < RELEASE) return;
  release(errand, item, to, target);
  return "done";
}

export const behaviour = errandBehaviour<ThrowAction>((errand, action) => {
  const { stage, isDone, item: id = "" } = errand.task.state;
  const thrown = isDone && errand.context.state.byId.get(id);
  if (thrown && stage && stage.beat < END) return swing(errand, thrown as LivePlaced, ++stage.beat);
  return deliver(errand, action, (item, target) => windUp(errand, item, action, target));
});
