// Ten jointed bodies that take a figure's pose over from the animation, and give it back as bone frames.

import { PART_NAMES, type PartName } from "../../format/figure.ts";
import { boxCentre, isEmptyBox } from "../../math/box.ts";
import { clamp, hypot, wrapAngle } from "../../math/scalar.ts";
import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import { atan2 } from "../../math/trig.ts";
import { add, distance, subtract, times, type Vec } from "../../math/vec.ts";
import { type Body, boneMirror, bonePoint, FRAME_SIZE, HEAD_RISE } from "../../rig/body.ts";
import { boneLength } from "../../rig/guide.ts";
import type { MountedFigure } from "../../rig/mounted-figure.ts";
import { TORSO } from "../../rig/skeleton.ts";
import { CircleShape, RevoluteJoint, type RigidBody, type Shape, type World } from "./planck.generated.js";
import { rectangle } from "./shapes.ts";
import { BALL, LIMB, PROP, SCENERY, type Tag, TRUNK } from "./tags.ts";
import { METRE, toMetres } from "./units.ts";

interface PartPlan {
  /** Kilograms. Nearer each other than a person's, since joints between unlike masses stretch. */
  mass: number;
  parent: number;
  /** How far the joint bends backwards and forwards, in radians from hanging straight. */
  range: [number, number];
  /** Radians a second forwards that a hard shove adds. Without it a thrown body flies as stiff as a plank. */
  flail: number;
}

const arm = (upper: number, flail: number): PartPlan[] => [
  { mass: 4, parent: TORSO, range: [-1.5, 2.9], flail },
  { mass: 3.5, parent: upper, range: [-0.05, 2.4], flail: flail + 3 },
];
const leg = (upper: number, flail: number): PartPlan[] => [
  { mass: 6, parent: TORSO, range: [-0.6, 2], flail },
  { mass: 5, parent: upper, range: [-2.3, 0.05], flail: flail - 4 },
];
const PARTS: PartPlan[] = [
  { mass: 5, parent: TORSO, range: [-0.6, 0.6], flail: 0 },
  { mass: 14, parent: -1, range: [0, 0], flail: 0 },
  ...arm(2, -3),
  ...arm(4, 6),
  ...leg(6, 0),
  ...leg(8, 3),
];

export const RAGDOLL_MASS = PARTS.reduce((sum, { mass }) => sum + mass, 0);
/** Newton metres of friction in a joint: enough to look like muscle, too little to hold a limb up. */
const JOINT_FRICTION = 2;
/** Limbs are damped harder while the torso is slower than this, in metres a second, or they swing for ever. */
const SETTLING_SPEED = 0.4;
const SETTLING_DAMPING = 8;
const AIR_DAMPING = 0.05;
/** Radians a tick by which a joint that began outside its range is drawn into it. */
const TIGHTENING = 0.04;
/** No part turns more readily than a disc of this radius, in metres, however small it is drawn. */
const LEAST_GYRATION = 0.14;
/** Animation can snap; a ragdoll takes over no more than this, in units and radians a second. */
const FASTEST_SWING = 3000;
const FASTEST_SPIN = 14;
/** The change of velocity, in units a second, at which limbs flail in full. */
const HARD_SHOVE = 1500;
/** Radians a second at which a crawler's limbs swing. */
const PADDLING = 7;

export interface Ragdoll {
  /** In the order of PART_NAMES, each with its origin on its bone's joint. */
  readonly parts: readonly RigidBody[];
  /** The joints that are still outside their range, each with the range that it is bound for. */
  strained: { joint: RevoluteJoint; lower: number; upper: number }[];
}

export interface RagdollStart {
  figure: MountedFigure;
  pose: Body;
  /** The pose a tick earlier, which gives each limb its swing. */
  earlier: Body;
  /** Of the whole body, in units a second. */
  velocity: Vec;
  /** Of the whole body about its hips, in radians a second. */
  spin: number;
}

