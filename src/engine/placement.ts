// Where an object that is no actor stands, and what shape it has. Drawing, the placement ghost, hit tests,
// overlap and physics bodies all ask here, so they cannot disagree. Pure; knows nothing of a run.

import type { Facing } from "../format/action.ts";
import type { Placed } from "../format/scene.ts";
import { type Affine, transformPoint } from "../math/affine.ts";
import { type Box, boxAround } from "../math/box.ts";
import { DEGREE } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import { add, rotate, subtract, type Vec } from "../math/vec.ts";

/** The shape of a kind of object, and its size when a scene gives none. */
export interface Form {
  width: number;
  height: number;
  /** The point that stays put as it turns, in fractions of its size from its centre. */
  anchor?: Vec;
  /** Clockwise, in fractions of its size. Absent: a rectangle. */
  outline?: readonly Vec[];
  /** Given a width or a height alone, it takes the same for the other. */
  isRound?: boolean;
  /** The same, for a shape that is not round. */
  isSquare?: boolean;
  /** Where one hand holds it, in fractions of its size from its centre. Absent: its size decides. */
  grip?: Vec;
  /** Where things are put on it and people sit, as a fraction of its height from its centre. Absent: its top. */
  surface?: number;
  /** The object's own polygon, in place of a size and an outline. */
  points?: Vec[];
}

/** A centre in the world and a clockwise turn in radians. */
export interface Spot extends Vec {
  angle: number;
  /** From 1, facing right, to −1. Only a drawing shows it. Absent: 1. */
  turn?: number;
}

export interface Placement {
  form: Form;
  /** As authored. */
  rest: Spot;
  scale: Vec;
  /** Unscaled. */
  size: { width: number; height: number };
}

const MINIMUM_SCALE = 0.0001;
/** For the placement ghost, which has to stay visible. */
export const MINIMUM_GHOST_SCALE = 0.01;

/** An outline from its right half, given top to bottom as x, y, x, y, …. */
export function mirrored(...half: number[]): Vec[] {
  const right = half.flatMap((x, at) => at % 2 ? [] : { x, y: half[at + 1] });
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()];
}

const RECTANGLE = mirrored(0.5, -0.5, 0.5, 0.5);

function sizeOf({ width, height }: Placed, form: Form): Placement["size"] {
  if (form.points) {
    const { left, top, right, bottom } = boxAround(form.points);
    return { width: right - left, height: bottom - top };
  }
  const across = form.isRound || form.isSquare ? width ?? height : undefined;
  return { width: width ?? across ?? form.width, height: height ?? across ?? form.height };
}

export function placeObject(
  object: Placed & { facing?: Facing },
  form: Form,
  minimumScale = MINIMUM_SCALE,
): Placement {
  const { rotation = 0, scale = 1 } = object;
  const size = sizeOf(object, form);
  const stretch = typeof scale === "number" ? { x: scale, y: scale } : scale;
  const x = Math.max(stretch.x, minimumScale);
  const y = Math.max(stretch.y, minimumScale);
  const angle = rotation * DEGREE;
  // Scaling before turning keeps the anchor put under an uneven scale too.
  const anchor = form.anchor && { x: form.anchor.x * size.width * x, y: form.anchor.y * size.height * y };
  const offset = anchor ? subtract(anchor, rotate(anchor, angle)) : { x: 0, y: 0 };
  const rest = { ...add(object, offset), angle, ...object.facing === "left" && { turn: -1 } };
  return Object.freeze({ form, rest, scale: { x, y }, size });
}

/** From the object's own unscaled units, origin at its centre, to the world. */
export function placedTransform({ rest, scale }: Placement, { x, y, angle }: Spot = rest): Affine {
  const c = cos(angle);
  const s = sin(angle);
  return { a: c * scale.x, b: s * scale.x, c: -s * scale.y, d: c * scale.y, e: x, f: y };
}

/** The object's edge in the world. */
export function placedOutline(placement: Placement, spot?: Spot): Vec[] {
  const { form: { points, outline = RECTANGLE }, size: { width, height } } = placement;
  const transform = placedTransform(placement, spot);
  const corners = points ?? outline.map(({ x, y }) => ({ x: x * width, y: y * height }));
  return corners.map((corner) => transformPoint(transform, corner));
}

export function placedBox(placement: Placement, spot?: Spot): Box {
  return boxAround(placedOutline(placement, spot));
}
