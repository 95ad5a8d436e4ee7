// Gives a shape drawn anywhere on the guide to the parts that it covers. One that runs along
// several bones is cut at the joints, so that an arm drawn in one stroke bends at the elbow.

import type { PartName, Proportions, Shape } from "../../format/figure.ts";
import { boxAround, boxCentre, boxHolds } from "../../math/box.ts";
import { polygonHolds } from "../../math/polygon.ts";
import { clamp } from "../../math/scalar.ts";
import { between, distance, type Vec } from "../../math/vec.ts";
import { guideJoint } from "../../rig/guide.ts";
import { cutLimb, cutPair, type Piece } from "./cut-outline.ts";
import { FRONT_TO_BACK } from "./hit-test.ts";
import { pathLength, resample, simplifyPath } from "./outlines.ts";
import type { Assembly } from "./placement.ts";
import { type Capsule, coverage, COVERING_FRACTION, nearestCapsule, silhouette } from "./silhouette.ts";

/** Samples `from` up to, but not including, `to`. */
interface Stretch {
  capsule: Capsule;
  from: number;
  to: number;
}

const SAMPLE_SPACING = 4;
const PROBES = 10;
/** A line is cut only where it passes this near to a joint. */
const JOINT_REACH = 70;

/** The joint at which two parts meet, if they do. */
function sharedJoint(first: PartName, second: PartName, proportions: Proportions): Vec | undefined {
  const [child, parent] = second.includes("lower") || first === "torso" ? [second, first] : [first, second];
  const meet = child.includes("lower")
    ? parent === child.replace("lower", "upper")
    : parent === "torso" || parent.slice(-9) === child.slice(-9);
  return meet ? guideJoint(child, proportions) : undefined;
}

function stretchesOf(samples: readonly Vec[], capsules: readonly Capsule[]): Stretch[] {
  const stretches: Stretch[] = [];
  samples.forEach((sample, index) => {
    const capsule = nearestCapsule(sample, capsules);
    const last = stretches.at(-1);
    if (last?.capsule === capsule) last.to++;
    else stretches.push({ capsule, from: index, to: index + 1 });
  });
  return stretches;
}

/** The part that most of a shape lies nearest to. A closed shape is judged by its inside. */
function mainPart(samples: readonly Vec[], closed: boolean, capsules: readonly Capsule[]): Capsule {
  const centre = boxCentre(boxAround(samples));
  const votes = new Map<Capsule, number>();
  for (const sample of samples) {
    const capsule = nearestCapsule(closed ? between(sample, centre, 0.7) : sample, capsules);
    votes.set(capsule, (votes.get(capsule) ?? 0) + 1);
  }
  return [...votes].reduce((best, next) => next[1] > best[1] ? next : best)[0];
}

function cutLine(shape: Shape, samples: Vec[], capsules: Capsule[], proportions: Proportions): Piece[] {
  const covered = stretchesOf(samples, capsules)
    .filter(({ capsule, from, to }) => coverage(samples.slice(from, to), capsule) >= COVERING_FRACTION);
  const cuts = [{ name: covered[0]?.capsule.name, at: 0 }];
  for (let index = 1; index < covered.length; index++) {
    const [before, after] = [covered[index - 1], covered[index]];
    if (before.capsule === after.capsule) continue;
    const joint = sharedJoint(before.capsule.name, after.capsule.name, proportions);
    if (!joint) return [];
    const first = Math.ceil((before.from + before.to) / 2);
    const gaps = samples.slice(first, (after.from + after.to) / 2).map((sample) => distance(sample, joint));
    const least = Math.min(...gaps);
    if (least > JOINT_REACH) return [];
    cuts.push({ name: after.capsule.name, at: first + gaps.indexOf(least) });
  }
  if (cuts.length < 2) return [];
  return cuts.map(({ name, at }, index) => {
    const points = simplifyPath(samples.slice(at, (cuts[index + 1]?.at ?? Infinity) + 1));
    return { name, shape: { ...shape, points } };
  });
}

/** The front part that has an outline around nearly all of some points, as a face has around its eyes. */
function enclosingPart(points: readonly Vec[], assembly: Assembly): PartName | undefined {
  const probes = points.length > PROBES ? resample(points, PROBES - 1) : points;
  return FRONT_TO_BACK.find((name) => {
    const { shapes, box } = assembly.parts[name];
    const isInside = (probe: Vec): boolean =>
      boxHolds(box, probe) && shapes.some((shape) => shape.closed && polygonHolds(shape.points, probe));
    return probes.filter(isInside).length >= 0.8 * probes.length;
  });
}

/** The part that a dot made here would go to. */
export function partAt(point: Vec, assembly: Assembly): PartName {
  return enclosingPart([point], assembly) ?? nearestCapsule(point, silhouette(assembly.proportions)).name;
}

/** `shape` is in the guide's space, and so are the pieces. */
export function assignShape(shape: Shape, assembly: Assembly): Piece[] {
  const { proportions } = assembly;
  const path = shape.closed ? [...shape.points, shape.points[0]] : shape.points;
  const samples = resample(path, clamp(Math.ceil(pathLength(path) / SAMPLE_SPACING), 1, 2000));
  const capsules = silhouette(proportions);
  const main = mainPart(samples, shape.closed, capsules);
  const pair = shape.closed ? cutPair(shape, proportions) : [];
  if (pair.length) return pair;
  const pieces = shape.closed
    ? cutLimb(shape, main.name, proportions)
    : cutLine(shape, samples, capsules, proportions);
  if (pieces.length) return pieces;
  // A limb is a limb even in front of a wide coat. Anything else is a detail of what it is drawn on.
  const isLimb = /arm|leg/.test(main.name) && coverage(samples, main) >= 2 * COVERING_FRACTION;
  return [{ name: (!isLimb && enclosingPart(samples, assembly)) || main.name, shape }];
}