function frameAngle({ frames }: Body, bone: number): number {
  return atan2(frames[bone * FRAME_SIZE + 3], frames[bone * FRAME_SIZE + 2]);
}

/** A part's shape in metres, and its centre in units in the bone's frame. */
function shapePart(figure: MountedFigure, name: PartName, side: number): { shape: Shape; centre: Vec } {
  const { box } = figure.parts[name];
  const isDrawn = !isEmptyBox(box);
  if (name === "head") {
    const centre = isDrawn ? boxCentre(box) : { x: 0, y: -HEAD_RISE };
    const radius = isDrawn ? Math.max(30, (box.right - box.left + box.bottom - box.top) / 4 + 6) : 60;
    return { shape: new CircleShape(toMetres({ x: centre.x * side, y: centre.y }), radius / METRE), centre };
  }
  const length = Math.max(30, boneLength(name, figure.proportions));
  // A cape or a sword makes a part's box wide without making the limb thick.
  const half = clamp(isDrawn ? Math.min(-box.left, box.right) : 0, 10, Math.max(10, length / 3));
  return { shape: rectangle(half, 0, length), centre: { x: 0, y: length / 2 } };
}

function createPart(world: World, tag: Tag, group: number, start: RagdollStart, bone: number): RigidBody {
  const { figure, pose, earlier, velocity, spin } = start;
  const { shape, centre } = shapePart(figure, PART_NAMES[bone], boneMirror(pose, bone));
  const part = world.createBody({
    type: "dynamic",
    position: toMetres(bonePoint(pose, bone, 0, 0)),
    angle: frameAngle(pose, bone),
    linearDamping: AIR_DAMPING,
    angularDamping: 0.8,
    userData: tag,
  });
  part.createFixture(shape, {
    density: 1,
    friction: 0.7,
    filterGroupIndex: group,
    filterCategoryBits: bone <= TORSO ? TRUNK : LIMB,
    filterMaskBits: SCENERY | PROP | BALL | (bone <= TORSO ? TRUNK : 0),
  });
  const { mass } = PARTS[bone];
  const center = part.getLocalCenter().clone();
  const offCentre = center.lengthSquared();
  const gyration = Math.max(part.getInertia() / part.getMass() - offCentre, LEAST_GYRATION * LEAST_GYRATION);
  part.setMassData({ mass, center, I: mass * (gyration + offCentre) });

  const fromHips = (body: Body): Vec =>
    subtract(bonePoint(body, bone, centre.x, centre.y), bonePoint(body, TORSO, 0, 0));
  const now = fromHips(pose);
  // A figure that has just turned round is mirrored, not swung.
  const rate = pose.mirror === earlier.mirror ? TICKS_PER_SECOND : 0;
  const swing = times(subtract(now, fromHips(earlier)), rate);
  const fraction = Math.min(1, FASTEST_SWING / hypot(swing.x, swing.y));
  part.setLinearVelocity(toMetres({
    x: velocity.x + swing.x * fraction - spin * now.y,
    y: velocity.y + swing.y * fraction + spin * now.x,
  }));
  const turning = wrapAngle(frameAngle(pose, bone) - frameAngle(earlier, bone)) * rate;
  part.setAngularVelocity(clamp(turning, -FASTEST_SPIN, FASTEST_SPIN) + spin);
  return part;
}

