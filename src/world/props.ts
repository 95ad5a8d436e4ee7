// Where actors and loose props meet: bumpers, weight, kicks and blows, and reading the props back.

import { clipOf } from "../animation/clip.ts";
import { startActivity } from "../animation/motion.ts";
import { isHidden } from "../engine/stage.ts";
import type { LiveActor } from "../engine/state.ts";
import { runningTask } from "../engine/task.ts";
import { boxHolds } from "../math/box.ts";
import { type BoxTree, buildBoxTree, visitTouching } from "../math/box-tree.ts";
import { approach, clamp, hypot } from "../math/scalar.ts";
import { times } from "../math/vec.ts";
import { bonePoint } from "../rig/body.ts";
import { TORSO } from "../rig/skeleton.ts";
import { columnAround, floorIn, HALF_WIDTH, heightOf, wallIn } from "./footholds.ts";
import type { PhysicalWorld } from "./footing.ts";
import { UNNOTICED_MASS } from "./on-foot.ts";
import type { Touch } from "./physics/contacts.ts";
import type { Physics } from "./physics/physics.ts";
import { placeSolid } from "./solids.ts";
import { STEP } from "./surface.ts";
import { collapse } from "./tumbling.ts";

/** An actor has a bumper only while a loose prop is this near: further than one flies in a tick. */
const NEAR = 450;
/** How much further off than usual a prop is while it is pushed, and the units a tick by which it gets there. */
const PUSHING_REACH = 140;
const REACHING_RATE = 8;
/** How long a walker takes to slow down for a load, and to put its hands out. */
const BRAKING_SECONDS = 0.17;
const REACHING_SECONDS = 0.32;
/** Units a second behind a prop. */
export const PUSHING_SPEED = 550;
/** Kilograms. */
const BODY_MASS = 55;
/** A kick gives this many units a second, less to what weighs more than this many kilograms. */
const KICK_SPEED = 3200;
const KICKED_MASS = 6;
/** A ragdoll that flies this fast, in units a second, bowls over whoever it meets. */
const BOWLING_SPEED = 1500;

function kick(world: PhysicalWorld, physics: Physics, actor: LiveActor): void {
  const { x, y, facing, motion: { activity, age, body }, figure: { proportions } } = actor;
  const footing = world.footingOf(actor);
  const leg = proportions.upper_leg_length + proportions.lower_leg_length;
  const reachOf = (shin: number): number =>
    (bonePoint(body, shin, 0, proportions.lower_leg_length).x - x) * facing;
  const wasOut = footing.isFootOut;
  // The foot is watched, not the clock, since a kick can be stretched or looped. The first ticks are a blend.
  const strikesAt = activity.kind === "gesture" && clipOf(activity).strikesAt;
  footing.isFootOut = !!strikesAt && age > 10 && Math.max(reachOf(7), reachOf(9)) > leg * strikesAt;
  if (wasOut || !footing.isFootOut) return;

  const toe = x + facing * (leg + 40);
  const swing = { left: Math.min(x, toe), top: y - leg * 0.7, right: Math.max(x, toe), bottom: y - 10 };
  world.solids.visitLoose(swing, ({ object, plan }) => {
    if (object.id === footing.support || (object.x - x) * facing < 0) return;
    const speed = KICK_SPEED * Math.min(1, KICKED_MASS / plan.mass);
    physics.launch(object.id, { x: facing * speed * 0.85, y: -speed * 0.53 }, facing * speed / 900);
    world.context.raise("collided", actor, object);
  });
}

/** How far ahead a walker gets ready to push. Hands that are still on their way out would swat the load. */
function lookAhead({ vx }: LiveActor): number {
  const speed = Math.abs(vx);
  return HALF_WIDTH + PUSHING_REACH +
    Math.max(speed * BRAKING_SECONDS, Math.min(speed, PUSHING_SPEED) * REACHING_SECONDS);
}

function isWading(world: PhysicalWorld, actor: LiveActor): boolean {
  return !!runningTask(actor)?.feature.walks && !!world.footingOf(actor).journey?.wades;
}

/** Whether a walker bound for `toX` is about to meet a prop that it will have to push. */
export function nearsLoad(world: PhysicalWorld, actor: LiveActor, toX: number): boolean {
  const { x, y } = actor;
  const ahead = lookAhead(actor);
  const walker = world.walkerOf(actor);
  if (walker.climbsProps || isWading(world, actor) || !world.solids.loose.length) return false;
  if (Math.abs(toX - x) + HALF_WIDTH < ahead) return false;
  const column = columnAround(walker, x + Math.sign(toX - x) * ahead, y);
  const level = floorIn(walker, column, y)?.top ?? y;
  const load = wallIn({ ...walker, climbsProps: true }, column, level);
  const solid = load?.solid;
  return !!solid?.isLight && solid.plan.form === "block" && solid.plan.mass > UNNOTICED_MASS &&
    load!.bottom > level - STEP && solid.object.id !== world.footingOf(actor).support;
}

