// The grey figure that an author draws over: a capsule a bone, and the joints that set the proportions.

import { PART_NAMES, type PartName, type Proportions } from "../../format/figure.ts";
import { type Box, emptyBox, growBox } from "../../math/box.ts";
import { distanceToSegment } from "../../math/polygon.ts";
import { clamp } from "../../math/scalar.ts";
import { add, distance, dot, rotate, subtract, type Vec } from "../../math/vec.ts";
import { HEAD_RISE } from "../../rig/body.ts";
import { boneLength, guideJoint, guideTurn } from "../../rig/guide.ts";
import { pathLength } from "./outlines.ts";

export interface Capsule {
  name: PartName;
  from: Vec;
  to: Vec;
  radius: number;
}

const HEAD_RADIUS = 100;
const TORSO_RADIUS = 34;
export const LIMB_RADIUS = 24;
/** A shape belongs to a second bone once it covers this much of it. */
export const COVERING_FRACTION = 0.4;

export function boneDirection(name: PartName): Vec {
  return rotate({ x: 0, y: 1 }, guideTurn(name));
}

export function capsuleOf(name: PartName, proportions: Proportions): Capsule {
  const from = guideJoint(name, proportions);
  if (name === "head") {
    const centre = { x: from.x, y: from.y - HEAD_RISE };
    return { name, from: centre, to: centre, radius: HEAD_RADIUS };
  }
  const to = add(from, rotate({ x: 0, y: boneLength(name, proportions) }, guideTurn(name)));
  return { name, from, to, radius: name === "torso" ? TORSO_RADIUS : LIMB_RADIUS };
}

export function silhouette(proportions: Proportions): Capsule[] {
  return PART_NAMES.map((name) => capsuleOf(name, proportions));
}

/** How much of a bone's length some points span. */
export function coverage(points: readonly Vec[], { name, from, to, radius }: Capsule): number {
  if (name === "head") return pathLength(points) / (6 * radius);
  const length = distance(from, to);
  const direction = boneDirection(name);
  const along = points.map((point) => clamp(dot(subtract(point, from), direction), 0, length));
  return (Math.max(...along) - Math.min(...along)) / length;
}

/** Negative inside the capsule. */
function distanceToCapsule(point: Vec, { from, to, radius }: Capsule): number {
  return distanceToSegment(point, from, to) - radius;
}

export function nearestCapsule(point: Vec, capsules: readonly Capsule[]): Capsule {
  return capsules.reduce((best, next) =>
    distanceToCapsule(point, next) < distanceToCapsule(point, best) ? next : best
  );
}

export function boxOfCapsules(capsules: readonly Capsule[]): Box {
  const box = emptyBox();
  for (const { from, to, radius } of capsules) {
    growBox(growBox(box, from.x, from.y, radius), to.x, to.y, radius);
  }
  return box;
}

/** The far end of each bone, which is dragged to set its length. */
export function boneEnds(proportions: Proportions): (Vec & { name: PartName })[] {
  return silhouette(proportions).slice(1).map(({ name, to }) => ({ ...to, name }));
}

export function proportionOf(name: PartName): keyof Proportions {
  return `${name.replace(/left_|right_/, "")}_length` as keyof Proportions;
}
