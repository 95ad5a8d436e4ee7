// Where a part's drawing lies on the guide: as its author placed it, and as the rig wears it.
// Pure geometry over immutable parts; results are cached by the part.

import {
  type Figure,
  type Part,
  PART_NAMES,
  type PartName,
  type Proportions,
  type Shape,
} from "../../format/figure.ts";
import { type Affine, transformPoint } from "../../math/affine.ts";
import { boxAround, boxCentre } from "../../math/box.ts";
import { DEGREE, hypot, wrapAngle } from "../../math/scalar.ts";
import { atan2 } from "../../math/trig.ts";
import { add, distance, rotate, subtract, times, type Vec } from "../../math/vec.ts";
import { boneLength, guideJoint, guideTurn } from "../../rig/guide.ts";
import { drawnDirection, layOutPart, SHORTEST_SPAN } from "../../rig/mount.ts";
import type { MountedFigure, MountedPart } from "../../rig/mounted-figure.ts";
import type { Frame } from "../shared/gizmo.ts";

export const EMPTY_PART: Part = { shapes: [] };
/** Fitting that moves nothing by more than this leaves a part as it was placed. */
const UNMOVED = 0.004;

export function partOf(figure: Figure, name: PartName): Part {
  return figure.body_parts[name] ?? EMPTY_PART;
}

export function isDrawn(part: Part): boolean {
  return part.shapes.some((shape) => shape.points.length > 1);
}

export function isFilled({ closed, fill }: Pick<Shape, "closed" | "fill">): boolean {
  return closed && fill !== "none";
}

export function pointsOf(shapes: readonly Shape[]): Vec[] {
  return shapes.flatMap((shape) => shape.points);
}

export function transformShape(shape: Shape, transform: Affine): Shape {
  return {
    ...shape,
    points: shape.points.map((point) => ({ ...point, ...transformPoint(transform, point) })),
  };
}

/** From a part's own points to the guide. */
export function placement(name: PartName, part: Part, proportions: Proportions): Affine {
  const { centre, offset } = layOutPart(name, part);
  const angle = (part.rotation ?? 0) * DEGREE;
  const across = rotate({ x: part.scale?.x ?? 1, y: 0 }, angle);
  const down = rotate({ x: 0, y: part.scale?.y ?? 1 }, angle);
  const turned = add(times(across, centre.x), times(down, centre.y));
  const origin = subtract(add(guideJoint(name, proportions), offset), turned);
  return { a: across.x, b: across.y, c: down.x, d: down.y, e: origin.x, f: origin.y };
}

/** The part's box on the guide. */
export function partFrame(name: PartName, part: Part, proportions: Proportions): Frame {
  const box = boxAround(pointsOf(part.shapes));
  return {
    ...transformPoint(placement(name, part, proportions), boxCentre(box)),
    width: (box.right - box.left) * Math.abs(part.scale?.x ?? 1),
    height: (box.bottom - box.top) * Math.abs(part.scale?.y ?? 1),
    angle: (part.rotation ?? 0) * DEGREE,
  };
}

/** The part, turned and stretched to where fitting takes it. The same object if fitting moves nothing. */
export function wornPart(name: PartName, part: Part, proportions: Proportions): Part {
  if (name === "head" || part.fit === "none" || !isDrawn(part)) return part;
  const { offset, anchor } = layOutPart(name, part);
  const { rotation = 0, scale = { x: 1, y: 1 } } = part;
  const span = 2 * hypot(anchor.x, anchor.y);
  const hasSpan = span > SHORTEST_SPAN;
  const along = hasSpan ? times(anchor, -1) : rotate(drawnDirection(name), rotation * DEGREE);
  const turn = wrapAngle(guideTurn(name) + Math.PI / 2 - atan2(along.y, along.x));
  const stretch = (hasSpan && boneLength(name, proportions) / span) || 1;
  const { width, height } = partFrame(name, part, proportions);
  if (Math.abs(turn) * hypot(width, height) + Math.abs(stretch - 1) * span < UNMOVED) return part;
  const axis = drawnDirection(name).x ? "x" : "y";
  return {
    ...part,
    rotation: wrapAngle(rotation * DEGREE + turn) / DEGREE,
    scale: { ...scale, [axis]: scale[axis] * stretch },
    guide_offset: subtract(add(offset, anchor), rotate(times(anchor, stretch), turn)),
  };
}

interface Laid extends MountedPart {
  /** The part that is edited to change these shapes. */
  readonly part: Part;
}

/** Every shape in the guide's space, undrawn ones too, so that indices match the document's. */
export interface Assembly extends MountedFigure {
  readonly parts: Readonly<Record<PartName, Laid>>;
}

const laidParts = new WeakMap<Part, { key: string; laid: Laid }>();

function lay(name: PartName, stored: Part, proportions: Proportions, asDrawn: boolean): Laid {
  const { x, y } = guideJoint(name, proportions);
  const key = [name, x, y, boneLength(name, proportions), asDrawn].join();
  const known = laidParts.get(stored);
  if (known?.key === key) return known.laid;
  const part = asDrawn ? stored : wornPart(name, stored, proportions);
  const transform = placement(name, part, proportions);
  const shapes = part.shapes.map((shape) => transformShape(shape, transform));
  const laid = { part, shapes, box: boxAround(pointsOf(shapes)), outline: [] };
  laidParts.set(stored, { key, laid });
  return laid;
}

/** The figure as the rig wears it in the guide's pose, or one part `alone`, as drawn and not yet fitted. */
export function assemble(figure: Figure, alone: PartName | null = null): Assembly {
  const parts = {} as Record<PartName, Laid>;
  for (const name of PART_NAMES) {
    const part = alone && name !== alone ? EMPTY_PART : partOf(figure, name);
    parts[name] = lay(name, part, figure.proportions, name === alone);
  }
  return { proportions: figure.proportions, parts };
}

/** How far a part must move for its nearer end to sit where a part with no offset would. */
export function gapToJoint(name: PartName, part: Part): Vec {
  const { offset, anchor } = layOutPart(name, part);
  const seated = layOutPart(name, { ...part, guide_offset: undefined });
  const seat = add(seated.offset, seated.anchor);
  const gap = subtract(seat, add(offset, anchor));
  return distance(gap, { x: 0, y: 0 }) < 1e-9 ? { x: 0, y: 0 } : gap;
}

export function countPoints(figure: Figure): number {
  const shapes = PART_NAMES.flatMap((name) => partOf(figure, name).shapes);
  return shapes.reduce((count, shape) => count + shape.points.length, 0);
}