/** Has a walker lean into whatever is ahead of it, as high up as it can reach. */
export function leanOnProps({ solids }: PhysicalWorld, actor: LiveActor): void {
  const { x, y, facing, motion } = actor;
  const shoulders = heightOf(actor.figure) * 0.7;
  const edge = x + facing * (lookAhead(actor) + HALF_WIDTH / 2);
  const side = { left: Math.min(x, edge), top: y - shoulders, right: Math.max(x, edge), bottom: y - STEP };
  let top = y - STEP;
  solids.visitLoose(side, ({ box }) => top = Math.min(top, box.top));
  const hands = { x: HALF_WIDTH + PUSHING_REACH - 15, y: Math.max(-shoulders, top - y + 20) };
  actor.state = "walking";
  if (motion.activity.kind === "push" && Math.abs(motion.activity.hands.y - hands.y) < STEP / 2) return;
  startActivity(motion, { kind: "push", hands });
}

/** Before a tick of physics: lets an upright actor push, block, weigh on and kick the props around it. */
export function meetProps(world: PhysicalWorld, physics: Physics, actor: LiveActor): void {
  const { x, y, id } = actor;
  const footing = world.footingOf(actor);
  const { height, climbsProps } = world.walkerOf(actor);
  let isNear = false;
  const around = { left: x - NEAR, top: y - height - NEAR, right: x + NEAR, bottom: y + NEAR };
  world.solids.visitLoose(around, () => isNear = true);
  if (!isNear || isHidden(actor)) {
    footing.reach = 0;
    return physics.dropBumper(id);
  }

  const yields = climbsProps || isWading(world, actor) || actor.state === "airborne";
  const isPushing = actor.state === "walking" && footing.journey?.pushing;
  footing.reach = approach(footing.reach, isPushing ? actor.facing * PUSHING_REACH : 0, REACHING_RATE);
  physics.driveBumper(id, { x: x + footing.reach, y }, { halfWidth: HALF_WIDTH, knee: STEP, height }, yields);
  const mass = world.solids.byId.get(footing.support ?? "")?.plan.mass;
  // A force has no inertia, so a whole body's weight would fire a light plank off like a shot.
  if (mass) physics.press(footing.support!, actor, Math.min(BODY_MASS, 2 * mass), x !== footing.x);
  kick(world, physics, actor);
}

/** After a tick of physics: moves each loose prop to where its body is. */
export function followProps(world: PhysicalWorld, physics: Physics): void {
  for (const solid of world.solids.loose) {
    const prop = solid.object;
    const { previous } = prop;
    const hadMoved = prop.x !== previous.x || prop.y !== previous.y || prop.angle !== previous.angle;
    if (!hadMoved && !physics.isAwake(prop.id)) continue;
    previous.x = prop.x;
    previous.y = prop.y;
    previous.angle = prop.angle;
    physics.readSpot(prop.id, prop);
    placeSolid(solid, prop);
    Object.assign(prop.box, solid.box);
    world.solids.noteMoved();
    if (prop.box.top > world.abyss) physics.lull(prop.id);
  }
}

/** Tells the rules of each contact that began, and fells whoever was hit hard. */
export function feelTouches(world: PhysicalWorld, touches: readonly Touch[]): void {
  const { state, raise, policy } = world.context;
  for (const { first, second, blow } of touches) {
    const [a, b] = [state.byId.get(first), state.byId.get(second)];
    // The core reports two actors, ragdolls or not. Things that start out touching have not collided.
    if (!a || !b || a.type === "actor" && b.type === "actor" || state.tick <= 1) continue;
    if (!a.feature.traits.movable || b.type === "actor") raise("collided", b, a);
    else raise("collided", a, b);
    if (!blow || a.type !== "actor" || a.state === "ragdoll") continue;
    const { mass } = world.solids.byId.get(second)!.plan;
    const shove = { x: blow.x * clamp(mass / 20, 0.3, 0.5), y: -200 };
    collapse(world, a, shove, { spin: clamp(blow.x / 600, -4, 4), getsUp: policy.getsUp });
  }
}

/** A ragdoll in full flight takes upright actors with it. */
export function bowlOver(world: PhysicalWorld): void {
  const { state: { actors }, policy } = world.context;
  let upright: BoxTree<LiveActor> | undefined;
  for (const flyer of actors) {
    if (flyer.state !== "ragdoll" || hypot(flyer.vx, flyer.vy) < BOWLING_SPEED) continue;
    upright ??= buildBoxTree(actors.filter((actor) => actor.state !== "ragdoll" && !isHidden(actor)));
    const hips = bonePoint(flyer.motion.body, TORSO, 0, 0);
    visitTouching(upright, flyer.box, (actor) => {
      const isClosing = (actor.x - hips.x) * flyer.vx + (actor.y - STEP - hips.y) * flyer.vy > 0;
      if (actor.state === "ragdoll" || !isClosing || !boxHolds(actor.box, hips, HALF_WIDTH)) return;
      const shove = times({ x: flyer.vx, y: 0 }, 0.4);
      collapse(world, actor, shove, { spin: Math.sign(flyer.vx) * 2, getsUp: policy.getsUp });
    });
  }
}
