// Changes to one part, each giving a new part. Keys that we don't know are carried along.

import type { Figure, Part, PartName, Proportions, Shape } from "../../format/figure.ts";
import { type Affine, invert, transformPoint } from "../../math/affine.ts";
import { boxAround, boxCentre } from "../../math/box.ts";
import { DEGREE, wrapAngle } from "../../math/scalar.ts";
import { add, subtract, type Vec } from "../../math/vec.ts";
import { guideJoint, guideTurn } from "../../rig/guide.ts";
import { layOutPart } from "../../rig/mount.ts";
import type { Frame } from "../shared/gizmo.ts";
import { tidy } from "../shared/snapping.ts";
import { partFrame, placement, pointsOf, transformShape } from "./placement.ts";

/** For each shape of the new part: the index of a shape to keep, or a shape in the guide's space. */
export type ShapeList = readonly (number | Shape)[];

export function withPart(figure: Figure, name: PartName, part: Part): Figure {
  return { ...figure, body_parts: { ...figure.body_parts, [name]: part } };
}

/** Legs are stored upright, with the guide's slant in `rotation`, so that fitting finds their two ends. */
function slantOf(name: PartName): number {
  return name.endsWith("leg") ? tidy(guideTurn(name) / DEGREE, 6) : 0;
}

/** The frame of a part that starts afresh: upright, with its joint at the origin. */
function freshPlacement(name: PartName, proportions: Proportions): Affine {
  return placement(name, { shapes: [], rotation: slantOf(name), guide_offset: { x: 0, y: 0 } }, proportions);
}

/** Hundredths of a unit on the guide keep files small; a part that is scaled up needs more places. */
function toOwnFrame(shape: Shape, transform: Affine): Shape {
  const { a, b, c, d } = transform;
  const places = 2 + Math.round(Math.log10(Math.max(1, ...[a, b, c, d].map(Math.abs))));
  const { points } = transformShape(shape, invert(transform));
  return { ...shape, points: points.map((p) => ({ ...p, x: tidy(p.x, places), y: tidy(p.y, places) })) };
}

/** Replaces a part's shapes. Those that are kept stay where they are on the guide, though the box changes. */
export function withShapes(name: PartName, part: Part, proportions: Proportions, list: ShapeList): Part {
  const before = placement(name, part, proportions);
  // A part squashed flat has no frame to draw in.
  const isFlat = Math.abs(before.a * before.d - before.b * before.c) < 1e-6;
  const startsAfresh = isFlat || part.shapes.length === 0;
  const transform = startsAfresh ? freshPlacement(name, proportions) : before;
  const shapes = list.map((entry) => {
    if (typeof entry !== "number") return toOwnFrame(entry, transform);
    return isFlat ? toOwnFrame(transformShape(part.shapes[entry], before), transform) : part.shapes[entry];
  });
  const points = pointsOf(shapes);
  const joint = guideJoint(name, proportions);
  const centre = points.length ? transformPoint(transform, boxCentre(boxAround(points))) : joint;
  const frame = startsAfresh ? { rotation: slantOf(name), scale: { x: 1, y: 1 } } : {};
  return { ...part, ...frame, shapes, guide_offset: tidyVec(subtract(centre, joint)) };
}

export function keepAll(part: Part): number[] {
  return part.shapes.map((_, index) => index);
}

function tidyVec({ x, y }: Vec): Vec {
  return { x: tidy(x, 6), y: tidy(y, 6) };
}

export function movePart(name: PartName, part: Part, shift: Vec): Part {
  return { ...part, guide_offset: tidyVec(add(layOutPart(name, part).offset, shift)) };
}

/** Moves, turns and scales a part so that its box becomes `frame`. */
export function framePart(name: PartName, part: Part, proportions: Proportions, frame: Frame): Part {
  const before = partFrame(name, part, proportions);
  const { x = 1, y = 1 } = part.scale ?? {};
  return {
    ...movePart(name, part, subtract(frame, before)),
    rotation: tidy(wrapAngle(frame.angle) / DEGREE, 6),
    scale: tidyVec({
      x: before.width ? x * frame.width / before.width : x,
      y: before.height ? y * frame.height / before.height : y,
    }),
  };
}

/** Mirrors a part in its own box. */
export function flipPart(part: Part, axis: "x" | "y"): Part {
  const scale = part.scale ?? { x: 1, y: 1 };
  return { ...part, scale: { ...scale, [axis]: 0 - scale[axis] } };
}

/** The same limb on the other side. The head and the torso are their own opposites. */
export function oppositeOf(name: PartName): PartName {
  return name.replace(/left|right/, (side) => side === "left" ? "right" : "left") as PartName;
}

export function mirrorShape(shape: Shape): Shape {
  return { ...shape, points: shape.points.map((point) => ({ ...point, x: 0 - point.x })) };
}

/** The mirror image of a limb, to replace `opposite`. */
export function mirrorPart(name: PartName, part: Part, opposite: Part): Part {
  const { offset } = layOutPart(name, part);
  return {
    ...opposite,
    shapes: part.shapes.map(mirrorShape),
    rotation: 0 - (part.rotation ?? 0),
    scale: part.scale ?? { x: 1, y: 1 },
    guide_offset: { x: 0 - offset.x, y: offset.y },
    fit: part.fit ?? "bone",
  };
}
