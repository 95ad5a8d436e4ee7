// Changes a figure's proportions, and stretches its drawing with them. A fitted part follows its bone by itself.

import {
  type Figure,
  type Part,
  PART_NAMES,
  type PartName,
  type Proportions,
  type Shape,
} from "../../format/figure.ts";
import { lerp } from "../../math/scalar.ts";
import { add, dot, subtract, times, type Vec } from "../../math/vec.ts";
import { boneLength, guideJoint } from "../../rig/guide.ts";
import { SHOULDER_FRACTION } from "../../rig/stature.ts";
import { touches } from "./hit-test.ts";
import { withPart, withShapes } from "./part-edits.ts";
import { assemble, isDrawn, partOf } from "./placement.ts";
import { boneDirection } from "./silhouette.ts";

/** So much of each end of a bone keeps its shape, so that joints stay round and hands and shoes keep their size. */
const RIGID_END = 45;
/** A closed shape no longer than this, on top of a longer one, is a button or a spot. */
const LONGEST_DETAIL = 70;

/** What each stretched part was made from. Stretching again starts there, so that going back is exact. */
const originals = new WeakMap<Part, { part: Part; length: number }>();

/** Distances along a bone between which the drawing stretches evenly. Beyond the outer two it only moves. */
function stopsOn(name: PartName, length: number): number[] {
  const end = Math.min(RIGID_END, 0.35 * length);
  if (name !== "torso") return [0, end, length - end, length];
  return [0, end, SHOULDER_FRACTION * length, length - Math.min(RIGID_END, 0.15 * length), length];
}

function moveBetween(from: readonly number[], to: readonly number[], along: number): number {
  const next = from.findIndex((stop) => along < stop);
  if (next <= 0) return along + to.at(next)! - from.at(next)!;
  return lerp(to[next - 1], to[next], (along - from[next - 1]) / (from[next] - from[next - 1]));
}

/** `shapes` are in the guide's space, at the joint's new place. */
function stretchShapes(
  name: PartName,
  shapes: readonly Shape[],
  before: number,
  after: Proportions,
): Shape[] {
  const [from, to] = [before, boneLength(name, after)].map((length) => stopsOn(name, length));
  const joint = guideJoint(name, after);
  const direction = boneDirection(name);
  const alongOf = (point: Vec): number => dot(subtract(point, joint), direction);
  const measured = shapes.map((shape) => {
    const sorted = shape.points.toSorted((a, b) => alongOf(a) - alongOf(b));
    const ends = sorted.length ? [sorted[0], sorted.at(-1)!] : [joint, joint];
    const [near, far] = ends.map(alongOf);
    // A shoe or a cuff stays at its end of the bone.
    const anchor = far > from.at(-2)! ? far : near < from[1] ? near : (near + far) / 2;
    return { shape, ends, anchor, isLong: far - near > LONGEST_DETAIL };
  });
  const long = measured.filter(({ isLong }) => isLong);
  return measured.map(({ shape, ends, anchor, isLong }) => {
    const isDetail = shape.closed && !isLong &&
      long.some((under) => ends.every((end) => touches(under.shape, end, 0)));
    const points = shape.points.map((point) => {
      const along = isDetail ? anchor : alongOf(point);
      return { ...point, ...add(point, times(direction, moveBetween(from, to, along) - along)) };
    });
    return { ...shape, points };
  });
}

export function withProportions(figure: Figure, change: Partial<Proportions>): Figure {
  const proportions = { ...figure.proportions, ...change };
  const changed = PART_NAMES.filter((name) =>
    boneLength(name, proportions) !== boneLength(name, figure.proportions)
  );
  if (!changed.length) return figure;
  return changed.reduce((stretched, name) => {
    const shown = partOf(figure, name);
    if (shown.fit !== "none" || !isDrawn(shown)) return stretched;
    const original = originals.get(shown) ?? { part: shown, length: boneLength(name, figure.proportions) };
    const restored = withPart(stretched, name, original.part);
    if (original.length === boneLength(name, proportions)) return restored;
    const shapes = stretchShapes(name, assemble(restored).parts[name].shapes, original.length, proportions);
    const part = withShapes(name, original.part, proportions, shapes);
    originals.set(part, original);
    return withPart(stretched, name, part);
  }, { ...figure, proportions });
}
