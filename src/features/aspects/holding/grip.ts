// A prop in a hand: where it is gripped, how it follows the hand, and how it falls when the hand lets go.

import { carry } from "../../../animation/carry.ts";
import { stepMotion } from "../../../animation/motion.ts";
import { BACK, FRONT, handOf, type Side } from "../../../animation/reach.ts";
import { measureActor } from "../../../engine/actor.ts";
import type { TickContext } from "../../../engine/context.ts";
import { placedBox, type Spot } from "../../../engine/placement.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveActor, LivePlaced, Mover } from "../../../engine/state.ts";
import { approach, clamp, lerp, smoothstep, wrapAngle } from "../../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../../math/ticks.ts";
import { add, rotate, subtract, times, type Vec } from "../../../math/vec.ts";
import { copyBody } from "../../../rig/body.ts";
import { buildOf } from "../../../rig/build.ts";
import { worldOf } from "../../../world/footing.ts";
import { GRAVITY } from "../../../world/physics/units.ts";
import { floorBelow, sizeOf, thingsOn } from "./places.ts";

/** Anything with a longer side takes both hands, unless it has a handle. */
const ONE_HANDED = 280;
/** How far inside a load's near side and above its bottom the hands go, at most. */
const HUG = { x: 70, y: 110 };
const SETTLING_TICKS = 14;
/** Units a tick at which a prop closes in on a hand that it was far from. */
const SETTLING_SPEED = 25;
/** Radians that a held prop trails by, for each unit a tick of the hand's speed. */
const SWAY = 0.012;
/** What an actor starts with is in a hand that has had this long to rise. */
const OPENING_TICKS = 40;
/** Units a second. A prop that lands faster bounces. */
const SOFT_LANDING = 900;
/** A prop that has fallen this long is out of the scene. */
const LONGEST_FALL = 4 * TICKS_PER_SECOND;

interface Grip extends Mover {
  holder: string;
  /** 1 if the prop faces as its holder does, −1 if it was taken from the other side. */
  side: number;
  /** How far it was from its place in the hand when it was taken, and how much of that is left. */
  lag: Vec;
  left: number;
  ticks: number;
  /** Where the hand was a tick ago, from the feet. */
  handX: number;
}

interface Fall extends Mover {
  /** Units a second. */
  velocity: Vec;
  spin: number;
  ticks: number;
}

/** The hands that hold a prop. It follows the first. */
export function handsFor(item: LivePlaced): Side[] {
  const { width, height } = sizeOf(item);
  return item.placement.form.grip || Math.max(width, height) <= ONE_HANDED ? [FRONT] : [BACK, FRONT];
}

/** From the hand to the centre of an upright prop, for a holder that faces `facing`. */
export function gripOffset(item: LivePlaced, facing: number): Vec {
  const { width, height } = sizeOf(item);
  const { grip } = item.placement.form;
  if (grip) return { x: -grip.x * width * (item.turn ?? 1), y: -grip.y * height };
  if (handsFor(item).length === 1) return { x: facing * width * 0.36, y: -height * 0.18 };
  return {
    x: facing * Math.max(width / 2 - HUG.x, width * 0.2),
    y: -Math.max(height / 2 - HUG.y, height * 0.2),
  };
}

/** Where a hand takes hold of a prop as it lies. */
export function gripPoint(item: LivePlaced, facing: number): Vec {
  const offset = gripOffset(item, facing);
  if (!item.angle) return subtract(item, offset);
  // A prop that has tumbled is taken by the same fraction of its outline, on the side that is nearest now.
  const quarters = Math.round(item.angle / (Math.PI / 2));
  const { width, height } = sizeOf(item);
  const ratio = quarters % 2 ? height / (width || 1) : 1;
  const inside = { x: offset.x * ratio, y: offset.y / (ratio || 1) };
  return subtract(
    item,
    rotate(inside, item.placement.form.isRound ? 0 : item.angle - quarters * Math.PI / 2),
  );
}

export function moveItem(item: LivePlaced, { x, y, angle }: Spot): void {
  item.previous = { x: item.x, y: item.y, angle: item.angle };
  Object.assign(item, { x, y, angle });
  Object.assign(item.box, placedBox(item.placement, item));
}

/** Gives a prop to another mover, or to none. The physics has a solid one only while it has none. */
export function handTo(context: TickContext, item: LivePlaced, mover?: Mover): void {
  const former = item.mover;
  const holder = context.state.byId.get(former?.holder ?? "");
  if (holder?.type === "actor" && holder.holding === item.id) holder.holding = null;
  item.mover = mover;
  if (item.feature.traits.solid && !former !== !mover) context.world?.sync();
}

/** It stays where it is from the next tick on. */
export function leave(context: TickContext, item: LivePlaced): void {
  if (item.feature.traits.solid) return handTo(context, item);
  // One more tick, so that it is not drawn for ever between its last two places.
  handTo(context, item, {
    step(context, item) {
      moveItem(item, item);
      handTo(context, item);
    },
  });
}

