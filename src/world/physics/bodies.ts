// Makes the planck bodies that are not ragdolls: the ground, terrain, props, and the bumpers of actors.

import { boxAround } from "../../math/box.ts";
import { add, rotate, type Vec } from "../../math/vec.ts";
import { mostContacts } from "./crowding.ts";
import { CircleShape, type RigidBody, type Shape, type World } from "./planck.generated.js";
import { convexShapes, rectangle, SKIN } from "./shapes.ts";
import { BALL, BUMPER, PROP, SCENERY, type Tag } from "./tags.ts";
import { METRE, toMetres } from "./units.ts";

/** A piece of terrain or a prop, in stage units. */
export interface BodyPlan extends Vec {
  id: string;
  angle: number;
  /** About its centre, unturned. */
  outline: readonly Vec[];
  /** Kilograms, or 0 for what never moves. */
  mass: number;
  friction: number;
  bounce: number;
  /** A ball rolls; actors walk past scenery. */
  form: "block" | "ball" | "scenery";
  oneWay: boolean;
}

/** The part of a standing actor that props meet, in units from its feet. */
export interface BumperPlan {
  halfWidth: number;
  /** Below this it meets only balls: anything else so low is stepped on. */
  knee: number;
  height: number;
}

const GROUND_REACH = 1e8;
const SMALLEST_RADIUS = 6;

export function createGround(world: World): RigidBody {
  const ground = world.createBody({ userData: Object.freeze<Tag>({ id: "", role: "fixed" }) });
  ground.createFixture(rectangle(GROUND_REACH, SKIN, GROUND_REACH), { friction: 0.7 });
  return ground;
}

function shapesOf({ outline, form }: BodyPlan): Shape[] {
  const { left, top, right, bottom } = boxAround(outline);
  const isRound = form === "ball" && Math.abs(right - left - (bottom - top)) < 1;
  const shapes = isRound ? [] : convexShapes(outline);
  const radius = Math.max(SMALLEST_RADIUS, isRound ? (right - left) / 2 : 0);
  return shapes.length ? shapes : [new CircleShape(radius / METRE)];
}

export function createBody(world: World, plan: BodyPlan): RigidBody {
  const { id, angle, mass, form } = plan;
  const oneWay = plan.oneWay ? plan.outline.map((corner) => add(plan, rotate(corner, angle))) : undefined;
  const { left, top, right, bottom } = boxAround(plan.outline);
  const body = world.createBody({
    type: mass ? "dynamic" : "static",
    position: toMetres(plan),
    angle,
    angularDamping: 0.1,
    // A quick ball would pass through a plank between two steps.
    bullet: form === "ball",
    userData: Object.freeze<Tag>({
      id,
      role: mass ? "prop" : "fixed",
      isBall: form === "ball",
      mostContacts: mostContacts(Math.min(right - left, bottom - top) / METRE),
      oneWay,
    }),
  });
  const options = {
    density: mass && 1,
    friction: plan.friction,
    restitution: plan.bounce,
    filterCategoryBits: !mass || form === "scenery" ? SCENERY : form === "ball" ? BALL : PROP,
  };
  for (const shape of shapesOf(plan)) body.createFixture(shape, options);
  if (mass) {
    const center = body.getLocalCenter().clone();
    body.setMassData({ mass, center, I: body.getInertia() * mass / body.getMass() });
  }
  return body;
}

export function createBumper(world: World, id: string, feet: Vec, plan: BumperPlan): RigidBody {
  const { halfWidth, knee } = plan;
  const height = Math.max(plan.height, knee + halfWidth);
  const bumper = world.createBody({
    type: "kinematic",
    position: toMetres(feet),
    userData: Object.freeze<Tag>({ id, role: "bumper" }),
  });
  const shoulder = halfWidth - height;
  const meets = (bits: number) => ({ friction: 0, filterCategoryBits: BUMPER, filterMaskBits: bits });
  bumper.createFixture(rectangle(halfWidth, -knee, -knee / 4), meets(BALL));
  bumper.createFixture(rectangle(halfWidth, Math.min(shoulder, -knee - 10), -knee), meets(BALL | PROP));
  // A little off centre, so that nothing balances on a head.
  bumper.createFixture(
    new CircleShape(toMetres({ x: 2, y: shoulder }), halfWidth / METRE),
    meets(BALL | PROP),
  );
  return bumper;
}

function radiusOf(ball: RigidBody): number {
  return (ball.getFixtureList()!.getShape() as Shape & { m_radius: number }).m_radius;
}

/** Whether it goes further than its radius in so many seconds. */
export function isQuick(ball: RigidBody, seconds: number): boolean {
  return ball.getLinearVelocity().length() * seconds > radiusOf(ball);
}

/** Slows a ball as a real floor would. Friction alone lets it roll for ever. */
export function resistRolling(ball: RigidBody): void {
  const radius = radiusOf(ball);
  ball.setAngularDamping(0.6 + 1.2 / Math.max(radius, 0.1) / (Math.abs(ball.getAngularVelocity()) + 0.02));
}
