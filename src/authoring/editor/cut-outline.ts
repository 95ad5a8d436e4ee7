// Cuts an outline around a whole limb, or around both arms or both legs, into a piece for each bone.

import type { PartName, Proportions, Shape } from "../../format/figure.ts";
import { polygonHolds } from "../../math/polygon.ts";
import { lerp, TAU } from "../../math/scalar.ts";
import { atan2 } from "../../math/trig.ts";
import { add, between, dot, rotate, subtract, times, type Vec } from "../../math/vec.ts";
import { guideJoint } from "../../rig/guide.ts";
import { boneDirection, capsuleOf, coverage, COVERING_FRACTION, LIMB_RADIUS } from "./silhouette.ts";

export interface Piece {
  name: PartName;
  shape: Shape;
}

/** The points of the half circle that ends a cut outline. */
const CAP_POINTS = 12;
/** An outline that covers more of the torso than this is a body or a shirt. */
const MOST_OF_TORSO = 0.6;

/** The stretch of an outline on the `direction` side of a joint, from cut to cut. Undefined unless there is just one. */
function sideOf(points: readonly Vec[], joint: Vec, direction: Vec): Vec[] | undefined {
  const side = (point: Vec): number => dot(subtract(point, joint), direction);
  const isKept = (index: number): boolean => side(points[index % points.length]) >= 0;
  const entries = points.flatMap((_, index) => !isKept(index) && isKept(index + 1) ? [index] : []);
  if (entries.length !== 1) return undefined;
  const ring = [...points.slice(entries[0]), ...points.slice(0, entries[0] + 1)];
  const exit = ring.findIndex((point, index) => index > 0 && side(point) < 0);
  const crossing = (a: Vec, b: Vec): Vec => between(a, b, side(a) / (side(a) - side(b)));
  return [crossing(ring[0], ring[1]), ...ring.slice(1, exit), crossing(ring[exit - 1], ring[exit])];
}

/** Closes a side with a half circle, so that it turns cleanly. */
function capped(side: readonly Vec[], direction: Vec): Vec[] {
  const end = side.at(-1)!;
  const middle = between(side[0], end, 0.5);
  const spoke = subtract(end, middle);
  const turn = dot(rotate(spoke, Math.PI / 2), direction) < 0 ? Math.PI : -Math.PI;
  const cap = Array.from(
    { length: CAP_POINTS },
    (_, step) => add(middle, rotate(spoke, turn * step / CAP_POINTS)),
  );
  return [...side.slice(0, -1), ...cap];
}

/** Closes one leg of a pair of trousers: up from the crotch along the bone, and round the hip to the waist. */
function cappedAtHip(side: readonly Vec[], name: PartName): Vec[] {
  const fromWaist = side[0].y < side.at(-1)!.y ? side : side.toReversed();
  const [waist, crotch] = [fromWaist[0], fromWaist.at(-1)!];
  const turn = name.startsWith("left") ? -1 : 1;
  const inwards = rotate(boneDirection(name), turn * Math.PI / 2);
  const radius = Math.max(dot(crotch, inwards), LIMB_RADIUS / 2);
  const sweep = turn * ((turn * (-Math.PI / 2 - atan2(inwards.y, inwards.x)) + TAU) % TAU);
  const cap = Array.from({ length: CAP_POINTS / 2 }, (_, step) => {
    const fraction = step / (CAP_POINTS / 2);
    return times(rotate(inwards, sweep * fraction), lerp(radius, Math.max(-waist.y, 0), fraction));
  });
  return [...fromWaist, ...cap];
}

/**
 * A lower limb is drawn over its upper one. As a bare fill and a line that is open at the cut, it hides the
 * upper one's round end until the joint bends, and the limb looks like the one piece that was drawn.
 */
function withoutSeam(half: Shape): Shape[] {
  const { fill, ...line } = half;
  if (!fill || fill === "none" || fill === half.color || half.width === 0) return [half];
  const points = half.points.slice(0, 1 - CAP_POINTS);
  return [{ points, closed: true, color: fill, width: 0 }, { ...line, points, closed: false }];
}

/** Empty unless the outline lies along both bones of the limb that `main` is in. */
export function cutLimb(shape: Shape, main: PartName, proportions: Proportions): Piece[] {
  if (main === "head" || main === "torso") return [];
  const limb = ["upper", "lower"].map((half) => main.replace(/upper|lower/, half) as PartName);
  if (limb.some((name) => coverage(shape.points, capsuleOf(name, proportions)) < COVERING_FRACTION)) {
    return [];
  }
  const joint = guideJoint(limb[1], proportions);
  const [upper, lower] = [-1, 1].map((sign) => {
    const direction = times(boneDirection(main), sign);
    const side = sideOf(shape.points, joint, direction);
    return side && capped(side, direction);
  });
  if (!upper || !lower) return [];
  return [
    { name: limb[0], shape: { ...shape, points: upper } },
    ...withoutSeam({ ...shape, points: lower }).map((shape) => ({ name: limb[1], shape })),
  ];
}

/** Empty unless the outline goes round both arms or both legs, and not round the head or the torso. */
export function cutPair(shape: Shape, proportions: Proportions): Piece[] {
  const { points } = shape;
  const holds = (name: PartName, fraction: number, margin = LIMB_RADIUS): boolean => {
    const { from, to } = capsuleOf(name, proportions);
    return polygonHolds(points, between(from, to, fraction), margin);
  };
  if (holds("head", 0, 0) || coverage(points, capsuleOf("torso", proportions)) > MOST_OF_TORSO) return [];
  const pair = ["arm", "leg"]
    .map((limb) => ["left", "right"].map((side) => `${side}_upper_${limb}` as PartName))
    .find((names) => names.every((name) => holds(name, 0.1) && holds(name, 0.7)));
  if (!pair) return [];
  const joint = guideJoint(pair[0], proportions);
  const directions = [{ x: -1, y: 0 }, { x: 1, y: 0 }];
  const sides = directions.map((direction) => sideOf(points, joint, direction));
  if (!sides[0] || !sides[1]) return [];
  const isLegs = pair[0].endsWith("leg");
  if (isLegs && isSkirt(sides[0], proportions)) return [{ name: "torso", shape }];
  return pair.flatMap((name, index) => {
    const side = sides[index]!;
    const limb = { ...shape, points: isLegs ? cappedAtHip(side, name) : capped(side, directions[index]) };
    const pieces = cutLimb(limb, name, proportions);
    return pieces.length ? pieces : [{ name, shape: limb }];
  });
}

/** It has no crotch, and ends well above the feet. */
function isSkirt(side: readonly Vec[], proportions: Proportions): boolean {
  const hem = side.reduce((lowest, { y }) => Math.max(lowest, y), 0);
  const middle = Math.max(side[0].y, side.at(-1)!.y);
  const { from: knee, to: foot } = capsuleOf("left_lower_leg", proportions);
  return middle > 0.9 * hem && hem < lerp(knee.y, foot.y, 0.6);
}
