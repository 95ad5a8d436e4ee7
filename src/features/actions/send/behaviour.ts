// Plans a message's flight, and has actors toss and catch it.

import { reachFor } from "../../../animation/reach.ts";
import { isStanding, turn } from "../../../engine/actor.ts";
import type { Behaviour } from "../../../engine/context.ts";
import { isHidden, isShown, type Subject } from "../../../engine/stage.ts";
import type { LiveActor, LiveObject, RunState } from "../../../engine/state.ts";
import { whenTimeIsUp } from "../../../engine/task.ts";
import { clamp, lerp } from "../../../math/scalar.ts";
import { toTicks } from "../../../math/ticks.ts";
import { distance, type Vec } from "../../../math/vec.ts";
import { buildOf } from "../../../rig/build.ts";
import { LEAD_TICKS, subjectOf } from "../../staging/takes.ts";
import { readingSeconds } from "../speak/action.ts";
import type { SendAction } from "./action.ts";
import { drawMessage } from "./draw.ts";
import { type Flight, fractionAt, freeHand, LOST_AT, pointAt } from "./flight.ts";

/** Units a second. */
const SPEED = 1700;
/** Ticks. */
const WIND_UP = 30;
const SWING = 8;
const READY = 26;
const HOLD = 36;
/** Units between a message's way and whatever it passes over. */
const CLEARANCE = 150;
/** Units that the camera shows on each side of a message. */
const AROUND = 330;

/** A point in front of the shoulder, in lengths of the arm. */
function byShoulder(actor: LiveActor, direction: number, forward: number, up: number): Vec {
  const build = buildOf(actor.figure);
  const arm = build.armLength;
  return { x: actor.x + direction * forward * arm, y: actor.y - build.hipHeight - build.shoulder - up * arm };
}

/** Where a message leaves an object or reaches it, on the side that `direction` gives. */
function portOf(object: LiveObject, direction: number): Vec {
  if (object.type === "actor") return byShoulder(object, direction, 0.92, 0.1);
  const { left, top, right, bottom } = object.box;
  return { x: direction > 0 ? right : left, y: lerp(top, bottom, 0.3) };
}

function endsOf(
  { byId }: RunState,
  { from = "", to = from }: SendAction,
): [LiveObject, LiveObject] | undefined {
  const [sender, receiver] = [byId.get(from), byId.get(to)];
  return sender && receiver && !isHidden(sender) && !isHidden(receiver) ? [sender, receiver] : undefined;
}

function directionOf(sender: LiveObject, receiver: LiveObject): number {
  return Math.sign(receiver.x - sender.x) || (sender.type === "actor" ? sender.facing : 1);
}

/** It arches over whatever stands between. */
function planFlight(state: RunState, sender: LiveObject, receiver: LiveObject): Flight {
  const direction = directionOf(sender, receiver);
  const loop = sender === receiver ? direction : 0;
  const start = portOf(sender, direction);
  const end = portOf(receiver, loop || -direction);
  const length = distance(start, end);
  let lift = loop ? 420 : clamp(length * 0.2, 120, 380);
  let top = Math.min(subjectOf(sender).top, subjectOf(receiver).top);
  for (const object of state.objects) {
    const fraction = (object.x - start.x) / (end.x - start.x);
    if (!(fraction > 0.1 && fraction < 0.9) || !isShown(object) || !object.feature.traits.movable) continue;
    const box = subjectOf(object);
    const level = lerp(start.y, end.y, fraction);
    if (box.bottom < level) continue;
    lift = Math.max(lift, Math.min(650, (level - box.top + CLEARANCE) / (4 * fraction * (1 - fraction))));
    top = Math.min(top, box.top);
  }
  const leaves = sender.type === "actor" ? WIND_UP : SWING;
  return { start, end, lift, loop, top, leaves, arrives: leaves + toTicks(clamp(length / SPEED, 0.9, 4)) };
}

/** Turns an actor who is free to, and says whether it can use its arm. */
function attend(object: LiveObject, direction: number): object is LiveActor {
  if (object.type !== "actor" || !isStanding(object)) return false;
  if (object.state === "idle" && !object.posed) turn(object, direction);
  return true;
}

export const behaviour: Behaviour<SendAction, Flight> = {
  begin({ state }, _actor, action, task) {
    const ends = endsOf(state, action);
    if (!ends) return "blocked";
    const flight = task.state = planFlight(state, ...ends);
    const natural = flight.arrives + HOLD;
    task.elapsed = 0;
    task.ticks = action.seconds === undefined
      ? Math.max(natural, toTicks(readingSeconds(action.text ?? "")))
      : Math.max(2, toTicks(action.seconds));
    const haste = Math.min(1, task.ticks / natural);
    flight.leaves *= haste;
    flight.arrives *= haste;
  },

  step(context, actor, action, task) {
    const ends = endsOf(context.state, action);
    if (!ends) return "blocked";
    const [sender, receiver] = ends;
    const { elapsed } = task;
    const flight = task.state as Flight;
    const { leaves, arrives, loop } = flight;
    const direction = loop || directionOf(sender, receiver);
    if (elapsed <= leaves) flight.start = portOf(sender, direction);
    flight.end = portOf(receiver, loop || -direction);

    if (elapsed < leaves + SWING && attend(sender, direction)) {
      const isBack = elapsed < leaves - SWING;
      const hand = isBack ? byShoulder(sender, direction, -0.55, -0.6) : flight.start;
      reachFor(sender.motion, hand, { hands: [freeHand(sender)], ticks: 14, lean: isBack ? -0.1 : 0.16 });
    }
    const isExpected = action.variant !== "lost" && elapsed > leaves && elapsed < arrives + HOLD - SWING;
    if (isExpected && attend(receiver, loop || -direction) && elapsed > arrives - READY) {
      const hand = elapsed > arrives + 3 ? byShoulder(receiver, loop || -direction, 0.6, -0.3) : flight.end;
      reachFor(receiver.motion, hand, { hands: [freeHand(receiver)], ticks: 14 });
    }
    return whenTimeIsUp(context, actor, action, task);
  },

  // The message comes first, so that the camera follows it where the two do not fit in one shot.
  subjects(state, action, { state: flight, elapsed }): Subject[] | undefined {
    const ends = endsOf(state, action)?.map((object) => subjectOf(object));
    if (!ends) return undefined;
    const fraction = Math.min(
      fractionAt(flight as Flight, elapsed + LEAD_TICKS),
      action.variant === "lost" ? LOST_AT : 1,
    );
    const { x } = pointAt(flight as Flight, flight.loop ? 0.3 : fraction);
    const [first, second] = fraction < 0.5 ? ends : ends.reverse();
    return [{ ...first, id: "", left: x - AROUND, right: x + AROUND }, first, second];
  },

  draw: drawMessage,
};