/** Sets each limb swinging about its joint, as hard as the body was shoved, and keeps the body's momentum. */
function flail(parts: RigidBody[], { pose, earlier, velocity }: RagdollStart): void {
  const moved = subtract(bonePoint(pose, TORSO, 0, 0), bonePoint(earlier, TORSO, 0, 0));
  const force = Math.min(1, distance(velocity, times(moved, TICKS_PER_SECOND)) / HARD_SHOVE);
  const spins = PARTS.map(({ flail }) => -flail * force * pose.mirror);
  const swing = (bone: number, point: Vec): Vec => {
    if (bone <= TORSO) return { x: 0, y: 0 };
    const joint = parts[bone].getPosition();
    const { x, y } = times(subtract(point, joint), spins[bone]);
    return add(swing(PARTS[bone].parent, joint), { x: -y, y: x });
  };
  const swings = parts.map((part, bone) => swing(bone, part.getWorldCenter()));
  const drift = swings.map((each, bone) => times(each, PARTS[bone].mass / RAGDOLL_MASS)).reduce(add);
  parts.forEach((part, bone) => {
    part.setLinearVelocity(add(part.getLinearVelocity(), subtract(swings[bone], drift)));
    part.setAngularVelocity(part.getAngularVelocity() + spins[bone]);
  });
}

/** `group` is negative, and no other ragdoll's: a figure's parts pass through each other. */
export function createRagdoll(world: World, id: string, group: number, start: RagdollStart): Ragdoll {
  const tag: Tag = Object.freeze({ id, role: "ragdoll" });
  const parts = PARTS.map((_, bone) => createPart(world, tag, group, start, bone));
  flail(parts, start);
  const strained: Ragdoll["strained"] = [];
  for (const [bone, { parent, range }] of PARTS.entries()) {
    if (parent < 0) continue;
    // Forwards is anticlockwise for a figure that faces right.
    const [lower, upper] = start.pose.mirror < 0 ? range : [-range[1], -range[0]];
    const turn = parts[bone].getAngle() - parts[parent].getAngle();
    const middle = (lower + upper) / 2;
    // The torso's frame points up, and everything on it hangs down.
    const bend = middle + wrapAngle(turn - (parent === TORSO ? Math.PI : 0) - middle);
    const joint = new RevoluteJoint(
      {
        referenceAngle: turn - bend,
        enableLimit: true,
        lowerAngle: Math.min(lower, bend),
        upperAngle: Math.max(upper, bend),
        enableMotor: true,
        maxMotorTorque: JOINT_FRICTION,
      } as object,
      parts[parent],
      parts[bone],
      parts[bone].getPosition(),
    );
    world.createJoint(joint);
    if (bend < lower || bend > upper) strained.push({ joint, lower, upper });
  }
  return { parts, strained };
}

/** Runs once a tick. `drag` is what a hand that holds it adds to its damping. */
export function tendRagdoll(ragdoll: Ragdoll, drag: number): void {
  const { parts } = ragdoll;
  const isSettling = !drag && parts[TORSO].getLinearVelocity().length() < SETTLING_SPEED;
  const damping = isSettling ? SETTLING_DAMPING : AIR_DAMPING + drag;
  for (let limb = TORSO + 1; limb < parts.length; limb++) parts[limb].setLinearDamping(damping);
  if (!ragdoll.strained.length) return;
  ragdoll.strained = ragdoll.strained.filter(({ joint, lower, upper }) => {
    const from = Math.min(lower, joint.getLowerLimit() + TIGHTENING);
    const to = Math.max(upper, joint.getUpperLimit() - TIGHTENING);
    joint.setLimits(from, to);
    return from < lower || to > upper;
  });
}

export function readPose({ parts }: Ragdoll, { frames }: Body): void {
  for (let bone = 0; bone < parts.length; bone++) {
    const { p: position, q: turn } = parts[bone].getTransform();
    const at = bone * FRAME_SIZE;
    frames[at] = position.x * METRE;
    frames[at + 1] = position.y * METRE;
    frames[at + 2] = turn.c;
    frames[at + 3] = turn.s;
  }
}

/** Swings the forearms and shins, those of one side against those of the other. */
export function paddle({ parts }: Ragdoll, stroke: number): void {
  for (const bone of [3, 9]) parts[bone].setAngularVelocity(stroke * PADDLING);
  for (const bone of [5, 7]) parts[bone].setAngularVelocity(-stroke * PADDLING);
}
