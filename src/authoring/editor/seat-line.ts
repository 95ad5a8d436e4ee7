// Slides a line that was drawn along a bone onto that bone's joints. A limb turns about its joint, so a line
// that misses it by more than its own width opens a gap as soon as the figure moves.

import type { PartName, Proportions, Shape } from "../../format/figure.ts";
import { clamp } from "../../math/scalar.ts";
import { add, between, distance, dot, subtract, type Vec } from "../../math/vec.ts";
import { boneLength, guideJoint } from "../../rig/guide.ts";
import type { Piece } from "./cut-outline.ts";
import { touches } from "./hit-test.ts";
import { pathLength, simplifyPath, TOLERANCE } from "./outlines.ts";
import type { Assembly } from "./placement.ts";
import { capsuleOf, coverage, COVERING_FRACTION } from "./silhouette.ts";

/** A little more than the guide's limbs are thick on each side. */
const REACH = 38;
/** A line longer than so many bones is an outline or a scribble. */
const LONGEST_LINE = 1.7;

interface Pin {
  /** How far along the line it is. */
  at: number;
  point: Vec;
  shift: Vec;
}

/** Where other parts meet this one. */
function jointsOn(name: PartName, proportions: Proportions): Vec[] {
  const { from, to } = capsuleOf(name, proportions);
  if (name === "torso") return [from, guideJoint("left_upper_arm", proportions)];
  return name.includes("upper") ? [from, to] : [from];
}

function pinTo(joint: Vec, points: readonly Vec[]): Pin {
  let travelled = 0;
  const pins = points.slice(1).map((to, index) => {
    const from = points[index];
    const length = distance(from, to);
    const fraction = clamp(dot(subtract(joint, from), subtract(to, from)) / (length * length || 1), 0, 1);
    const point = between(from, to, fraction);
    travelled += length;
    return { at: travelled - (1 - fraction) * length, point, shift: subtract(joint, point) };
  });
  return pins.reduce((best, next) => distance(next.point, joint) < distance(best.point, joint) ? next : best);
}

/** A part that already has ink at a joint is being decorated, and that joint is left out. */
export function seatLine({ name, shape }: Piece, { proportions, parts }: Assembly): Shape {
  const { points } = shape;
  if (shape.closed || name === "head" || pathLength(points) > LONGEST_LINE * boneLength(name, proportions)) {
    return shape;
  }
  if (coverage(points, capsuleOf(name, proportions)) < COVERING_FRACTION) return shape;
  const miss = ({ shift }: Pin): number => distance(shift, { x: 0, y: 0 });
  const pins = jointsOn(name, proportions)
    .filter((joint) => !parts[name].shapes.some((drawn) => touches({ ...drawn, fill: undefined }, joint, 0)))
    .map((joint) => pinTo(joint, points))
    .filter((pin) => miss(pin) <= REACH)
    .sort((a, b) => a.at - b.at);
  if (pins.every((pin) => miss(pin) < TOLERANCE)) return shape;
  const [first, last = first] = pins;
  let travelled = 0;
  const corners = points.map((point, index) => ({
    at: travelled += distance(points[index - 1] ?? point, point),
    point,
  }));
  const seated = [...corners, ...pins].sort((a, b) => a.at - b.at).map(({ at, point }) =>
    add(point, between(first.shift, last.shift, clamp((at - first.at) / (last.at - first.at || 1), 0, 1)))
  );
  return { ...shape, points: simplifyPath(seated) };
}
