// Two actors bringing their hands together, whatever their sizes: for a handshake, or to pass a prop.

import { hasReached, mayReach, reachFor, type Side } from "../../../animation/reach.ts";
import { seatedHips } from "../../../animation/seat.ts";
import { isStanding, turn } from "../../../engine/actor.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveActor, LivePlaced } from "../../../engine/state.ts";
import { runningTask } from "../../../engine/task.ts";
import { clamp } from "../../../math/scalar.ts";
import { toTicks } from "../../../math/ticks.ts";
import { add, between, distance, subtract, type Vec } from "../../../math/vec.ts";
import { buildOf } from "../../../rig/build.ts";
import { type Errand, type ErrandState, giveUp, goTo, type Progress, type Stage, stageOf } from "./errand.ts";
import { gripOffset, handsFor, take } from "./grip.ts";

/** Fractions of two arms: the distance between the shoulders, and how far the hands sag below them. */
const APART = 0.82;
const SAG = 0.34;
/** Any nearer, and two heads would touch. */
const NEAREST = 420;
/** How long an actor waits for the other to be free. */
const PATIENCE = toTicks(10);
/** How long a prop is in both hands before it changes hands. */
const SHARED_TICKS = 12;

/** Where the shoulders are while the actor stands or sits at ease. */
export function shoulderOf({ x, y, motion, figure }: LiveActor): Vec {
  const build = buildOf(figure);
  const hips = motion.seat ? seatedHips(motion.seat, motion, build) : build.hipHeight;
  return { x: motion.seat?.x ?? x, y: y - hips - build.shoulder };
}

function armOf({ figure }: LiveActor): number {
  return buildOf(figure).armLength;
}

/** Whether an actor is not on its way somewhere else, and so can turn and put out a hand for `caller`. */
export function isFree(actor: LiveActor, caller: string): boolean {
  const task = runningTask(actor);
  const isBound = task?.feature.walks && (task.state as ErrandState).stage?.partner !== caller;
  return isStanding(actor) && !actor.vx && !isBound && mayReach(actor.motion, caller);
}

/** Walks up to another actor, leaving `room` between their hands, until both stand face to face. */
export function walkUpTo(errand: Errand, stage: Stage, other: LiveActor, room = 0): Progress {
  const { actor } = errand;
  stage.partner = other.id;
  if (other.state === "ragdoll") return giveUp(errand, `"${other.id}" is lying down`);
  const theirs = shoulderOf(other);
  const rise = theirs.y - other.y - (shoulderOf(actor).y - actor.y);
  const span = APART * (armOf(actor) + armOf(other));
  // Someone seated is not leant over their own knees.
  const knees = other.motion.seat ? buildOf(other.figure).leg.upper + 180 : 0;
  const furthest = Math.max(NEAREST, knees, Math.sqrt(Math.max(0, span * span - rise * rise))) + room;
  const nearest = Math.min(furthest, Math.max(NEAREST + room, furthest * 0.8));
  const nearer = Math.sign(actor.x - theirs.x) || -actor.facing;
  const isTaken = (side: number): boolean =>
    errand.context.state.actors.some((third) =>
      third !== actor && third !== other && !third.vx && !isHidden(third) &&
      distance(third, { x: theirs.x + side * furthest, y: other.y }) < NEAREST * 0.75
    );
  const side = other.seat?.facing ??
    (!stage.hasArrived && isTaken(nearer) && !isTaken(-nearer) ? -nearer : nearer);
  const x = theirs.x + side * clamp((actor.x - theirs.x) * side, nearest, furthest);
  const result = goTo(errand, stage, {
    x,
    y: other.state === "airborne" ? undefined : other.y,
    facing: -side,
  });
  if (result !== "done") return result && giveUp(errand, `there is no way to "${other.id}"`);
  if (stage.waited > PATIENCE) return giveUp(errand, `"${other.id}" did not put out a hand`);
  if (!isFree(other, actor.id) || !mayReach(actor.motion, actor.id)) return;
  turn(other, side);
  if (!other.turning) return "done";
}

/** Midway between two actors, by the lengths of their arms. */
export function meetingPoint(actor: LiveActor, other: LiveActor): Vec {
  const [mine, theirs] = [armOf(actor), armOf(other)];
  const { x, y } = between(shoulderOf(actor), shoulderOf(other), mine / (mine + theirs || 1));
  return { x, y: y + SAG * Math.min(mine, theirs) };
}

/** One tick of an actor's part in a meeting. It says whether the hand is there. */
export function offerHand({ actor: { id } }: Errand, actor: LiveActor, goal: Vec, hands: Side[]): boolean {
  reachFor(actor.motion, goal, { hands, by: id });
  return hasReached(actor.motion, buildOf(actor.figure));
}

/** Passes a prop between the actor and another, whichever of them holds it. */
export function pass(errand: Errand, other: LiveActor, item: LivePlaced): Progress {
  const { context, actor } = errand;
  const stage = stageOf(errand, `pass ${other.id}`);
  const hands = handsFor(item);
  // Each holds its own side, unless there is only one handle.
  const half = item.placement.form.grip ? 0 : gripOffset(item, 1).x;
  const result = walkUpTo(errand, stage, other, 2 * half);
  if (result !== "done") return result;

  const [giver, taker] = actor.holding === item.id ? [actor, other] : [other, actor];
  const across = { x: half * giver.facing, y: 0 };
  const middle = meetingPoint(actor, other);
  const isOffered = offerHand(errand, giver, subtract(middle, across), hands);
  // The taker reaches once the prop is on its way.
  if (giver.motion.reach!.weights[hands[0]] < 0.5) return;
  const isTaken = offerHand(errand, taker, add(middle, across), hands);
  if (!isOffered || !isTaken || ++stage.beat < SHARED_TICKS) return;
  take(context, taker, item);
  return "done";
}
