// Finding the place to sit, getting there, and keeping the actor on its seat.

import { highestSeat, sitDown } from "../../../animation/seat.ts";
import type { TickContext } from "../../../engine/context.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveActor, LivePlaced } from "../../../engine/state.ts";
import { clamp, smoothstep } from "../../../math/scalar.ts";
import { distance, type Vec } from "../../../math/vec.ts";
import { buildOf } from "../../../rig/build.ts";
import {
  type Errand,
  errandBehaviour,
  find,
  goTo,
  stageOf,
  type Stand,
  warn,
} from "../../aspects/holding/errand.ts";
import { CLEARANCE, floorBelow, sizeOf, surfaceOf } from "../../aspects/holding/places.ts";
import type { Sitting } from "../../aspects/seat/aspect.ts";
import type { SitAction } from "./action.ts";

interface Plan {
  target?: string;
  stand: Stand;
  /** Where the hips go. */
  seat: Vec;
  /** Whether the actor can turn round on it, and whether its legs hang over an edge. */
  swivels: boolean;
  hangs?: boolean;
}

interface Seated extends Sitting {
  /** Where the seat's object was, and how far ahead of the hips the feet stand. */
  at?: Vec;
  ahead: number;
}

/** A seat that has moved further than this has gone from under its sitter. */
const SLIP = 40;
const NEAR_ENOUGH = 90;
/** A prop that is narrower than this is sat on in its middle. */
const ONE_SEAT = 600;

function onGround(actor: LiveActor): Plan {
  const { x, y, facing } = actor;
  const back = buildOf(actor.figure).legLength * 0.36;
  return { stand: { x, facing }, seat: { x: x - facing * back, y }, swivels: true };
}

/** The place on an object, or why there is none. */
function onObject({ context, actor }: Errand, object: LivePlaced): Plan | string {
  const { id, box, feature: { traits }, placement } = object;
  const sitter = context.state.actors.find(({ seat }) => seat?.target === id);
  if (object.mover || sitter && sizeOf(object).width < ONE_SEAT) return `"${id}" is taken`;
  const build = buildOf(actor.figure);
  const thigh = build.leg.upper;
  const y = surfaceOf(object);
  const isChair = !traits.solid && placement.form.surface !== undefined;
  const nearer = Math.sign(actor.x - object.x) || actor.facing;
  // A second sitter takes the other end.
  const facing = isChair ? Math.sign(object.turn ?? 1) || 1 : sitter ? -sitter.facing : nearer;
  const edge = facing > 0 ? box.right : box.left;
  const inset = clamp(thigh * 0.65, 0, (box.right - box.left) / 2);
  const seat = { x: isChair ? object.x : edge - facing * inset, y };
  const usual = traits.solid ? edge + facing * CLEARANCE : seat.x + facing * thigh * 0.95;
  // Whoever is almost there does not shuffle back.
  const x = clamp((actor.x - usual) * facing, 0, NEAR_ENOUGH) * facing + usual;
  const floor = floorBelow(context, x, y, true);
  const isOnTop = traits.solid && Math.abs(actor.y - y) < SLIP;
  if (!isOnTop && floor !== undefined && floor - y <= highestSeat(build)) {
    return { target: id, stand: { x, y: floor, facing }, seat, swivels: isChair };
  }
  if (!isOnTop && (!traits.solid || traits.movable)) return `"${id}" is too high`;
  const hangs = floor === undefined || floor - y > build.leg.lower;
  return { target: id, stand: { x: edge - facing * SLIP / 2, y, facing }, seat, swivels: false, hangs };
}

function stepSeated(this: Seated, { state }: TickContext, actor: LiveActor): void {
  const { seat, turn } = actor.motion;
  if (!seat) return void (actor.seat = null);
  const object = state.byId.get(this.target ?? "") as LivePlaced | undefined;
  const isGone = this.at && (!object || isHidden(object) || object.mover || distance(object, this.at) > SLIP);
  // The feet are no longer where they were left, as after an edit or a fall.
  const isMoved = actor.state === "airborne" || Math.abs(actor.x - seat.x) > this.ahead + SLIP;
  if (isMoved) actor.motion.seat = null;
  if (isGone) seat.isRising = true;
  if (isMoved || this.facing) return;
  actor.x = seat.x + turn * this.ahead * (1 - smoothstep(seat.progress));
  if (object && !isGone && seat.progress === 1) object.turn = turn;
}

function planFor(errand: Errand, target?: string): Plan {
  const object = target === undefined ? undefined : find(errand, target);
  const plan = object && (object.type === "actor" ? `"${target}" is no seat` : onObject(errand, object));
  if (typeof plan === "object") return plan;
  if (plan) warn(errand, `${plan}, so the ground will do`);
  return onGround(errand.actor);
}

export const behaviour = errandBehaviour<SitAction, { plan: Plan }>((errand, { target }) => {
  const { context: { state: { actors, byId } }, actor, task: { state } } = errand;
  const { seat } = actor.motion;
  if (seat) {
    seat.isRising ||= !state.isDone && actor.seat?.target !== target;
    return !seat.isRising && seat.progress === 1 ? "done" : undefined;
  }
  // Someone else may have sat down there in the meantime.
  const isStale = !state.stage ||
    actors.some(({ motion }) => motion.seat && distance(motion.seat, state.plan!.seat) < SLIP);
  if (isStale && (!state.stage || state.plan!.target)) state.plan = planFor(errand, target);
  const plan = state.plan!;
  const result = goTo(errand, stageOf(errand, `sit on ${plan.target}`), plan.stand);
  if (!result) return;
  if (result !== "done") {
    if (!plan.target) return result;
    warn(errand, `there is no way on to "${target}", so the ground will do`);
    return void (state.plan = onGround(actor));
  }
  const object = byId.get(plan.target ?? "");
  const seated: Seated = {
    step: stepSeated,
    target: plan.target,
    facing: plan.swivels ? undefined : actor.facing,
    at: object && { x: object.x, y: object.y },
    ahead: Math.abs(actor.x - plan.seat.x),
  };
  actor.seat = seated;
  state.isDone = true;
  sitDown(actor.motion, plan.seat, !!plan.hangs);
});