function stepFall(this: Fall, context: TickContext, item: LivePlaced): void {
  const { velocity } = this;
  const half = sizeOf(item).height / 2;
  velocity.y += GRAVITY / TICKS_PER_SECOND;
  const { x, y } = add(item, times(velocity, 1 / TICKS_PER_SECOND));
  const rest = (floorBelow(context, x, item.y) ?? Infinity) - half;
  const angle = this.spin ? item.angle + this.spin : approach(wrapAngle(item.angle), 0, 0.12);
  moveItem(item, { x, y: y < rest ? y : Math.max(rest, item.y - SETTLING_SPEED), angle });
  if (++this.ticks > LONGEST_FALL) return leave(context, item);
  if (y < rest) return;
  this.spin = 0;
  this.velocity = { x: velocity.x * 0.4, y: velocity.y > SOFT_LANDING ? -velocity.y * 0.28 : 0 };
  if (!this.velocity.y && !angle && item.y === rest) leave(context, item);
}

/** Lets a prop fall. `velocity` is in units a second. */
export function drop(context: TickContext, item: LivePlaced, velocity: Vec): void {
  const spin = clamp(velocity.x / 400, -4, 4);
  if (!item.feature.traits.solid) {
    const fall: Fall = { step: stepFall, velocity, spin: spin / TICKS_PER_SECOND, ticks: 0 };
    return handTo(context, item, fall);
  }
  handTo(context, item);
  worldOf(context).startPhysics()?.launch(item.id, velocity, spin);
}

function placeInHand(item: LivePlaced, actor: LiveActor, angle: number): Vec {
  const hand = handOf(actor.motion, buildOf(actor.figure), handsFor(item)[0]);
  return add(hand, rotate(gripOffset(item, actor.motion.turn), angle));
}

function stepGrip(this: Grip, context: TickContext, item: LivePlaced): void {
  const actor = context.state.byId.get(this.holder);
  if (actor?.type !== "actor") return drop(context, item, { x: 0, y: 0 });
  if (actor.state === "ragdoll" || actor.state === "recovering") {
    return drop(context, item, { x: clamp(actor.vx, -1500, 1500) * 0.6 + actor.facing * 350, y: -700 });
  }
  const hands = handsFor(item);
  this.isHidden = isHidden(actor);
  if (item.source.visible !== false) carry(actor.motion, hands.length);
  const { x } = handOf(actor.motion, buildOf(actor.figure), hands[0]);
  const sway = clamp((this.handX - (x - actor.x)) * SWAY, -0.5, 0.5) / (hands.length * hands.length);
  this.handX = x - actor.x;
  this.left = approach(this.left, 0, 1 / this.ticks);
  // What has a handle comes round to point away from its holder.
  if (item.placement.form.grip) this.side = approach(this.side, 1, 2 / SETTLING_TICKS);
  const from = wrapAngle(item.angle);
  const angle = approach(from, lerp(from, sway, 0.25), 0.12 / hands.length);
  item.turn = this.side * actor.motion.turn;
  moveItem(item, { ...add(placeInHand(item, actor, angle), times(this.lag, smoothstep(this.left))), angle });
}

/** Puts a prop in an actor's hand, from wherever it is. What the actor held before is tossed aside. */
export function take(context: TickContext, actor: LiveActor, item: LivePlaced): void {
  const former = context.state.byId.get(actor.holding ?? "") as LivePlaced | undefined;
  if (former && former !== item) drop(context, former, { x: -actor.facing * 900, y: -900 });
  for (const thing of item.mover ? [] : thingsOn(context, item)) drop(context, thing, { x: 0, y: 0 });
  const lag = subtract(item, placeInHand(item, actor, item.angle));
  const grip: Grip = {
    step: stepGrip,
    holder: actor.id,
    side: (item.turn ?? 1) * actor.facing < 0 ? -1 : 1,
    lag,
    left: 1,
    ticks: Math.max(SETTLING_TICKS, (Math.abs(lag.x) + Math.abs(lag.y)) / SETTLING_SPEED),
    handX: handOf(actor.motion, buildOf(actor.figure), handsFor(item)[0]).x - actor.x,
  };
  handTo(context, item, grip);
  actor.holding = item.id;
}

/** Brings an actor's hands into line with its own `holding`, at the start or after an edit. */
export function takeOwn(context: TickContext, actor: LiveActor): void {
  const { byId, tick } = context.state;
  const former = actor.holding === actor.sourceHolding && byId.get(actor.holding!);
  if (former) drop(context, former as LivePlaced, { x: 0, y: 0 });
  const item = byId.get((actor.sourceHolding = actor.source.holding) ?? "");
  // Of two who start with one prop, the first has it.
  if (item?.type !== "prop" || !tick && item.mover) return;
  item.turn = actor.facing;
  Object.assign(item, placeInHand(item, actor, item.angle = 0));
  take(context, actor, item);
  item.mover!.step(context, item);
  // The first picture already shows it held.
  for (let count = 0; !tick && count < OPENING_TICKS; count++) {
    stepMotion(actor.motion, actor.figure, actor);
    item.mover!.step(context, item);
  }
  if (tick) return;
  copyBody(actor.motion.body, actor.previous);
  measureActor(actor);
}
