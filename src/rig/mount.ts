// Mounting: a pure function from a figure's drawing to points in the frames of its ten bones.
// docs/stk-format.md gives the maths. It loads with the first figure that a page brings.

import type { Figure, Part, PartName, Proportions } from "../format/figure.ts";
import { boxAround, boxCentre } from "../math/box.ts";
import { DEGREE, hypot } from "../math/scalar.ts";
import { add, distance, dot, rotate, subtract, times, type Vec } from "../math/vec.ts";
import { boneLength, guideTurn } from "./guide.ts";
import { type MountedFigure, mountWith } from "./mounted-figure.ts";

/** How far below the neck the bottom of a head sits. */
export const CHIN_DROP = 28;
const TIE = 1e-9;
/** A part this short has no direction of its own. */
export const SHORTEST_SPAN = 0.0001;

/** How a part lies on the guide. */
export interface PartLayout {
  /** The centre of the drawn part's box. */
  centre: Vec;
  /** The box's extent from the joint end to the far end, as drawn. */
  extent: number;
  /** The part's `guide_offset`, or the one that would mount it in the same way. */
  offset: Vec;
  /** The end that goes on the joint, turned and scaled, measured from the centre. */
  anchor: Vec;
}

/** From the joint end of a drawn part to its far end. */
export function drawnDirection(name: PartName): Vec {
  if (name.endsWith("arm")) return { x: name.startsWith("left") ? -1 : 1, y: 0 };
  return { x: 0, y: name.endsWith("leg") ? 1 : -1 };
}

function turnAndScale({ rotation = 0, scale }: Part, vector: Vec): Vec {
  return rotate(scale ? { x: vector.x * scale.x, y: vector.y * scale.y } : vector, rotation * DEGREE);
}

export function layOutPart(name: PartName, part: Part): PartLayout {
  const points = part.shapes.flatMap((shape) => shape.points);
  const box = boxAround(points.length ? points : [{ x: 0, y: 0 }]);
  const direction = drawnDirection(name);
  const extent = direction.x ? box.right - box.left : box.bottom - box.top;
  const farEnd = turnAndScale(part, times(direction, extent / 2));
  const jointEnd = times(farEnd, -1);
  const given = part.guide_offset;
  // The joint is at −offset from the centre, so the offset is as near to one end as the joint is to the other.
  const flipped = given
    ? distance(given, jointEnd) < distance(given, farEnd) - TIE
    : 2 * extent * dot(farEnd, direction) < -TIE;
  const anchor = flipped ? farEnd : jointEnd;
  const offset = given ?? subtract({ x: 0, y: name === "head" ? CHIN_DROP : 0 }, anchor);
  return { centre: boxCentre(box), extent, offset, anchor };
}

/** Gives the function that takes a drawn point to its place in the bone's frame. */
function fitToBone(name: PartName, part: Part, proportions: Proportions): (point: Vec) => Vec {
  const { centre, offset, anchor } = layOutPart(name, part);
  const place = (point: Vec): Vec => turnAndScale(part, subtract(point, centre));
  const turn = guideTurn(name);
  if (name === "head" || (part.fit === "none" && part.guide_offset)) {
    return (point) => rotate(add(place(point), offset), -turn);
  }
  const span = 2 * hypot(anchor.x, anchor.y);
  const hasSpan = span > SHORTEST_SPAN;
  const along = hasSpan
    ? times(anchor, -2 / span)
    : rotate(drawnDirection(name), (part.rotation ?? 0) * DEGREE);
  const across = { x: along.y, y: -along.x };
  const stretch = (hasSpan && boneLength(name, proportions) / span) || 1;
  const shift = rotate(add(offset, anchor), -turn);
  return (point) => {
    const fromAnchor = subtract(place(point), anchor);
    return { x: dot(fromAnchor, across) + shift.x, y: dot(fromAnchor, along) * stretch + shift.y };
  };
}

/** Attaches each part of a figure, as `readFigure` gives it, to its bone. The result is frozen. */
export function mountFigure(figure: Figure): MountedFigure {
  return mountWith(figure, (name, part) => fitToBone(name, part, figure.proportions));
}
